"""The settings stored with a collection, and the options of one call."""

import math
import os
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, fields, replace
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import numpy as np

from ibldb.common.artifacts import Artifact, as_text
from ibldb.common.labels import Label, Task, check_target, check_text
from ibldb.errors import InvalidInput, keyword, shown, suggestion

# What a call's `k=None` stands for: more than any collection holds, so that `max_distance` alone decides.
_EVERY = 2**40
# A change to one of these changes the stored vectors or their index.
ENCODING = ("metric", "p", "scale", "feature_weights", "projection", "learned_distance")
PER_CALL = (
    "k",
    "weights",
    "aggregate",
    "ties",
    "method",
    "class_weights",
    "max_distance",
    "smoothing",
    "on_missing",
    "recency",
)
# Together these two say how a collection answers. Naming one of them asks for plain kNN, unless `learn` says otherwise.
DISTANCE_AND_VOTE = (*ENCODING, *PER_CALL)
LEARNABLE = (*ENCODING, "k", "weights", "aggregate", "smoothing", "recency")
_MAPPINGS = ("feature_weights", "class_weights", "projection")


class Learned(dict[Any, Any]):
    """A setting's value that `tune` learned, and that a later `tune` may therefore replace unasked.

    The record travels with the value, through `configure`, the catalog and exports. Any other mapping is the
    user's own, and so is this one once it has been edited.
    """

    def __init__(self, values: Any) -> None:
        super().__init__(values)
        self.as_learned = deepcopy(dict(self))


def is_learned(value: object) -> bool:
    return isinstance(value, Artifact) or (isinstance(value, Learned) and value == value.as_learned)


@dataclass(frozen=True)
class Settings(Mapping[str, Any]):
    """How a collection measures distance and votes. Read a setting as `settings.k` or `settings["k"]`."""

    k: int = 5
    metric: str = "euclidean"
    p: float = 2.0
    weights: str = "uniform"
    aggregate: str = "mean"
    ties: str = "all"
    method: str = "knn"
    scale: str = "none"
    feature_weights: dict[str | int, float] | None = None
    projection: dict[str, list[float]] | None = None
    class_weights: dict[Label, float] | str | None = None
    max_distance: float | None = None
    index: bool | str = True
    history_days: float | None = None
    learned_distance: Artifact | None = None
    """Users get it as text, from `public`."""
    smoothing: float = 0.0
    text_model: str | None = None
    filter_keys: list[str] | None = None
    on_missing: str = "skip"
    learn: bool = False
    """Whether the collection chooses its own distance and vote. `create` turns it on by default."""
    recency: float = 0.0
    """How much of an older neighbour's vote a newer look-alike takes away."""

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __repr__(self) -> str:
        return f"Settings({', '.join(f'{name}={shown(value, 200)}' for name, value in self.items())})"


_DEFAULTS = {field.name: field.default for field in fields(Settings)}
_MAY_BE_NONE = {name for name, default in _DEFAULTS.items() if default is None}


@dataclass(frozen=True)
class Options:
    """One call's view: the stored settings with its overrides."""

    settings: Settings
    search: str = "auto"
    where: Any = None


def check(given: Mapping[str, Any], allowed: tuple[str, ...] = tuple(_DEFAULTS)) -> dict[str, Any]:
    """Settings as plain, valid values."""
    refuse_unknown(given, allowed)
    checked = {name: _checked_value(name, value) for name, value in given.items()}
    return _marked(checked, _learned_names(given))


def refuse_unknown(given: Mapping[str, Any], allowed: tuple[str, ...]) -> None:
    for name in given:
        if name in allowed:
            continue
        if name in _DEFAULTS and name not in PER_CALL:
            raise InvalidInput(
                f"{name} cannot change for one call. Use configure({name}=...).", options=[name]
            )
        raise InvalidInput(f"There is no option {shown(name)}. {suggestion(name, allowed)}")


def updated(settings: Settings, changes: Mapping[str, Any], task: Task | None) -> Settings:
    """These settings after a change, checked as a whole."""
    return _coherent(replace(settings, **check(changes)), changes, task)


def options(settings: Settings, given: Mapping[str, Any], task: Task | None) -> Options:
    """Resolve the keyword arguments of a query."""
    if not given:
        return Options(settings)
    # `as_of` is allowed below only so that a misspelling of it gets a suggestion.
    assert "as_of" not in given, "The caller has turned it into a view of that moment."
    is_radius = given.get("k", 1) is None
    checked = check({**given, "k": 1} if is_radius else given, (*PER_CALL, "search", "where", "as_of"))
    if is_radius:
        if checked.get("max_distance", settings.max_distance) is None:
            raise InvalidInput("k=None takes all the instances within max_distance. Pass that too.")
        checked["k"] = _EVERY
    search, where = checked.pop("search", "auto"), checked.pop("where", None)
    return Options(_coherent(replace(settings, **checked), checked, task), search, where)


