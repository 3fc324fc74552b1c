"""What each setting may be, by itself. A check gives the value in its plain form, or says what is wrong."""

import os
from collections.abc import Callable
from contextlib import suppress
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import numpy as np

from ibldb.artifacts import Artifact
from ibldb.errors import InvalidInput, shown
from ibldb.labels import Label, check_target, check_text
from ibldb.wording import call, either, option

MAX_K = 1_000_000
MAX_FILTER_KEYS = 64
MAX_HISTORY_DAYS = 365_000
CHOICES = {
    "metric": ("euclidean", "manhattan", "cosine", "chebyshev", "minkowski"),
    "weights": ("uniform", "distance", "gaussian", "softmax"),
    "aggregate": ("mean", "median", "linear"),
    "ties": ("all", "first"),
    "method": ("knn", "lookup", "lookup+knn"),
    "scale": ("none", "standard", "range", "robust"),
    "on_missing": ("skip", "skip_all", "fill"),
    "search": ("auto", "exact", "bulk"),
}


def checked(name: str, value: object) -> Any:
    return _CHECKS.get(name, _choice)(name, value)


def no_k() -> str:
    return either("k=None", "--k none")


def _choice(name: str, value: object) -> str:
    if not isinstance(value, str) or value not in CHOICES[name]:
        raise InvalidInput(
            f"{option(name)} cannot be {shown(value)}. Choose from {', '.join(CHOICES[name])}."
        )
    return str(value)


def _k(name: str, value: object) -> int:
    if value is None:
        raise InvalidInput(
            f"{no_k()} is for one query, together with {option('max_distance')}. "
            f"Here {option(name)} must be a whole number from 1 to {MAX_K:,}."
        )
    if isinstance(value, bool) or not isinstance(value, Integral) or not 1 <= int(value) <= MAX_K:
        raise InvalidInput(f"{option(name)} must be a whole number from 1 to {MAX_K:,}, not {shown(value)}.")
    return int(value)


def _number(what: str, value: object, least: float = 0, most: float = 1e12) -> float:
    value = value.item() if isinstance(value, np.generic) else value
    if isinstance(value, bool) or not isinstance(value, Real) or value < least or not value <= most:
        raise InvalidInput(f"{what} must be a number from {least:g} to {most:g}, not {shown(value)}.")
    return float(value)


def _days(name: str, value: object) -> float:
    if not (days := _number(option(name), value, most=MAX_HISTORY_DAYS)):
        off = either("None", "none")
        raise InvalidInput(f"{option(name)} must be above 0. To keep no history, set it to {off}.")
    return days


def check_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise InvalidInput(f"{option(name)} must be True or False, not {shown(value)}.")
    return bool(value)


def _index(name: str, value: object) -> bool | str:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, str) and value in ("hnsw", "cells"):
        return str(value)
    raise InvalidInput(
        either(f'{name} must be True or False, "hnsw" or "cells"', "--index-kind must be hnsw or cells")
        + f", not {shown(value)}."
    )


def _filter_keys(name: str, value: Any) -> list[str] | None:
    keys = [value] if isinstance(value, str) else value
    if (
        not isinstance(keys, list | tuple)
        or len(keys) > MAX_FILTER_KEYS
        or not all(isinstance(k, str) for k in keys)
    ):
        raise InvalidInput(
            f"{option(name)} must list at most {MAX_FILTER_KEYS} metadata keys, not {shown(value)}."
        )
    for key in keys:
        check_text(key, f"A key in {option(name)}")
    return list(dict.fromkeys(map(str, keys))) or None


def _feature_weights(name: str, value: Any) -> dict[str | int, float] | None:
    if isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim == 1):
        value = dict(enumerate(value))
    if not hasattr(value, "items"):
        raise InvalidInput(
            f"{option(name)} must map each feature's name (or position in an array) to a weight."
        )
    return {
        int(key) if isinstance(key, Integral) else str(key): _number(f"{option(name)}[{shown(key)}]", weight)
        for key, weight in value.items()
    } or None


def _class_weights(name: str, value: Any) -> dict[Label, float] | str | None:
    if isinstance(value, str) and value == "balanced":
        return value
    if not hasattr(value, "items"):
        raise InvalidInput(
            f'{option(name)} must be "balanced" or map classes to weights, not {shown(value)}.'
        )
    return {
        check_target(label, None, f"A class in {option(name)}"): _number(
            f"{option(name)}[{shown(label)}]", weight
        )
        for label, weight in value.items()
    } or None


def _projection(name: str, value: Any) -> dict[str, list[float]]:
    try:
        matrix = np.array(list(value.values()), dtype=np.float64)
    except (AttributeError, TypeError, ValueError):
        matrix = np.empty(0)
    if matrix.ndim != 2 or not matrix.any() or not (np.abs(matrix) <= 1e12).all():
        raise InvalidInput(
            f"{option(name)} must map features to equally long lists of numbers, as {call('tune')} returns it."
        )
    return dict(zip(map(str, value), matrix.tolist(), strict=True))


def _learned_distance(name: str, value: object) -> Artifact:
    if isinstance(value, Artifact):
        return value
    with suppress(ValueError):
        if isinstance(value, str):
            return Artifact.from_text(value)
    raise InvalidInput(
        f"{option(name)} must be the whole text that {call('tune')} gave, and {shown(value)} is not, or is "
        "damaged. Take it from the saved result's best settings, or tune again."
    )


def _text_model(name: str, value: Any) -> str:
    """A folder by its absolute path, since another process may work elsewhere."""
    if not isinstance(value, str | Path) or not value:
        raise InvalidInput(f"{option(name)} must be a model's name or its folder, not {shown(value)}.")
    path = Path(os.path.expanduser(text := check_text(str(value), option(name))))  # noqa: PTH111
    is_folder = isinstance(value, Path) or text.startswith((".", "~")) or os.path.isdir(path)  # noqa: PTH112
    return str(path.absolute()) if is_folder else text


_CHECKS: dict[str, Callable[[str, Any], Any]] = {
    "k": _k,
    "p": lambda name, value: _number(option(name), value, least=1, most=100),
    "smoothing": lambda name, value: _number(option(name), value),
    "index": _index,
    "filter_keys": _filter_keys,
    "history_days": _days,
    "where": lambda _, value: value,
    "max_distance": lambda name, value: _number(option(name), value, most=1e300),
    "feature_weights": _feature_weights,
    "class_weights": _class_weights,
    "projection": _projection,
    "text_model": _text_model,
    "learned_distance": _learned_distance,
}
