"""Relabelling and deleting. Both take effect at commit."""

from typing import Any

from ibldb import filters
from ibldb.errors import InvalidInput, shown
from ibldb.labels import check_id, check_target, literal
from ibldb.query.stored import absent, check_predicts, classes_of, id_literals
from ibldb.query.where import check_filter
from ibldb.repository import instances
from ibldb.repository.catalog import Entry
from ibldb.repository.history.log import Recorder
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session
from ibldb.upkeep import maintain
from ibldb.upkeep.effect import Effect
from ibldb.wording import call, either


def relabel(handle: Handle, targets: Any) -> int:
    if not hasattr(targets, "items"):
        raise InvalidInput(f"relabel takes a mapping from ids to their new targets, not {shown(targets)}.")
    given = {literal(check_id(key)): target for key, target in targets.items()}

    def work(session: Session, entry: Entry) -> int:
        check_predicts(entry, "to change")
        labels = [
            check_target(target, entry.task, f"The target for id {key}") for key, target in given.items()
        ]
        # NaN for the gaps has made floats of whole-numbered classes. Mixed with integers, they would be objects.
        if entry.profile.unlabelled and set(map(type, classes_of(session, entry))) == {float}:
            labels = [
                float(label) if type(label) is int and abs(label) < 2**53 else label for label in labels
            ]
        new = list(map(literal, labels))
        recorder = Recorder(session, entry)
        found = (
            instances.relabel(session, entry, list(given), new, recorder.id) if entry.generation else set()
        )
        if missing := [key for key in given if key not in found]:
            raise absent(entry, missing)
        if found:
            recorder.finish("relabel", len(found))
            effect = Effect(entry)
            effect.changed = len(found)
            maintain.after_write(handle, session, effect)
        return len(found)

    return handle.write(work)


def delete(handle: Handle, ids: Any, where: object) -> int:
    wanted = None if ids is None else id_literals(ids)

    def work(session: Session, entry: Entry) -> int:
        condition = filters.parse(where, entry.schema)
        if ids is None and condition is None:
            raise InvalidInput(
                f"delete needs ids, or a {either('where', '--where')} with a condition. "
                f"To remove everything, use {call('drop')}."
            )
        if not entry.generation:
            return 0
        condition = check_filter(session, entry, condition, deleting=True)
        effect, recorder = Effect(entry), Recorder(session, entry)
        for gone in instances.delete(session, entry, wanted, condition, recorder.id):
            effect.changed += len(gone.keys)
            effect.removed(gone)
        recorder.finish("delete", effect.changed)
        maintain.after_write(handle, session, effect)
        return effect.changed

    return handle.write(work)
