"""Most of these use a tiny BERT with random weights. Those marked `model` fetch all-MiniLM-L6-v2."""

import json
import shutil

import numpy as np
import pytest
from safetensors.numpy import save_file

from ibldb.errors import InvalidInput
from ibldb.model.text_models import folder, model

MINILM, MINILM_ONNX = "sentence-transformers/all-MiniLM-L6-v2", "Xenova/all-MiniLM-L6-v2"
WORDS = ["[UNK]", "red", "green", "apple", "pear", "ripe"]
ROWS = [
    {"t": "ripe red apple", "v": [1, 2.5], "y": "a"},
    {"t": "green pear", "y": "p"},
    {"v": [0, 1], "y": "n"},
]


def write_model(path, seed=0, **files):
    shapes = {f"embeddings.{part}_embeddings.weight": (8, 4) for part in ("word", "position", "token_type")}
    dense = ["attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense"]
    for name in (*dense, "intermediate.dense", "output.dense"):
        shapes |= {f"encoder.layer.0.{name}.weight": (4, 4), f"encoder.layer.0.{name}.bias": (4,)}
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        shapes |= {f"{name}.LayerNorm.weight": (4,), f"{name}.LayerNorm.bias": (4,)}
    rng = np.random.default_rng(seed)
    (path / "1_Pooling").mkdir(parents=True, exist_ok=True)
    save_file(
        {name: rng.normal(size=s).astype("f4") for name, s in shapes.items()}, path / "model.safetensors"
    )
    vocabulary = {
        "type": "WordLevel",
        "vocab": {word: i for i, word in enumerate(WORDS)},
        "unk_token": "[UNK]",
    }
    config = {"model_type": "bert", "hidden_act": "gelu", "max_position_embeddings": 8}
    documents = {
        "tokenizer": {"version": "1.0", "model": vocabulary, "pre_tokenizer": {"type": "Whitespace"}},
        "config": config | {"num_hidden_layers": 1, "num_attention_heads": 2},
    }
    for name, document in (documents | files).items():
        (path / f"{name}.json").write_text(json.dumps(document))
    return path


def gaps(vectors, query):
    both = np.vstack([vectors, query])
    both = both / np.linalg.norm(both, axis=1, keepdims=True)
    return np.linalg.norm(both[:-1] - both[-1], axis=1)


def test_stored_embeddings_serve_without_the_model(make, distances, restored, tmp_path):
    path = write_model(tmp_path / "model")
    c = make(ROWS, kinds={"t": "text"}, text_model=path, feature_weights={"v": 0}, history_days=1)
    expected = gaps(*np.split(model.load(str(path)).embed(["ripe red apple", "green pear", "red pear"]), [2]))
    assert distances(c, {"t": "red pear", "v": [0, 0]}) == pytest.approx([*expected, 2**0.5], abs=1e-5)
    assert [len(found) for found in c.lookup(ROWS)] == [1, 1, 1]

    moved = path.rename(tmp_path / "moved")
    c.delete(0)
    c.undo(c.history()[0].number)
    c.alter(add={"id": [0, 1, 2], "x": [1.5] * 3})
    c.refit()
    copy = restored(c)
    with pytest.raises(InvalidInput, match="not on this machine.*configure"):
        copy.predict({"t": "red pear"})
    copy.configure(text_model=moved)
    assert distances(copy, {"t": "red pear", "v": [0, 0], "x": 0})[:2] == pytest.approx(expected, abs=1e-5)
    assert copy.get(0)[0].features == {"t": "ripe red apple", "v": [1, 2.5], "x": 1.5}


def test_texts_outlast_an_undo_across_a_move_of_the_model(make, tmp_path):
    path = write_model(tmp_path / "model")
    c = make(ROWS, kinds={"t": "text"}, text_model=path, history_days=1)
    before = list(c)
    c.delete(0)
    c.alter(add={"id": [1, 2], "x": [1.5, 2.5]})
    c.configure(text_model=path.rename(tmp_path / "moved"))
    c.undo(2), c.undo(3)
    assert list(c) == before
    assert [c.predict(ROWS[0], k=1, as_of=then)[0] for then in (None, 1)] == ["a", "a"]