def is_radius(settings: Settings) -> bool:
    """Whether a call asks for all the instances within `max_distance`, however many they are."""
    return settings.k == _EVERY


def expected(k: int) -> int:
    """How many neighbours to plan for."""
    return 8 if k >= _EVERY else k


def norm(settings: Settings) -> float:
    """The order of the norm that the stored vectors are compared in. Cosine compares unit vectors in L2."""
    return {"manhattan": 1.0, "chebyshev": math.inf, "minkowski": settings.p}.get(settings.metric, 2.0)


def weightless(settings: Settings) -> set[str | int]:
    """The features of weight 0."""
    return {name for name, weight in (settings.feature_weights or {}).items() if not weight}


def optional(settings: Settings) -> set[str | int]:
    """The features that a table of queries need not have. A lookup compares them all, whatever their weight."""
    return weightless(settings) if settings.method == "knn" else set()


def plain(values: Mapping[str, Any], *, is_array: bool, kept: Collection[str] = ()) -> dict[str, Any]:
    """The changes that turn whatever may have been learned back into plain kNN.

    They leave the `kept` settings alone, and what only a user can have chosen, such as a feature's weight of 0.
    """
    changes = {name: _DEFAULTS[name] for name in LEARNABLE}
    changes["scale"] = "none" if is_array else "standard"
    weights = values.get("feature_weights") or {}
    changes["feature_weights"] = {name: 0.0 for name, weight in weights.items() if not weight} or None
    if is_learned(values.get("class_weights")):
        changes["class_weights"] = None
    return {name: value for name, value in changes.items() if name not in kept}


def public(settings: Settings) -> Settings:
    """A copy for the user to keep."""
    return Settings(**as_text(deepcopy(settings)))


def to_json(values: Mapping[str, Any]) -> dict[str, Any]:
    """Settings with their mappings as lists of pairs, because JSON keys would lose their type."""
    stored = {
        name: list(v.items()) if name in _MAPPINGS and isinstance(v, dict) else v
        for name, v in values.items()
    }
    # This key is absent unless it is needed, because calibrations hold a digest of the document.
    if names := _learned_names(values):
        stored["learned"] = names
    return stored


