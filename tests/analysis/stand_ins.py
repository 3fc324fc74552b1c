"""A collection's snapshot without a database, for tests and benchmarks of the arithmetic."""

import numpy as np

from ibldb import settings as settings_module
from ibldb.features import codec
from ibldb.features.encoder import Encoder
from ibldb.features.intake import Intake
from ibldb.features.rows import Rows
from ibldb.features.schema import Roles
from ibldb.features.statistics import Summary
from ibldb.labels import number_classes
from ibldb.learner.snapshot import Snapshot


class Held:
    """Takes data as `db.create` does, and offers what the analyses ask of a collection."""

    def __init__(
        self, data, y=None, *, task=None, target=None, metadata=None, sample_weight=None, **settings
    ):
        intake = Intake(data, y, metadata=metadata, sample_weight=sample_weight)
        self.schema, self.task = intake.infer(Roles(target=target), task)
        self._batches = list(intake.batches(self.schema, self.task))
        self.settings = settings_module.Settings(scale="none" if self.schema.is_array else "standard")
        self.configure(**settings)

    def configure(self, **changes):
        self.settings = settings_module.updated(self.settings, changes, self.task)

    def __len__(self):
        return sum(len(batch.rows) for batch in self._batches)

    def _snapshot(self, limit=None):
        rows = Rows.join([batch.rows for batch in self._batches])
        labels = [target for batch in self._batches for target in batch.targets]
        classes, targets = (
            ([], np.array(labels, float)) if self.task == "regression" else number_classes(labels)
        )
        weights = [np.ones(len(b.rows)) if b.weights is None else b.weights for b in self._batches]
        return Snapshot(
            name="held",
            task=self.task,
            encoder=Encoder(self.schema, Summary.of(self.schema, rows), self.settings),
            rows=rows,
            keys=list(codec.pack(rows).keys),
            ids=list(range(len(rows))),
            targets=targets,
            classes=classes,
            weights=np.concatenate(weights),
            metadata=[row or {} for b in self._batches for row in b.metadata or [None] * len(b.rows)],
            total=len(rows),
        )
