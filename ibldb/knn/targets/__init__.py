"""What a collection predicts. Each task is one file."""

from ibldb.knn.targets.base import Target, Votes
from ibldb.knn.targets.classes import Classes
from ibldb.knn.targets.none import NoTarget
from ibldb.knn.targets.numbers import Numbers
from ibldb.labels import Task

__all__ = ["Target", "Votes", "target_for"]

# Until its first data settles the task, a collection answers as one that has no classes yet.
_TARGETS: dict[Task | None, Target] = {
    None: Classes(),
    "classification": Classes(),
    "regression": Numbers(),
    "search": NoTarget(),
}


def target_for(task: Task | None) -> Target:
    return _TARGETS[task]
