"""The commands that judge a collection. Only `tune --apply` changes it."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import ibldb
from ibldb.cli import parsing
from ibldb.cli.commands.queries import Tolerance
from ibldb.cli.options import Common, FileFlags, Flags, Name, option, switch
from ibldb.cli.output import own_names, show
from ibldb.cli.spelling import flag, spelled_result
from ibldb.common.display import text
from ibldb.common.strict_json import as_json
from ibldb.errors import InvalidInput, shown

Report = Annotated[str | None, option("FILE", "Also write an HTML page with plots.")]
Scoring = Annotated[
    str | None, option("NAME", "accuracy, balanced_accuracy, f1, roc_auc, log_loss or brier; rmse or mae.")
]

_SPLIT, _GRID = "Splitting the rows", "Values to try"


@dataclass(frozen=True)
class Split(Flags):
    """How `evaluate` and `tune` keep test rows apart."""

    cv: Annotated[str | None, option("N", "The number of folds, 5 by default, or loo.", _SPLIT)] = None
    holdout: Annotated[float | None, option("SHARE", "Test this share in one split.", _SPLIT)] = None
    test: Annotated[str | None, option("FILE", "Test on these rows, which have targets.", _SPLIT)] = None
    groups: Annotated[str | None, option("COLUMN", "Keep each group on one side.", _SPLIT)] = None
    time: Annotated[str | None, option("COLUMN", "Test on later rows than were learned.", _SPLIT)] = None
    seed: Annotated[int | None, option("N", "Fixes shuffling and sampling; 0 by default.", _SPLIT)] = None

    def values(self, reading: FileFlags) -> dict[str, Any]:
        given = self.given()
        if self.cv is not None:
            given["cv"] = parsing.scalar(self.cv)
        if self.test is not None:
            given["test"] = reading.file(self.test)
        return given


@dataclass(frozen=True)
class Grid(Flags):
    """Lists of settings, of which `tune` tries every combination."""

    k: Annotated[list[str] | None, option("LIST", "Such as 1-30 or 1,3,5.", _GRID, "--k", "-k")] = None
    metric: Annotated[list[str] | None, option("LIST", "Such as euclidean,manhattan.", _GRID)] = None
    p: Annotated[list[str] | None, option("LIST", "Orders of the minkowski metric.", _GRID, "--p")] = None
    weights: Annotated[list[str] | None, option("LIST", "Such as uniform,distance.", _GRID)] = None
    aggregate: Annotated[list[str] | None, option("LIST", "Such as mean,median,linear.", _GRID)] = None
    scale: Annotated[list[str] | None, option("LIST", "Such as standard,range.", _GRID)] = None

    def values(self) -> dict[str, Any]:
        return {name: parsing.grid(given, flag(name)) for name, given in self.given().items()}


def evaluate(
    name: Name,
    common: Common,
    split: Split,
    reading: FileFlags,
    scoring: Scoring = None,
    positive: Annotated[
        str | None, option("CLASS", "The class for the report's curves and thresholds.")
    ] = None,
    tolerance: Tolerance = None,
    report: Report = None,
) -> None:
    """Score a collection on rows it has not seen, beside simpler learners."""
    _check_place(report)
    with common.collection(name) as collection:
        from ibldb.cli.inputs import targets

        # Without classes there is nothing to read the word as, and the library refuses it.
        label = targets(collection, [positive])[0] if positive and collection.classes else positive
        result = ibldb.evaluate(
            collection, **split.values(reading), scoring=scoring, positive=label, tolerance=tolerance
        )
        result = _finished(result, collection, report)
    _show(common, result, report)


def tune(
    name: Name,
    common: Common,
    grid: Grid,
    split: Split,
    reading: FileFlags,
    apply: Annotated[bool, switch("--apply", "Configure the collection with the best settings.")] = False,
    report: Report = None,
    scoring: Scoring = None,
    seconds: Annotated[float | None, option("N", "Give the best found in about this time.")] = None,
) -> None:
    """Search for better settings. With no values to try, learn the distance too."""
    _check_place(report)
    with common.collection(name) as collection:
        given = split.values(reading) | grid.values()
        result = _finished(
            ibldb.tune(collection, scoring=scoring, seconds=seconds, **given), collection, report
        )
        if apply:
            collection.configure(**result.best)
    # As plain text, a learned distance is printed whole, for `configure --from`.
    best = {key: str(value) if isinstance(value, str) else value for key, value in result.best.items()}
    _show(common, result, report, best=best, applied=apply)
    if common.json:
        return
    if apply:
        print("\nThe best settings are now stored.")
    else:
        print("\nNothing was changed. --apply stores the best.")


def diagnose(
    name: Name,
    common: Common,
    domains: Annotated[
        list[str] | None, option("PAIRS", "feature=LOW..HIGH pairs: the values that a feature can take.")
    ] = None,
    report: Report = None,
) -> None:
    """Test kNN's assumptions on a collection, and say what to do."""
    _check_place(report)
    declared = {feature: _domain(feature, v) for feature, v in parsing.pairs(domains, "--domains").items()}
    with common.collection(name) as collection:
        result = ibldb.diagnose(collection, domains=declared or None)
        result = _finished(result, collection, report)
    _show(common, result, report)


def audit(
    name: Name,
    common: Common,
    output: Annotated[
        str | None,
        option("FILE", "Write the proposed labels, for relabel; - prints them.", None, "--output", "-o"),
    ] = None,
) -> None:
    """Rank probably wrong labels, conflicting duplicates and outliers."""
    _check_place(None if output == "-" else output)
    with common.collection(name) as collection:
        result = _finished(ibldb.audit(collection), collection, output)
    if output != "-":
        _show(common, result, output)


def _domain(feature: str, given: Any) -> Any:
    if not isinstance(given, str):
        return given
    ends = tuple(map(parsing.scalar, given.split("..")))
    if len(ends) != 2:
        raise InvalidInput(f"--domains gives {shown(feature)} {shown(given)}. Write a range as 1..10.")
    return ends


def _check_place(path: str | None) -> None:
    """A mistyped folder should not cost the minutes that the analysis takes."""
    if path == "-":
        raise InvalidInput("A report is a file. Name one, such as report.html.")
    if path is not None and not Path(os.path.expanduser(path)).parent.is_dir():  # noqa: PTH111 (Path's can raise)
        raise InvalidInput(f"Cannot write {path}: its folder does not exist. Create it, or name another.")


def _show(common: Common, result: Any, path: str | None, **more: Any) -> None:
    show(common, as_json(result) | more if common.json else result)
    if path and not common.json:
        print(f"\nWrote {text(path)}.")


def _finished(result: Any, collection: "ibldb.Collection", path: str | None) -> Any:
    """The result in the command's words, and saved if there is a path."""
    result = spelled_result(result, own_names(collection))
    if path is not None:
        result.save(path)
    return result
