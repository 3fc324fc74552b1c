from uuid import uuid4

import pytest


@pytest.fixture
def make(shared_db):
    return lambda data, **options: shared_db.create(uuid4().hex, data, **{"target": "y"} | options)


@pytest.fixture
def distances():
    """From a query to every instance, in the order of the ids."""

    def found(c, query, **options):
        return [n.distance for n in sorted(c.neighbors(query, k=10_000, **options)[0], key=lambda n: n.id)]

    return found


@pytest.fixture
def restored(shared_db, tmp_path):
    def again(c):
        c.export(tmp_path / "copy.parquet")
        return shared_db.restore(tmp_path / "copy.parquet", name=uuid4().hex)

    return again
