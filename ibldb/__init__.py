"""Instance-based learning on PostgreSQL: a kNN model that learns by insert."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ibldb import errors

if TYPE_CHECKING:
    from ibldb.analysis.auditing import audit
    from ibldb.analysis.diagnosis import diagnose
    from ibldb.analysis.evaluation import evaluate
    from ibldb.analysis.tuning import tune
    from ibldb.collection import Collection
    from ibldb.database import Database, connect
    from ibldb.io.file import File
    from ibldb.results import Answer, Change, Decision, Description, Info, Instance, Neighbor, Prediction
    from ibldb.settings import Settings

__version__ = "0.2.0"
__all__ = [
    "Answer",
    "Change",
    "Collection",
    "Database",
    "Decision",
    "Description",
    "File",
    "Info",
    "Instance",
    "Neighbor",
    "Prediction",
    "Settings",
    "audit",
    "connect",
    "diagnose",
    "errors",
    "evaluate",
    "tune",
]

# Names load on first use, so that `ibldb --help` pays for none of them and `predict` for no analysis.
_HOMES = {
    "Answer": "results",
    "Change": "results",
    "Collection": "collection",
    "Database": "database",
    "Decision": "results",
    "Description": "results",
    "File": "io.file",
    "Info": "results",
    "Instance": "results",
    "Neighbor": "results",
    "Prediction": "results",
    "Settings": "settings",
    "audit": "analysis.auditing",
    "connect": "database",
    "diagnose": "analysis.diagnosis",
    "evaluate": "analysis.evaluation",
    "tune": "analysis.tuning",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'ibldb' has no attribute {name!r}")
    return getattr(import_module(f"ibldb.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
