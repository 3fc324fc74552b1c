"""The predictor: which instances answer each query, and how they vote.

Queries, analyses, tuning and the estimators all come here. They differ only in their `NeighborSource`, which is
SQL or a snapshot in memory.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.model import gaps, plain, vote
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.partial import Names, PartialEncoder, partial_queries, placing
from ibldb.model.source import EncodedQueries, NeighborSource
from ibldb.model.vote import Offsets, Predictions
from ibldb.settings import Settings

_GROWTH = 4


class Predictor:
    """Answers the queries of one source.

    Its methods also take other settings, with the same distance and a k no larger. They then share one search,
    which goes fastest in falling order of k.
    """

    def __init__(self, source: NeighborSource, settings: Settings) -> None:
        self.source, self.settings = source, settings
        self.unseen = source.unseen()
        self.known = source.known(self.unseen)
        """Whether anything is known about each query. The others get no neighbours."""
        self._corrections = None if source.leaves_out else source.corrections()
        self.is_corrected: NDArray[np.bool_] | None = None
        """Which queries a correction answers, if any. They are not searched for, and no vote is taken."""
        if self._corrections is not None:
            self.is_corrected = self._corrections.total(self._corrections.count) > 0
        self.partial: dict[int, Encoder] = {}
        """For each query that was searched for without some features, the encoder that allows for that."""
        self._groups: list[EncodedQueries] = []
        self._found: dict[object, tuple[Neighborhoods, NDArray[np.bool_] | None]] = {}
        self._last: tuple[object, int, Neighborhoods] | None = None

    def vote(self, settings: Settings | None = None) -> Predictions:
        """Each query's answer."""
        settings = self.settings if settings is None else settings
        votes = None
        for neighbors in self._voters(settings):
            block = self._vote(neighbors, settings)
            votes = block if votes is None else votes.completed_by(block)
        if self._corrections is not None:
            literal = self._literal(self._with_targets(self._corrections))
            return literal if votes is None else literal.completed_by(votes)
        assert votes is not None
        return votes

    def neighbors(self) -> Neighborhoods:
        """The instances that answer each query."""
        return Neighborhoods.join(list(self.blocks(self.settings)))

    def blocks(self, settings: Settings) -> Iterator[Neighborhoods]:
        """The `neighbors` in parts of bounded size. No query is in two."""
        yield from self._voters(settings)
        if self._corrections is not None:
            yield self._with_targets(self._corrections)

    def _with_targets(self, corrections: Neighborhoods) -> Neighborhoods:
        voters = corrections.with_targets(self.source.correction_targets(corrections))
        # Each is alone in its vote, so any order will do.
        return replace(voters, newness=voters.age) if self.settings.recency else voters

    def _voters(self, settings: Settings) -> Iterator[Neighborhoods]:
        """The `blocks` of the queries that have no correction."""
        if self.is_corrected is not None and self.is_corrected.all():
            return
        if settings.max_distance is not None and self.source.encoder.has_own_unit:
            # The k nearest are found without the limit, which is a plain distance.
            for neighbors in self._voters(replace(settings, max_distance=None)):
                yield neighbors.take(self._plain_distances(neighbors) <= settings.max_distance)
            return
        found, is_matched = self._candidates(settings)
        key = settings.method, settings.max_distance, settings.aggregate, settings.ties, settings.recency > 0
        if self._last is not None and self._last[0] == key and self._last[1] >= settings.k:
            # The k nearest are among the nearest for any larger k.
            if self._last[1] > settings.k:
                self._last = key, settings.k, _nearest(self._last[2], is_matched, settings)
            yield self._last[2]
            return
        for number, voters in enumerate(self.source.voters(found, settings)):
            if self.source.leaves_out:
                voters = self._without_own(voters, settings)
            neighbors = _nearest(voters, is_matched, settings)
            self._last = (key, settings.k, neighbors) if number == 0 else None
            yield neighbors

    def voter_shares(self, neighbors: Neighborhoods) -> Floats:
        """Each of the `neighbors`' share of its query's vote."""
        by_class = self._by_class(self.settings) if self.source.target.has_classes else ()
        shares = vote.voter_shares(neighbors, self.settings, *by_class)
        if self.is_corrected is not None:
            shares[self.is_corrected[neighbors.query]] = 1
        return shares

    def is_matched(self, query: int) -> bool:
        """Whether a lookup answers this query."""
        if self.is_corrected is not None and self.is_corrected[query]:
            return True
        is_matched = self._candidates(self.settings)[1]
        return is_matched is not None and bool(is_matched[query])

    def with_gaps_counted(self, neighbors: Neighborhoods) -> Neighborhoods:
        """The same neighbours, at distances that say how alike the whole rows are known to be."""
        if self.source.encoder.schema.is_array:
            return neighbors
        least = gaps.least_distances(self.source.encoder, np.logical_xor(*self._gaps(neighbors)))
        distance = np.maximum(neighbors.distance, least)
        return replace(neighbors, distance=distance).take(np.lexsort((distance, neighbors.query)))

    # Finding the candidates

    def _candidates(self, settings: Settings) -> tuple[Neighborhoods, NDArray[np.bool_] | None]:
        """The lookup's matches where there are any, and else the nearest; and which queries have matches."""
        if settings.max_distance is not None and self.source.encoder.has_own_unit:
            settings = replace(settings, max_distance=None)
        key = settings.method, settings.max_distance
        if key not in self._found:
            is_open = self.known if self.is_corrected is None else self.known & ~self.is_corrected
            queries, k = is_open.nonzero()[0], self.settings.k + self.source.leaves_out
            if settings.method == "knn":
                self._found[key] = self._search(queries, k, settings.max_distance), None
            else:
                self._found[key] = self._look_up(queries, k, settings)
        return self._found[key]

    def _look_up(
        self, queries: Positions, k: int, settings: Settings
    ) -> tuple[Neighborhoods, NDArray[np.bool_]]:
        matches = self.source.matches(queries)
        is_matched = matches.total(matches.count) > self.source.leaves_out
        matches, rest = matches.take(is_matched[matches.query]), queries[~is_matched[queries]]
        if settings.method == "lookup" or not len(rest):
            return matches, is_matched
        return Neighborhoods.join([matches, self._search(rest, k, settings.max_distance)]), is_matched

    def _search(
        self, queries: Positions, k: int, max_distance: float | None, fetch: int = 0
    ) -> Neighborhoods:
        """The k nearest. Where some only seemed near because of a gap, it fetches more to take their place."""
        fetch = fetch or k
        found = self.source.nearest(self._encoded(queries), fetch)
        distance = self._distances_despite_gaps(found, max_distance)
        if distance is None:
            return found
        is_short = found.total(found.count * (distance == found.distance)) < k
        is_within = found.distance <= (np.inf if max_distance is None else max_distance)
        again = is_short & (found.total(found.count * is_within) >= fetch)
        settled = replace(found, distance=distance).take(~again[found.query]).ordered()
        if not again.any():
            return settled
        fetch = _GROWTH * int(found.total(found.count)[again].max())
        return Neighborhoods.join([settled, self._search(again.nonzero()[0], k, max_distance, fetch)])

    def _encoded(self, queries: Positions) -> list[EncodedQueries]:
        """A query that lacks features is compared by those that it has, as `on_missing` says."""
        rows, groups = self.source.queries, []
        for whole, own in self.source.encoders(queries):
            partial = partial_queries(whole, rows, self.settings.on_missing, own)
            if partial and whole.fills_gaps:
                groups.append(EncodedQueries(whole, own, self._placed(whole, own, partial)))
                continue
            for left_out, chosen in partial.items():
                encoder = PartialEncoder(whole, left_out)
                self.partial |= dict.fromkeys(chosen.tolist(), encoder)
                groups.append(EncodedQueries(encoder, chosen, encoder.encode_some(rows, chosen)))
            if partial:
                own = np.setdiff1d(own, np.concatenate(list(partial.values())))
            if len(own):
                groups.append(EncodedQueries(whole, own, whole.encode_some(rows, own)))
        self._groups += groups
        return groups

    def _placed(self, whole: Encoder, queries: Positions, partial: dict[Names, Positions]) -> NDArray[Any]:
        """The vectors of these queries, of which some are `partial`. All take the ordinary search."""
        rows = self.source.queries
        vectors = np.empty(
            (len(rows), whole.geometry.dimensions), np.float64 if whole.geometry.is_line else np.float32
        )
        is_ordinary = np.ones(len(rows), np.bool_)
        for lacking, chosen in partial.items():
            encoder = placing(whole, lacking, self.settings.on_missing)
            self.partial |= dict.fromkeys(chosen.tolist(), encoder)
            if encoder is not whole:
                vectors[chosen] = encoder.encode_some(rows, chosen)
                is_ordinary[chosen] = False
        ordinary = queries[is_ordinary[queries]]
        vectors[ordinary] = whole.encode_some(rows, ordinary)
        return vectors[queries]

    def _plain_distances(self, found: Neighborhoods) -> Floats:
        source, encoder = self.source, self.source.encoder.plain
        distinct, place = np.unique(found.source, return_inverse=True)
        stored = source.features(distinct)
        distance = plain.distances(
            encoder, source.queries, stored, (found.query, place), self.settings.on_missing
        )
        if encoder.schema.is_array:
            return distance
        return np.maximum(distance, gaps.least_distances(encoder, np.logical_xor(*self._gaps(found))))

    def _distances_despite_gaps(self, found: Neighborhoods, max_distance: float | None) -> Floats | None:
        """None, unless a gap has put an entry at zero or within `max_distance`. See `gaps`."""
        encoder = self.source.encoder
        if encoder.schema.is_array:
            return None
        reach = max_distance if max_distance is not None and max_distance < gaps.widest(encoder) else 0
        close = (found.distance <= reach).nonzero()[0]
        if len(close):
            close = close[~self.source.is_identical(found.take(close))]
        if not len(close):
            return None
        entries = found.take(close)
        query_gaps, stored_gaps = self._gaps(entries)
        least = gaps.least_distances(encoder, query_gaps != stored_gaps)
        # A partial query does match those that agree in all that it asks.
        is_partial = np.isin(entries.query, list(self.partial))
        is_filled = (query_gaps != stored_gaps) & ~(query_gaps & is_partial[:, None])
        is_false = (entries.distance == 0) & (gaps.least_distances(encoder, is_filled) > 0)
        if max_distance is not None:
            is_false |= least > max_distance
        if not is_false.any():
            return None
        distance = found.distance.copy()
        distance[close[is_false]] = least[is_false]
        return distance

    def _gaps(self, found: Neighborhoods) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """For each entry, the gaps of its query and its own."""
        source = self.source
        distinct, place = np.unique(found.source, return_inverse=True)
        stored = gaps.of_rows(source.encoder, source.features(distinct))
        return gaps.of_rows(source.encoder, source.queries)[found.query], stored[place]

    def _without_own(self, voters: Neighborhoods, settings: Settings) -> Neighborhoods:
        """An entry of several instances holds the query's own if that has the group's target, or any under a mean."""
        own, averages = self.source.left_out(), self.source.target.averages(settings)
        entries = self.source.is_identical(voters).nonzero()[0]
        twins = voters.take(entries)
        age, weight, target = (column[twins.query] for column in own)
        is_alike = averages | ((twins.target == target) & ((twins.weight > 0) == (weight > 0)))
        holding = np.where(twins.count == 1, twins.age == age, is_alike).nonzero()[0]
        # The targets 1 and 1.0 are one class, but may come as two groups.
        holding = holding[np.unique(twins.query[holding], return_index=True)[1]]
        return voters.without(entries[holding], weight[holding], target[holding] if averages else None)

    # Voting

    def _vote(self, neighbors: Neighborhoods, settings: Settings) -> Predictions:
        source = self.source
        if not source.target.has_classes:
            offsets = self._offsets(neighbors) if settings.aggregate == "linear" else None
            return Predictions(vote.regress(neighbors, settings, offsets))
        own = source.own_classes()
        if own is None:
            return vote.classify(neighbors, settings, len(source.classes()), *self._by_class(settings))
        class_weights = vote.weigh_classes(settings, source.classes(), lambda: own.sizes)
        if class_weights is not None and class_weights.ndim == 1:
            class_weights = class_weights.take(own.columns, mode="clip")
        votes = vote.classify(own.placed(neighbors), settings, own.width, class_weights, own.frequencies)
        return votes.among(own.columns, len(source.classes()))

    def _literal(self, corrections: Neighborhoods) -> Predictions:
        source = self.source
        if not source.target.has_classes:
            return vote.literal(corrections, None)
        own = source.own_classes()
        if own is None:
            return vote.literal(corrections, len(source.classes()))
        return vote.literal(own.placed(corrections), own.width).among(own.columns, len(source.classes()))

    def _by_class(self, settings: Settings) -> tuple[Floats | None, Floats | None]:
        """The classes' weights and their frequencies, where the vote uses them."""
        source = self.source
        class_weights = vote.weigh_classes(settings, source.classes(), source.class_sizes)
        return class_weights, source.class_frequencies() if settings.smoothing else None

    def _offsets(self, neighbors: Neighborhoods) -> Offsets:
        """For the local line. The matches of a lookup were never encoded, and lie at the query itself."""
        distinct, place = np.unique(neighbors.source, return_inverse=True)
        features, bounds = self.source.features(distinct), neighbors.bounds()
        by_query: dict[int, tuple[NDArray[Any], NDArray[Any], Positions]] = {}
        for encoder, queries, vectors in self._groups:
            needed = np.unique(place[np.isin(neighbors.query, queries)])
            stored = encoder.encode_some(features, needed)
            by_query |= {
                query: (vector, stored, needed)
                for query, vector in zip(queries.tolist(), vectors, strict=True)
            }

        def offsets(query: int) -> Floats:
            entries = place[bounds[query] : bounds[query + 1]]
            if query not in by_query:
                return np.zeros((len(entries), 1))
            vector, stored, needed = by_query[query]
            return np.asarray(stored[needed.searchsorted(entries)] - vector.astype(np.float64))

        return offsets


def _nearest(
    voters: Neighborhoods, is_matched: NDArray[np.bool_] | None, settings: Settings
) -> Neighborhoods:
    """The k nearest of each query. All the matches of a lookup vote, however many they are.

    Under `recency` only the k newest of them do.
    """
    if is_matched is None or settings.recency:
        return voters.nearest(settings)
    matches = is_matched[voters.query]
    return Neighborhoods.join([voters.take(matches), voters.take(~matches).nearest(settings)])