def test_each_text_is_embedded_once_and_with_no_transaction_open(db, sql, tmp_path, monkeypatch):
    embed, calls = model.TextModel.embed, []

    def watched(self, texts):
        others = "FROM pg_stat_activity WHERE datname = current_database() AND state LIKE 'idle in%'"
        calls.append((list(texts), sql(f"SELECT count(*) {others}")[0][0]))
        return embed(self, texts)

    monkeypatch.setattr(model.TextModel, "embed", watched)
    c = db.create("c", ROWS * 2, target="y", kinds={"t": "text"}, text_model=write_model(tmp_path))
    c.add({"t": "red", "y": "a"})
    c.alter(add={"id": range(7), "u": ["pear"] * 7}, kinds={"u": "text"})
    assert calls == [(["ripe red apple", "green pear"], 0), (["red"], 0), (["pear"], 0)]
    in_sql = sql("SELECT features FROM ibldb.instances('c') ORDER BY id")
    assert [features for (features,) in in_sql] == [instance.features for instance in c]


def test_another_revision_is_refused(make, tmp_path):
    c = make(ROWS, kinds={"t": "text"}, text_model=write_model(tmp_path / "a"))
    with pytest.raises(InvalidInput, match="embedded by revision"):
        c.configure(text_model=write_model(tmp_path / "b", seed=1))
    with pytest.raises(InvalidInput, match="cannot change"):
        c.configure(text_model=None)
    write_model(tmp_path / "a", seed=1)
    for use in (c.predict, c.add):
        with pytest.raises(InvalidInput, match="embedded by revision"):
            use(ROWS[0])
    assert len(c) == 3


@pytest.mark.parametrize(
    ("pooling", "pool"),
    [("cls_token", lambda t: t[0]), ("max_tokens", lambda t: t.max(axis=0))],
    ids=["cls", "max"],
)
def test_a_models_own_pooling_and_length_hold(tmp_path, pooling, pool):
    own = {"max_seq_length": 3, "do_lower_case": True}
    path = write_model(
        tmp_path, **{"1_Pooling/config": {f"pooling_mode_{pooling}": True}}, sentence_bert_config=own
    )
    tokens = model.network(folder.find(str(path)))(np.array([[5, 1, 3]]))[0]
    assert model.load(str(path)).embed(["Ripe RED apple pear"])[0] == pytest.approx(pool(tokens))


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"modules": [{"type": "sentence_transformers.models.Dense"}]}, "Dense module"),
        ({"1_Pooling/config": {"pooling_mode_weightedmean_tokens": True}}, "does not pool"),
        ({"config": {"model_type": "mpnet"}}, "no onnx/model.onnx"),
        ({"tokenizer": {}}, "cannot be used"),
    ],
)
def test_a_model_that_would_run_wrongly_is_refused(make, tmp_path, files, problem):
    with pytest.raises(InvalidInput, match=problem):
        make(ROWS, kinds={"t": "text"}, text_model=write_model(tmp_path, **files))


def test_a_model_needs_a_text_column(make, tmp_path):
    with pytest.raises(InvalidInput, match="no column is text"):
        make(ROWS, text_model=write_model(tmp_path))


@pytest.mark.model
def test_minilm_is_the_same_from_its_weights_as_from_an_onnx_export(tmp_path):
    import onnxruntime
    from huggingface_hub import snapshot_download

    export = folder.find(MINILM_ONNX).path
    tokenizer = model._tokenizer(folder.find(MINILM_ONNX), 10_000)
    session = onnxruntime.InferenceSession(export / "onnx/model.onnx")
    texts = ["A cat sleeps.", "Naïve 東京 café", "The dog barks.", "wheat and corn prices rose " * 80]
    expected = []
    for text in texts:
        ids = tokenizer.encode(text).ids
        ids = np.array([[*ids[:-1][:255], ids[-1]]])
        inputs = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
        expected.append(session.run(None, inputs)[0][0].mean(axis=0))
    weights = snapshot_download(MINILM, allow_patterns=["*.json", "model.safetensors"])
    shutil.copytree(weights, tmp_path / "weights", ignore=shutil.ignore_patterns("onnx"))
    for name in (MINILM, str(tmp_path / "weights")):
        assert model.load(name).embed(texts) == pytest.approx(np.array(expected), abs=1e-4)
    assert model.load(MINILM_ONNX).embed(texts[:3]) == pytest.approx(np.array(expected[:3]), abs=1e-5)


@pytest.mark.model
@pytest.mark.parametrize("name", [MINILM, MINILM_ONNX])
def test_minilm_finds_the_meaning_without_a_word_in_common(make, name):
    desks = {
        "I was charged twice": "billing",
        "my parcel never arrived": "shipping",
        "I cannot log in": "account",
    }
    c = make([{"t": text, "y": desk} for text, desk in desks.items()], text_model=name, k=1)
    queries = {"t": ["duplicate payment", "package lost during delivery", "forgot password"]}
    assert c.predict(queries).tolist() == list(desks.values())
