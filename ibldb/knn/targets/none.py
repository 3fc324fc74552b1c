"""Search: there is no target, so the neighbours are the whole answer."""

from collections.abc import Sequence
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput
from ibldb.knn.targets.base import Target
from ibldb.labels import Label
from ibldb.settings import Settings
from ibldb.wording import call, option


def refusal(purpose: str) -> InvalidInput:
    return InvalidInput(
        f"The collection has {option('task', 'search')}, so it has no targets {purpose}. "
        f"Use {call('neighbors')} or {call('similar')}, or create one with a target."
    )


class NoTarget(Target):
    predicts, has_classes, no_answer = False, False, None

    def decode(self, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
        return [], np.zeros(len(stored))

    def averages(self, settings: Settings) -> bool:
        return False

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise refusal("to predict")

    encode = labelled = as_array = uncertainty = _refuse
