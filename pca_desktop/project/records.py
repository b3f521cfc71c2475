"""Dataclasses to JSON values and back, led by their type annotations."""

import base64
import math
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, partial
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np

from pca_desktop.core.messages import FIELD, LISTED_IN_FULL, Message
from pca_desktop.model.transforms import TRANSFORMS, Transform
from pca_desktop.table import meaning, shape
from pca_desktop.table.edit import TableEdit

LARGEST_COUNT = 2**31 - 1  # whole numbers are counts or positions, and reach Qt as 32-bit integers
LONGEST_MESSAGE = 10**7
Reader = Callable[[Any], Any]
TAG = "type"
# A value of one of these types says by its tag which of the listed records it is.
VARIANTS: dict[type, tuple[Any, ...]] = {TableEdit: (*shape.EDITS, *meaning.EDITS), Transform: TRANSFORMS}


class UnknownFieldError(Exception):
    """A later version wrote a setting, and leaving it out could change the result."""


def _field_types(record: Any) -> dict[str, Any]:
    hints = get_type_hints(record)
    return {field.name: hints[field.name] for field in fields(record)}


_hints: Callable[[Any], dict[str, Any]] = cache(_field_types)


def require(condition: object) -> None:
    if not condition:
        raise ValueError("unexpected value")


def to_json(value: Any) -> Any:
    """The `default` hook of `json.dumps`."""
    if is_dataclass(value):
        tag = {TAG: value.tag} if isinstance(value, tuple(VARIANTS)) else {}  # type: ignore[union-attr]
        return tag | {name: getattr(value, name) for name in _hints(type(value))}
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
    return _reader(hint)(value)


@cache
def _reader(hint: Any) -> Reader:
    """Chosen once for each type, as a wide table has a hundred thousand values to read."""
    container, inner = get_origin(hint), get_args(hint)
    if type(None) in inner:
        read = _reader(inner[0])
        return lambda value: None if value is None else read(value)
    if container in (tuple, frozenset):
        return partial(_collection, container, inner)
    if hint in VARIANTS:
        return partial(_variant, {record.tag: record for record in VARIANTS[hint]})
    if is_dataclass(hint):
        return partial(_record, hint, {name: _reader(each) for name, each in _hints(hint).items()})
    if issubclass(hint, Enum):
        return hint
    special: dict[type, Reader] = {Message: _message, bytes: _bytes, Path: _path, float: _float, str: _text}
    return special.get(hint) or partial(_plain, hint)


def _collection(container: type, inner: tuple[Any, ...], items: Any) -> Any:
    require(isinstance(items, list))
    if container is frozenset or inner[-1] is ...:
        return container(map(_reader(inner[0]), items))
    return container(from_json(*pair) for pair in zip(inner, items, strict=True))


def _record(kind: Any, readers: dict[str, Reader], value: Any) -> Any:
    if value.keys() - readers.keys():
        raise UnknownFieldError
    return kind(**{name: readers[name](item) for name, item in value.items()})


def _variant(records: dict[str, Any], value: Any) -> Any:
    if value[TAG] not in records:
        raise UnknownFieldError
    return from_json(records[value[TAG]], {name: item for name, item in value.items() if name != TAG})


def _plain(kind: Any, value: Any) -> Any:
    require(type(value) is kind and (kind is not int or 0 <= value <= LARGEST_COUNT))
    return value


def _text(value: Any) -> str:
    """JSON can spell text that is not Unicode, which no export could write."""
    return value.encode(errors="replace").decode()


def _float(value: Any) -> float:
    require(type(value) in (int, float) and math.isfinite(value))
    return float(value)


def _bytes(value: Any) -> bytes:
    return base64.b64decode(value, validate=True)


def _path(value: Any) -> Path:
    require("\0" not in value and bytes(Path(value)))
    return Path(value)


def _message(value: Any) -> Message:
    message = Message(value["template"], **{k: _untagged(v) for k, v in value["arguments"].items()})
    require(_length(message) <= LONGEST_MESSAGE)
    str(message)  # raises now if an argument does not suit its place
    return message


def _length(value: Any) -> int:
    """Roughly, and without spelling it out: messages that repeat one another can grow without end."""
    if isinstance(value, Message):
        lengths = {name: _length(argument) for name, argument in value.arguments.items()}
        return len(value.template) + sum(lengths.get(name, 0) for name, _ in FIELD.findall(value.template))
    return sum(map(_length, value[:LISTED_IN_FULL])) if isinstance(value, list | tuple) else len(str(value))


def _tagged(argument: Any) -> Any:
    return {"tuple": argument} if isinstance(argument, tuple) else argument


def _untagged(argument: Any) -> Any:
    if isinstance(argument, dict):
        return tuple(_untagged(argument["tuple"])) if "tuple" in argument else _message(argument)
    return list(map(_untagged, argument)) if isinstance(argument, list) else argument
