"""What a model's files prescribe is honoured, and all of them make its revision."""

import os
import shutil
import socket
import subprocess
import sys
from dataclasses import replace
from fnmatch import fnmatch
from hashlib import sha256

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from ibldb.errors import InvalidInput
from ibldb.model.text_models import model
from ibldb.repository import catalog
from tests.model.columns.test_text_model import gaps, write_model

TEXTS = ["ripe red apple", "green pear"]
ROWS = {"t": TEXTS, "y": ["a", "p"]}
TEXT = {"kinds": {"t": "text"}}


def field(number, value):
    """One field of a protocol buffer: a small whole number, or bytes."""
    if isinstance(value, int):
        return bytes([number * 8, value])
    size = [len(value)] if len(value) < 128 else [len(value) % 128 + 128, len(value) // 128]
    return bytes([number * 8 + 2, *size]) + value


def write_onnx(path, location="model.onnx.data", seed=0, *, as_constant=False):
    """A model that looks each token up in a table of 8 by 4, which lies in another file. Returns the table."""
    write_model(path)
    table = np.random.default_rng(seed).normal(size=(8, 4)).astype("<f4")
    (path / "onnx").mkdir()
    (path / "onnx" / location).write_bytes(table.tobytes())
    where = field(13, field(1, b"location") + field(2, location.encode())) + field(14, 1)
    tensor = field(1, 8) + field(1, 4) + field(2, 1) + field(8, b"table") + where
    attribute = field(1, b"value") + field(5, tensor) + b"\xa0\x01\x04"
    constant = field(1, field(2, b"table") + field(4, b"Constant") + field(5, attribute))
    gather = field(1, field(1, b"table") + field(1, b"input_ids") + field(2, b"out") + field(4, b"Gather"))
    ends = [
        field(number, field(1, name) + field(2, field(1, field(1, type_))))
        for number, name, type_ in ((11, b"input_ids", 7), (12, b"out", 1))
    ]
    graph = (constant if as_constant else field(5, tensor)) + gather + field(2, b"g") + b"".join(ends)
    (path / "onnx" / "model.onnx").write_bytes(field(1, 8) + field(7, graph) + field(8, field(2, 13)))
    return table


def with_column(c, **changes):
    """Make the text column what ibldb 0.1 would have stored."""

    def work(session, entry):
        schema = replace(entry.schema, columns=(replace(entry.schema.columns[0], **changes),))
        return catalog.save(session, replace(entry, schema=schema))

    c._handle.entry = c._handle.change(work)


@pytest.mark.parametrize(("location", "as_constant"), [("model.onnx.data", False), ("w [1].bin", True)])
def test_a_model_with_other_weights_beside_the_same_graph_is_another(
    make, distances, tmp_path, location, as_constant
):
    table = write_onnx(tmp_path / "a", location, as_constant=as_constant)
    write_onnx(tmp_path / "b", location, seed=1, as_constant=as_constant)
    c = make(ROWS, text_model=tmp_path / "a", **TEXT)
    expected = gaps([table[[5, 1, 3]].mean(axis=0), table[[2, 4]].mean(axis=0)], table[1])
    assert distances(c, {"t": "red"}) == pytest.approx(expected, abs=1e-5)
    with pytest.raises(InvalidInput, match="embedded by revision"):
        c.configure(text_model=tmp_path / "b")
    shutil.copy(tmp_path / "b" / "onnx" / location, tmp_path / "a" / "onnx")
    with pytest.raises(InvalidInput, match="embedded by revision"):
        c.predict({"t": "red"})


def test_a_revision_that_was_stored_without_the_weights_still_opens(make, distances, tmp_path):
    write_onnx(tmp_path / "a")
    c = make(ROWS, text_model=tmp_path / "a", **TEXT)
    before = distances(c, {"t": "red"})
    names = ("config.json", "tokenizer.json", "onnx/model.onnx")
    parts = (name.encode() + sha256((tmp_path / "a" / name).read_bytes()).digest() for name in names)
    with_column(c, revision=sha256(b"".join(parts)).hexdigest()[:16])
    c.configure(text_model=(tmp_path / "a").rename(tmp_path / "moved"))
    assert distances(c, {"t": "red"}) == before


def test_a_graph_names_no_file_outside_its_folder(make, tmp_path):
    for name, location in {"up": "../weights", "absolute": str(tmp_path / "weights")}.items():
        write_onnx(tmp_path / name, location)
        with pytest.raises(InvalidInput, match="outside its folder"):
            make(ROWS, text_model=tmp_path / name, **TEXT)


def test_the_download_takes_the_files_that_the_graph_names(make, tmp_path, monkeypatch):
    hub, cached = tmp_path / "hub", tmp_path / "commit"
    write_onnx(hub, "w [1].bin")
    (tmp_path / "blobs").mkdir()

    def snapshot_download(name, revision, allow_patterns):
        for file in (path.relative_to(hub) for path in hub.rglob("*.*")):
            if any(fnmatch(file.as_posix(), pattern) for pattern in allow_patterns):
                (cached / file).parent.mkdir(exist_ok=True, parents=True)
                # The hub's cache holds links into one folder of blobs.
                blob = shutil.copy2(hub / file, tmp_path / "blobs" / file.name)
                if not (cached / file).exists():
                    (cached / file).symlink_to(blob)
        return str(cached)

    monkeypatch.setattr("huggingface_hub.snapshot_download", snapshot_download)
    assert make(ROWS, text_model="some/model", k=1, **TEXT).predict(ROWS).tolist() == ["a", "p"]
    assert not (cached / "model.safetensors").exists()


def test_a_silent_hub_is_a_timeout_and_does_not_hold_the_process(url, tmp_path):
    script = f"""if True:
        import sys, ibldb
        try:
            ibldb.connect(sys.argv[1]).create("c", {ROWS}, target="y", text_model="a/b", timeout=1, **{TEXT})
        except ibldb.errors.Timeout:
            print("Timeout")
    """
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{silent.getsockname()[1]}", "HF_HOME": str(tmp_path)}
        environment = os.environ | hub | {"no_proxy": "127.0.0.1"}
        command = [sys.executable, "-c", script, url]
        assert subprocess.check_output(command, env=environment, text=True, timeout=60) == "Timeout\n"


def test_truncate_dim_is_honoured_and_a_stored_column_keeps_its_width(make, distances, tmp_path, monkeypatch):
    whole = model.load(str(write_model(tmp_path / "whole"))).embed([*TEXTS, "red"])
    path = write_model(tmp_path / "cut", config_sentence_transformers={"truncate_dim": 2})
    cut = make(ROWS, text_model=path, **TEXT)
    assert distances(cut, {"t": "red"}) == pytest.approx(gaps(whole[:2, :2], whole[2, :2]), abs=1e-5)

    with monkeypatch.context() as as_released:
        as_released.setattr(model.load(str(path)), "width", 4)
        stored = make(ROWS, text_model=path, **TEXT)
    stored.configure(text_model=path.rename(tmp_path / "moved"))
    stored.add({"t": "red", "y": "a"})
    assert distances(stored, {"t": "red"}) == pytest.approx(gaps(whole, whole[2]), abs=1e-5)


def test_weights_may_be_called_gamma_and_beta(tmp_path):
    usual, old = write_model(tmp_path / "usual"), write_model(tmp_path / "old")
    renamed = {
        "bert." + name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): weights
        for name, weights in load_file(usual / "model.safetensors").items()
    }
    save_file(renamed, old / "model.safetensors")
    assert (model.load(str(old)).embed(TEXTS) == model.load(str(usual)).embed(TEXTS)).all()


@pytest.mark.parametrize("has_model", [False, True])
def test_the_limit_on_a_text_counts_what_it_expands_to(make, tmp_path, monkeypatch, has_model):
    options = TEXT | ({"text_model": write_model(tmp_path)} if has_model else {})
    c = make({"t": [*TEXTS, "\ufdfa" * 60], "y": ["a", "p", "x"]}, k=1, **options)
    monkeypatch.setattr("ibldb.model.columns.text.MAX_CHARACTERS", 1000)
    for text in ("\ufdfa" * 56, "ß" * 501, "㎒" * 334):
        row = {"t": text, "y": "a"}
        for use in (c.predict, c.add, lambda row: make([row], **options)):
            with pytest.raises(InvalidInput, match="limit of 1,000 characters once"):
                use(row)
    c.add({"t": "\ufdfa" * 55, "y": "x"})
    c.refit()
    assert c.similar([2])[0][0].id == 3
