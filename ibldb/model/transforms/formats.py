"""The arrays of a stored `learned_distance`, in each of its formats, and the check that they fit together.

An entry gives an array's kind of number, and a word for each axis. Axes of one name have one length.
"""

import numpy as np

from ibldb.common.artifacts import Artifact
from ibldb.errors import InvalidInput
from ibldb.model.transforms import reader
from ibldb.model.transforms.inputs import Arrays
from ibldb.model.transforms.members import MOST_LEAVES
from ibldb.model.values import Floats

VERSION = 2

_IN_BOTH = {
    "instances": "i",
    # A value is `(coordinate - centre) * factor` for each label. Those that `gaps` names have a flag as well.
    "labels": "U labels",
    "centre": "f labels",
    "factor": "f labels",
    "gaps": "i gaps",
    "sensitivity": "f labels",
    # The networks.
    "ramp_input": "i ramps",
    "ramp_start": "f ramps",
    "ramp_slope": "f ramps",
    "hidden": "f members ramps units",
    "hidden_bias": "f members units",
    "output": "f members units embedding",
    "skip": "f members ramps embedding",
    # From the members' embeddings to one shared one; and the factor that makes one member's about as large.
    "axes": "f members embedding shared",
    "scales": "f members",
    # Whether the scores are the logarithms of class shares.
    "softmax": "b",
    "plain": "f inputs plain",
    # A table's features that it learned from; each learned instance's digest of those, sorted; and the member that
    # did not learn from it.
    "features": "U features",
    "keys": "u keys",
    "folds": "i keys",
}
_SHAPES = {
    1: _IN_BOTH
    | {
        "split_input": "i members trees levels",
        "split_value": "f members trees levels",
        "leaves": "f members trees leaves scores",
        "tree_weight": "f",
    },
    2: _IN_BOTH
    | {
        # Whether `tune` learned it.
        "thorough": "b",
        # The labels that are numbers. The edges of their bins follow one another, each with its rank.
        "numbers": "i numbers",
        "edge_number": "i edges",
        "edges": "f edges",
        "ranks": "f edges",
        # The labels that are categories with a bin of their own, and the column that each is of.
        "choices": "i choices",
        "choice_category": "i choices",
        # The inputs that fillings are drawn from. The marker is the label that shows a gap to fill, or -1.
        "joint": "i joint",
        "joint_mean": "f joint",
        "precision": "f joint joint",
        "gap_marker": "i joint",
        "draws": "f fillings joint",
        # A question is a column of the bins, with a bit for each bin that goes right.
        "question_column": "i questions",
        "question_bins": "u questions bytes",
        "split_question": "i trees splits",
        "split_leaves": "u trees splits",
        "leaves": "f trees leaves",
        "tree_member": "i trees",
        "tree_score": "i trees",
        # A member's scores are the sum of its trees and of its linear model.
        "linear": "f members inputs scores",
        "intercept": "f members scores",
        "prediction_axes": "f scores predictions",
        # The text columns that have a reader, whose scores are the last labels; and the weight of each column's
        # plain coordinates, which are part of the vector unless that is zero.
        "texts": "U texts",
        "text_weights": "f texts",
        # An optional number, "apart", says how many of the last plain axes only set relabelled categories apart.
    },
}
_OF_A_READER = {
    # The hashes of the terms that it knows, sorted, and how much each counts for each member.
    "terms": "u terms",
    "emphasis": "f terms members",
    # The slopes are a table by term, member and score, in whole multiples of `step`. Most are zero, so only the
    # others are listed, and `has_slope` has a bit for each place in the table.
    "has_slope": "u bytes",
    "slopes": "i slopes",
    "step": "f",
    # The slopes of a text model's embedding. A column without a model has none.
    "embedding": "f width members scores",
    "intercept": "f members scores",
    # The digests of the rows that it learned from, sorted, and the member that did not learn from each.
    "keys": "u keys",
    "folds": "i keys",
}
# The arrays that hold positions along an axis.
_POSITIONS = {
    "gaps": "labels",
    "ramp_input": "inputs",
    "split_input": "inputs",
    "folds": "members",
    "numbers": "labels",
    "choices": "labels",
    "joint": "inputs",
    "split_question": "questions",
    "tree_member": "members",
    "tree_score": "scores",
}


def check(arrays: Arrays) -> None:
    fault = _fault(arrays)
    if fault:
        raise InvalidInput(f"learned_distance {fault}. Take it from tune() again.")


