"""The part of a learned distance that reads a text column: for each member, a linear model from its terms to scores.

A text's *terms* are its runs of two to five characters within words, its tokens, and its pairs of adjacent tokens.
They are read by their own hashes, as the 1,024 coordinates of the plain distance blur too many of them together.
A reader holds every weight that it needs, so no refit changes what it reads. Stored vectors depend on each detail
of the hashing.
"""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.values import without_accents

MOST_CHARACTERS = 20_000
"""The rest of a longer text counts only in its plain coordinates."""
_CHARACTERS_AT_ONCE = 200_000
_LONGEST_RUN = 5
_SPACE, _MULTIPLIER = ord(" "), np.uint64(0x9E3779B97F4A7C15)
# Letters and digits join into tokens. Any other character, such as a mark or an ideograph, is a token by itself.
_JOINS = np.arange(0x2001) < 0x2000
_JOINS[:0xC0] = [chr(code).isalnum() and code < 0x80 for code in range(0xC0)]

Hashes = NDArray[np.uint64]


class Terms(NamedTuple):
    """The different terms of some texts, in the order of the texts."""

    rows: Positions
    hashes: NDArray[np.uint32]
    frequencies: Floats
    """One plus the logarithm of how often the term occurs in its text."""


class Reader:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._arrays, self._terms = arrays, arrays["terms"]
        self._embedding = np.ascontiguousarray(arrays["embedding"].swapaxes(0, 1), np.float64)
        self._members, self.embedding_width, self.width = self._embedding.shape
        # Of each member and, in the last row, of them all.
        self._intercepts = np.vstack([arrays["intercept"], arrays["intercept"].mean(axis=0)])

    def read(self, texts: Sequence[Any], keys: Hashes) -> Floats:
        """Each text's scores, which are zero for a missing one. `keys` has the digests of their rows.

        A new row gets the mean of all members, and a learned one the scores of the member that never saw it. The
        others know its text by heart. If they placed the stored rows, the vote would be sure of every answer.
        """
        places, is_learned = look_up(self._arrays["keys"], keys)
        held_out = np.full(len(texts), -1)
        held_out[is_learned] = self._arrays["folds"][places[is_learned]]
        scores = np.zeros((len(texts), self.width))
        chosen = [slice(None) if member < 0 else slice(member, member + 1) for member in held_out.tolist()]
        for row, terms, frequencies in self._known_terms(texts):
            values = self._arrays["emphasis"][terms, chosen[row]] * frequencies[:, None]
            values /= np.maximum(np.sqrt(np.square(values).sum(axis=0)), 1e-12) * values.shape[1]
            scores[row] = values.ravel() @ self._slopes[terms, chosen[row]].reshape(-1, self.width)
        scores *= self._arrays["step"]
        is_there = np.array([text is not None for text in texts], np.bool_)
        scores[is_there] += self._intercepts[held_out[is_there]]
        if self.embedding_width:
            for row, embedding in enumerate(unit_embeddings(texts, self.embedding_width)):
                scores[row] += (embedding @ self._embedding[chosen[row]]).mean(axis=0)
        return scores

    def _known_terms(self, texts: Sequence[Any]) -> Iterator[tuple[int, Positions, Floats]]:
        """For each text that has any: its row, the positions of its known terms, and their frequencies."""
        for found in terms_of(texts):
            places, is_known = look_up(self._terms, found.hashes)
            rows, places, frequencies = found.rows[is_known], places[is_known], found.frequencies[is_known]
            starts = np.flatnonzero(np.diff(rows, prepend=-1)).tolist()
            for start, stop in pairwise([*starts, len(rows)]):
                yield int(rows[start]), places[start:stop], frequencies[start:stop]

    @cached_property
    def _slopes(self) -> NDArray[np.int8]:
        table = np.zeros((len(self._terms), self._members, self.width), np.int8)
        has_slope = np.unpackbits(self._arrays["has_slope"], count=table.size).view(np.bool_)
        table.reshape(-1)[np.flatnonzero(has_slope)] = self._arrays["slopes"]
        return table


def prefix(number: int) -> str:
    """Of the names of a reader's arrays in a learned distance."""
    return f"text{number}_"


def arrays_of(distance: Mapping[str, NDArray[Any]], number: int) -> dict[str, NDArray[Any]]:
    start = prefix(number)
    return {name.removeprefix(start): array for name, array in distance.items() if name.startswith(start)}


