"""An estimator's temporary tables and connection, under pickling, forks, threads and kills."""

import gc
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import psycopg
import pytest
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_html_repr
from sqlalchemy import create_engine, make_url

import ibldb
from ibldb.errors import SetupError
from ibldb.postgres.embedded import EmbeddedServer
from ibldb.sklearn import KNeighborsClassifier, KNeighborsRegressor, connections
from tests.oracle import wait_until
from tests.postgres.roles import run
from tests.servers import LocalServer, pgbouncer, reachable_folder

X = np.random.default_rng(0).normal(size=(40, 3))
Y = np.arange(40.0)
TEMPORARY = "SELECT relname FROM pg_class WHERE relpersistence = 't' AND relname ~ %s"


@pytest.fixture
def tables(sql):
    return lambda: {name for (name,) in sql(TEMPORARY, "^(instances|points)_[0-9]+(_odd|_even)?$")}


def fitted(database, **parameters):
    return KNeighborsRegressor(1, database=database, **parameters).fit(X, Y)


def is_right(model):
    return (model.predict(X) == Y).all()


def test_tables_come_with_the_first_search_and_go_with_the_fit(url, tables):
    model = fitted(url)
    assert not tables()
    assert is_right(model)
    first = tables()
    assert is_right(model.fit(X, Y))
    assert len(first) == len(tables()) == 2
    assert not first & tables()
    del model
    gc.collect()
    assert not tables()


def test_an_estimator_collected_during_a_statement_is_dropped_after_it(url, tables):
    model = fitted(url)
    model.predict(X)
    with connections.scratch(url).transaction():
        del model
        gc.collect()
    assert not tables()


def test_stored_collections_are_untouched_and_their_locks_are_not_in_the_way(db, url):
    with db.transaction():
        c = db.create("c", X, -Y, task="regression", k=1)
        assert is_right(fitted(url))
    assert db.names() == ["c"]
    assert (c.predict(X) == -Y).all()


def test_an_index_is_built_only_on_request(url, sql):
    rows = np.random.default_rng(0).normal(size=(5000, 2))
    for algorithm, indexes in [("auto", 0), ("hnsw", 1)]:
        model = KNeighborsRegressor(1, algorithm=algorithm, database=url).fit(rows, rows[:, 0])
        assert (model.predict(rows[:50]) == rows[:50, 0]).mean() > 0.9
        assert len(sql(TEMPORARY, "hnsw$")) == indexes


def test_a_lost_connection_is_made_again_and_the_rows_reloaded(url, sql):
    models = [fitted(url), fitted(url, p=1)]
    assert all(map(is_right, models))
    sql(
        """SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
           WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'"""
    )
    assert is_right(models[0])
    assert is_right(models[1].partial_fit([[9, 9, 9]], [0]))


def test_threads_share_the_connection(url):
    shared = fitted(url)
    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(lambda _: is_right(shared) and is_right(fitted(url)), range(8)))


def test_a_killed_fork_leaves_no_tables_and_spares_its_parents(url, tables):
    def work():
        if is_right(model) and len(tables()) == 4 and is_right(model.fit(X, Y)):
            os.kill(os.getpid(), signal.SIGKILL)

    model = fitted(url)
    model.predict(X)
    before = tables()
    worker = multiprocessing.get_context("fork").Process(target=work)
    worker.start()
    worker.join()
    assert worker.exitcode == -signal.SIGKILL
    wait_until(lambda: tables() == before)
    assert is_right(model)


def test_a_fresh_process_starts_the_embedded_server_once_for_pickled_estimators():
    script = """if True:
        import pickle, sys
        from ibldb.postgres.embedded import EmbeddedServer
        models, X, Y, folder = pickle.load(sys.stdin.buffer)
        servers = set()
        while models:
            assert (models.pop().predict(X) == Y).all()
            servers.add(EmbeddedServer(folder).status().pid)
        assert len(servers) == 1 and None not in servers
    """
    with reachable_folder() as parent:
        folder = parent / "data"
        with ibldb.connect(folder) as db:
            wrapped = KNeighborsRegressor.from_collection(fitted(folder).save(db, "c"))
        sent = pickle.dumps(([fitted(folder), fitted(str(folder)), wrapped], X, Y, folder))
        subprocess.run([sys.executable, "-c", script], input=sent, check=True)
        assert not EmbeddedServer(folder).status().running


def test_an_engine_is_shared_by_clones_and_pickled_as_its_url(url):
    engine = create_engine(make_url(url).set(drivername="postgresql+psycopg"))
    model = fitted(engine)
    assert is_right(model)
    assert clone(model).database is engine
    assert is_right(pickle.loads(pickle.dumps(model)))


@pytest.mark.parametrize(
    "secret",
    [
        "postgresql://me:hunter2@localhost/db",
        "postgres:///db?password=hunter2",
        "postgres:/me:hunter2@localhost",
    ],
)
def test_no_repr_shows_the_password(secret):
    given = KNeighborsClassifier(database=secret)
    later = KNeighborsClassifier().set_params(database=secret).fit(X, Y > 9)
    for model in (given, later, clone(given), clone(later)):
        assert model.database == secret
        for shown in (model, GridSearchCV(make_pipeline(model), {})):
            assert "hunter2" not in f"{shown} {shown!r} {shown.get_params()} {estimator_html_repr(shown)}"


@pytest.fixture(scope="module")
def behind():
    with LocalServer() as server:
        ibldb.connect(server.url).close()
        yield server


def warm(url, backends, statement="SELECT"):
    with ExitStack() as stack:
        for _ in range(backends):
            stack.enter_context(psycopg.connect(url)).execute(statement)


@pytest.mark.pgbouncer
@pytest.mark.parametrize("backends", [1, 2, 3])
@pytest.mark.parametrize("round_robin", [0, 1])
def test_a_pooler_is_refused_with_the_remedy(behind, backends, round_robin):
    with pgbouncer(behind, default_pool_size=backends, server_round_robin=round_robin) as url:
        warm(url, backends)
        with pytest.raises(SetupError, match="pooler.*from_collection"):
            fitted(url).predict(X)
        assert run(url, "SELECT relname FROM pg_class WHERE relpersistence = 't'") == []


@pytest.mark.pgbouncer
def test_a_pooler_in_session_mode_works_on_backends_that_others_have_used(behind):
    with pgbouncer(behind, pool_mode="session") as url:
        warm(url, 2, "CREATE TEMP TABLE theirs AS SELECT 1")
        model = fitted(url)
        assert is_right(model)
        assert model.partial_fit([[9, 9, 9]], [-1]).predict([[9, 9, 9]]) == [-1]


def test_a_process_that_ends_leaves_no_connection_open(url):
    script = f"""if True:
        from ibldb.sklearn import KNeighborsRegressor
        model = KNeighborsRegressor(1, database={url!r}).fit([[0], [1]], [0, 1])
        model.predict([[0]])
    """
    command = [sys.executable, "-W", "always::ResourceWarning", "-c", script]
    assert not subprocess.run(command, capture_output=True, check=True).stderr
