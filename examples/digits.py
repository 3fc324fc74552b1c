"""Store handwritten digits, look one up, see its neighbours, and score rows that were held out.

The images are scikit-learn's copy of the UCI Optical Recognition of Handwritten Digits data, by E. Alpaydin
and C. Kaynak.
"""

from uuid import uuid4

from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

import ibldb

X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, stratify=y, random_state=0)

with ibldb.connect() as db:
    # A name of its own, and dropped at the end, so that your collections are left as they were.
    digits = db.create(f"example-digits-{uuid4().hex[:8]}", X_train, y_train, task="classification", k=3)
    try:
        print(f"Stored {len(digits):,} images of 8 × 8 pixels.")

        stored, unseen = digits.lookup([X_train[0], X_test[0]])
        print(f"\nLookup of a stored image:   id {stored[0].id}, which is a {stored[0].target}")
        print(f"Lookup of a held-out image: {len(unseen)} matches")

        print(f"\nThat held-out image is a {y_test[0]}. Its nearest neighbours:")
        for neighbor in digits.neighbors(X_test[:1])[0]:
            print(f"  id {neighbor.id:<5} a {neighbor.target} at distance {neighbor.distance:.1f}")

        accuracy = (digits.predict(X_test) == y_test).mean()
        print(f"\nAccuracy on {len(X_test)} held-out images: {accuracy:.1%}")
    finally:
        db.drop(digits.name)
