"""What the pages remember between requests. It is all in memory, and none of it is needed to keep data right."""

import asyncio
from collections import OrderedDict, deque
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from ibldb.results import Instance
from ibldb.web.permitted import Id, Permitted

T = TypeVar("T")

_MOST_DESKS = 1000
_MOST_ENTRIES = 10_000
# A page waits this long for work in the background before it shows its waiting state.
_PATIENCE_SECONDS = 0.15


class Job(Generic[T]):
    """Work in the background."""

    def __init__(self, task: asyncio.Task[T]) -> None:
        self.task = task
        self.started = datetime.now(UTC)
        # A failure that no page comes back for is not for asyncio to log.
        task.add_done_callback(lambda _: task.cancelled() or task.exception())

    async def is_done_soon(self) -> bool:
        await asyncio.wait([self.task], timeout=_PATIENCE_SECONDS)
        return self.task.done()


class Edit(NamedTuple):
    """One row's part in a change."""

    id: Id
    old: Any
    new: Any
    is_added: bool = False
    is_removed: bool = False


@dataclass
class Entry:
    """A change that was made on a page."""

    number: int
    """In the collection's history if it keeps one, and otherwise in the journal alone."""
    is_in_history: bool
    at: datetime
    kind: str
    note: str | None
    edits: list[Edit]
    visitor: str
    tenant: str | None
    is_undone: bool = False
    discarded: Instance | None = None
    """The row that it removed, if no history has that."""


@dataclass
class Queue:
    """The rows that are most worth a label, best first."""

    ids: list[Id] = field(default_factory=list)
    made_at: float = 0.0
    refill: Job[list[Id]] | None = None


@dataclass
class Room:
    """What belongs to one collection."""

    journal: deque[Entry] = field(default_factory=lambda: deque(maxlen=_MOST_ENTRIES))
    """Newest first."""
    queues: dict[str | None, Queue] = field(default_factory=dict)
    """By tenant."""
    held: dict[str, tuple[Id, float]] = field(default_factory=dict)
    """By visitor, the row on their screen, and until when it is kept from others."""
    audit: Job[tuple[list[Any], bool]] | None = None


class Message(NamedTuple):
    text: str
    is_warning: bool = False


@dataclass
class Desk:
    """What belongs to one visitor."""

    messages: list[Message] = field(default_factory=list)
    """For the next page."""
    skipped: dict[str, set[Id]] = field(default_factory=dict)
    """By collection."""


class Office:
    def __init__(self) -> None:
        self._rooms: WeakKeyDictionary[Any, Room] = WeakKeyDictionary()
        self._desks: OrderedDict[str, Desk] = OrderedDict()
        self.uploads: dict[str, Any] = {}
        """Each visitor's latest, oldest first."""
        self.upload_turn = asyncio.Semaphore()
        self.audit_turn = asyncio.Semaphore()

    def room(self, collection: Permitted) -> Room:
        return self._rooms.setdefault(collection.identity, Room())

    def desk(self, visitor: str) -> Desk:
        desk = self._desks.setdefault(visitor, Desk())
        self._desks.move_to_end(visitor)
        if len(self._desks) > _MOST_DESKS:
            self._desks.popitem(last=False)
        return desk