def directions(coordinates: NDArray[Any], keys: Hashes) -> NDArray[Any]:
    """A text column's plain coordinates at a length of 1, without the last, which marks a missing text.

    A missing text points in a random direction that its row's digest picks. Otherwise a few stored rows that
    lack the text would outvote all others on a query that lacks it too.
    """
    vectors, missing = coordinates[:, :-1].copy(), np.flatnonzero(coordinates[:, -1])
    if len(missing):
        hashes = _mixed(_mixed(keys[missing, None] + np.arange(vectors.shape[1], dtype=np.uint64)))
        vectors[missing] = np.where(hashes >> np.uint64(63), 1, -1)
    vectors /= np.maximum(np.sqrt(np.vecdot(vectors, vectors)), 1e-30)[:, None]
    return vectors


def unit_embeddings(texts: Sequence[Any], width: int) -> Floats:
    """Zeros for a missing text, and for all texts if the column has no model."""
    embeddings = np.zeros((len(texts), width))
    for row, text in enumerate(texts):
        if width and text is not None:
            embeddings[row] = np.frombuffer(text.embedding, "<f4")
    return np.asarray(embeddings / np.maximum(np.linalg.norm(embeddings, axis=1, keepdims=True), 1e-30))


def look_up(known: NDArray[Any], hashes: NDArray[Any]) -> tuple[Positions, NDArray[np.bool_]]:
    """The position of each hash among the sorted `known` ones, and whether it is there."""
    if not len(known):
        return np.zeros(len(hashes), np.intp), np.zeros(len(hashes), np.bool_)
    places = np.minimum(known.searchsorted(hashes), len(known) - 1)
    return places, known[places] == hashes


def terms_of(texts: Sequence[Any]) -> Iterator[Terms]:
    """In runs of bounded size. A text may be None."""
    first, size, run = 0, 0, []
    for stop, text in enumerate(texts, 1):
        lowered = unicodedata.normalize("NFKC", (text or "")[:MOST_CHARACTERS]).casefold()
        words = without_accents(lowered).split()
        run.append(f" {' '.join(words)} ")
        size += len(run[-1])
        if size > _CHARACTERS_AT_ONCE or stop == len(texts):
            deadline.check()
            keys, counts = np.unique(_keys(run), return_counts=True)
            yield Terms((keys >> 32) + first, keys.astype(np.uint32), 1 + np.log(counts))
            first, size, run = stop, 0, []


def _keys(texts: list[str]) -> NDArray[np.int64]:
    """For each occurrence of a term, its row in the upper half and its hash in the lower."""
    characters = np.frombuffer("".join(texts).encode("utf-32-le"), "<u4").astype(np.uint64)
    rows = np.arange(len(texts), dtype=np.int64).repeat([len(text) for text in texts])
    starts, tokens = _tokens(characters)
    is_pair = rows[starts[1:]] == rows[starts[:-1]]
    pairs = starts[1:][is_pair], _mixed(_mixed(tokens[:-1]) + tokens[1:])[is_pair]
    places, hashes = map(np.concatenate, zip(*_runs(characters), (starts, tokens), pairs, strict=True))
    return np.asarray(rows[places] << 32 | (hashes >> np.uint64(32)).astype(np.int64))


def _runs(characters: Hashes) -> Iterator[tuple[Positions, Hashes]]:
    """For each length, where its runs start, and their hashes. A run may include the spaces around its word."""
    in_word = characters != _SPACE
    hashes = _mixed(_mixed(characters[:-1]) + characters[1:])
    is_run = in_word[:-1] | in_word[1:]
    yield np.flatnonzero(is_run), hashes[is_run]
    for length in range(3, _LONGEST_RUN + 1):
        hashes = _mixed(hashes[:-1] + characters[length - 1 :])
        is_run = is_run[:-1] & in_word[length - 2 : -1]
        yield np.flatnonzero(is_run), hashes[is_run]


def _tokens(characters: Hashes) -> tuple[Positions, Hashes]:
    """Where each token starts, and its hash."""
    joins = _JOINS.take(characters.astype(np.intp), mode="clip")
    is_start = np.concatenate([[True], ~(joins[1:] & joins[:-1])])
    starts = np.flatnonzero(is_start)
    offsets = (np.arange(len(characters)) - starts[is_start.cumsum() - 1]).astype(np.uint64)
    hashes = _mixed(np.add.reduceat(_mixed(_mixed(characters + (offsets << np.uint64(32)))), starts))
    is_token = characters[starts] != _SPACE
    return starts[is_token], hashes[is_token]


def _mixed(values: NDArray[Any]) -> Hashes:
    product = values * _MULTIPLIER
    return np.asarray(product ^ (product >> np.uint64(32)))
