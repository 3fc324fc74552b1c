"""What calibration reads beyond a search: a sample of each class, and the range and variance of targets."""

from collections.abc import Iterator, Sequence

from ibldb.common.labels import NO_LABEL
from ibldb.io.filters import Filter
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import reading, wire
from ibldb.repository.filters import conditions
from ibldb.repository.reading import RowDetail
from ibldb.repository.view import View


def of_each_class(session: Session, view: View, most: int) -> Iterator[list[Row]]:
    """Whole instances in chunks: a repeatable sample of at `most` so many for each target."""
    table = view.instances(session)
    statement = f"""SELECT uuid_send(key), {reading.columns(RowDetail.WHOLE)} FROM {table} JOIN (
                        SELECT id, row_number() OVER (PARTITION BY target ORDER BY hashint8extended(age, 0)) AS n
                        FROM {table} WHERE target <> '{NO_LABEL}') ranked USING (id)
                    WHERE n <= {most} ORDER BY age"""
    return session.stream(statement, size=reading.rows_per_chunk(view.entry))


def target_range(session: Session, view: View) -> tuple[float, float, int]:
    """The least and the greatest of the numeric targets, and the tally at that moment."""
    ((least, greatest, tally),) = session.rows(
        f"""SELECT coalesce(min(target::float8), 0), coalesce(max(target::float8), 0), {view.tally(session)}
            FROM {view.instances(session)} WHERE target <> '{NO_LABEL}'"""
    )
    return least, greatest, tally


def moments(session: Session, view: View, keys: Sequence[bytes], where: Filter | None) -> dict[bytes, Row]:
    """For each key, its instances' total weight and the mean and variance of their targets.

    In `numeric`, squares neither overflow nor cancel.
    """
    parameters = Parameters([wire.keys(keys)])
    statement = f"""
        SELECT uuid_send(key), sum(w), sum(w * t) / sum(w),
               (sum(w) * sum(w * t * t) - sum(w * t) * sum(w * t)) / (sum(w) * sum(w))
        FROM (SELECT key, weight::numeric AS w, target::numeric AS t FROM {view.instances(session)}
              WHERE key = ANY($1::uuid[]) AND weight > 0 AND target <> '{NO_LABEL}'
                AND {conditions.check(where, parameters)}) own
        GROUP BY key"""
    return {key: tuple(map(float, rest)) for key, *rest in session.rows(statement, *parameters)}
