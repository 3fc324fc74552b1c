"""How far a query lies from the instances, and from where on that is unusual.

A learned distance cannot tell, as it may ignore the very feature that is absurd. So the plain distance is taken, from
the query to its nearest voter. One that was learned from texts alone is an exception, as it keeps all of each text.
Only instances that may answer a query have a part in this.
"""

import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.model import plain
from ibldb.model.encoder import Encoder
from ibldb.model.encodings.base import mismatch
from ibldb.model.encodings.ngrams import NGrams
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.rows import Rows
from ibldb.settings import weightless

CONFIRMING_VOTERS = 3
"""A query that is far from its nearest voter is unusual only if it is far from this many, as one may be an outlier."""
# Two texts are compared by at most so many characters of each.
_MOST_CHARACTERS = 20_000
_FIRST_IDEOGRAPH = "\u2e80"
# Beside a learned distance, rows within this many standard deviations are alike.
_ALIKE_DEVIATIONS = 0.5
# Texts within these cosine distances are alike: by their n-grams, and by a model.
_ALIKE_WORDING, _ALIKE_MEANING = 0.5, 0.3
# A 99th percentile takes this many distances.
_ENOUGH_DISTANCES = 100
# A query is unlike its voters if it lies this many times as far from them as they do from one another.
_BEYOND_VOTERS = 3


class Voters(NamedTuple):
    """Some voters of each query, nearest first."""

    query: Positions
    place: Positions
    """Of each in `rows`."""
    rows: Rows

    @classmethod
    def nearest(cls, neighbors: Neighborhoods, count: int, features: Callable[[Positions], Rows]) -> "Voters":
        """So many of each query. `features` gives the rows at some places of `Neighborhoods.source`."""
        entries = _leading(neighbors, count)
        sources, place = np.unique(neighbors.source[entries], return_inverse=True)
        return cls(neighbors.query[entries], place, features(sources))

    def of(self, query: int) -> Rows:
        start, stop = self.query.searchsorted([query, query + 1])
        return self.rows.take(self.place[start:stop])


def _leading(neighbors: Neighborhoods, count: int) -> Positions:
    """The entries at each query's smallest distances, one for each distance. So copies of a row count once."""
    if count == 1:
        bounds = neighbors.bounds()
        return bounds[:-1][bounds[:-1] < bounds[1:]]
    is_first = np.ones(len(neighbors.query), np.bool_)
    is_first[1:] = (neighbors.distance[1:] != neighbors.distance[:-1]) | (
        neighbors.query[1:] != neighbors.query[:-1]
    )
    entries = is_first.nonzero()[0]
    query = neighbors.query[entries]
    return entries[np.arange(len(query)) - query.searchsorted(query) < count]


def distances(encoder: Encoder, queries: Rows, voters: Voters, on_missing: str) -> Floats:
    """For each query, the plain distance to the nearest of its voters; NaN if it has none."""
    apart = plain.distances(encoder.plain, queries, voters.rows, (voters.query, voters.place), on_missing)
    found = np.full(len(queries), np.nan)
    np.fmin.at(found, voters.query, apart)
    return found


def limit(encoder: Encoder, median: float, high: float, count: int) -> float:
    """Where distances become unusual, given the median and the 99th percentile of so many.

    Numbers have long tails, so there the limit lies well beyond the percentile. Texts have no room for that, as
    unrelated ones are hardly further apart than the most original of the related ones.
    """
    if count >= _ENOUGH_DISTANCES and is_only_text(encoder):
        return high
    return unusual_distance(median, high)


def least_limit(encoder: Encoder) -> float:
    """The plain distance within which rows are alike, even if the stored ones come in tight groups or templates."""
    settings = encoder.settings
    if not is_only_text(encoder):
        return _ALIKE_DEVIATIONS if settings.learned_distance and settings.scale == "standard" else 0.0
    apart = _ALIKE_WORDING if worded(encoder) else _ALIKE_MEANING
    if settings.metric == "cosine":
        return apart
    # Unrelated texts have a cosine distance of 1, and lie as far apart as two categories do.
    weights = settings.feature_weights or {}
    return float(
        np.sqrt(apart) * mismatch(settings) * max(weights.get(name, 1) for name in encoder.schema.names)
    )


def unusual_distance(median: float, high: float) -> float:
    return max(high + 1.5 * (high - median), 2 * median)


def own_limit(encoder: Encoder, voters: Rows) -> float:
    """A limit that follows from one query's voters alone, by how far apart they lie. 0 for a single voter."""
    first, second = np.triu_indices(len(voters), 1)
    if not len(first):
        return 0.0
    apart = plain.distances(encoder.plain, voters, voters, (first, second), "fill")
    if is_only_text(encoder):
        return float(np.percentile(apart, 75))
    return _BEYOND_VOTERS * float(np.percentile(apart, 50, method="lower"))


def is_only_text(encoder: Encoder) -> bool:
    ignored = weightless(encoder.settings)
    columns = encoder.schema.columns
    return bool(columns) and all(column.is_text or column.name in ignored for column in columns)


def worded(encoder: Encoder) -> list[int]:
    """The places in `Rows.cells` of the texts that are compared by their wording."""
    ignored = weightless(encoder.settings)
    return [
        place
        for name, (place, encoding) in encoder.codes.items()
        if isinstance(encoding, NGrams) and name not in ignored
    ]


def shares_no_wording(encoder: Encoder, queries: Rows, voters: Voters) -> NDArray[np.bool_]:
    """Which queries have text and voters, and yet not one n-gram in common with them.

    N-grams are hashed, so such a text still has a nearest neighbour, and may even seem close to it.
    """
    found = np.zeros(len(queries), np.bool_)
    places, bounds = worded(encoder), voters.query.searchsorted(np.arange(len(queries) + 1)).tolist()
    for query in np.unique(voters.query).tolist():
        rows = voters.place[bounds[query] : bounds[query + 1]].tolist()
        pairs = [
            (queries.cells[place][query], voters.rows.cells[place][row]) for place in places for row in rows
        ]
        found[query] = any(asked for asked, _ in pairs) and not any(_share_wording(*pair) for pair in pairs)
    return found


def _share_wording(first: str | None, second: str | None) -> bool:
    """Texts that share a longer n-gram share a trigram too. Most share a whole word, which is quicker to see."""
    words, others = _words(first), _words(second)
    return not words.isdisjoint(others) or not set(_trigrams(words)).isdisjoint(_trigrams(others))


def _words(text: str | None) -> set[str]:
    return set(unicodedata.normalize("NFKC", (text or "")[:_MOST_CHARACTERS]).casefold().split())


def _trigrams(words: set[str]) -> Iterator[str]:
    """An ideograph counts as one by itself."""
    for word in words:
        padded = f" {word} "
        yield from (padded[start : start + 3] for start in range(len(word)))
        yield from (character for character in word if character >= _FIRST_IDEOGRAPH)