def _fault(arrays: Arrays) -> str | None:
    version = arrays.get("version")
    if version is None or version.dtype.kind != "i" or version.ndim:
        return "lacks a proper array 'version'"
    if int(version) not in _SHAPES:
        return f"has format {version}, and this release of ibldb reads formats up to {VERSION}"
    sizes: dict[str, int] = {}
    fault = _shape_fault(arrays, _SHAPES[int(version)], sizes)
    if fault:
        return fault
    has_inputs = sizes["inputs"] == sizes["labels"] + sizes["gaps"] + sizes.get("numbers", 0)
    if version == 1:
        fits = sizes["levels"] <= 8 and sizes["leaves"] == 2 ** sizes["levels"]
    else:
        fits = _has_proper_bins(arrays, sizes) and _has_proper_fillings(arrays, sizes)
        fits = fits and _has_proper_readers(arrays, sizes) and _has_proper_offsets(arrays, sizes)
    return None if sizes["members"] and has_inputs and fits else "has arrays that do not fit together"


def _shape_fault(arrays: Arrays, shapes: dict[str, str], sizes: dict[str, int]) -> str | None:
    """It notes the length of each axis in `sizes`."""
    for name, shape in shapes.items():
        (kind, *axes), array = shape.split(), arrays.get(name)
        if array is None or array.dtype.kind != kind or array.ndim != len(axes):
            return f"lacks a proper array {name!r}"
        if any(sizes.setdefault(axis, size) != size for axis, size in zip(axes, array.shape, strict=True)):
            return f"has an array {name!r} whose shape does not fit the others"
        if kind == "f" and not np.isfinite(array).all():
            return f"has an array {name!r} with values that are not finite"
    for name, axis in _POSITIONS.items():
        if name in shapes and not ((arrays[name] >= 0) & (arrays[name] < sizes[axis])).all():
            return f"has an array {name!r} that points outside the others"
    return None


def _has_proper_readers(arrays: Arrays, sizes: dict[str, int]) -> bool:
    readings = 0
    for number in range(sizes["texts"]):
        own, lengths = reader.arrays_of(arrays, number), dict[str, int]()
        if _shape_fault(own, _OF_A_READER, lengths) or own["has_slope"].dtype != np.uint8:
            return False
        places = lengths["terms"] * lengths["members"] * lengths["scores"]
        if lengths["bytes"] != -(-places // 8) or not lengths["members"] or not lengths["scores"]:
            return False
        if np.count_nonzero(np.unpackbits(own["has_slope"], count=places)) != lengths["slopes"]:
            return False
        readings += lengths["scores"]
    return readings <= sizes["labels"]


def _has_proper_bins(arrays: Arrays, sizes: dict[str, int]) -> bool:
    numbers, edges = np.unique(arrays["edge_number"], return_counts=True)
    steps = np.diff(arrays["edge_number"])
    columns = sizes["numbers"] + len(np.unique(arrays["choice_category"]))
    return bool(
        (sizes["leaves"], sizes["splits"], sizes["bytes"]) == (MOST_LEAVES, MOST_LEAVES - 1, 32)
        and arrays["question_bins"].dtype == np.uint8
        and np.array_equal(numbers, np.arange(sizes["numbers"]))
        and (edges > 1).all()
        and ((steps > 0) | ((steps == 0) & (np.diff(arrays["edges"]) > 0))).all()
        and ((arrays["question_column"] >= 0) & (arrays["question_column"] < columns)).all()
    )


def _has_proper_offsets(arrays: Arrays, sizes: dict[str, int]) -> bool:
    apart = arrays.get("apart", np.array(0))
    return bool(apart.dtype.kind == "i" and not apart.ndim and 0 <= apart <= sizes["plain"])


def _has_proper_fillings(arrays: Arrays, sizes: dict[str, int]) -> bool:
    markers = arrays["gap_marker"]
    return bool(sizes["fillings"] and ((markers >= -1) & (markers < sizes["labels"])).all())


def shrunk(distance: Artifact, *, plain: float, text: float) -> Artifact:
    """The distance with the norms of its plain part and of its texts' weights at most these.

    Categories that are set apart stay where they are, and so does all of a distance of an earlier format.
    """
    if distance["version"] != VERSION:
        return distance
    axes, offsets = np.hsplit(distance["plain"], [distance["plain"].shape[1] - int(distance.get("apart", 0))])
    changes = {
        "plain": np.hstack([_at_most(axes, plain), offsets]),
        "text_weights": _at_most(distance["text_weights"], text),
    }
    return Artifact({**distance, **changes})


def _at_most(weights: Floats, norm: float) -> Floats:
    excess = float(np.linalg.norm(weights)) / norm
    # What has been shrunk once is not changed again for the sake of rounding.
    return weights / excess if excess > 1.001 else weights
