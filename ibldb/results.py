"""What a collection's methods return."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from ibldb.common.display import Printable, TextTable, text
from ibldb.common.labels import Id, Label, Task, order
from ibldb.settings import Settings

_MOST_ROWS = 10
_MOST_FEATURES = 7
_VISIBLE_SHARE = 0.0005


@dataclass(frozen=True)
class Instance:
    """A stored row. `features` is a dict for a table and a list for an array; `target` is None if it has none."""

    id: Id
    features: Any
    target: Label | None
    metadata: dict[str, Any]


@dataclass(frozen=True)
class Neighbor:
    """A stored row, and its distance from a query."""

    id: Id
    distance: float
    target: Label | None
    features: Any
    metadata: dict[str, Any]


@dataclass(frozen=True)
class Change:
    """One recorded change.

    Attributes
    ----------
    number, at
        Its place in the order of the commits, and the time of its own, in UTC. Both are `None` until then.
    kind
        `"add"`, `"replace"`, `"correct"`, `"relabel"`, `"delete"`, `"configure"`, `"alter"`, `"undo"` or `"forget"`;
        or `"refit"`, `"learn"` or `"calibrate"`, which change answers and no instance.
    count
        How many instances it changed.
    role, note
        The PostgreSQL role that made it, and the note of its transaction.
    before, after
        By id, each instance that was asked about and that it touched, or `None` where there was none. For a
        change to the settings, their values by name.
    ids
        Those of the instances that it touched. It is empty if they are more than a hundred.
    """

    number: int | None
    at: datetime | None
    kind: str
    count: int
    role: str
    note: str | None
    before: dict[Any, Any] | None = None
    after: dict[Any, Any] | None = None
    ids: tuple[Id, ...] = field(default=(), repr=False)


class Shares(Mapping[Label, float]):
    """Vote shares for classes that a dict would merge, as it does `True` and `1`."""

    def __init__(self, classes: Sequence[Label], shares: Sequence[float]) -> None:
        self._shares = dict(zip(map(order, classes), shares, strict=True))

    def __getitem__(self, label: Label) -> float:
        return self._shares[order(label)]

    def __iter__(self) -> Iterator[Label]:
        return (label for _, label in self._shares)

    def __len__(self) -> int:
        return len(self._shares)

    def __repr__(self) -> str:
        return f"{{{', '.join(f'{label!r}: {share}' for label, share in self.items())}}}"


def shares_by_class(classes: Sequence[Label], shares: Sequence[float]) -> Mapping[Label, float]:
    plain = dict(zip(classes, shares, strict=True))
    return plain if len(plain) == len(classes) else Shares(classes, shares)


@dataclass(frozen=True)
class Answer:
    """A query's row as it was read, and its prediction. What has no answer, or was not asked for, is `None`."""

    query: dict[str, Any]
    prediction: Label | None
    probabilities: Mapping[Label, float] | None
    interval: tuple[float, float] | None = None
    label_set: list[Label] | None = None


@dataclass(frozen=True)
class Decision:
    """An answer, and whether it can be used without a person.

    Attributes
    ----------
    value
        What `predict` gives, or `None` where there is no answer.
    confidence
        The probability that the value is right or, for a number, within the tolerance.
    action
        `"accept"`; `"review"` if a person should check it; or `"unknown"` if the query is unlike all instances.
    alternatives
        Up to three other targets, each with its share of the vote, likeliest first.
    reason
        Why this action, in words.
    """

    value: Label | None
    confidence: float
    action: Literal["accept", "review", "unknown"]
    alternatives: list[tuple[Label, float]]
    reason: str


@dataclass(frozen=True)
class Info:
    """What is known of a collection without reading its instances.

    `task`, `search`, `features` and `left_out` are as in a `Description`. `follows` names the table that it
    follows, and `write_back` says whether labels go there. `automated` has pairs of a `max_error` and the share of
    answers that `decide` accepts at it. It is empty for numbers, and while the mistakes are not measured. A learning
    collection last learned at `learned_at`, and its `score` is the accuracy or the RMSE to expect. `history_days` is
    the setting. The others are the columns' roles, as `Database.create` takes them.
    """

    task: Task | None
    search: str
    features: dict[Any, str]
    left_out: dict[str, str]
    target: str | None
    id_column: str | None
    metadata_columns: tuple[str, ...]
    ignore: tuple[str, ...]
    kinds: dict[str, str | list[str]]
    locations: dict[str, list[str]] = field(default_factory=dict)
    scope: str | None = None
    time: str | None = None
    follows: str | None = None
    write_back: bool = False
    automated: list[tuple[float, float]] = field(default_factory=list, repr=False)
    learned_at: datetime | None = None
    score: float | None = None
    history_days: float | None = None


