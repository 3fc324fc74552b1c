"""Free text. A value is a `str`, and is encoded by its character n-grams or by a model."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ibldb.errors import InvalidInput, shown
from ibldb.model.columns.base import EncodedColumn, Observed, Spelling
from ibldb.model.encodings import embeddings, ngrams
from ibldb.model.encodings.base import Encoding, Fitted, Fitter
from ibldb.model.text_models.model import TextModel, load
from ibldb.model.values import BadValue, canonical_category
from ibldb.settings import Settings

MAX_CHARACTERS = 1_000_000
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# About a word: what lies between spaces or, in a script without them, two ideographs or five Thai letters.
_WORD = re.compile("[\u2e80-\ud7ff]{1,2}|[\u0e00-\u0eff]{1,5}|[^\\s\u0e00-\u0eff\u2e80-\ud7ff]+")


@dataclass(frozen=True)
class TextColumn(EncodedColumn):
    model: str = field(default="", compare=False)
    """Its name on the hub, or its folder. A column whose model has moved is the same column."""
    commit: str = field(default="", compare=False)
    revision: str = ""
    """The digest of the model's files, as it was when the first text was embedded."""
    folds_accents: bool = False
    """Whether its n-grams are those of the text without accents. The vectors of older columns were made with them."""

    kind = "text"
    is_nominal = is_text = True

    @property
    def sort(self) -> str:
        return "text"

    @property
    def embedding_width(self) -> int:
        return self.width if self.model else 0

    @classmethod
    def infer(cls, observed: Observed) -> Self:
        return cls(observed.name, ngrams.DIMENSIONS, folds_accents=True)

    def parse(self, value: Any, spelling: Spelling) -> str | None:
        try:
            parsed = canonical_category(value)
        except BadValue:
            raise BadValue("is not text. Give one string.") from None
        if len(parsed) > MAX_CHARACTERS:
            raise BadValue(f"is longer than the limit of {MAX_CHARACTERS:,} characters. Shorten it.")
        if ngrams.outgrows(parsed, MAX_CHARACTERS):
            raise BadValue(
                f"is longer than the limit of {MAX_CHARACTERS:,} characters once its ligatures and other "
                "compound characters are spelled out. Shorten it."
            )
        if _UNSTORABLE.search(parsed):
            raise BadValue("holds a NUL or a broken Unicode character. Remove it.")
        return None if parsed in spelling.markers else parsed

    def with_model(self, name: str) -> Self:
        commit = self.commit if name == self.model else ""
        model = self._checked(name, load(name, commit))
        if self.revision:
            # Its embeddings are stored, and have the width that they were made with.
            return replace(self, model=name, commit=model.commit)
        return replace(self, width=model.width, model=name, commit=model.commit, revision=model.revision)

    def complete(self, values: list[Any]) -> list[Any]:
        def embed(texts: list[str]) -> Any:
            model = self._checked(self.model, load(self.model, self.commit))
            return model.embed(texts)[:, : self.width]

        return embeddings.embedded(values, f"{self.revision} {self.width} ", embed) if self.model else values

    def restore(self, value: Any) -> str:
        return str.__str__(value)

    def canonical(self, value: Any) -> str:
        return canonical_category(value)

    def fitter(self) -> Fitter:
        return Fitter() if self.model else ngrams.NGramCounts(folds_accents=self.folds_accents)

    def encoding(self, fitted: Fitted, settings: Settings) -> Encoding:
        if self.model:
            return embeddings.Embeddings(self.name, self.width, fitted, settings)
        return ngrams.NGrams(self.name, fitted, settings, folds_accents=self.folds_accents)

    def _checked(self, name: str, model: TextModel) -> TextModel:
        if self.revision not in ("", model.revision, model.earlier_revision):
            raise InvalidInput(
                f"Column {shown(self.name)} was embedded by revision {self.revision} of its model, and "
                f"{shown(name, 200)} is revision {model.revision}. Their embeddings cannot be compared. Give a copy of "
                f'the first with configure(text_model="FOLDER"), or load the collection again.'
            )
        return model


def mean_words(observed: Observed) -> float:
    """How many words the column's different values have."""
    return sum(len(_WORD.findall(text)) for text in observed.distinct) / max(len(observed.distinct), 1)
