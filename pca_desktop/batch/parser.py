"""How pca-batch declares its options and checks their values."""

import argparse
import math
from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import Any, NoReturn

from pca_desktop.core.messages import UserError
from pca_desktop.project.records import LARGEST_COUNT

Options = dict[str, Any]
Reader = Callable[[str], Any]


class Parser(argparse.ArgumentParser):
    """Only the options given appear in the result, so a project's own settings stand for the rest."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(
            "pca-batch", argparse.SUPPRESS, add_help=False, argument_default=argparse.SUPPRESS, **settings
        )
        self._spellings: set[str] = set()
        self.allow_abbrev = False  # or a new option could break someone's script

    def error(self, message: str) -> NoReturn:
        raise UserError("The options are not understood ({cause}): see pca-batch --help.", cause=message)

    def spelling_of(self, keyword: str) -> str | None:
        """The option that a Python keyword stands for, such as --fill-components for fill_components."""
        option = "--" + keyword.replace("_", "-")
        return option if option in self._spellings else None

    def section(self, title: str) -> None:
        self._section = self.add_argument_group(title)

    def flag(self, name: str, text: str, action: str = "store_true", **settings: Any) -> None:
        self._spellings.update(name.split())
        self._section.add_argument(*name.split(), help=text.replace("%", "%%"), action=action, **settings)

    def option(
        self, name: str, shape: str, text: str, read: Reader = str, to: str | None = None, many: bool = False
    ) -> None:
        def checked(value: str) -> Any:
            try:
                return read(value)
            except ValueError, KeyError:
                raise UserError(
                    "{option} cannot be “{value}”: it takes {shape}.",
                    option=name.split()[0],
                    value=value,
                    shape=shape,
                ) from None

        self.flag(name, text, "append" if many else "store", metavar=shape, type=checked, dest=to)

    def choice(self, name: str, values: Iterable[str], text: str, **settings: Any) -> None:
        known = {str(value): value for value in values}
        self.option(name, "|".join(known), text, known.__getitem__, **settings)


def valid(value: Any, condition: bool) -> Any:
    if not condition:
        raise ValueError(value)
    return value


def at_least(lowest: int) -> Reader:
    return lambda text: valid(int(text), lowest <= int(text) <= LARGEST_COUNT)


def finite(text: str) -> float:
    return valid(float(text), math.isfinite(float(text)))


def component_number(text: str) -> int:
    return at_least(1)(text) - 1


def given_for(options: Options, record: type) -> Options:
    return {field.name: options[field.name] for field in fields(record) if field.name in options}
