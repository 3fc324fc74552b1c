"""The settings stored with a collection, and the options of one call."""

import math
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, fields, replace
from typing import Any

from ibldb.artifacts import Artifact, as_text
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.labels import Label, Task
from ibldb.settings import checks
from ibldb.settings.checks import CHOICES as CHOICES
from ibldb.settings.checks import MAX_K as MAX_K
from ibldb.settings.checks import check_flag as check_flag
from ibldb.wording import either, option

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
)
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
    checked = {
        name: None if value is None and name in _MAY_BE_NONE else checks.checked(name, value)
        for name, value in given.items()
    }
    return _marked(checked, _learned_names(given))


def refuse_unknown(given: Mapping[str, Any], allowed: tuple[str, ...]) -> None:
    for name in given:
        if name in allowed:
            continue
        if name in _DEFAULTS and name not in PER_CALL:
            remedy = either(f"configure({name}=...)", f"`ibldb configure NAME {option(name)}`")
            raise InvalidInput(f"{option(name)} cannot change for one call. Use {remedy}.")
        raise InvalidInput(f"There is no option {shown(name)}. {suggestion(name, allowed)}")


def updated(settings: Settings, changes: Mapping[str, Any], task: Task | None) -> Settings:
    """These settings after a change, checked as a whole."""
    return _coherent(replace(settings, **check(changes)), changes, task)


def options(settings: Settings, given: Mapping[str, Any], task: Task | None) -> Options:
    """Resolve the keyword arguments of a query."""
    if not given:
        return Options(settings)
    # It is listed only to be suggested.
    assert "as_of" not in given, "`replay.at` turns it into the entry of that moment."
    is_radius = given.get("k", 1) is None
    checked = check({**given, "k": 1} if is_radius else given, (*PER_CALL, "search", "where", "as_of"))
    if is_radius:
        if checked.get("max_distance", settings.max_distance) is None:
            raise InvalidInput(
                f"{checks.no_k()} takes all the instances within {option('max_distance')}. Pass that too."
            )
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


def public(settings: Settings) -> Settings:
    """A copy for the user to keep."""
    return Settings(**as_text(deepcopy(settings)))


def to_json(values: Mapping[str, Any]) -> dict[str, Any]:
    """Settings with their mappings as lists of pairs, because JSON keys would lose their type."""
    stored = {
        name: list(v.items()) if name in _MAPPINGS and isinstance(v, dict) else v
        for name, v in values.items()
    }
    # Absent unless it is needed, because calibrations hold a digest of this document.
    return stored | ({"learned": names} if (names := _learned_names(values)) else {})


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
            f'{option("p")} applies to {option("metric", "minkowski")} only, and the metric is "{settings.metric}".'
        )
    if task == "classification" and settings.aggregate != "mean":
        raise InvalidInput(
            f"{option('aggregate', settings.aggregate)} is for regression; classes vote. Leave it out."
        )
    if task == "regression" and settings.class_weights is not None:
        raise InvalidInput(
            f"{option('class_weights')} is for classification. In regression, use {option('sample_weight')}."
        )
    if task == "search" and (settings.aggregate != "mean" or settings.class_weights is not None):
        name = "class_weights" if settings.aggregate == "mean" else "aggregate"
        raise InvalidInput(
            f"{option(name)} is for a vote, and {option('task', task)} takes none. Leave it out."
        )
    if task in ("regression", "search") and settings.smoothing:
        raise InvalidInput(f"{option('smoothing')} is for classification, and this is {task}. Leave it out.")
    return settings if settings.metric == "minkowski" or settings.p == 2 else replace(settings, p=2.0)
