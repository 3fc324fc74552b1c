"""From texts to their embeddings: tokenise, run the model's network, and pool."""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.errors import Error, InvalidInput, SetupError, shown
from ibldb.model.text_models.folder import ONNX, SAFETENSORS, ModelFolder, find

Singles = NDArray[np.float32]
Network = Callable[[NDArray[np.int64]], Singles]
"""From token ids of shape (texts, tokens) to a vector for each token. There is no padding."""

_TOKENS_AT_ONCE = 2048
_POOL: dict[str, Callable[[Singles], Singles]] = {
    "cls": lambda tokens: tokens[:, 0],
    "mean": lambda tokens: tokens.mean(axis=1),
    "max": lambda tokens: tokens.max(axis=1),
    "lasttoken": lambda tokens: tokens[:, -1],
}


def network(folder: ModelFolder) -> Network:
    for name in ONNX:
        if folder.has(name):
            return _Onnx(str(folder.path / name))
    config = folder.json("config.json")
    design = (
        config.get("model_type"),
        config.get("hidden_act"),
        config.get("position_embedding_type", "absolute"),
    )
    if not folder.has(SAFETENSORS) or design != ("bert", "gelu", "absolute"):
        raise ValueError(f"it has no {ONNX[0]}, and is not a BERT with a {SAFETENSORS}")
    return _Bert(folder)


class _Onnx:
    def __init__(self, path: str) -> None:
        import onnxruntime

        self._session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
        self._inputs = [given.name for given in self._session.get_inputs()]

    def __call__(self, ids: NDArray[np.int64]) -> Singles:
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
            "position_ids": np.indices(ids.shape, np.int64)[1],
        }
        tokens = self._session.run(None, {name: inputs[name] for name in self._inputs})[0]
        if tokens.ndim != 3:
            raise ValueError("its first output is not a vector for each token")
        return np.asarray(tokens, np.float32)


def _usual_name(weight: str) -> str:
    """Models that came from TensorFlow call a LayerNorm's weight gamma, and its bias beta."""
    return weight.removeprefix("bert.").replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")


class _Bert:
    """BERT in NumPy. Many small models come without an ONNX file, and PyTorch is hundreds of megabytes."""

    def __init__(self, folder: ModelFolder) -> None:
        from safetensors.numpy import load_file

        self._config = folder.json("config.json")
        stored = load_file(folder.path / SAFETENSORS)
        self._weights = {_usual_name(name): np.asarray(w, np.float32) for name, w in stored.items()}

    def __call__(self, ids: NDArray[np.int64]) -> Singles:
        from scipy.special import ndtr

        words, places, types = (
            self._weights[f"embeddings.{part}_embeddings.weight"]
            for part in ("word", "position", "token_type")
        )
        x = self._norm("embeddings", words[ids] + places[: ids.shape[1]] + types[0])
        for layer in (f"encoder.layer.{i}" for i in range(self._config["num_hidden_layers"])):
            attended = self._dense(
                f"{layer}.attention.output.dense", self._attend(f"{layer}.attention.self", x)
            )
            x = self._norm(f"{layer}.attention.output", x + attended)
            hidden = self._dense(f"{layer}.intermediate.dense", x)
            x = self._norm(f"{layer}.output", x + self._dense(f"{layer}.output.dense", hidden * ndtr(hidden)))
        return x

    def _attend(self, name: str, x: Singles) -> Singles:
        from scipy.special import softmax

        by_head = (*x.shape[:2], self._config["num_attention_heads"], -1)
        query, key, value = (
            self._dense(f"{name}.{part}", x).reshape(by_head).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        shares = softmax(query @ key.swapaxes(2, 3) / math.sqrt(key.shape[3]), axis=3)
        return np.asarray((shares @ value).swapaxes(1, 2).reshape(x.shape))

    def _dense(self, name: str, x: Singles) -> Singles:
        flat: Any = (
            x.reshape(-1, x.shape[2]) @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        )
        return np.asarray(flat.reshape(*x.shape[:2], -1))

    def _norm(self, name: str, x: Singles) -> Singles:
        x = x - x.mean(axis=2, keepdims=True)
        x /= np.sqrt((x * x).mean(axis=2, keepdims=True) + self._config.get("layer_norm_eps", 1e-12))
        return np.asarray(
            x * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
        )


class TextModel:
    def __init__(self, folder: ModelFolder) -> None:
        self.commit = folder.commit
        self.revision, self.earlier_revision = folder.revisions()
        self._recipe = folder.recipe()
        self._network = network(folder)
        self._tokenizer = _tokenizer(folder, self._recipe.max_tokens)
        self._whole_width: int = self._network(np.array([self._tokens("a")], np.int64)).shape[2]
        self.width = min(self._whole_width, self._recipe.most_dimensions or self._whole_width)
        """How many of an embedding's dimensions a new column keeps."""

    def embed(self, texts: Sequence[str]) -> Singles:
        """Texts of one length go through the network together, which needs no padding."""
        tokens = [self._tokens(text) for text in texts]
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            if ids:
                by_length[len(ids)].append(row)
        vectors = np.zeros((len(texts), self._whole_width), np.float32)
        for length, rows in by_length.items():
            step = 1 + _TOKENS_AT_ONCE // length
            for start in range(0, len(rows), step):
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
    # From tokenizers 1.0 on, a tokenizer has to be compiled. Transformers still requires the releases before that.
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer


def load(name: str, commit: str = "") -> TextModel:
    """The model of this name on the hub, or in this folder. A process loads it once."""
    try:
        return _loaded(find(name, commit))
    except Error:
        raise
    except ImportError as error:
        raise SetupError(
            f"text_model needs {error.name}. "
            'In a clone of ibldb, install its extra: pip install ".[embeddings]".'
        ) from None
    except Exception as error:  # The libraries report a damaged file with a bare Exception.
        raise InvalidInput(
            f"The model {shown(name, 200)} cannot be used: {str(error)[:300].rstrip('.')}. Give "
            f"text_model a Sentence Transformers model that has an ONNX export."
        ) from None


_loaded = lru_cache(maxsize=4)(TextModel)
