"""From Python's keyword arguments to pca-batch's options, so that both are checked and applied alike."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from pca_desktop.batch.options import parser
from pca_desktop.batch.parser import Options
from pca_desktop.reading import Frame, Source

type Data = pd.DataFrame | str | PathLike[str]
TABLES = ("new_rows", "sample_sheet")  # like the data, each may be a frame
ONLY_PRINT = ("help", "version", "json")


def options_for(data: Data, keywords: Mapping[str, Any]) -> Options:
    """`scale="pareto"` is `--scale pareto`. A list repeats an option, and a dict gives NAME=VALUE pairs."""
    options = parser()
    words = ["data"]
    for name, value in keywords.items():
        option = options.spelling_of(name)
        if option is None or name in ONLY_PRINT:
            raise TypeError(f"unexpected keyword argument {name!r}: the keywords are pca-batch's options")
        if name not in TABLES:
            words += _words(option, value, options.spelling_of(f"no_{name}"))
    tables = {name: _source(keywords[name]) for name in TABLES if keywords.get(name) is not None}
    return vars(options.parse_args(words)) | tables | {"file": _source(data)}


def _words(option: str, value: Any, opposite: str | None) -> list[str]:
    if value is None or value is False:
        return [opposite] if value is False and opposite else []
    if value is True:
        return [option]
    if isinstance(value, Mapping):
        return [f"{option}={key}={each}" for key, each in value.items()]
    is_many = isinstance(value, Iterable) and not isinstance(value, str)
    return [f"{option}={each}" for each in (value if is_many else [value])]


def _source(data: Data) -> Source:
    if isinstance(data, pd.DataFrame):
        return Frame(data)
    if isinstance(data, str | PathLike):
        return Path(data).expanduser()
    raise TypeError(f"expected a pandas DataFrame or a path, not {type(data).__name__}")