def from_json(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The inverse of `to_json`."""
    values = {
        name: dict(value) if name in _MAPPINGS and isinstance(value, list) else value
        for name, value in stored.items()
        if name != "learned"
    }
    return _marked(values, stored.get("learned", []))


def _learned_names(values: Mapping[str, Any]) -> list[str]:
    return [name for name in _MAPPINGS if is_learned(values.get(name))]


def _marked(values: dict[str, Any], learned: list[str]) -> dict[str, Any]:
    return values | {name: Learned(values[name]) for name in learned if isinstance(values.get(name), dict)}


def _coherent(settings: Settings, changes: Mapping[str, Any], task: Task | None) -> Settings:
    if "p" in changes and settings.metric != "minkowski" and settings.p != 2:
        raise InvalidInput(
            f'p applies to metric="minkowski" only, and the metric is "{settings.metric}".', options=["p"]
        )
    if task == "classification" and settings.aggregate != "mean":
        raise InvalidInput(
            f"{keyword('aggregate', settings.aggregate)} is for regression; classes vote. Leave it out."
        )
    if task == "regression" and settings.class_weights is not None:
        raise InvalidInput("class_weights is for classification. In regression, use sample_weight.")
    if task == "search" and (settings.aggregate != "mean" or settings.class_weights is not None):
        name = "class_weights" if settings.aggregate == "mean" else "aggregate"
        raise InvalidInput(
            f"{name} is for a vote, and {keyword('task', task)} takes none. Leave it out.", options=[name]
        )
    if task in ("regression", "search") and settings.smoothing:
        raise InvalidInput(
            f"smoothing is for classification, and this is {task}. Leave it out.", options=["smoothing"]
        )
    if task == "search" and settings.recency:
        raise InvalidInput(
            f"recency is for a vote, and {keyword('task', task)} takes none. Leave it out.",
            options=["recency"],
        )
    if task == "search":
        if changes.get("learn"):
            raise InvalidInput(
                f"learn=True needs targets, and {keyword('task', task)} has none. Leave it out."
            )
        settings = replace(settings, learn=False)
    return settings if settings.metric == "minkowski" else replace(settings, p=2.0)


# What each setting may be, by itself. A check gives the value in its plain form, or says what is wrong.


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


def _checked_value(name: str, value: object) -> Any:
    if value is None and name in _MAY_BE_NONE:
        return None
    return _CHECKS.get(name, _choice)(name, value)


def _choice(name: str, value: object) -> str:
    if not isinstance(value, str) or value not in CHOICES[name]:
        raise InvalidInput(
            f"{name} cannot be {shown(value)}. Choose from {', '.join(CHOICES[name])}.", options=[name]
        )
    return str(value)


def _k(name: str, value: object) -> int:
    if value is None:
        raise InvalidInput(
            "k=None is for one query, together with max_distance. "
            f"Here {name} must be a whole number from 1 to {MAX_K:,}.",
            options=[name],
        )
    if isinstance(value, bool) or not isinstance(value, Integral) or not 1 <= int(value) <= MAX_K:
        raise InvalidInput(
            f"{name} must be a whole number from 1 to {MAX_K:,}, not {shown(value)}.", options=[name]
        )
    return int(value)


def _number(what: str, value: object, least: float = 0, most: float = 1e12) -> float:
    value = value.item() if isinstance(value, np.generic) else value
    if isinstance(value, bool) or not isinstance(value, Real) or value < least or not value <= most:
        raise InvalidInput(f"{what} must be a number from {least:g} to {most:g}, not {shown(value)}.")
    return float(value)


def _days(name: str, value: object) -> float:
    days = _number(name, value, most=MAX_HISTORY_DAYS)
    if not days:
        raise InvalidInput(f"{name} must be above 0. To keep no history, set it to None.", options=[name])
    return days


def check_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise InvalidInput(f"{name} must be True or False, not {shown(value)}.", options=[name])
    return bool(value)


def _index(name: str, value: object) -> bool | str:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, str) and value in ("hnsw", "cells"):
        return str(value)
    raise InvalidInput(f'{name} must be True or False, "hnsw" or "cells", not {shown(value)}.')


def _filter_keys(name: str, value: Any) -> list[str] | None:
    keys = [value] if isinstance(value, str) else value
    if (
        not isinstance(keys, list | tuple)
        or len(keys) > MAX_FILTER_KEYS
        or not all(isinstance(k, str) for k in keys)
    ):
        raise InvalidInput(
            f"{name} must list at most {MAX_FILTER_KEYS} metadata keys, not {shown(value)}.", options=[name]
        )
    for key in keys:
        check_text(key, f"A key in {name}")
    return list(dict.fromkeys(map(str, keys))) or None


def _feature_weights(name: str, value: Any) -> dict[str | int, float] | None:
    if isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim == 1):
        value = dict(enumerate(value))
    if not hasattr(value, "items"):
        raise InvalidInput(
            f"{name} must map each feature's name (or position in an array) to a weight.", options=[name]
        )
    return {
        int(key) if isinstance(key, Integral) else str(key): _number(f"{name}[{shown(key)}]", weight)
        for key, weight in value.items()
    } or None


def _class_weights(name: str, value: Any) -> dict[Label, float] | str | None:
    if isinstance(value, str) and value == "balanced":
        return value
    if not hasattr(value, "items"):
        raise InvalidInput(
            f'{name} must be "balanced" or map classes to weights, not {shown(value)}.', options=[name]
        )
    return {
        check_target(label, None, f"A class in {name}"): _number(f"{name}[{shown(label)}]", weight)
        for label, weight in value.items()
    } or None


def _projection(name: str, value: Any) -> dict[str, list[float]]:
    try:
        matrix = np.array(list(value.values()), dtype=np.float64)
    except (AttributeError, TypeError, ValueError):
        matrix = np.empty(0)
    if matrix.ndim != 2 or not matrix.any() or not (np.abs(matrix) <= 1e12).all():
        raise InvalidInput(
            f"{name} must map features to equally long lists of numbers, as tune() returns it.",
            options=[name],
        )
    return dict(zip(map(str, value), matrix.tolist(), strict=True))


def _learned_distance(name: str, value: object) -> Artifact:
    if isinstance(value, Artifact):
        return value
    with suppress(ValueError):
        if isinstance(value, str):
            return Artifact.from_text(value)
    raise InvalidInput(
        f"{name} must be the whole text that tune() gave, and {shown(value)} is not, or is "
        "damaged. Take it from the saved result's best settings, or tune again.",
        options=[name],
    )


def _text_model(name: str, value: Any) -> str:
    """A folder by its absolute path, since another process may work elsewhere."""
    if not isinstance(value, str | Path) or not value:
        raise InvalidInput(
            f"{name} must be a model's name or its folder, not {shown(value)}.", options=[name]
        )
    text = check_text(str(value), name)
    path = Path(os.path.expanduser(text))  # noqa: PTH111
    is_folder = isinstance(value, Path) or text.startswith((".", "~")) or os.path.isdir(path)  # noqa: PTH112
    return str(path.absolute()) if is_folder else text


_CHECKS: dict[str, Callable[[str, Any], Any]] = {
    "k": _k,
    "p": lambda name, value: _number(name, value, least=1, most=100),
    "smoothing": lambda name, value: _number(name, value),
    "recency": lambda name, value: _number(name, value, most=1),
    "index": _index,
    "learn": check_flag,
    "filter_keys": _filter_keys,
    "history_days": _days,
    "where": lambda _, value: value,
    "max_distance": lambda name, value: _number(name, value, most=1e300),
    "feature_weights": _feature_weights,
    "class_weights": _class_weights,
    "projection": _projection,
    "text_model": _text_model,
    "learned_distance": _learned_distance,
}
