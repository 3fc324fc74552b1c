"""scikit-learn's parameters in ibldb's terms. Whatever has no counterpart is refused."""

import math
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.settings import MAX_K

_ALIASES = {"l2": "euclidean", "cityblock": "manhattan", "l1": "manhattan", "infinity": "chebyshev"}
_METRICS = ("euclidean", "manhattan", "chebyshev", "cosine", "minkowski", *_ALIASES)
_NAMED_NORMS = {1: "manhattan", 2: "euclidean", math.inf: "chebyshev"}
# Each is accepted only with a value that asks for nothing.
_IDLE: dict[str, tuple[tuple[object, ...], str]] = {
    "leaf_size": ((30,), "there is no tree to have leaves"),
    "metric_params": ((None, {}), "no metric takes any but p"),
    "n_jobs": ((None, 1), "temporary tables are searched by one connection"),
}


def check_all(given: Mapping[str, Any]) -> None:
    check_k(given["n_neighbors"])
    check_weights(given["weights"])
    distance(given["metric"], given["p"])
    _check_choice("algorithm", given["algorithm"], ("auto", "brute", "hnsw"))
    for name, (idle, reason) in _IDLE.items():
        value = given[name]
        if not isinstance(value, Integral | dict | None) or value not in idle:
            raise InvalidInput(f"{name}={shown(value)} is not supported: {reason}. Leave it out.")


def check_k(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not 1 <= int(value) < MAX_K:
        raise InvalidInput(f"n_neighbors must be a whole number from 1 to {MAX_K - 1:,}, not {shown(value)}.")
    return int(value)


def check_weights(value: object) -> None:
    if value is not None and not callable(value):
        _check_choice("weights", value, ("uniform", "distance"), ", or pass a function of the distances")


def distance(metric: Any, p: Any) -> dict[str, Any]:
    """A collection's `metric` and `p`. As in scikit-learn, `p` bears on "minkowski" alone."""
    _check_choice("metric", metric, _METRICS)
    if metric != "minkowski":
        return {"metric": _ALIASES.get(metric, metric), "p": 2.0}
    if isinstance(p, bool) or not isinstance(p, Real) or not (1 <= float(p) <= 100 or p == math.inf):
        raise InvalidInput(f"p must be a number from 1 to 100, or infinity, not {shown(p)}.")
    named = _NAMED_NORMS.get(float(p))
    return {"metric": named, "p": 2.0} if named else {"metric": "minkowski", "p": float(p)}


def _check_choice(name: str, value: object, choices: tuple[str, ...], more: str = "") -> None:
    if not isinstance(value, str) or value not in choices:
        raise InvalidInput(f"{name}={shown(value)} is not supported. Choose from {', '.join(choices)}{more}.")
