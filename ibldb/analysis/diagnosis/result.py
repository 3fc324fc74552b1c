"""What `diagnose` returns."""

from dataclasses import dataclass, field

from ibldb.analysis.caveats import note_lines
from ibldb.analysis.diagnosis import coverage
from ibldb.analysis.diagnosis.advice import Advice, Check
from ibldb.analysis.diagnosis.coverage import Coverage
from ibldb.analysis.diagnosis.importance import Feature
from ibldb.analysis.diagnosis.pairs import Distances, Locality, Ring
from ibldb.analysis.diagnosis.remedies import Step
from ibldb.analysis.report.page import Reportable
from ibldb.common.display import TextTable, rough, text
from ibldb.common.labels import Id, Label

_MOST_PRINTED = 8


@dataclass(frozen=True)
class ConflictSet:
    """A set of `size` identical rows whose targets differ: the ids and targets of up to ten."""

    size: int
    ids: list[Id]
    targets: list[Label]


@dataclass(frozen=True)
class Diagnosis(Reportable):
    """What `diagnose` found. Print it to read it. What could not be measured is `None` or empty.

    Attributes
    ----------
    examined, total
        How many instances were compared, and how many the collection has.
    checks, advice
        A verdict on locality, smoothness, importance and dimensionality; and what to do, if anything.
    locality, rings
        How much near and random pairs disagree, and how disagreement grows with distance.
    conflicting, conflicts
        How many instances have an identical row with another target, and the 20 largest such sets.
    features
        Each feature's share of the distance and of the signal.
    distances, coverage
        Nearest against mean distance, the intrinsic dimension, and how much of the input space is filled.
    measure, learning_curve
        `"accuracy"`, `"balanced accuracy"` where some classes are rare, or `"RMSE"`; and that score on
        held-out rows, as the instances double.
    notes
        Anything that bears on trusting the result.
    """

    name: str
    task: str
    measure: str
    examined: int
    total: int
    checks: list[Check]
    advice: list[Advice]
    coverage: Coverage
    conflicting: int
    conflicts: list[ConflictSet] = field(repr=False)
    notes: list[str]
    locality: Locality | None = None
    distances: Distances | None = None
    rings: list[Ring] = field(default_factory=list, repr=False)
    features: list[Feature] = field(default_factory=list, repr=False)
    learning_curve: list[Step] = field(default_factory=list, repr=False)

    def _blocks(self) -> list[str | TextTable]:
        blocks: list[str | TextTable] = [
            f"Diagnosis of {self.name}: {self.total:,} instances, {self.task}",
            "",
        ]
        blocks += [f"{check.topic.capitalize()}: {check.verdict}. {check.reason}" for check in self.checks]
        blocks.append(f"Coverage: {coverage.sentence(self.coverage)}")
        for table in (self._feature_table(_MOST_PRINTED), self._curve_table(), self._conflict_table(3)):
            if table.rows:
                blocks += ["", table]
        blocks += note_lines(self.notes)
        return [*blocks, "", "What to do:", *(f"- {line}" for line in self._advice_lines())]

    def _advice_lines(self) -> list[str]:
        if self.advice:
            return [advice.text for advice in self.advice]
        if all(check.verdict == "holds" for check in self.checks):
            said = "Nothing: the data suits kNN as it is configured."
            return [f"{said} Mind the notes." if self.notes else said]
        return ["None of the simple remedies made a clear difference. For a wider search, use tune."]

    def _feature_table(self, most: int) -> TextTable:
        leading = sorted(self.features, key=lambda feature: -max(feature.distance, feature.signal))[:most]
        rows = [[str(f.name), round(f.distance, 3), round(f.signal, 3)] for f in leading]
        some = f" ({most} of {len(self.features):,})" if len(self.features) > most else ""
        return TextTable([f"feature{some}", "share of distance", "share of signal"], rows)

    def _curve_table(self) -> TextTable:
        rows = [[s.instances, s.score, rough(s.standard_error)] for s in self.learning_curve]
        return TextTable(["instances", self.measure, "±"], rows)

    def _conflict_table(self, most: int) -> TextTable:
        rows = [[c.size, text(c.ids), text(c.targets)] for c in self.conflicts[:most]]
        return TextTable(["identical rows", "ids", "targets"], rows)
