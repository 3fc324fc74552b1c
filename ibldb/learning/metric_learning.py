"""The arithmetic of learned distances: from points and their targets to weights or a linear map.

`points` has a centred row for each instance. `targets` has a column for an amount, or several for classes,
centred and with a total variance of 1. A map is a matrix that multiplies the points from the right.
"""

import warnings

import numpy as np
from numpy.typing import NDArray

from ibldb.model.neighborhoods import Floats, Positions

Singles = NDArray[np.float32]

_TINY = 1e-30
# The logarithm of the largest factor, which keeps a wild step of the optimiser finite.
_STEEPEST = 8


def forest_importances(points: Floats, targets: Floats | Positions, seed: int) -> Floats:
    """Each coordinate's share of what randomised trees explain. These targets may be plain classes."""
    from sklearn.ensemble import ExtraTreesClassifier, ExtraTreesRegressor

    tried = 1 / 3 if points.shape[1] < 50 else "sqrt"
    trees = ExtraTreesClassifier if targets.ndim == 1 else ExtraTreesRegressor
    forest = trees(30, min_samples_leaf=3, max_features=tried, random_state=seed)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")
        forest.fit(points, targets.squeeze())
    with np.errstate(invalid="ignore"):  # Trees whose splits explain nothing divide zero by zero.
        return np.asarray(np.nan_to_num(forest.feature_importances_).clip(0))


def linear_guesses(points: Floats, targets: Floats) -> Floats:
    """Each shuffled row's target by a ridge regression on other rows; or zeros, if that is no better than chance."""
    from sklearn.linear_model import Ridge
    from sklearn.model_selection import cross_val_predict

    ridge = Ridge(2 * points.var(axis=0).sum(), fit_intercept=False)
    guesses = cross_val_predict(ridge, points, targets, cv=4).reshape(targets.shape)
    hits = np.vecdot(guesses, targets)
    return np.asarray(guesses * (hits.sum() > 2 * np.linalg.norm(hits)))


def neighbor_factors(points: Floats, targets: Floats, owners: Positions) -> Floats:
    """A factor for each feature, under which the instances best predict one another.

    A penalty on the logarithms holds a factor at 1 until the data says otherwise.
    """
    from scipy.optimize import minimize

    points, known = points / np.sqrt(points.var(axis=0).sum() + _TINY), targets.astype(np.float32)
    sharpness = min((2.5, 6), key=lambda factor: soft_neighbor_loss(points * factor, known)[0])

    def objective(logs: Floats) -> tuple[float, Floats]:
        # The last parameter is the overall sharpness, which goes unpenalised.
        own, moved = logs[:-1], points * (sharpness * np.exp(np.minimum(logs[owners] + logs[-1], _STEEPEST)))
        loss, gradient = soft_neighbor_loss(moved, known)
        slopes = np.einsum("ij,ij->j", gradient, moved)
        return loss + 2 * float(own @ own), np.append(
            np.bincount(owners, slopes, len(own)) + 4 * own, slopes.sum()
        )

    start, options = np.zeros(owners.max() + 2), {"maxiter": 8, "maxfun": 10}
    logs = minimize(objective, start, jac=True, method="L-BFGS-B", options=options).x
    return np.asarray(np.exp(np.minimum(logs[:-1], _STEEPEST)))


def soft_neighbor_loss(points: Floats, targets: Singles) -> tuple[float, Floats]:
    """The leave-one-out squared error of a Gaussian-weighted vote, and its gradient by the points."""
    at = points.astype(np.float32)
    shares = at @ (2 * at.T)
    shares -= np.einsum("ij,ij->i", at, at)
    np.fill_diagonal(shares, -np.inf)
    shares -= shares.max(axis=1, keepdims=True)
    # The floor avoids subnormal numbers, which are very slow.
    np.exp(np.maximum(shares, -40, out=shares), out=shares)
    shares /= shares.sum(axis=1, keepdims=True)
    answers = shares @ targets
    errors = answers - targets
    pull = (
        np.column_stack([errors, -(errors * answers).sum(axis=1)])
        @ np.column_stack([targets, np.ones_like(at[:, 0])]).T
    )
    pull *= shares
    gradient = 4 * (pull @ at + pull.T @ at - pull.sum(axis=0)[:, None] * at)
    return float((errors**2).sum()), gradient.astype(np.float64)


