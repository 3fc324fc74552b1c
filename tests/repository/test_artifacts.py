"""Arrays in a catalog entry are stored once, in binary, for as long as anything refers to them."""

import json
from dataclasses import asdict, replace

import pytest

import ibldb
from ibldb.cli import main
from ibldb.common.artifacts import Artifact
from ibldb.errors import DatabaseError, InvalidInput
from ibldb.repository import artifacts, catalog
from tests.postgres.roles import role, run
from tests.promises.record import STORED
from tests.stretch import DOUBLE, ROWS, TREBLE, stretch

DAMAGE = "UPDATE ibldb.artifacts SET data = overlay(data PLACING 'x' FROM 999)"


@pytest.fixture
def c(stretched):
    return stretched


def held(sql):
    return {digest for (digest,) in sql("SELECT digest FROM ibldb.artifacts")}


def afresh(db, name="c"):
    """As another process would open it."""
    artifacts._cache.clear()
    return db.open(name)


def test_they_are_sent_and_fetched_once_and_go_with_their_last_use(db, c, sql, monkeypatch):
    other = afresh(db)
    with monkeypatch.context() as patch:
        patch.delattr(artifacts, "_cached")
        c.configure(k=2)
        c.refit()
        assert stretch(other) == 2
    c.configure(learned_distance=TREBLE.text)
    assert (stretch(other), held(sql)) == (3, {TREBLE.digest})
    db.create("twin", target="kind", learned_distance=c.settings.learned_distance)
    c.configure(learned_distance=None)
    assert (stretch(other), afresh(db, "twin").settings.learned_distance) == (1, TREBLE.text)
    db.drop("twin")
    assert held(sql) == set()


def test_a_reader_whose_artifact_is_pruned_under_it_reads_the_next_entry(db, c, monkeypatch):
    find = artifacts.find

    def overtaken(*arguments):
        monkeypatch.setattr(artifacts, "find", find)
        c.configure(learned_distance=TREBLE.text)
        artifacts._cache.clear()
        return find(*arguments)

    monkeypatch.setattr(artifacts, "find", overtaken)
    with db._store.session() as session:
        assert catalog.find(session, "c").settings.learned_distance["stretch"][0] == 3


def test_history_keeps_them_through_an_export_until_it_expires(db, c, sql, tmp_path):
    c.configure(history_days=1)
    c.configure(learned_distance=TREBLE.text)
    c.export(path := tmp_path / "c.parquet")
    db.drop("c")
    db.restore(path)
    c = afresh(db)
    last, first = c.history()
    assert (last.before, last.after) == tuple({"learned_distance": a.text} for a in (DOUBLE, TREBLE))
    assert (stretch(c), stretch(c, as_of=first.number)) == (3, 2)
    c.undo(last.number)
    assert (stretch(c), held(sql)) == (2, {DOUBLE.digest, TREBLE.digest})
    sql("UPDATE ibldb.history SET at = at - interval '2 days'")
    assert [done.action for done in db.maintain()] == ["pruned"]
    assert (stretch(afresh(db)), held(sql)) == (2, {DOUBLE.digest})

    path.write_bytes(path.read_bytes().replace(TREBLE.data, TREBLE.data[:-1] + b"x"))
    with pytest.raises(InvalidInput, match="damaged"):
        db.restore(path, "other")


def test_history_keeps_none_of_a_profiles(db, c, sql):
    def put(*values):
        def work(session, entry):
            return catalog.save(session, replace(entry, profile=replace(entry.profile, nearest=list(values))))

        c._handle.change(work)

    c.configure(history_days=1)
    put(centres := Artifact({"centres": [1.0]}))
    assert afresh(db)._handle.entry.profile.nearest == [centres]
    put()
    assert held(sql) == {DOUBLE.digest}


@pytest.mark.parametrize("harm", [DAMAGE, "DELETE FROM ibldb.artifacts"])
def test_lost_arrays_give_an_error_and_a_remedy_that_works(db, c, sql, harm):
    sql(harm)
    (finding,) = (finding for finding in db.doctor().findings if finding.level == "error")
    assert "learned distance are missing or damaged" in finding.message
    c = afresh(db)
    with pytest.raises(DatabaseError, match=r"damaged.*doctor"):
        stretch(c)
    c.configure(learned_distance=DOUBLE.text)
    assert (stretch(afresh(db)), db.doctor().ok) == (2, True)
    sql(harm)
    afresh(db).configure(learned_distance=None)
    assert (stretch(c), held(sql)) == (1, set())


@pytest.mark.usefixtures("stretched")
def test_an_upgrade_lets_the_readers_read_the_arrays(server):
    with server.database() as url, role(url) as (name, readers):
        run(url, (STORED / "0001" / "database.sql").read_text())
        run(
            url,
            f"GRANT USAGE ON SCHEMA ibldb TO {name}; GRANT SELECT ON ALL TABLES IN SCHEMA ibldb TO {name}",
        )
        with ibldb.connect(url) as db:
            run(url, f"ALTER DEFAULT PRIVILEGES IN SCHEMA ibldb GRANT SELECT ON TABLES TO {name}")
            db.create("c", ROWS, target="kind", scale="none", learned_distance=TREBLE.text)
        with ibldb.connect(readers) as other:
            assert stretch(afresh(other)) == 3


def test_forget_takes_a_learned_distance_out_of_the_present_and_the_history(c, sql):
    c.configure(history_days=1)
    c.configure(learned_distance=TREBLE.text)
    assert held(sql) == {DOUBLE.digest, TREBLE.digest}
    assert c.forget(5) == 1
    assert (held(sql), c.settings.learned_distance) == (set(), None)
    assert c.history()[1].before["learned_distance"] is None


def test_it_is_text_in_json_and_short_on_a_screen(c, url, capsys, tmp_path):
    assert json.loads(json.dumps(asdict(c.describe())))["settings"]["learned_distance"] == DOUBLE.text
    c.configure(history_days=1)
    (saved := tmp_path / "saved.json").write_text(
        json.dumps({"best": {"learned_distance": TREBLE.text, "k": 3}})
    )
    assert main(["configure", "c", "--from", str(saved), "-k", "2", "--db", url]) == 0
    assert (stretch(c), c.settings.k) == (3, 2)
    for line in ("describe c --json", "history c", "history c --json", "configure c --learned-distance none"):
        assert main([*line.split(), "--db", url]) == 0
    shown = capsys.readouterr().out + repr([c.settings, c.history()])
    assert TREBLE.digest[:12] in shown
    assert (len(shown) < len(TREBLE.text), stretch(c)) == (True, 1)
    saved.write_text(saved.read_text()[:-9])
    assert main(["configure", "c", "--from", str(saved), "--db", url]) == 1
    assert "not the whole output" in capsys.readouterr().err
