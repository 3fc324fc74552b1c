"""scikit-learn's nearest-neighbour estimators, with the search in PostgreSQL."""

from ibldb.sklearn.estimators import KNeighborsClassifier, KNeighborsRegressor

__all__ = ["KNeighborsClassifier", "KNeighborsRegressor"]
