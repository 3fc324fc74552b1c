"""URLs and engines lead to the server that they name, and a refusal comes with the advice that fits."""

import pickle
from contextlib import ExitStack

import psycopg
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import URL, create_engine, make_url

import ibldb
from ibldb.errors import InvalidInput, Unavailable
from ibldb.postgres.address import Address
from ibldb.sklearn import KNeighborsRegressor
from tests.postgres.roles import role, run
from tests.servers import LocalServer, reachable_folder

TEXT = st.text(" +%@:/?&=#'\\é,a1", min_size=1, max_size=8)


@pytest.fixture(scope="module")
def local():
    with LocalServer(max_connections=6) as server:
        yield server


@given(TEXT, TEXT, TEXT, TEXT)
def test_an_engines_fields_reach_libpq_unchanged(user, password, folder, options):
    query = {"host": "/" + folder.replace(",", "").replace(":", ""), "options": options}
    url = URL.create("postgresql+pg8000", user, password, database="my db", query=query)
    expected = {"user": user, "password": password, "dbname": "my db", **query}
    assert Address.of_engine(url).parameters == expected


@pytest.mark.parametrize(
    ("url", "host", "port"),
    [
        ("postgresql://me@/db?host=a:1&host=b:2", "a,b", "1,2"),
        ("postgresql://me@/db?host=a,b&port=1,2", "a,b", "1,2"),
        ("postgresql://me@[::1]:7/db", "::1", "7"),
        ("postgresql+psycopg://me@/db?host=%2Fa+b&port=7", "/a b", "7"),
    ],
)
def test_hosts_are_read_alike_from_text_and_from_an_engine(url, host, port):
    expected = {"user": "me", "dbname": "db", "host": host, "port": port}
    assert Address.parse(url).parameters == Address.of_engine(make_url(url)).parameters == expected


def test_a_plus_in_libpqs_own_url_stays_a_plus():
    assert Address.parse("postgresql://me@a/db?password=b+c d").parameters["password"] == "b+c d"


def works_everywhere(url):
    engine = create_engine(url.set(drivername="postgresql+psycopg"))
    model = KNeighborsRegressor(1, database=engine).fit([[0], [1]], [5, 6])
    with ibldb.connect(engine) as db:
        wrapped = KNeighborsRegressor.from_collection(model.save(db, "c", replace=True))
        assert run(db.url, "SHOW search_path") == [("public",)]
        with ibldb.connect(engine.url.render_as_string(False)) as same:
            assert same.names() == ["c"]
        for estimator in (model, wrapped):
            assert pickle.loads(pickle.dumps(estimator)).predict([[1]]) == [6]


def test_a_space_in_the_password_and_options_and_several_hosts(local):
    run(local.url, "CREATE ROLE spaced SUPERUSER LOGIN PASSWORD 'a b+c'")
    query = {"host": [f"127.0.0.1:{local.port}"] * 2, "options": "-c search_path=public"}
    works_everywhere(URL.create("postgresql", "spaced", "a b+c", database="postgres", query=query))
    run(local.url, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'spaced'")


def test_a_space_in_the_sockets_folder():
    with reachable_folder() as parent, ibldb.connect(parent / "Application Support") as db:
        works_everywhere(make_url(db.url))


def test_an_engine_with_no_address_is_refused(url):
    engine = create_engine("postgresql+psycopg://", creator=lambda: psycopg.connect(url))
    for use in (ibldb.connect, lambda engine: KNeighborsRegressor(1, database=engine).fit([[0]], [0])):
        with pytest.raises(InvalidInput, match="names no host or database"):
            use(engine)


@pytest.mark.parametrize("bad", ["\ud800", "\0"])
def test_what_no_name_can_hold_is_refused(local, tmp_path, bad):
    engine = create_engine(make_url(local.url).set(drivername="postgresql+psycopg", password=bad))
    for where in (local.url + bad, engine, tmp_path / bad):
        with pytest.raises(InvalidInput, match="cannot be read|Use another"):
            ibldb.connect(where)


def advice(url):
    with pytest.raises(Unavailable, match="is up, but") as caught:
        ibldb.connect(url)
    return str(caught.value).rpartition("). ")[2]


@pytest.mark.parametrize(("taken", "superuser"), [(3, "NOSUPERUSER"), (6, "SUPERUSER")])
def test_a_full_server_is_not_to_be_started(local, taken, superuser):
    """Three of its six connections are reserved for superusers."""
    run(local.url, f"CREATE ROLE late{taken} LOGIN {superuser} PASSWORD '{local.password}'")
    # A restart leaves no backend that is still on its way out.
    local.stop()
    local.start()
    with ExitStack() as held:
        for _ in range(taken):
            held.enter_context(psycopg.connect(local.url))
        assert "max_connections" in advice(local.url.replace(local.user, f"late{taken}", 1))
    local.stop()
    local.start()


@pytest.mark.parametrize(
    ("change", "remedy"), [("CONNECTION LIMIT 0", "CONNECTION LIMIT"), ("NOLOGIN", "LOGIN")]
)
def test_a_roles_limits_are_named(local, change, remedy):
    with role(local.url) as (name, url):
        run(local.url, f"ALTER ROLE {name} {change}")
        assert remedy in advice(url)


def test_a_bad_option_is_not_blamed_on_the_server(local):
    assert "options" in advice(f"{local.url}?options=-cnonsense%3D1")


def test_a_server_in_recovery_is_not_to_be_started():
    with LocalServer(hot_standby="off") as server:
        server.stop()
        (server.data / "standby.signal").touch()
        server.start()
        assert advice(server.url) in (
            "Try again once it has started.",
            "Connect to the primary, or turn hot_standby on.",
        )
