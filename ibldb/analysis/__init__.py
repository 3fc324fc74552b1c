"""Functions over a collection that change nothing: evaluation, tuning, diagnosis and audit."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any


class _Moved(ModuleType):
    """Stands in for a released module, by which pickled results name their parts. It loads today's when asked."""

    def __init__(self, name: str, home: str, **renamed: str) -> None:
        super().__init__(f"{__name__}.{name}")
        self._home, self._renamed = f"{__name__}.{home}", renamed

    def __getattr__(self, name: str) -> Any:
        # Tools that look through all modules ask for names such as `__file__`.
        if not name[0].isupper():
            raise AttributeError(name)
        return getattr(import_module(self._home), self._renamed.get(name, name))


sys.modules.update(
    (module.__name__, module)
    for module in (
        _Moved("advice", "diagnosis.advice"),
        _Moved("coverage", "diagnosis.coverage"),
        _Moved("experiments", "diagnosis.remedies"),
        _Moved("importance", "diagnosis.importance"),
        _Moved("pairs", "diagnosis.pairs"),
        _Moved("reduction", "auditing.result"),
        _Moved("suspects", "auditing.result", Finding="Suspect"),
    )
)
