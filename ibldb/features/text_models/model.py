"""From texts to their embeddings: tokenise, run the network, and pool."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ibldb import deadline
from ibldb.errors import Error, InvalidInput, SetupError, shown
from ibldb.features.text_models.folder import ModelFolder, find
from ibldb.features.text_models.networks import Singles, network
from ibldb.wording import option

_TOKENS_AT_ONCE = 2048
_POOL: dict[str, Callable[[Singles], Singles]] = {
    "cls": lambda tokens: tokens[:, 0],
    "mean": lambda tokens: tokens.mean(axis=1),
    "max": lambda tokens: tokens.max(axis=1),
    "lasttoken": lambda tokens: tokens[:, -1],
}


class TextModel:
    def __init__(self, folder: ModelFolder) -> None:
        self.commit = folder.commit
        self.revision, self.earlier_revision = folder.revisions()
        self._recipe, self._network = folder.recipe(), network(folder)
        self._tokenizer = _tokenizer(folder, self._recipe.max_tokens)
        self._whole_width: int = self._network(np.array([self._tokens("a")], np.int64)).shape[2]
        self.width = min(self._whole_width, self._recipe.most_dimensions or self._whole_width)
        """How many of an embedding's dimensions a new column keeps."""

    def embed(self, texts: Sequence[str]) -> Singles:
        """Texts of one length go through the network together, which needs no padding."""
        tokens, by_length = list(map(self._tokens, texts)), defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        vectors = np.zeros((len(texts), self._whole_width), np.float32)
        for length, rows in by_length.items():
            for start in range(0, len(rows), step := 1 + _TOKENS_AT_ONCE // (length or 1)) if length else ():
                deadline.check()
                batch = np.array([tokens[row] for row in rows[start : start + step]], np.int64)
                vectors[rows[start : start + step]] = _POOL[self._recipe.pooling](self._network(batch))
        return vectors

    def _tokens(self, text: str) -> list[int]:
        deadline.check()
        text = self._recipe.prompt + text
        text = text.lower() if self._recipe.lower_case else text
        return list(self._tokenizer.encode(text).ids)


def _tokenizer(folder: ModelFolder, max_tokens: int) -> Any:
    from tokenizers import Tokenizer

    if not folder.has("tokenizer.json"):
        raise ValueError("it lacks tokenizer.json")
    truncation = {"max_length": max_tokens, "direction": "Right", "strategy": "LongestFirst", "stride": 0}
    document = folder.json("tokenizer.json") | {"truncation": truncation, "padding": None}
    tokenizer = Tokenizer.from_str(json.dumps(document))
    # From tokenizers 1.0 only a compiled one encodes. Transformers holds its users to the releases before that.
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer


def load(name: str, commit: str = "") -> TextModel:
    """The model of this name on the hub, or in this folder. A process loads it once."""
    try:
        return _loaded(find(name, commit))
    except Error:
        raise
    except ImportError as error:
        raise SetupError(
            f"{option('text_model')} needs {error.name}. "
            'In a clone of ibldb, install its extra: pip install ".[embeddings]".'
        ) from None
    except Exception as error:  # The libraries report a damaged file with a bare Exception.
        raise InvalidInput(
            f"The model {shown(name, 200)} cannot be used: {str(error)[:300].rstrip('.')}. Give "
            f"{option('text_model')} a Sentence Transformers model that has an ONNX export."
        ) from None


_loaded = lru_cache(maxsize=4)(TextModel)
