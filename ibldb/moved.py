"""Where the first release kept the classes that users can pickle. A pickle names each class by its module."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any


class _Moved(ModuleType):
    """Stands in for a released module, and loads today's when it is asked for a class."""

    def __init__(self, name: str, home: str, **renamed: str) -> None:
        super().__init__(f"ibldb.{name}")
        self._home, self._renamed = f"ibldb.{home}", renamed

    def __getattr__(self, name: str) -> Any:
        # Tools that look through all modules ask for names such as `__file__`.
        if not name[0].isupper():
            raise AttributeError(name)
        return getattr(import_module(self._home), self._renamed.get(name, name))


sys.modules.update(
    (module.__name__, module)
    for module in (
        _Moved("analysis.advice", "analysis.diagnosis.advice"),
        _Moved("analysis.coverage", "analysis.diagnosis.coverage"),
        _Moved("analysis.experiments", "analysis.diagnosis.remedies"),
        _Moved("analysis.importance", "analysis.diagnosis.importance"),
        _Moved("analysis.pairs", "analysis.diagnosis.pairs"),
        _Moved("analysis.reduction", "analysis.auditing.result"),
        _Moved("analysis.suspects", "analysis.auditing.result", Finding="Suspect"),
        _Moved("files.file", "files"),
        # An import goes through the package first.
        _Moved("learner", "admin"),
        _Moved("learner.findings", "admin.results"),
    )
)
