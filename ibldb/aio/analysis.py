"""The analyses, awaited. Each loads on first use, in its thread, as it takes a while to import.

That is why their signatures are written out: `awaited` takes one from a function that has been loaded.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import ibldb
from ibldb.aio.collection import AsyncCollection
from ibldb.aio.threads import UNLIMITED
from ibldb.collection import Collection
from ibldb.errors import InvalidInput, shown

if TYPE_CHECKING:
    from ibldb.analysis.auditing import Audit
    from ibldb.analysis.diagnosis import Diagnosis
    from ibldb.analysis.evaluation.result import Evaluation
    from ibldb.analysis.tuning.result import Tuning

T = TypeVar("T")


async def evaluate(
    collection: AsyncCollection,
    *,
    cv: Any = None,
    holdout: float | None = None,
    test: Any = None,
    groups: Any = None,
    time: Any = None,
    seed: int = 0,
    scoring: str | None = None,
    positive: Any = None,
    tolerance: float | None = None,
) -> "Evaluation":
    """See `ibldb.evaluate`."""
    split = {"cv": cv, "holdout": holdout, "test": test, "groups": groups, "time": time}
    return await _run(
        collection,
        lambda c: ibldb.evaluate(
            c, **split, seed=seed, scoring=scoring, positive=positive, tolerance=tolerance
        ),
    )


async def tune(
    collection: AsyncCollection,
    *,
    cv: Any = None,
    holdout: float | None = None,
    test: Any = None,
    groups: Any = None,
    time: Any = None,
    seed: int = 0,
    scoring: str | None = None,
    seconds: float | None = None,
    **grid: Any,
) -> "Tuning":
    """See `ibldb.tune`."""
    split = {"cv": cv, "holdout": holdout, "test": test, "groups": groups, "time": time}
    return await _run(
        collection, lambda c: ibldb.tune(c, **split, seed=seed, scoring=scoring, seconds=seconds, **grid)
    )


async def diagnose(collection: AsyncCollection, *, domains: Any = None, seed: int = 0) -> "Diagnosis":
    """See `ibldb.diagnose`."""
    return await _run(collection, lambda c: ibldb.diagnose(c, domains=domains, seed=seed))


async def audit(collection: AsyncCollection, *, k: int = 10, reduce: bool = True, seed: int = 0) -> "Audit":
    """See `ibldb.audit`."""
    return await _run(collection, lambda c: ibldb.audit(c, k=k, reduce=reduce, seed=seed))


async def _run(collection: AsyncCollection, analysis: Callable[[Collection], T]) -> T:
    if not isinstance(collection, AsyncCollection):
        raise InvalidInput(
            f"This takes a collection of ibldb.aio, not {shown(collection)}. Get one from await db.open()."
        )
    # Long arithmetic should take no thread from the handle's queries.
    return await UNLIMITED.run(lambda: analysis(collection._blocking))
