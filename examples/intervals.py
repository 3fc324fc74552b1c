"""Predict the progression of diabetes, with intervals that hold the truth nine times in ten.

The data are scikit-learn's copy of those in Efron, Hastie, Johnstone and Tibshirani, "Least Angle
Regression" (2004).
"""

from uuid import uuid4

import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.model_selection import train_test_split

import ibldb

X, y = load_diabetes(return_X_y=True, scaled=False)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=0)

with ibldb.connect() as db:
    name = f"example-diabetes-{uuid4().hex[:8]}"
    # The features have different units, so each is scaled by its standard deviation.
    patients = db.create(name, X_train, y_train, task="regression", scale="standard", k=15)
    try:
        patients.calibrate(coverage=0.9)
        values = patients.predict(X_test)
        lows, highs = patients.predict_interval(X_test).T
    finally:
        db.drop(name)

print("Predicted  90% interval  Actual")
for i in values.argsort()[::17]:
    print(f"{values[i]:9.0f}  {lows[i]:5.0f} to {highs[i]:3.0f}  {y_test[i]:6.0f}")

error, baseline = (np.sqrt(np.mean((guess - y_test) ** 2)) for guess in (values, y_train.mean()))
print(f"\nOn {len(y_test)} held-out patients:")
print(f"  RMSE: {error:.1f}, against {baseline:.1f} for always guessing the mean")
print(f"  Coverage: {np.mean((lows <= y_test) & (y_test <= highs)):.1%} of the intervals hold the truth")
print(f"  Width: {np.mean(highs - lows):.0f} on average")
