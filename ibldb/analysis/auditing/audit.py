"""Which stored instances are probably wrong, and which are not needed."""

import os
from dataclasses import dataclass, field
from numbers import Integral

import numpy as np

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis.auditing import reduction, suspects
from ibldb.analysis.auditing.reduction import Reduction
from ibldb.analysis.auditing.suspects import Finding
from ibldb.analysis.dataset import Dataset, Source, read
from ibldb.analysis.model import Model
from ibldb.analysis.space import Graph, Space
from ibldb.display import Printable, TextTable, text
from ibldb.errors import InvalidInput, shown
from ibldb.files import write_records
from ibldb.progress import progress
from ibldb.settings import check_flag

_COLUMNS = ("id", "target", "current", "finding", "score", "evidence")
_MOST_PRINTED = 10
# Where neighbours disagree this much, beside random pairs, doubt says more about the task than the labels.
_HARD = 0.18


@dataclass(frozen=True)
class Audit(Printable):
    """What `audit` found. Print it to read it.

    Attributes
    ----------
    examined, total
        How many instances were examined, and how many the collection has.
    wrong_labels, conflicts, outliers
        Findings, the most suspect first. An instance may be in more than one list.
    reduction
        A smaller set of instances and its score, or `None` when it was not asked for or cannot be checked.
    notes
        Anything that bears on trusting the findings.
    """

    name: str
    task: str
    examined: int
    total: int
    wrong_labels: list[Finding] = field(repr=False)
    conflicts: list[Finding] = field(repr=False)
    outliers: list[Finding] = field(repr=False)
    reduction: Reduction | None
    notes: list[str]

    def save(self, path: str | os.PathLike[str]) -> int:
        """Write a row for each instance in doubt, as a file that `ibldb relabel` takes. Returns how many.

        `target` is the proposed target, or the current one where there is no proposal. The suffix chooses
        the format, and `"-"` is CSV on standard output.

        Examples
        --------
        >>> ibldb.audit(birds).save("suspects.csv")
        4
        """
        by_id: dict[object, list[Finding]] = {}
        for finding in (*self.wrong_labels, *self.conflicts, *self.outliers):
            by_id.setdefault(finding.id, []).append(finding)
        return write_records(os.fspath(path), _COLUMNS, [[_record(found) for found in by_id.values()]])

    def _blocks(self) -> list[str | TextTable]:
        blocks: list[str | TextTable] = [f"Audit of {self.name}: {self.examined:,} instances"]
        for title, findings in (
            ("Probably wrong labels", self.wrong_labels),
            ("Conflicting duplicates", self.conflicts),
            ("Outliers", self.outliers),
        ):
            more = f", of which the first {_MOST_PRINTED}" * (len(findings) > _MOST_PRINTED)
            blocks += ["", f"{title}: {len(findings):,}{more}" if findings else f"{title}: none"]
            rows = [
                [f.id, f.current, f.proposed, round(f.score, 2), f.evidence] for f in findings[:_MOST_PRINTED]
            ]
            blocks += [_Evidence(["id", "current", "proposed", "score", "evidence"], rows)] * bool(rows)
        blocks += ["", _summary(self.reduction)] if self.reduction else []
        return blocks + [""] * bool(self.notes) + [f"Note: {note}" for note in self.notes]


class _Evidence(TextTable):
    """A table whose last column is a sentence, which is not cut short."""

    def text(self) -> str:
        lines = TextTable(self.header[:-1], [row[:-1] for row in self.rows]).text().split("\n")
        ends = (text(row[-1]) for row in (self.header, *self.rows))
        return "\n".join(f"{line}  {end}" for line, end in zip(lines, ends, strict=True))


