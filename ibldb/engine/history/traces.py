"""Takes what tells of forgotten instances out of an entry: categories, classes and past learned distances."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ibldb import settings
from ibldb.common.artifacts import reference
from ibldb.common.labels import Label, order
from ibldb.engine.query.conformal import digest
from ibldb.engine.upkeep import lessons
from ibldb.errors import InvalidInput
from ibldb.model.columns.base import Column
from ibldb.model.columns.category import OrderedColumn
from ibldb.model.encoder import Encoder
from ibldb.model.novelty import Categories
from ibldb.model.schema import Roles, Schema
from ibldb.repository.catalog import Entry


class Held(NamedTuple):
    """What the instances and their versions have."""

    categories: Categories
    classes: set[tuple[int, Label]]
    """As `labels.order` gives them."""


class Remaining:
    """Each method returns its argument without the names that have gone.

    What was derived from the instances keeps only the names that are still held. What the user wrote, an order or
    `class_weights`, loses only those that went just now, since it may name some that have yet to come.
    """

    def __init__(self, before: Held, after: Held) -> None:
        self._held = after
        self._lost_categories = {
            name: had - after.categories[name] for name, had in before.categories.items()
        }
        self._lost_classes = before.classes - after.classes

    def entry(self, entry: Entry) -> Entry:
        chosen = replace(entry.settings, **self.settings(dict(entry.settings)))
        calibration = dict(entry.calibration) if entry.calibration else None
        if calibration and calibration.get("classes"):
            calibration["classes"] = [
                pair for pair in calibration["classes"] if order(pair[0]) in self._held.classes
            ]
        # Nothing that the remaining instances use has left the settings, so the calibration still applies.
        if calibration and calibration["settings"] == digest(entry.settings):
            calibration["settings"] = digest(chosen)
        return replace(
            entry,
            settings=chosen,
            calibration=calibration,
            schema=self._schema(entry.schema),
            roles=self._roles(entry.roles),
        )

    def settings(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Of an entry, or of one side of a change, where an `alter` has its old columns too."""
        kept = dict(values)
        projection = values.get("projection")
        if projection:
            kept["projection"] = self._projection(projection)
        weights = values.get("class_weights")
        if isinstance(weights, dict):
            held = {
                label: weight for label, weight in weights.items() if order(label) not in self._lost_classes
            }
            kept["class_weights"] = held or None
        if "schema" in values:
            schema, roles = values["schema"]
            kept["schema"] = [
                self._schema(Schema.from_json(schema)).to_json(),
                self._roles(Roles.from_json(roles)).to_json(),
            ]
        return kept

    def _projection(self, projection: Mapping[str, Any]) -> Mapping[str, Any] | None:
        labels = {f"{name}={value}" for name, found in self._held.categories.items() for value in found}
        columns = tuple(f"{name}=" for name in self._held.categories)
        kept = {
            label: row
            for label, row in projection.items()
            if label in labels or not label.startswith(columns)
        }
        return (settings.Learned(kept) if settings.is_learned(projection) else kept) or None

    def _schema(self, schema: Schema) -> Schema:
        return replace(
            schema, columns=tuple(map(self._column, schema.columns)), roles=self._roles(schema.roles)
        )

    def _column(self, column: Column) -> Column:
        """The category may well come again, and must not be refused then."""
        lost = self._lost_categories.get(column.name, set())
        if not isinstance(column, OrderedColumn) or lost.isdisjoint(column.levels):
            return column
        levels = tuple(level for level in column.levels if level not in lost)
        return replace(column, levels=levels, takes_others=True)

    def _roles(self, roles: Roles) -> Roles:
        kinds = dict(roles.kinds)
        for name, kind in roles.kinds.items():
            if isinstance(kind, list):
                kinds[name] = [
                    level for level in kind if level not in self._lost_categories.get(name, ())
                ] or "category"
        return replace(roles, kinds=kinds)


class PastDistances:
    """Replaces the distances in the history that may have learned from the forgotten instances.

    To learn each again would take a lesson for each. So the present distance, which was learned without them,
    stands in where it suits the columns of then, and plain kNN elsewhere.
    """

    def __init__(self, present: Entry) -> None:
        self._present = present
        self._from_before: list[object] = []
        """As the history refers to them, the distances that were in force before the instances came."""

    def entry(self, past: Entry, *, has_seen_them: bool) -> Entry:
        """Takes the entries in their order."""
        if has_seen_them:
            past = replace(past, evidence=None)
        distance = past.settings.learned_distance
        if distance and not has_seen_them:
            self._from_before.append(reference(distance))
        if not distance or reference(distance) in self._from_before:
            return past
        cleaned = self._with_stand_in(past)
        calibration = past.calibration
        if calibration and calibration["settings"] == digest(past.settings):
            calibration = calibration | {"settings": digest(cleaned.settings)}
        return replace(cleaned, calibration=calibration)

    def side(self, values: dict[str, Any]) -> dict[str, Any]:
        """One side of a change to the settings, after all the entries. An undo back to it will learn again."""
        distance = values.get("learned_distance")
        if not distance or distance in self._from_before:
            return values
        usual = settings.Settings()
        kept = values.get("learning", {}).get("kept", ())
        plain = {name: usual[name] for name in ("learned_distance", "k", "weights") if name not in kept}
        if "learning" in values:
            plain["learning"] = values["learning"] | {"lacks_distance": True}
        return values | plain

    def _with_stand_in(self, past: Entry) -> Entry:
        present = self._present
        if present.settings.learned_distance and past.summary and past.schema.names == present.schema.names:
            chosen = replace(past.settings, **{name: present.settings[name] for name in settings.LEARNABLE})
            with suppress(InvalidInput):
                Encoder(past.schema, past.summary, chosen)
                return replace(past, settings=chosen)
        return lessons.without_distance(past)
