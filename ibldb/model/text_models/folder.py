"""A model's files: finding them, what they prescribe, and the revision that they make up."""

import glob
import json
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from ibldb.common import deadline
from ibldb.common.progress import progress
from ibldb.errors import Error, InvalidInput, Unavailable, shown
from ibldb.model.text_models.graph import named_files

ONNX, SAFETENSORS = ("onnx/model.onnx", "model.onnx"), "model.safetensors"
_POOLING = "1_Pooling/config.json"
_SETTINGS = (
    *("config.json", "tokenizer.json", "tokenizer_config.json", "modules.json", _POOLING),
    *("sentence_bert_config.json", "config_sentence_transformers.json"),
)
_GRAPHS = (*ONNX, *(f"{name}_data" for name in ONNX))
_POOLINGS = {
    "pooling_mode_cls_token": "cls",
    "pooling_mode_mean_tokens": "mean",
    # These two differ in length alone.
    "pooling_mode_mean_sqrt_len_tokens": "mean",
    "pooling_mode_max_tokens": "max",
    "pooling_mode_lasttoken": "lasttoken",
}


class Recipe(NamedTuple):
    """What a model's files say is done before and after its network."""

    pooling: str
    max_tokens: int
    lower_case: bool
    prompt: str
    most_dimensions: int | None
    """The `truncate_dim` of a model whose first dimensions can stand for all."""


class ModelFolder(NamedTuple):
    path: Path
    commit: str
    """On the hub; empty for a folder of the user's."""
    files: tuple[tuple[str, int, int], ...]
    """The files that are read, each with its size and time, so that a changed folder is loaded afresh."""

    def has(self, name: str) -> bool:
        return any(name == file for file, _, _ in self.files)

    def json(self, name: str) -> Any:
        return json.loads((self.path / name).read_bytes()) if self.has(name) else {}

    def revisions(self) -> tuple[str, str]:
        """A digest of the files, which is the same for the hub's model and for a copy of it.

        The second leaves out the files that only the graph names. Collections of ibldb 0.1 have stored that one.
        """
        whole, earlier = sha256(), sha256()
        for name, _, _ in self.files:
            with (self.path / name).open("rb") as stream:
                part = name.encode() + file_digest(stream, "sha256").digest()
            whole.update(part)
            if name in (*_SETTINGS, *_GRAPHS, SAFETENSORS):
                earlier.update(part)
        return whole.hexdigest()[:16], earlier.hexdigest()[:16]

    def recipe(self) -> Recipe:
        """Without settings of its own, a model takes the mean of as many tokens as fit, as in Sentence Transformers."""
        for module in self.json("modules.json"):
            step = module["type"].rpartition(".")[2]
            if step not in ("Transformer", "Pooling", "Normalize"):
                raise ValueError(f"it has a {step} module, which ibldb does not run")
            if step == "Pooling" and not self.has(_POOLING):
                raise ValueError(f"it lacks {_POOLING}")
        pooling, own = self.json(_POOLING), self.json("sentence_bert_config.json")
        modes = [
            _POOLINGS.get(key, key) for key, on in pooling.items() if key.startswith("pooling_mode_") and on
        ]
        mode = pooling.get("pooling_mode") or " and ".join(modes) or "mean"
        prompts = self.json("config_sentence_transformers.json")
        prompt = prompts.get("prompts", {}).get(prompts.get("default_prompt_name"), "")
        if mode not in _POOLINGS.values() or (prompt and not pooling.get("include_prompt", True)):
            raise ValueError(f"ibldb does not pool as it does, by {mode}")
        room = self.json("config.json").get("max_position_embeddings", 512)
        most = own.get("max_seq_length") or min(
            room, self.json("tokenizer_config.json").get("model_max_length", room)
        )
        dimensions = prompts.get("truncate_dim")
        if dimensions is not None and (type(dimensions) is not int or dimensions < 1):
            raise ValueError(f"its truncate_dim is {shown(dimensions)}, which is no number of dimensions")
        return Recipe(mode, int(most), bool(own.get("do_lower_case")), prompt, dimensions)


def find(name: str, commit: str = "") -> ModelFolder:
    """The folder at an absolute path, or else the hub's model of this name, at a commit or at its newest."""
    path = Path(name)
    if not path.is_absolute():
        path = _pinned(name, commit) if commit else _download(name, None)
        commit = path.name
    elif not path.is_dir():
        raise InvalidInput(
            f"text_model is the folder {shown(name, 200)}, which is not on this machine. "
            f'Put the model there, or if it has moved, say where with configure(text_model="FOLDER").'
        )
    weights = [*_GRAPHS, *_beside_graph(path)] if _graph(path) else [SAFETENSORS]
    found = {file: (path / file).stat() for file in (*_SETTINGS, *weights) if (path / file).is_file()}
    return ModelFolder(path, commit, tuple((file, s.st_size, s.st_mtime_ns) for file, s in found.items()))


@cache
def _pinned(name: str, commit: str) -> Path:
    return _download(name, commit)


def _download(name: str, commit: str | None) -> Path:
    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import HFValidationError, RepositoryNotFoundError
    from huggingface_hub.utils.tqdm import disable_progress_bars

    def fetch(revision: str | None, files: list[str]) -> Path:
        patterns = [glob.escape(file) for file in files]
        # The hub's client knows no deadline. A download that outlasts the call goes on, for the next one.
        folder = deadline.bounded(lambda: snapshot_download(name, revision=revision, allow_patterns=patterns))
        return Path(folder)

    try:
        # Its own bars would show on every start, even with nothing to fetch.
        with progress("Fetching the model"), disable_progress_bars():
            path = fetch(commit, [*_SETTINGS, *_GRAPHS])
            more = _beside_graph(path) if _graph(path) else [SAFETENSORS]
            if more:
                fetch(path.name, more)
    except Error:
        raise
    except (HFValidationError, RepositoryNotFoundError):
        raise InvalidInput(
            f"text_model is {shown(name, 200)}, which is neither a folder nor a model that Hugging Face "
            'lets you read. Check the name, such as "sentence-transformers/all-MiniLM-L6-v2".'
        ) from None
    except Exception as error:  # The hub's client passes on the errors of its HTTP library.
        raise Unavailable(
            f"The model {shown(name, 200)} could not be fetched from Hugging Face ({type(error).__name__}). "
            f"Check its name and the connection, or give its folder as text_model."
        ) from None
    return path


def _graph(path: Path) -> str | None:
    """The ONNX file that is run, if the folder has any."""
    return next((name for name in ONNX if (path / name).is_file()), None)


def _beside_graph(path: Path) -> list[str]:
    """The files that hold the weights of the folder's graph."""
    graph = _graph(path)
    assert graph
    return [(PurePosixPath(graph).parent / name).as_posix() for name in named_files(path / graph)]
