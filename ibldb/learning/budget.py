"""Shares a search's seconds, and its progress bar, among its stages."""

import math
from collections.abc import Callable, Iterator, Sequence
from numbers import Real
from time import monotonic
from typing import Any, TypeVar

from ibldb.errors import InvalidInput, shown

T = TypeVar("T")

STEPS = 100


class Budget:
    def __init__(self, seconds: Any = None) -> None:
        is_number = isinstance(seconds, Real) and not isinstance(seconds, bool)
        if seconds is not None and not (is_number and seconds > 0):
            raise InvalidInput(
                f"seconds must be a number above 0, not {shown(seconds)}.", options=["seconds"]
            )
        self._end = math.inf if seconds is None else monotonic() + float(min(seconds, 1e18))
        self._done = 0.0
        self.is_limited = seconds is not None
        self.ran_out = False
        """Whether some stage was cut short."""
        self.advance: Callable[[int], None] = lambda _: None
        """Is told of progress, in `STEPS` in all."""

    @property
    def left(self) -> float:
        return self._end - monotonic()

    def allows(self, seconds: float = 0) -> bool:
        """Whether there is time for work of this length. If not, it counts as left out."""
        fits = seconds < self.left
        self.ran_out |= not fits
        return fits

    def stage(self, items: Sequence[T], share: float) -> Iterator[T]:
        """The first item, and further ones while they are likely to fit in this share of the time that is left."""
        began, step = monotonic(), share * (STEPS - self._done) / max(len(items), 1)
        spare = (1 - share) * max(self.left, 0) if self.is_limited else 0
        for number, item in enumerate(items):
            if number and not self.allows(spare + (monotonic() - began) / number):
                return
            yield item
            self._done += step
            self.advance(int(self._done) - int(self._done - step))
