"""A mistyped target would become a class of its own, so a new class that is nearly a stored one gets a notice."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ibldb.common import deadline
from ibldb.common.labels import Label, from_literal, literal, order
from ibldb.engine.query.stored import classes_of
from ibldb.errors import notify, shown
from ibldb.model.scopes import scope_of, spellings
from ibldb.postgres.session import Session
from ibldb.repository import instances
from ibldb.repository.catalog import Entry
from ibldb.repository.view import View

Slip = tuple[Label, Label]
"""A new class, and the stored one that it resembles."""

# Shorter names, such as "cat" and "car", differ by one letter without being slips.
_SHORTEST = 4
# So many new classes are compared with the stored ones, and so many slips are named.
_MOST_COMPARED, _MOST_SHOWN = 200, 5


def find(
    session: Session, entry: Entry, labels: Sequence[Label | None], scopes: Sequence[str | None] | None = None
) -> list[Slip]:
    """The slips among the targets of some rows. Where these have `scopes`, each goes by its own scope's classes."""
    if not (entry.generation and entry.target.has_classes):
        return []
    name = entry.schema.roles.scope
    if name is None or scopes is None:
        absent = instances.absent_targets(session, entry, list(set(map(literal, labels))))
        return _among(map(from_literal, sorted(absent)), classes_of(session, View(entry))) if absent else []
    given: dict[str | None, list[Label | None]] = defaultdict(list)
    for scope, label in zip(scopes, labels, strict=True):
        given[scope].append(label)
    values = [value for scope in given if scope for value in spellings(scope)]
    classes: dict[str | None, list[Label]] = defaultdict(list)
    for value, target in instances.targets_by_metadata(session, entry, name, values):
        classes[scope_of(value)].append(from_literal(target))
    return [slip for scope, own in given.items() for slip in _among(own, classes[scope])]


def in_relabelling(session: Session, entry: Entry, ids: Sequence[str], labels: Sequence[Label]) -> list[Slip]:
    """As `find`, for the new targets of stored instances."""
    name = entry.schema.roles.scope
    if name is None:
        return find(session, entry, labels)
    values = instances.metadata_values(session, entry, ids, name)
    return find(session, entry, labels, [scope_of(values.get(text)) for text in ids])


def _among(labels: Iterable[Label | None], classes: list[Label]) -> list[Slip]:
    stored = set(map(order, classes))
    given = {order(label): label for label in labels if label is not None}
    new = [label for key, label in given.items() if key not in stored]
    spelled = [(_spelling(label), label) for label in classes]
    found = []
    for label in new[:_MOST_COMPARED]:
        deadline.check()
        typed = _spelling(label)
        alike = [other for spelling, other in spelled if spelling == typed]
        alike = alike or [other for spelling, other in spelled if _is_one_slip(typed, spelling)]
        if alike:
            found.append((label, alike[0]))
    return found


def report(slips: list[Slip]) -> None:
    """Once the write has succeeded."""
    said = [f"The class {shown(new)} is new. Did you mean {shown(stored)}?" for new, stored in slips]
    if said:
        notify(f"{' '.join(list(dict.fromkeys(said))[:_MOST_SHOWN])} If so, put it right with relabel().")


def _spelling(label: Label) -> str:
    """Without what is easily got wrong: the type, the case and the spaces."""
    return "".join(str(label).casefold().split())


def _is_one_slip(a: str, b: str) -> bool:
    """Whether two neighbouring characters are swapped, or one that is no digit is added, dropped or changed.

    Numbered classes, such as "team 1" and "team 2", are meant to differ in a digit.
    """
    if max(len(a), len(b)) < _SHORTEST or abs(len(a) - len(b)) > 1:
        return False
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    while a and b and a[-1] == b[-1]:
        a, b = a[:-1], b[:-1]
    if len(a) == 2 and a == b[::-1]:
        return True
    return len(a) <= 1 and len(b) <= 1 and not (a + b).isdigit()
