"""ibldb for asyncio: the same verbs, awaited. Each runs the one implementation in a thread, off the event loop."""

from ibldb.aio.analysis import audit, diagnose, evaluate, tune
from ibldb.aio.collection import AsyncCollection
from ibldb.aio.database import AsyncDatabase, connect

__all__ = ["AsyncCollection", "AsyncDatabase", "audit", "connect", "diagnose", "evaluate", "tune"]
