"""The user's default style and export settings, kept between runs."""

import json
from dataclasses import dataclass, replace

from pca_desktop.core.messages import UserError
from pca_desktop.look import Appearance, Look, Palette
from pca_desktop.project.records import UnknownFieldError, from_json, to_json
from pca_desktop.ui import preferences


@dataclass(frozen=True)
class DefaultStyle:
    appearance: Appearance = Appearance()  # noqa: RUF009 (frozen)
    palette: Palette = Palette.STANDARD


def remember(key: str, record: object) -> None:
    preferences.remember(key, json.dumps(record, default=to_json))


def recalled[T](key: str, default: T) -> T:
    """The default also stands in for a record that another version wrote, or that was damaged."""
    try:
        return from_json(type(default), json.loads(preferences.choice(key)))
    except ValueError, TypeError, AttributeError, UnknownFieldError, UserError:
        return default


def keep_default_style(appearance: Appearance, palette: Palette) -> None:
    remember("style", DefaultStyle(appearance, palette))


def with_default_style(look: Look) -> Look:
    """For a table that has just been opened. A project has a style of its own."""
    style = recalled("style", DefaultStyle())
    return replace(look, appearance=style.appearance, palette=style.palette)
