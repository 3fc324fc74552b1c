"""Looking through the stored instances: a page of those that match, and how many each class has."""

from collections.abc import Mapping
from numbers import Integral
from operator import itemgetter
from typing import Any, cast

from ibldb.common.labels import Label, check_target, check_text, literal
from ibldb.engine.query import stored
from ibldb.engine.query.where import checked_filter
from ibldb.errors import InvalidInput, shown
from ibldb.postgres.session import Session
from ibldb.repository import browsing, reading
from ibldb.repository.handle import Handle
from ibldb.repository.reading import AGE
from ibldb.repository.view import View
from ibldb.results import Instance, shares_by_class

_MOST_CHARACTERS = 500


def find(
    handle: Handle,
    text: object,
    ids: Any,
    target: object,
    where: object,
    limit: Any,
    offset: Any,
    *,
    lock: bool,
) -> list[Instance]:
    words = _words(text)
    literals = None if ids is None else stored.id_literals(ids)
    targets = None if target is None else _spellings(check_target(target, None, "The target", "leave it out"))
    most = None if limit is None else _whole_number("limit", limit, 1)
    skipped = _whole_number("offset", offset, 0)
    if lock and not handle.store.current:
        raise InvalidInput("lock=True holds rows until a transaction ends. Use it inside db.transaction().")

    def work(session: Session, view: View) -> list[Instance]:
        wanted = browsing.Wanted(words, literals, targets, checked_filter(session, view, where))
        if not view.entry.generation:
            return []
        rows = browsing.page(session, view, wanted, most, skipped, lock=lock)
        return [stored.instance(view.entry, row) for row in sorted(rows, key=itemgetter(AGE), reverse=True)]

    if lock:
        # A writer's own lock comes before those on rows, or a change of the columns could deadlock with it.
        return handle.write(lambda session, entry: work(session, View(entry)))
    return handle.read(work)


def count_classes(session: Session, view: View, where: object) -> Mapping[Label, int]:
    condition = checked_filter(session, view, where)
    entry = view.entry
    if not (entry.generation and entry.target.has_classes):
        return {}
    rows = reading.class_sizes(session, view, condition)
    classes, places = entry.target.decode([target for target, _ in rows])
    sizes = [0] * len(classes)
    for place, (_, size) in zip(places.tolist(), rows, strict=True):
        sizes[place] += size
    return cast(Mapping[Label, int], shares_by_class(classes, sizes))


def _words(text: object) -> list[str]:
    if text is None:
        return []
    if not isinstance(text, str):
        raise InvalidInput(f"find takes the words to look for as text, not {shown(text)}.")
    return check_text(text, "The text to find", _MOST_CHARACTERS).split()


def _spellings(label: Label) -> list[str]:
    """The stored forms of a target. 1 and 1.0 are one."""
    if isinstance(label, bool | str) or label != int(label):
        return [literal(label)]
    return [literal(int(label)), literal(float(label))]


def _whole_number(name: str, value: Any, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) < 2**63:
        raise InvalidInput(
            f"{name} must be a whole number from {least} up, not {shown(value)}.", options=[name]
        )
    return int(value)
