"""Sharing a database with an application: its Engine, and the view of the instances in SQL."""

import gc
from datetime import date

import numpy as np
import psycopg
import pytest
import sqlalchemy as sa
from psycopg.rows import dict_row

import ibldb
from ibldb.errors import Error, InvalidInput, SetupError, Unavailable
from tests.servers import LocalServer


def engine_url(url):
    return sa.make_url(url).set(drivername="postgresql+psycopg")


def work_on(engine):
    with ibldb.connect(engine) as db:
        c = db.create("c", [{"x": 1, "y": "a"}, {"x": 5, "y": "b"}], target="y", k=1)
        gc.collect()
        assert c.predict(sa.select(sa.literal(4).label("x"))).tolist() == ["b"]


@pytest.mark.parametrize("pool", [sa.QueuePool, sa.NullPool, sa.StaticPool, sa.SingletonThreadPool])
def test_an_engine_and_its_connections_stay_as_they_were(url, pool):
    engine = sa.create_engine(engine_url(url), poolclass=pool, isolation_level="SERIALIZABLE")
    state = "SELECT pg_backend_pid(), pg_current_xact_id()::text, array_agg(setting ORDER BY name) FROM pg_settings"
    with engine.connect() as connection:
        driver = connection.connection.dbapi_connection
        before = connection.exec_driver_sql(state).one(), driver.prepare_threshold, engine.pool.status()
        work_on(engine)
        assert (
            connection.exec_driver_sql(state).one(),
            driver.prepare_threshold,
            engine.pool.status(),
        ) == before
        assert not driver.autocommit
    engine.dispose()


def test_an_engine_connects_in_its_own_way(url):
    engine = sa.create_engine(engine_url(url), creator=lambda: psycopg.connect(url))
    calls = []
    sa.event.listen(engine, "connect", lambda *_: calls.append(1))
    work_on(engine)
    assert calls


def test_an_engine_on_psycopg2_lends_its_connect_args_and_its_newest_password():
    with LocalServer() as server:
        address = sa.make_url(server.url).set(drivername="postgresql+psycopg2", password="expired")
        engine = sa.create_engine(address, connect_args={"options": "-c work_mem=77MB"})
        with pytest.raises(SetupError, match="refused the login"):
            ibldb.connect(engine)
        sa.event.listen(engine, "do_connect", lambda *given: given[-1].update(password=server.password))
        with ibldb.connect(engine) as db:
            setting = sa.text("SELECT 1 AS x, current_setting('work_mem') AS y")
            assert db.create("c", setting, target="y", ids=[0], task="classification").classes == ["77MB"]
        # This server has no TLS.
        demanding = sa.create_engine(
            address.set(password=server.password), connect_args={"sslmode": "require"}
        )
        with pytest.raises(Unavailable, match="SSL"):
            ibldb.connect(demanding)


def test_an_engine_whose_way_of_connecting_cannot_be_followed_is_refused(url):
    with pytest.raises(InvalidInput, match="TLS settings"):
        ibldb.connect(sa.create_engine(engine_url(url).set(drivername="postgresql+psycopg_async")))


def test_an_engine_with_another_encoding_loses_no_text(url):
    with ibldb.connect(sa.create_engine(engine_url(url), client_encoding="latin1")) as db:
        assert db.create("日本", [[1]], ["語"]).classes == ["語"]


def test_an_engine_that_cannot_connect_shows_no_password(url):
    address = engine_url(url).set(username="ibldb_nobody", password="very-secret")
    with pytest.raises(Error) as caught:
        ibldb.connect(sa.create_engine(address.difference_update_query(["user", "password"])))
    assert "very-secret" not in str(caught.value)


def test_an_engine_of_another_database_system_is_refused():
    with pytest.raises(InvalidInput, match="PostgreSQL"):
        ibldb.connect(sa.create_engine("sqlite://"))


def test_sql_shows_every_type_of_number_exactly(db, sql):
    rows = [
        np.array([0, 255], np.uint8),
        np.array([-32768, 300]),
        np.array([0.1, -1e-45], np.float32),
        np.array([0.1, -5e-324]),
        np.array([1 / 3, 2.2250738585072014e-308]),
        np.array([-(2**60) - 1, 1]),
        np.array([2**63 + 1, 1], np.uint64),
    ]
    c = db.create("c", task="regression", scale="standard")
    for row in rows:
        c.add(row[None], [1.5])
    assert sql("SELECT features FROM ibldb.instances('c') ORDER BY id") == [(row.tolist(),) for row in rows]


def test_sql_shows_a_table_by_column(db, sql):
    rows = [
        {"v": [1, 2.5], "n": 2**70 + 1, "s": 'é"', "w": [3, 4, 5], "b": True, "t": date(2020, 1, 2)},
        {"v": None, "n": 0.1, "s": None, "w": [6, 7, 8], "b": None, "t": None},
    ]
    db.create("it's", rows, [True, "1"], ids=["1", 1], metadata=[{"a": 1}, None], sample_weight=[2, 1])
    db.create("unused")
    with psycopg.connect(db.url, row_factory=dict_row) as connection:
        connection.read_only = True
        found = connection.execute("SELECT * FROM ibldb.instances('it''s') ORDER BY id").fetchall()
    assert found == [
        {
            "id": "1",
            "features": rows[0] | {"t": "2020-01-02"},
            "target": True,
            "weight": 2,
            "metadata": {"a": 1},
        },
        {"id": 1, "features": rows[1], "target": "1", "weight": 1, "metadata": None},
    ]
    assert sql("SELECT * FROM ibldb.instances('unused')") == []
    with pytest.raises(psycopg.Error, match="no collection 'absent'"):
        sql("SELECT * FROM ibldb.instances('absent')")
