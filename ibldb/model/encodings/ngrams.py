"""Text as the TF-IDF of its character n-grams and of its words' stems, reduced by hashing.

Hashing, and not an SVD, since a dimension then means the same after every refit, which a learned distance relies
on, and an n-gram that no fit has seen counts at once. scikit-learn's hashing is not used, as stored vectors
depend on every detail of it, and it takes a Python call for each n-gram.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.common.artifacts import Artifact
from ibldb.model.encodings.base import Fitted, Fitter, TextEncoding
from ibldb.model.values import Floats, without_accents
from ibldb.settings import Settings

DIMENSIONS = 1024
# N-grams are counted and weighted in 2**_BITS buckets. A bucket's low bits give its dimension, and the next its sign.
_BITS = 19
_SHORTEST, _LONGEST = 3, 5
# Stems have the upper half of the buckets, from this one on.
_STEMS = 1 << (_BITS - 1)
# A stem counts about as much as all the n-grams of its word together. In a long text, a single n-gram is drowned
# by the others that are hashed to its dimension.
_STEM_WEIGHT = 3
# In Chinese, Japanese and Korean, which start here, one or two characters make a word.
_IDEOGRAPHS = 0x2E80
# Whether a character can be part of a stem: any but spaces, punctuation, symbols and ideographs.
_IN_STEM = np.arange(_IDEOGRAPHS + 1) < 0x2000
_IN_STEM[:0xC0] = [chr(code).isalnum() and code < 0x80 for code in range(0xC0)]
_SPACE = ord(" ")
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_CHARACTERS_AT_ONCE = 200_000
# Normalising makes at most this many characters of one.
_MOST_GROWTH = 18
# A refit is worthwhile once the weights have changed by this share.
_DRIFT = 0.1

Integers = NDArray[np.int64]
Hashes = NDArray[np.uint64]


class NGramCounts(Fitter):
    """In how many texts each n-gram occurs."""

    def __init__(self, *, folds_accents: bool) -> None:
        self._folds_accents = folds_accents
        self._texts = 0
        self._counts = np.zeros(1 << _BITS, np.int64)

    def add(self, values: list[Any]) -> None:
        self._texts += len(values) - values.count(None)
        for _, _, buckets, _ in _ngrams(values, self._folds_accents):
            self._counts += np.bincount(buckets, minlength=len(self._counts))

    def fitted(self) -> Fitted:
        seen = np.flatnonzero(self._counts)
        counts = self._counts[seen].astype("<u4")
        return Fitted([], Artifact({"texts": self._texts, "buckets": seen.astype("<u4"), "counts": counts}))


class NGrams(TextEncoding):
    def __init__(self, name: str, fitted: Fitted, settings: Settings, *, folds_accents: bool) -> None:
        super().__init__(name, DIMENSIONS, fitted, settings)
        self._folds_accents = folds_accents

    def write(self, values: list[Any], height: float, out: Floats) -> None:
        for part, rows, buckets, counts in _ngrams(values, self._folds_accents):
            signs = np.where(buckets & DIMENSIONS, -1, 1)
            tf_idf = (1 + np.log(counts)) * self._weights[buckets] * signs
            places = rows * DIMENSIONS + buckets % DIMENSIONS
            size = (part.stop - part.start) * DIMENSIONS
            out[part, :DIMENSIONS] = np.bincount(places, tf_idf, size).reshape(-1, DIMENSIONS)
        self._normalise(height, out)

    def drift(self, fresh: Fitted) -> str | None:
        assert fresh.arrays
        buckets, counts = fresh.arrays["buckets"], fresh.arrays["counts"]
        now, then = _weights(fresh)[buckets], self._weights[buckets]
        return "has changed its words" if counts @ np.abs(now - then) > _DRIFT * (counts @ now) else None

    @cached_property
    def _weights(self) -> Floats:
        return _weights(self._fitted)


def _weights(fitted: Fitted) -> Floats:
    """Each bucket's smoothed IDF. The very rarest n-grams are damped, as they seldom match and mostly add noise."""

    def weight(counts: Any) -> Any:
        return (np.log((1 + texts) / (1.0 + counts)) + 1) * np.sqrt((counts + 0.5) / (counts + 1.5))

    assert fitted.arrays
    texts = int(fitted.arrays["texts"])
    weights = np.full(1 << _BITS, weight(0))
    weights[fitted.arrays["buckets"]] = weight(fitted.arrays["counts"])
    weights[_STEMS:] *= _STEM_WEIGHT
    return weights


