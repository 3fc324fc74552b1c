"""When a learned distance has fallen so far behind its collection that tuning again is worthwhile.

It is only ever advice: the distance goes on working, and a new one changes the answers.
"""

from ibldb.engine.query.stored import classes_of, unlabelled
from ibldb.postgres.session import Session
from ibldb.repository import categories, reading
from ibldb.repository.catalog import Census
from ibldb.repository.view import View

# Twice the instances, changes other than growth to a fifth of them, or a tenth more values of one feature.
_GROWTH, _CHANGED, _MORE_CATEGORIES = 2.0, 0.2, 0.1
# `tune` learns from a sample of a very large collection, but never from one as small as this.
_NO_SAMPLE = 5000


def census(session: Session, view: View) -> Census | None:
    """None unless there are a learned distance and data."""
    entry = view.entry
    if not (entry.settings.learned_distance and entry.summary):
        return None
    summary, tally = entry.summary, view.changes(session)
    # Among very many categories, as among words, new ones are an everyday event.
    names = (c.name for c in entry.schema.columns if c.is_one_hot and c.name not in summary.arrays)
    values = {name: len(summary.categories[name]) + categories.count(session, entry, name) for name in names}
    return Census(reading.count(session, view), tally, len(classes_of(session, view, tally)), values)


def reason(session: Session, view: View) -> str | None:
    """Why tuning again is worthwhile, if it is."""
    if not ((distance := view.entry.settings.learned_distance) and (now := census(session, view))):
        return None
    labelled = now.instances - unlabelled(session, view)
    learned = int(distance.get("instances", labelled))
    # A distance that came with `create` has no census.
    then = view.entry.tuned or now._replace(instances=learned, changes=learned)
    changed = now.changes - then.changes - max(now.instances - then.instances, 0)
    reasons = []
    if labelled >= _GROWTH * (learned if learned < _NO_SAMPLE else max(learned, then.instances)):
        reasons += [f"it was learned from {learned:,} instances and there are {labelled:,}"]
    if changed > _CHANGED * labelled:
        reasons += [f"{changed:,} instances have been relabelled, replaced or deleted"]
    if now.classes > then.classes:
        reasons += [f"the classes have gone from {then.classes:,} to {now.classes:,}"]
    for name, count in now.categories.items():
        if count > (1 + _MORE_CATEGORIES) * (before := then.categories.get(name, 0)):
            reasons += [f"the values of {name!r} have gone from {before:,} to {count:,}"]
    if not reasons:
        return None
    return f"tuning again is worthwhile, as the learned distance is behind: {'; '.join(reasons[:4])}"
