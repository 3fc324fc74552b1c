"""One server and one database for all these tests. Each test names collections of its own."""

from itertools import count

import pytest

import ibldb
from tests.conftest import plain
from tests.web.running import serving

_numbers = count()


@pytest.fixture(scope="package")
def db(server, template):
    with server.database(template) as url, ibldb.connect(url) as db:
        yield plain(db)


@pytest.fixture(scope="package")
def served(db):
    with serving(db.url, "--allow-host", "review.example") as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def name():
    return f"c{next(_numbers)}"