def outgrows(text: str, limit: int) -> bool:
    """Whether the text is longer than this once each character is normalised. It never builds that text."""
    if text.isascii() or len(text) * _MOST_GROWTH <= limit:
        return len(text) > limit
    return sum(len(_normalised(character)) * count for character, count in Counter(text).items()) > limit


def _normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _ngrams(values: list[Any], folds_accents: bool) -> Iterator[tuple[slice, Integers, Integers, Integers]]:
    """Runs of the values, each with its different n-grams: their row in the run, their bucket and their count."""
    start = size = 0
    texts = []
    for stop, value in enumerate(values, 1):
        text = _normalised(value or "")
        words = (without_accents(text) if folds_accents else text).split()
        text = f" {' '.join(words)} "
        texts.append(text)
        size += len(text)
        if size > _CHARACTERS_AT_ONCE or stop == len(values):
            deadline.check()
            keys, counts = np.unique(_keys(texts), return_counts=True)
            yield slice(start, stop), keys >> _BITS, keys & ((1 << _BITS) - 1), counts
            start = stop
            size = 0
            texts = []


def _keys(texts: list[str]) -> Integers:
    """The row and the bucket of each n-gram and stem. Every text starts and ends with a space."""
    characters = np.frombuffer("".join(texts).encode("utf-32-le"), "<u4").astype(np.uint64)
    rows = np.repeat(np.arange(len(texts), dtype=np.int64) << _BITS, list(map(len, texts)))
    stem_starts, stem_hashes = _stems(characters)
    found = [*_within_words(characters), (stem_starts, stem_hashes)]
    rows = np.concatenate([rows[starts] for starts, _ in found])
    rows[len(rows) - len(stem_starts) :] += _STEMS
    hashes = np.concatenate([hashes for _, hashes in found]) * _MULTIPLIER
    return np.asarray(rows + (hashes >> np.uint64(65 - _BITS)).astype(np.int64))


def _within_words(characters: Hashes) -> Iterator[tuple[NDArray[np.intp], Hashes]]:
    """For each length, where its n-grams start, and their hashes. A word includes the spaces at its ends."""
    in_word = characters != _SPACE
    is_ideograph = characters >= _IDEOGRAPHS
    hashes = np.zeros_like(characters)
    is_whole = np.ones_like(in_word)
    for length in range(1, _LONGEST + 1):
        last = characters[length - 1 :]
        hashes = _extended(hashes[: len(last)], last)
        if length < _SHORTEST:
            counted = is_ideograph[: len(last)] & is_ideograph[length - 1 :]
        else:
            is_whole = is_whole[: len(last)] & in_word[length - 2 : -1]
            counted = is_whole
        yield np.flatnonzero(counted), hashes[counted]


def _stems(characters: Hashes) -> tuple[NDArray[np.intp], Hashes]:
    """Where the stems start, and their hashes. A stem is the first `_LONGEST` of a run of letters and digits."""
    in_stem = _IN_STEM.take(characters.astype(np.intp), mode="clip")
    starts = np.flatnonzero(in_stem[1:] & ~in_stem[:-1]) + 1
    places = np.minimum(starts + np.arange(_LONGEST)[:, None], len(characters) - 1)
    # A shorter stem is padded with zeros.
    letters = characters[places] * np.logical_and.accumulate(in_stem[places])
    return starts, reduce(_extended, letters, np.zeros(len(starts), np.uint64))


def _extended(hashes: Any, characters: Hashes) -> Any:
    mixed = (hashes + characters) * _MULTIPLIER
    return mixed ^ (mixed >> np.uint64(32))
