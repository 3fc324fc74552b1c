"""What `audit` returns."""

import os
from dataclasses import dataclass, field

from ibldb.analysis.caveats import note_lines
from ibldb.common.display import Printable, TextTable, rough, text
from ibldb.common.labels import Id, Label
from ibldb.io.writing import write_records

_COLUMNS = ("id", "target", "current", "finding", "score", "evidence")
_MOST_PRINTED = 10


@dataclass(frozen=True)
class Suspect:
    """One instance in doubt.

    Attributes
    ----------
    kind
        `"wrong label"`, `"conflict"` or `"outlier"`.
    score
        Higher is more suspect. Scores compare within one kind only.
    current, proposed
        The stored target, and the likely one, or `None` where the evidence names none.
    evidence, neighbors
        The reason in words, and the ids of up to ten instances behind it.
    """

    id: Id
    kind: str
    score: float
    current: Label
    proposed: Label | None
    evidence: str
    neighbors: list[Id]


@dataclass(frozen=True)
class Reduction:
    """A proposal to keep some instances and drop the others.

    Attributes
    ----------
    keep, drop
        Ids. Of those to drop, `noisy` many contradict their neighbours, and the rest are redundant.
    measure, score, full_score, standard_error
        `"accuracy"` or `"RMSE"` of the smaller and of the full set, on `tested` rows that played no part in
        the choice, and the uncertainty of the difference. Those rows were sifted only afterwards.
    recommended
        Whether the score is about the same (accuracy within 0.02, or RMSE within 10%), and no class or tail
        of the targets is harmed. If not, the audit's `notes` say why.
    """

    keep: list[Id] = field(repr=False)
    drop: list[Id] = field(repr=False)
    noisy: int
    measure: str
    score: float
    full_score: float
    standard_error: float
    tested: int
    recommended: bool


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
    wrong_labels: list[Suspect] = field(repr=False)
    conflicts: list[Suspect] = field(repr=False)
    outliers: list[Suspect] = field(repr=False)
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
        by_id: dict[object, list[Suspect]] = {}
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
            heading = f"{title}: {len(findings):,}" if findings else f"{title}: none"
            if len(findings) > _MOST_PRINTED:
                heading += f", of which the first {_MOST_PRINTED}"
            blocks += ["", heading]
            rows = [
                [f.id, f.current, f.proposed, round(f.score, 2), f.evidence] for f in findings[:_MOST_PRINTED]
            ]
            if rows:
                blocks.append(_SuspectTable(["id", "current", "proposed", "score", "evidence"], rows))
        if self.reduction:
            blocks += ["", _summary(self.reduction)]
        return [*blocks, *note_lines(self.notes)]


class _SuspectTable(TextTable):
    """A table whose last column is a sentence, which is not cut short."""

    def text(self) -> str:
        lines = TextTable(self.header[:-1], [row[:-1] for row in self.rows]).text().split("\n")
        ends = (text(row[-1]) for row in (self.header, *self.rows))
        return "\n".join(f"{line}  {end}" for line, end in zip(lines, ends, strict=True))


def _record(findings: list[Suspect]) -> list[object]:
    first = findings[0]
    target = first.current if first.proposed is None else first.proposed
    kinds, evidence = "; ".join(f.kind for f in findings), "; ".join(f.evidence for f in findings)
    return [first.id, target, first.current, kinds, round(first.score, 4), evidence]


def _summary(smaller: Reduction) -> str:
    kept = len(smaller.keep)
    size = len(smaller.keep) + len(smaller.drop)
    return (
        f"Smaller set: {kept:,} of {size:,} instances ({kept / size:.0%}). On {smaller.tested:,} rows that "
        f"had no part in the choice, {smaller.measure} is {text(smaller.score)} against "
        f"{text(smaller.full_score)} with all (± {text(rough(smaller.standard_error))}). "
        + ("Little is lost." if smaller.recommended else "Keep them all.")
    )