def gradient_map(points: Floats, targets: Floats) -> Floats:
    """Stretch the directions along which the target changes, and shrink the others.

    The directions are those of the gradients of a kernel ridge regression, which is then fitted again
    under the new map.
    """
    matrix = np.eye(points.shape[1])
    for _ in range(2):
        matrix = normalised(points, matrix)
        moment = _gradient_moment((points @ matrix).astype(np.float32), targets.astype(np.float32))
        strengths, directions = np.linalg.eigh(matrix @ moment @ matrix.T)
        # A power below one half leaves the weaker directions some say.
        matrix = directions * np.maximum(strengths, 0) ** 0.35
    return matrix


def _gradient_moment(points: Singles, targets: Singles) -> Floats:
    """The sum of the outer products of a Laplace-kernel regression's gradients at the points."""
    from scipy.linalg import cho_factor, cho_solve

    squares = np.einsum("ij,ij->i", points, points)
    gaps = points @ (-2 * points.T)
    gaps += squares
    gaps += squares[:, None]
    np.sqrt(np.maximum(gaps, 0, out=gaps), out=gaps)
    np.fill_diagonal(gaps, 0)
    kernel = np.exp(gaps / -1.5)
    # The kernel has a kink, and so no gradient, at an instance's own position.
    slopes = np.divide(kernel, gaps, out=np.zeros_like(gaps), where=gaps > 0.01)
    np.fill_diagonal(kernel, 1.1)
    try:
        coefficients = cho_solve(cho_factor(kernel.T, overwrite_a=True, check_finite=False), targets)
    except np.linalg.LinAlgError:  # Rounding among far outliers can outweigh the ridge.
        return np.eye(points.shape[1])
    moment = np.zeros((points.shape[1],) * 2)
    for column in coefficients.T[:, :, None]:
        gradients = (slopes @ (column * points) - (slopes @ column) * points).astype(np.float64)
        moment += gradients.T @ gradients
    return moment


def whitening_map(points: Floats, classes: Positions) -> Floats:
    """Shrink the directions along which the members of one class differ."""
    return _whitening(points - _class_means(points, classes), 0.3)


def discriminant_map(points: Floats, classes: Positions) -> Floats:
    """Fisher's discriminants, each scaled by how well it parts the classes."""
    from sklearn.covariance import ledoit_wolf_shrinkage

    means = _class_means(points, classes)
    residuals = points - means
    whitening = _whitening(residuals, float(np.clip(ledoit_wolf_shrinkage(residuals), 1e-3, 1)))
    between = (means - points.mean(axis=0)) @ whitening
    strengths, directions = np.linalg.eigh(between.T @ between / len(points))
    strengths = np.maximum(strengths, 0)
    return np.asarray(whitening @ directions * np.sqrt(strengths / (1 + strengths)))


def blend(points: Floats, first: Floats, second: Floats, share: float) -> Floats:
    """The map whose squared distances mix those of two others, with this share for the second."""
    return np.hstack(
        [normalised(points, first) * np.sqrt(1 - share), normalised(points, second) * np.sqrt(share)]
    )


def normalised(points: Floats, matrix: Floats) -> Floats:
    """The map, scaled so that the mapped points have a total variance of 1."""
    return np.asarray(matrix / np.sqrt((points @ matrix).var(axis=0).sum() + _TINY))


def compact(points: Floats, matrix: Floats, most: int) -> Floats:
    """Nearly the same distances in at most this many dimensions."""
    mapped = points @ matrix
    variances, directions = np.linalg.eigh(mapped.T @ mapped)
    needed = int(np.count_nonzero(variances > 1e-6 * variances[-1]))
    return np.asarray(matrix @ directions[:, ::-1][:, : min(max(needed, 1), most)])


def principal_axes(points: Floats, count: int, seed: int) -> Floats:
    from sklearn.utils.extmath import randomized_svd

    return np.asarray(
        randomized_svd(points.astype(np.float32), count, n_iter=2, random_state=seed)[2].T, np.float64
    )


def directions(count: int, most: int, seed: int = 0) -> Floats:
    """So many unit vectors in at most so many dimensions. They are at right angles if there is room for that."""
    if count <= most:
        return np.eye(count)
    found = np.random.default_rng(seed).normal(size=(count, most))
    return np.asarray(found / np.linalg.norm(found, axis=1, keepdims=True))


def _class_means(points: Floats, classes: Positions) -> Floats:
    """For each point, the mean of its class."""
    sums = np.zeros((classes.max() + 1, points.shape[1]))
    np.add.at(sums, classes, points)
    return np.asarray(sums[classes] / np.bincount(classes)[classes, None])


def _whitening(residuals: Floats, shrinkage: float) -> Floats:
    variances, directions = np.linalg.eigh(residuals.T @ residuals / len(residuals))
    variances = np.maximum(variances, 0)
    return np.asarray(
        directions / np.sqrt((1 - shrinkage) * variances + shrinkage * variances.mean() + 1e-12)
    )
