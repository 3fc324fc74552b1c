"""Artifacts as bytes, as text and as references."""

import io
import json
import pickle
import re
from base64 import b64encode
from hashlib import sha256

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp

from ibldb import settings
from ibldb.common.artifacts import REFERENCE, Artifact, reference, resolved
from ibldb.errors import InvalidInput

SMALL = Artifact({"w": np.arange(6.0).reshape(2, 3)})
TYPES = st.sampled_from(["f4", "f8", "i2", "?", "U3"])


@given(
    st.dictionaries(st.text("abñ ", min_size=1), hnp.arrays(TYPES, hnp.array_shapes(min_dims=0, min_side=0)))
)
def test_arrays_come_back_as_they_were_in_whatever_order_and_layout_they_were_given(arrays):
    made = Artifact(arrays)
    assert made == Artifact({name: np.array(arrays[name], order="F") for name in reversed(arrays)})
    for back in (Artifact.from_text(json.loads(json.dumps(made.text))), pickle.loads(pickle.dumps(made))):
        assert (back, set(back)) == (made, set(arrays))
        for name, array in arrays.items():
            np.testing.assert_array_equal(back[name], array, strict=True)
            assert not back[name].flags.writeable


def _signed(*arrays, more=b""):
    stream = io.BytesIO()
    for array in arrays:
        np.save(stream, array)
    data = stream.getvalue() + more
    return f"{sha256(data).hexdigest()}:{b64encode(data).decode()}"


def test_text_that_is_damaged_or_holds_anything_but_arrays_is_refused():
    np.lib.format.write_array_header_1_0(
        huge := io.BytesIO(), {"descr": "<f8", "fortran_order": False, "shape": (10**15,)}
    )
    assert settings.check({"learned_distance": _signed(["w"], SMALL["w"])}) == {"learned_distance": SMALL}
    for bad in (
        *("", "ñ:ñ", repr(SMALL.text), SMALL.text[:-8], SMALL.text[:-9] + "B" + SMALL.text[-8:]),
        *(_signed(["w"]), _signed(["w"], [1], more=b"x"), _signed(["w"], more=huge.getvalue())),
        *(_signed(["w"], np.array([{}])), _signed(more=pickle.dumps(SMALL)), dict(SMALL), SMALL.data),
    ):
        with pytest.raises(InvalidInput, match=r"learned_distance must be .* tune again") as refusal:
            settings.check({"learned_distance": bad})
        assert len(str(refusal.value)) < 250


def test_users_text_is_never_taken_for_a_reference():
    written = json.dumps(reference(SMALL))
    theirs = {"$artifact": SMALL.digest, "sha256": [written], written: {"$artifact": ["sha256", written]}}
    text = json.dumps([theirs, {"deep": [1, SMALL]}], default=reference)
    assert resolved(json.loads(text), {SMALL.digest: SMALL}.get) == [theirs, {"deep": [1, SMALL]}]
    assert re.findall(REFERENCE, text) == [SMALL.digest]