def audit(collection: Source, *, k: int = 10, reduce: bool = True, seed: int = 0) -> Audit:
    """Find probably wrong labels, conflicting duplicates and outliers. Nothing is changed.

    Parameters
    ----------
    collection
        The collection. Its own distance decides who is whose neighbour, so tune it first.
    k
        How many neighbours judge each instance, from 3 to 50.
    reduce
        Also propose a smaller set of instances, and measure it on rows that had no part in the choice.
    seed
        Fixes the held-out rows, and the order of equally near neighbours.

    Returns
    -------
    Audit
        The ranked findings with their evidence, and the smaller set.

    Examples
    --------
    >>> result = ibldb.audit(birds)
    >>> birds.relabel({f.id: f.proposed for f in result.wrong_labels[:3] if f.proposed is not None})
    3
    """
    k, seed = whole_number("k", k, 3, 50), whole_number("seed", seed, 0, 2**32 - 1)
    reduce = check_flag("reduce", reduce)
    snapshot = read(collection)
    data, encoder = Dataset.of(snapshot), snapshot.encoder
    with progress("Auditing"):
        space = Space(Model(data, encoder.settings, encoder.summary), seed)
        points = space.around_points(k)
        graph = space.around_instances(points, k)
        wrong = suspects.wrong_labels(snapshot, space.model.point, graph) if len(data) > k else []
        obstacle = _obstacle(snapshot) if reduce else []
        smaller = reduction.propose(snapshot, space, graph, seed) if reduce and not obstacle else None
        return Audit(
            name=snapshot.name,
            task=data.task,
            examined=len(data),
            total=snapshot.total,
            wrong_labels=wrong,
            conflicts=suspects.conflicts(snapshot, data.keys, wrong),
            outliers=suspects.outliers(snapshot, space.model, points),
            reduction=smaller,
            notes=[*_notes(snapshot, k, space.is_exact), *_caution(snapshot, graph, wrong), *obstacle],
        )


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InvalidInput(f"{name} must be a whole number from {least} to {most:,}, not {shown(value)}.")
    return int(value)


def _obstacle(snapshot: Snapshot) -> list[str]:
    """Why no smaller set can be proposed, if so."""
    size, settings = len(snapshot.rows), snapshot.encoder.settings
    if size < snapshot.total:
        reason = "that needs every instance in memory"
    elif settings.method != "knn":
        reason = "lookup needs every instance that it is to find"
    elif size < max(reduction.FEWEST_ROWS, 4 * settings.k) or settings.k > reduction.LARGEST_K:
        reason = f"with {settings.k:,} neighbours to a vote there are too few instances to spare"
    else:
        return []
    return [f"No smaller set is proposed, because {reason}."]


def _notes(snapshot: Snapshot, k: int, is_exact: bool) -> list[str]:
    size, notes = len(snapshot.rows), []
    if size < snapshot.total:
        notes.append(f"This examined a sample of {size:,} of the {snapshot.total:,} instances.")
    if not is_exact:
        notes.append("To save time the search was approximate, so a few neighbours are not the very nearest.")
    if size <= k:
        notes.append(f"Labels were not judged: that takes more than {k} instances. Add more.")
    if len(snapshot.classes) == 1:
        notes.append("There is only one class, so no label can contradict another.")
    return notes


def _caution(snapshot: Snapshot, graph: Graph, wrong: list[Finding]) -> list[str]:
    targets = snapshot.targets
    gaps = [targets[graph.index[:, :3].T] - targets, np.random.default_rng(0).permutation(targets) - targets]
    near, random = (np.mean(gap**2 if snapshot.task == "regression" else gap != 0) for gap in gaps)
    if not wrong or near <= _HARD * random:
        return []
    return [
        "Neighbours often disagree in this collection, so many of the rows in doubt may be hard and not "
        "wrong. Review them before relabelling. A better distance, from ibldb.tune, sharpens the audit."
    ]


def _record(findings: list[Finding]) -> list[object]:
    first = findings[0]
    target = first.current if first.proposed is None else first.proposed
    kinds, evidence = "; ".join(f.kind for f in findings), "; ".join(f.evidence for f in findings)
    return [first.id, target, first.current, kinds, round(first.score, 4), evidence]


def _summary(smaller: Reduction) -> str:
    kept, size = len(smaller.keep), len(smaller.keep) + len(smaller.drop)
    return (
        f"Smaller set: {kept:,} of {size:,} instances ({kept / size:.0%}). On {smaller.tested:,} rows that "
        f"had no part in the choice, {smaller.measure} is {text(smaller.score)} against "
        f"{text(smaller.full_score)} with all (± {smaller.standard_error:.2g}). "
        + ("Little is lost." if smaller.recommended else "That is not close enough, so keep them all.")
    )
