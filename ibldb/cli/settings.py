"""The flags that stand for a collection's settings, and for the options of one search."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

import typer

import ibldb
from ibldb.cli import parsing, spelling
from ibldb.cli.options import AsOf, Flags, Where, option
from ibldb.errors import shown

_PANEL = "Settings"


@dataclass(frozen=True)
class VotingFlags(Flags):
    """The settings that one call may override."""

    k: Annotated[
        str | None, option("N", "How many neighbours; none for all in reach.", _PANEL, "--k", "-k")
    ] = None
    weights: Annotated[str | None, option("HOW", "uniform, distance, gaussian or softmax.", _PANEL)] = None
    aggregate: Annotated[str | None, option("HOW", "In regression: mean, median or linear.", _PANEL)] = None
    ties: Annotated[str | None, option("HOW", "Keep all that tie with the k-th, or first.", _PANEL)] = None
    method: Annotated[str | None, option("HOW", "knn, lookup or lookup+knn.", _PANEL)] = None
    on_missing: Annotated[
        str | None, option("HOW", "What a query lacks: skip, skip_all or fill.", _PANEL)
    ] = None
    class_weights: Annotated[
        list[str] | None, option("PAIRS", "class=weight pairs, balanced or none.", _PANEL)
    ] = None
    max_distance: Annotated[
        str | None, option("D", "Use no neighbour beyond this distance, or none.", _PANEL)
    ] = None
    smoothing: Annotated[
        float | None, option("N", "The class frequencies vote as this many neighbours.", _PANEL)
    ] = None
    recency: Annotated[
        float | None, option("SHARE", "How much of an older vote a newer look-alike takes, 0 to 1.", _PANEL)
    ] = None

    def __post_init__(self) -> None:
        # A bad --k is refused before the database is reached.
        _parsed("k", self.k or "none")

    def values(
        self, collection: "ibldb.Collection | None", saved: dict[str, Any] | None = None
    ) -> dict[str, Any]:
        """The given flags as keyword arguments, over any `saved` ones. The collection says what type a class has."""
        from ibldb.cli.inputs import targets

        given = (saved or {}) | {name: _parsed(name, text) for name, text in self.given().items()}
        if "index_kind" in given:
            given["index"] = given.pop("index_kind")
        weights = given.get("class_weights")
        if isinstance(weights, dict):
            labels = (
                map(parsing.scalar, weights) if collection is None else targets(collection, list(weights))
            )
            given["class_weights"] = dict(zip(labels, weights.values(), strict=True))
        return given


@dataclass(frozen=True)
class SettingFlags(VotingFlags):
    """All of a collection's settings."""

    learn: Annotated[
        bool | None,
        option(" ", "Whether it chooses its own distance and vote.", _PANEL, "--learn/--no-learn"),
    ] = None
    metric: Annotated[
        str | None, option("NAME", "euclidean, manhattan, cosine, chebyshev or minkowski.", _PANEL)
    ] = None
    p: Annotated[float | None, option("P", "The order of the minkowski metric.", _PANEL, "--p")] = None
    scale: Annotated[str | None, option("HOW", "none, standard, range or robust.", _PANEL)] = None
    feature_weights: Annotated[
        list[str] | None, option("PAIRS", "feature=weight pairs, or none.", _PANEL)
    ] = None
    projection: Annotated[str | None, option("JSON", "A map that tune learned, or none.", _PANEL)] = None
    learned_distance: Annotated[
        str | None, option("TEXT", "A distance that tune learned, or none.", _PANEL)
    ] = None
    index: Annotated[
        bool | None, option(" ", "Whether to build an index when it pays.", _PANEL, "--index/--no-index")
    ] = None
    text_model: Annotated[
        str | None, option("MODEL", "A sentence-embedding model's name or folder, for text.", _PANEL)
    ] = None
    index_kind: Annotated[str | None, option("KIND", "Always build this index: hnsw or cells.", _PANEL)] = (
        None
    )
    filter_keys: Annotated[
        list[str] | None, option("KEYS", "Metadata keys to index for filters, or none.", _PANEL)
    ] = None
    history_days: Annotated[str | None, option("DAYS", "Keep the changes this long, or none.", _PANEL)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.index is False and self.index_kind is not None:
            raise typer.BadParameter(
                "it contradicts --no-index. Give one of them.", param_hint="--index-kind"
            )


@dataclass(frozen=True)
class SearchFlags(VotingFlags):
    """The options of one search."""

    search: Annotated[str | None, option("HOW", "auto, exact or bulk.", _PANEL)] = None
    where: Where = None
    as_of: AsOf = None


def _parsed(name: str, given: Any) -> Any:
    flag = spelling.flag(name)
    match name, given:
        case "k" | "max_distance" | "history_days" | "projection" | "learned_distance", "none":
            return None
        case "class_weights" | "feature_weights" | "filter_keys", ["none"]:
            return None
        case "class_weights" | "feature_weights", ["balanced"]:
            return "balanced"
        case "class_weights" | "feature_weights", _:
            return {key: parsing.scalar(weight) for key, weight in parsing.pairs(given, flag).items()}
        case "k", _:
            try:
                return int(re.sub(r"\.0+$", "", given))
            except ValueError:
                raise typer.BadParameter(
                    f"it must be an integer or none, not {shown(given)}.", param_hint=flag
                ) from None
        case "max_distance" | "history_days", _:
            return parsing.scalar(given)
        case "projection", _:
            return parsing.from_json(given, flag)
        case "filter_keys", _:
            return parsing.listed(given)
        case "as_of", _:
            return parsing.moment(given)
        case "where", _:
            return parsing.where(given)
    return given
