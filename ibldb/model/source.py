"""What the predictor asks of stored instances, wherever they are."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import Label
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.novelty import Categories
from ibldb.model.rows import Rows
from ibldb.model.scopes import OwnClasses
from ibldb.model.targets import Target
from ibldb.settings import Settings


class EncodedQueries(NamedTuple):
    """The queries that are searched for under one distance, each with its vector."""

    encoder: Encoder
    queries: Positions
    vectors: NDArray[Any]


class LeftOut(NamedTuple):
    """For each query, the stored instance that it was made from."""

    age: NDArray[np.int64]
    weight: Floats
    target: NDArray[Any]


class NeighborSource(Protocol):
    """Finds stored instances for some queries, and decides nothing about them.

    What it finds has no targets yet. `voters` adds them, and `Neighborhoods.source` says which of the source's
    own rows or points each entry stands for.
    """

    queries: Rows
    encoder: Encoder
    target: Target

    leaves_out: bool
    """Whether the queries are stored instances, none of which may be its own neighbour."""

    def unseen(self) -> Categories:
        """The queries' categories that no instance has."""

    def known(self, unseen: Categories) -> NDArray[np.bool_]:
        """Whether each query has anything that its instances could be compared with."""

    def encoders(self, queries: Positions) -> Iterable[tuple[Encoder, Positions]]:
        """These queries, by the encoder that is to judge them."""

    def corrections(self) -> Neighborhoods | None:
        """For each query that has one, the newest correction with exactly its features. None if no query has."""

    def correction_targets(self, corrections: Neighborhoods) -> NDArray[Any]:
        """Their targets, in the terms of the `voters`."""

    def matches(self, queries: Positions) -> Neighborhoods:
        """What has exactly these queries' features."""

    def nearest(self, groups: Sequence[EncodedQueries], k: int) -> Neighborhoods:
        """At least the k nearest instances of each query, and all that tie with the k-th."""

    def voters(self, found: Neighborhoods, settings: Settings) -> Iterable[Neighborhoods]:
        """What was found, with targets and weights, and grouped no further than this vote allows.

        Under `recency` it has its `newness`, and the k newest instances at each point are enough.
        It may come in several blocks, to bound the memory. No query is in two.
        """

    def is_identical(self, found: Neighborhoods) -> NDArray[np.bool_]:
        """Which entries have exactly their query's features."""

    def features(self, sources: Positions) -> Rows:
        """The raw features at these places of `Neighborhoods.source`."""

    def left_out(self) -> LeftOut:
        """With `leaves_out`."""

    def classes(self) -> list[Label]:
        """Those that the targets of the `voters` are positions in."""

    def own_classes(self) -> OwnClasses | None:
        """Where the queries are of several scopes. It then takes the place of the sizes and the frequencies."""

    def class_sizes(self) -> Floats:
        """How many instances each of the `classes` has. A biased sample of corrections does not count."""

    def class_frequencies(self) -> Floats:
        """The total weight of each of the `classes`, in any unit, and again without such corrections."""