@dataclass(frozen=True)
class Prediction(Printable):
    """An answer and the evidence for it. Print it to read it.

    Attributes
    ----------
    value
        The answer. With none, `None` in classification and NaN in regression.
    probabilities
        Each class's share of the vote; `None` in regression, or with no answer.
    neighbors
        All the instances behind the answer, nearest first.
    weights
        Each neighbour's share of the vote. They add up to 1, less the share that `smoothing` gives to the class
        frequencies. Empty where there is no vote.
    reason
        Why there is no answer; `None` when there is one.
    query
        The features that were asked about.
    contributions
        Each feature's share of the distance to the neighbours.
    distance_percentile
        The share of instances, from 0 to 100, that lie nearer to another than the query does to any.
    unusual
        Whether the query is far outside the collection.
    outlier_score
        The distance to the nearest instance, as a multiple of the one beyond which that is unusual. It has no ceiling.
    label_set, interval
        After `calibrate`, the classes or the range that hold the truth with the calibrated coverage.
    stale
        Whether changes since `calibrate` have put that coverage in doubt.
    notes
        What bears on trusting the answer, in words.
    kilometres
        For each place, how far each neighbour is from the query; `None` where either lacks it.
    """

    value: Label | None
    probabilities: Mapping[Label, float] | None
    neighbors: list[Neighbor]
    reason: str | None
    query: Any = field(default=None, repr=False)
    contributions: dict[Any, float] = field(default_factory=dict, repr=False)
    distance_percentile: float | None = None
    unusual: bool = False
    label_set: list[Label] | None = None
    interval: tuple[float, float] | None = None
    stale: bool = False
    notes: tuple[str, ...] = ()
    outlier_score: float | None = None
    kilometres: dict[str, list[float | None]] = field(default_factory=dict, repr=False)
    weights: list[float] = field(default_factory=list, repr=False)

    def _blocks(self) -> list[str | TextTable]:
        lines: list[str | TextTable] = []
        if self.reason:
            lines.append(f"No answer: {self.reason}")
        elif self.value is not None:
            lines.append(f"Prediction: {text(self.value)}")
        if self.probabilities:
            lines.append(f"Vote: {_leading_classes(self.probabilities)}")
        if self.label_set is not None:
            lines.append("Label set: " + ", ".join(map(text, self.label_set)))
        if self.interval is not None:
            lines.append(f"Interval: {text(self.interval[0])} to {text(self.interval[1])}")
        if self.distance_percentile is not None and not self.unusual:
            lines.append(f"Distance: {self.distance_percentile:.0f}% of instances have a nearer neighbour")
        if self.unusual and self.outlier_score:
            lines.append(f"Outlier score: {text(self.outlier_score)}, where over 1 is unusual")
        lines += [f"Note: {note}" for note in self.notes]
        return lines + self._evidence() if self.neighbors else lines

    def _evidence(self) -> list[str | TextTable]:
        shown, names = heaviest(self.weights or [1.0] * len(self.neighbors)), self._leading_features()
        header = ["id", "distance", "target", *(n if isinstance(n, str) else f"[{n}]" for n in names)]
        rows: list[list[object]] = [["(query)", None, None, *(self.query[name] for name in names)]]
        for i in shown:
            neighbor = self.neighbors[i]
            away = {name: f"{text(km[i])} km" for name, km in self.kilometres.items() if km[i] is not None}
            values = (away.get(name, neighbor.features[name]) for name in names)
            rows.append([neighbor.id, neighbor.distance, neighbor.target, *values])
        if any(self.contributions.values()):
            rows.append(["(share)", None, None, *(f"{self.contributions[name]:.0%}" for name in names)])
        # Where all the voters are in view and count alike, their weights would say nothing.
        if self.weights and (len(shown) < len(self.weights) or min(self.weights) < max(self.weights)):
            header.insert(1, "weight")
            column = [None, *(_percent(self.weights[i]) for i in shown), None]
            rows = [[row[0], weight, *row[1:]] for row, weight in zip(rows, column, strict=False)]
        blocks: list[str | TextTable] = ["", TextTable(header, rows, max(40, 90 // (len(names) or 1)))]
        if len(shown) < len(self.neighbors):
            blocks.append(self._rest(shown))
        if len(names) < len(self.contributions):
            blocks.append(
                f"Showing the {len(names)} of {len(self.contributions):,} features with most share."
            )
        return blocks

    def _leading_features(self) -> list[Any]:
        """Those with most share, in the order of the columns."""
        leading = sorted(self.contributions, key=lambda name: -self.contributions[name])[:_MOST_FEATURES]
        return [name for name in self.contributions if name in leading]

    def _rest(self, shown: list[int]) -> str:
        """What the neighbours that are not shown amount to."""
        count = len(self.neighbors)
        if not self.weights:
            return f"Showing {len(shown)} of {count:,} neighbours."
        total = sum(self.weights)
        rest = max(total - sum(self.weights[i] for i in shown), 0)
        others = (
            "The other one holds" if count == len(shown) + 1 else f"The other {count - len(shown):,} hold"
        )
        said = f"Showing the {len(shown)} of {count:,} neighbours that weigh most. "
        said += f"{others} {_percent(rest)} of the vote"
        if 1 - total >= _VISIBLE_SHARE:
            said += f", and the class frequencies {_percent(1 - total)}"
        return f"{said}."


def heaviest(weights: Sequence[float]) -> list[int]:
    """The places of the neighbours that an explanation shows. Of two that weigh the same, the nearer comes first."""
    return sorted(range(len(weights)), key=lambda place: -weights[place])[:_MOST_ROWS]


def _leading_classes(shares: Mapping[Label, float]) -> str:
    """Smoothing gives every class a share, so those that would read as 0% are left out."""
    first, *others = sorted(shares, key=lambda label: -shares[label])[:_MOST_ROWS]
    shown = [first, *(label for label in others if shares[label] > 0.005)]
    return ", ".join(f"{text(label)} {shares[label]:.0%}" for label in shown)


def _percent(share: float) -> str:
    return f"{share:.1%}"


@dataclass(frozen=True)
class Upkeep:
    """One thing that `Database.maintain` did.

    `action` is "learned", "rebuilt", "checked", "cleared", "pruned", "followed", "decided" or "failed".
    """

    collection: str
    action: str
    message: str
    seconds: float

    def __str__(self) -> str:
        return text(f"{self.action} {self.collection!r} in {self.seconds:.1f} s. {self.message}")


@dataclass(frozen=True)
class Description(Printable):
    """What a collection holds and how it is searched. Print it to read it.

    Attributes
    ----------
    features
        Each column's kind, by name; for an array, each position is a number.
    left_out
        Columns that were not made features, with the reason.
    search
        `"exact"`, `"hnsw"`, `"cells"` or `"btree"`; `search_reason` says why.
    recall, breadth
        Of an approximate index: its measured recall@10, at this `hnsw.ef_search` or with so many cells probed.
    calibration
        The calibrated coverage and whether it is stale, in words.
    decides
        How many answers `decide` accepts, or why it accepts none, in words.
    shards
        The servers that hold the points, when they are distributed.
    upkeep
        What upkeep is due or has failed, in words.
    unlabelled
        How many of the instances await a target.
    learning
        What a learning collection has chosen, the score to expect, and when and why it last learned, in words.
    scope
        The column by which each query is answered from its own instances.
    time
        The column that says when each row happened.
    following
        The table that it follows, the lag, rows that are set aside and columns that have changed, in words.
    """

    name: str
    task: str | None
    instances: int
    points: int
    features: dict[Any, str] = field(repr=False)
    left_out: dict[str, str]
    dimensions: int
    classes: list[Label] | None
    settings: Settings
    search: str
    search_reason: str
    recall: float | None
    breadth: int | None
    generation: int
    bytes: int
    calibration: str | None
    shards: list[str]
    upkeep: str | None = None
    unlabelled: int = 0
    learning: str | None = None
    scope: str | None = None
    time: str | None = None
    following: str | None = None
    decides: str | None = None

    def _blocks(self) -> list[str | TextTable]:
        features = ", ".join(f"{name} ({kind})" for name, kind in list(self.features.items())[:30])
        if 0 in self.features:
            features = f"{len(self.features):,} numbers"
        elif len(self.features) > 30:
            features += ", ..."
        settings = (f"{name}={text(value, 80)}" for name, value in self.settings.items() if value is not None)
        classes = ", ".join(map(text, (self.classes or [])[:20]))
        if len(self.classes or []) > 20:
            classes += ", ..."
        facts = {
            "Task": self.task,
            "Instances": f"{self.instances:,}, on {self.points:,} points in {self.dimensions:,} dimensions",
            "Unlabelled": f"{self.unlabelled:,}, which have no vote" if self.unlabelled else None,
            "Features": features,
            "Scope": self.scope,
            "Time": self.time,
            "Left out": "; ".join(f"{name} ({reason})" for name, reason in self.left_out.items()),
            "Classes": classes,
            "Settings": ", ".join(s for s in settings if s != "p=2"),
            "Learning": self.learning,
            "Search": f"{self.search}: {self.search_reason}",
            "Calibration": self.calibration,
            "Decides": self.decides,
            "Following": self.following,
            "Upkeep": self.upkeep,
            "Shards": ", ".join(self.shards),
            "Size": f"{self.bytes / 1e6:,.1f} MB",
        }
        return [
            f"Collection {self.name}",
            *(f"  {name + ':':13}{fact}" for name, fact in facts.items() if fact),
        ]
