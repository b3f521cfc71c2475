"""Dataclasses to JSON values and back, led by their type annotations. A value never names a type."""

import base64
import math
from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np

from pca_desktop.model.messages import Message

LARGEST_COUNT = 2**31 - 1  # whole numbers are counts or positions, and reach Qt as 32-bit integers
_hints: Callable[[Any], dict[str, Any]] = cache(get_type_hints)
_shape: Callable[[Any], tuple[Any, Any]] = cache(lambda hint: (get_origin(hint), get_args(hint)))


class UnknownFieldError(Exception):
    """A later version wrote a setting, and leaving it out could change the result."""


def require(condition: object) -> None:
    if not condition:
        raise ValueError("unexpected value")


def to_json(value: Any) -> Any:
    """The `default` hook of `json.dumps`."""
    if is_dataclass(value):
        return {name: getattr(value, name) for name in _hints(type(value))}
    match value:
        case Message():
            arguments = {name: _tagged(argument) for name, argument in value.arguments.items()}
            return {"template": value.template, "arguments": arguments}
        case frozenset():
            return sorted(value)
        case bytes():
            return base64.b64encode(value).decode()
        case np.generic() | np.ndarray():
            return value.tolist()
    return str(value)


def from_json(hint: Any, value: Any) -> Any:
    """The value as an instance of `hint`. Raises if it is anything else; absent fields get their defaults."""
    container, inner = _shape(hint)
    if container is UnionType or type(None) in inner:
        return None if value is None else from_json(inner[0], value)
    if container in (tuple, frozenset):
        require(isinstance(value, list))
        hints = inner[:1] * len(value) if container is frozenset or inner[-1] is ... else inner
        return container(from_json(*pair) for pair in zip(hints, value, strict=True))
    if isinstance(hint, type) and is_dataclass(hint):
        known = _hints(hint)
        if value.keys() - known.keys():
            raise UnknownFieldError
        return hint(**{name: from_json(known[name], item) for name, item in value.items()})
    return _single(hint, value)


def _single(hint: Any, value: Any) -> Any:
    if hint is Message:
        message = Message(value["template"], **{k: _untagged(v) for k, v in value["arguments"].items()})
        str(message)  # raises now if an argument does not suit its place
        return message
    if hint is bytes:
        return base64.b64decode(value, validate=True)
    if hint is Path:
        require("\0" not in value and bytes(Path(value)))
        return Path(value)
    if issubclass(hint, Enum):
        return hint(value)
    if hint is float:
        require(type(value) in (int, float) and math.isfinite(value))
        return float(value)
    require(type(value) is hint and (hint is not int or 0 <= value <= LARGEST_COUNT))
    return value


def _tagged(argument: Any) -> Any:
    return {"tuple": argument} if isinstance(argument, tuple) else argument


def _untagged(argument: Any) -> Any:
    if isinstance(argument, dict):
        return tuple(_untagged(argument["tuple"])) if "tuple" in argument else _single(Message, argument)
    return list(map(_untagged, argument)) if isinstance(argument, list) else argument
