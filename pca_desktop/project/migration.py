"""Bringing the record of an earlier format version up to date. No other module knows what those were."""

from collections.abc import Callable
from typing import Any

Record = dict[str, Any]


def _from_version_1(manifest: Record) -> None:
    recipe = manifest["recipe"]
    transform = recipe.pop("transform", "none")
    log_only = recipe.pop("log_only", [])
    chains = {"none": [], "log": [{"type": "log", "only": log_only}], "snv": [{"type": "snv"}]}
    recipe["transforms"] = chains[transform]

    # They went by position. Opening ties them to the directions of the saved analysis.
    names = dict(recipe.pop("names", []))
    flips = set(recipe.pop("flips", []))
    members = [
        {"position": position, "name": names.get(position, ""), "flipped": position in flips}
        for position in sorted(names.keys() | flips)
    ]
    recipe["identities"] = {"members": members}

    recipe["automatic_missing"] = {
        "most_rows_lost": 0.5,
        "filling": "iterative",
        "least_known": 0,
        "halves_limits": False,
        "sample_size": None,
    }
    recipe["automatic_count"] = {"rule": "target", "target": 0.85}

    # Hidden rows and columns were read like any others, so a reload must not lose them.
    for table in filter(None, (manifest["table"], manifest["new_rows"])):
        if table["origin"].get("decided", {}).get("sheet") is not None:
            table["origin"].setdefault("asked", {})["include_hidden"] = True


# Each takes a record from its version to the next.
MIGRATIONS: dict[int, Callable[[Record], None]] = {1: _from_version_1}
VERSION = max(MIGRATIONS) + 1


def migrate(manifest: Record) -> None:
    """In place."""
    while manifest["version"] < VERSION:
        MIGRATIONS[manifest["version"]](manifest)
        manifest["version"] += 1
