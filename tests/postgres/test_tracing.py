"""Tracers such as ddtrace hand out a proxy in place of each psycopg connection."""

import psycopg
import pytest
import sqlalchemy as sa
import wrapt

import ibldb
from ibldb.errors import Timeout


class TracedConnection(wrapt.ObjectProxy):
    pass


@pytest.fixture
def traced(monkeypatch):
    """The connections that have been opened, each behind its proxy."""
    opened = []
    connect = psycopg.connect

    def connect_traced(*arguments, **options):
        opened.append(TracedConnection(connect(*arguments, **options)))
        return opened[-1]

    monkeypatch.setattr(psycopg, "connect", connect_traced)
    return opened


@pytest.mark.parametrize("through", ["url", "engine"])
def test_queries_loads_timeouts_and_borrowed_transactions_work_behind_a_proxy(url, sql, traced, through):
    sql("CREATE TABLE asked (id int PRIMARY KEY, x int); INSERT INTO asked VALUES (1, 299)")
    engine = sa.create_engine(sa.make_url(url).set(drivername="postgresql+psycopg"), poolclass=sa.NullPool)
    with ibldb.connect(engine if through == "engine" else url, timeout=60) as db:
        assert traced
        c = db.create("c", [[i] for i in range(300)], ["low"] * 150 + ["high"] * 150, k=1)
        assert c.predict(db.table("asked")).tolist() == ["high"]
        with psycopg.connect(url) as holder, engine.begin() as own:
            theirs = db.using(own).open("c")
            theirs.relabel({0: "kept"})
            holder.execute("SELECT FROM ibldb.instances_1 WHERE id = '1' FOR UPDATE")
            for handle in (c, theirs):
                with pytest.raises(Timeout, match="not committed"):
                    handle.relabel({1: "lost"}, timeout=0.1)
        assert c.predict([[0], [1]]).tolist() == ["kept", "low"]
