"""Brings what an export of format 1 or 2 holds to today's form, as the migrations do for a database."""

import json
from typing import Any

_NEWEST_UPGRADED = 2
# What those formats meant when they left a setting out.
_ABSENT_SETTINGS = {
    "history_days": None,
    "learned_distance": None,
    "smoothing": 0.0,
    "text_model": None,
    "filter_keys": None,
    "on_missing": "fill",
    "learn": False,
}
_PROFILE_NAMES = {"breadth": "ef_search", "sturdy": "thorough"}


def header(document: dict[str, Any]) -> dict[str, Any]:
    return _entry(document) if document["format"] <= _NEWEST_UPGRADED else document


def history_line(line: str) -> str:
    """A line of the history that format 2 had in an appendix. See `repository/history/transfer.py`."""
    table, _, text = line.partition(" ")
    if table != "history":
        return line
    row = json.loads(text)
    if not row.get("entry"):
        return line
    return f"{table} {json.dumps(row | {'entry': _entry(row['entry'])})}"


def _entry(entry: dict[str, Any]) -> dict[str, Any]:
    return entry | {
        "settings": _ABSENT_SETTINGS | entry["settings"],
        "profile": {
            _PROFILE_NAMES.get(name, name): value
            for name, value in entry["profile"].items()
            if name != "tuned"
        },
        "calibration": {"version": 1} | entry["calibration"] if entry["calibration"] else None,
    }
