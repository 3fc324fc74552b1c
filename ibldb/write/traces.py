"""Takes the names of forgotten categories and classes out of a collection's entry, its settings and its columns."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ibldb import settings
from ibldb.features.columns.base import Column
from ibldb.features.columns.ordered import OrderedColumn
from ibldb.features.novelty import Categories
from ibldb.features.schema import Roles, Schema
from ibldb.labels import Label, order
from ibldb.query.conformal import digest
from ibldb.repository.catalog import Entry


@dataclass(frozen=True)
class Remaining:
    """What the other instances and their versions hold. Each method returns its argument without the rest."""

    categories: Categories
    classes: set[tuple[int, Label]]
    """As `labels.order` gives them."""
    lost: Categories
    """The categories that only the forgotten had. An order keeps those that nobody ever had."""

    def entry(self, entry: Entry) -> Entry:
        chosen = replace(entry.settings, **self.settings(dict(entry.settings)))
        calibration = entry.calibration and dict(entry.calibration)
        if calibration and calibration.get("classes"):
            calibration["classes"] = [
                pair for pair in calibration["classes"] if order(pair[0]) in self.classes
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
        if projection := values.get("projection"):
            kept["projection"] = self._projection(projection)
        if isinstance(weights := values.get("class_weights"), dict):
            held = {label: weight for label, weight in weights.items() if order(label) in self.classes}
            kept["class_weights"] = held or None
        if "schema" in values:
            schema, roles = values["schema"]
            kept["schema"] = [
                self._schema(Schema.from_json(schema)).to_json(),
                self._roles(Roles.from_json(roles)).to_json(),
            ]
        return kept

    def _projection(self, projection: Mapping[str, Any]) -> Mapping[str, Any] | None:
        labels = {f"{name}={value}" for name, found in self.categories.items() for value in found}
        columns = tuple(f"{name}=" for name in self.categories)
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
        lost = self.lost.get(column.name, set())
        if not isinstance(column, OrderedColumn) or lost.isdisjoint(column.levels):
            return column
        levels = tuple(level for level in column.levels if level not in lost)
        return replace(column, levels=levels, takes_others=True)

    def _roles(self, roles: Roles) -> Roles:
        kinds = dict(roles.kinds)
        for name, kind in roles.kinds.items():
            if isinstance(kind, list):
                kinds[name] = [level for level in kind if level not in self.lost.get(name, ())] or "category"
        return replace(roles, kinds=kinds)
