"""A refusal that offers its own way out."""

from collections.abc import Callable
from typing import Any

from pca_desktop.core.messages import Message, UserError

Change = Callable[[Any], Any]  # from a Recipe to a Recipe


class Remediable(Message):
    """The text of a refusal, and one change to the current recipe that answers it."""

    def __init__(self, problem: Message, remedy: Message, change: Change) -> None:
        super().__init__(problem.template, **problem.arguments)
        self.remedy = remedy
        self.change = change


def offering(error: UserError, remedy: Message, change: Change) -> UserError:
    error.message = Remediable(error.message, remedy, change)
    return error
