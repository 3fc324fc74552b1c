"""Takes data in as a collection would, and gives the outcome in plain lists."""

from dataclasses import dataclass

from ibldb.io.intake import Intake, check_roles, queries
from ibldb.model.rows import Rows
from ibldb.model.schema import Schema


@dataclass
class Loaded:
    schema: Schema
    task: str
    batches: list

    @property
    def kinds(self):
        return {column.name: column.kind for column in self.schema.columns}

    @property
    def rows(self):
        return Rows.join([batch.rows for batch in self.batches])

    @property
    def cells(self):
        return by_name(self.schema, self.rows)

    def all(self, part):
        return [value for batch in self.batches for value in getattr(batch, part)]

    def query(self, data):
        return by_name(self.schema, Rows.join(list(queries(data, self.schema))))

    def add(self, data, y=None, **arguments):
        batches = Intake(data, y, **arguments).batches(self.schema, self.task)
        return Loaded(self.schema, self.task, list(batches))


def by_name(schema, rows):
    return {column.name: cells for column, cells in zip(schema.scalars, rows.cells, strict=True)}


def load(data, y=None, *, task=None, **arguments):
    options = ("target", "id_column", "metadata_columns", "ignore", "kinds", "locations")
    roles = check_roles(**{option: arguments.pop(option, None) for option in options})
    intake = Intake(data, y, **arguments)
    schema, task = intake.infer(roles, task)
    schema = Schema.from_json(schema.to_json())
    return Loaded(schema, task, list(intake.batches(schema, task)))


def write(folder, text, name="data.csv", encoding="utf-8"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
    return path
