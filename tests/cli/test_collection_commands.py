import psutil
import psycopg

from tests.servers import is_running, reachable_folder


def test_collections_are_listed_described_and_dropped(fruit):
    listed = {"name": "fruit", "task": "classification", "instances": 6, "features": 2, "search": "exact"}
    assert fruit("list --json").json == [listed]
    assert "weight (number)" in fruit("describe fruit").out
    assert fruit("describe fruit --json").json["settings"]["k"] == 3
    fruit("drop fruit")
    assert "no collections" in fruit("list").out


def test_configure_sets_and_clears_settings(fruit, db):
    fruit("configure fruit --metric manhattan --max-distance 2.5 --feature-weights", '{"weight": 2}')
    settings = db.open("fruit").settings
    assert (settings.metric, settings.max_distance, settings.feature_weights) == (
        "manhattan",
        2.5,
        {"weight": 2},
    )
    cleared = fruit("configure fruit --max-distance none --feature-weights none --json").json["settings"]
    assert (cleared["k"], cleared["max_distance"], cleared["feature_weights"]) == (3, None, None)
    fruit.refuses("configure fruit")
    assert "euclidean" in fruit.refuses("configure fruit --metric straight")


def test_class_weights_name_classes_of_any_type(cli, db):
    collection = db.create("c", [[0], [1]], ["1", "2"])
    cli("configure c --class-weights 1=2,2=0.5")
    assert collection.settings.class_weights == {"1": 2, "2": 0.5}


def test_upkeep_prints_the_description(fruit):
    assert fruit("refit fruit --json").json["generation"] == 2
    assert fruit("build-index fruit --json").json["instances"] == 6
    assert fruit("distribute fruit --json").json["shards"] == []
    assert "--coverage 0.99 needs" in fruit.refuses("calibrate fruit --coverage 0.99")
    assert fruit("calibrate fruit --coverage 0.5 --json").json["calibration"]


def test_predict_adds_what_was_calibrated(cli, db):
    sites = [{"site": i % 10} for i in range(40)]
    db.create("kind", [[i] for i in range(40)], ["a"] * 20 + ["b"] * 20, metadata=sites)
    size = db.create("size", [[i] for i in range(40)], [i % 3 / 2 for i in range(40)])
    assert "`ibldb calibrate NAME --coverage 0.9`" in cli.refuses("predict kind 3 --label-set")
    assert "of each class on new groups of 'site'" in cli("calibrate kind --per-class --groups site").out
    assert cli("predict kind 3 --label-set").out.splitlines() == ["0,prediction,label_set", '3,a,"[""a""]"']
    cli("calibrate size --time 0")
    low, high = size.predict_interval([[3]])[0].tolist()
    assert cli("predict size 3 --interval").out.splitlines()[1].endswith(f",{low},{high}")
    assert cli("predict size 3 --interval --json").json[0]["interval"] == [low, high]
    assert "Use --interval" in cli.refuses("predict size 3 --label-set")


def test_db_stands_before_or_after_the_command_and_beats_the_variable(fruit, url, monkeypatch):
    monkeypatch.setenv("IBLDB_URL", "mysql://unusable")
    assert fruit(f"--db {url} list").out == fruit(f"list --db {url}").out
    assert "Give it once" in fruit.attempt(f"--db mysql://unusable migrate --db {url}").err
    fruit.refuses("list")


def test_doctor_fails_until_the_damage_is_mended(fruit, sql):
    assert fruit("doctor --json").json["ok"]
    sql("TRUNCATE ibldb.points_1_odd, ibldb.points_1_even")
    run = fruit.attempt("doctor")
    assert run.status == 1
    assert "--fix" in run.out
    fruit("doctor --fix")


def test_the_embedded_server_is_started_bare_and_stopped(offline, monkeypatch):
    with reachable_folder() as folder:
        home = folder / "home"
        assert not offline(f"server status --db {home} --json").json["running"]
        assert not home.exists()
        try:
            started = offline(f"--db {home} server start --json").json
            process = psutil.Process(started["pid"])
            monkeypatch.setenv("IBLDB_HOME", str(home))
            url = offline("server url").out.strip()
            with psycopg.connect(url) as connection:
                assert connection.execute("SELECT to_regnamespace('ibldb')").fetchone() == (None,)
            monkeypatch.setenv("IBLDB_URL", url)
            assert "running" in offline("server status").out
            assert "folder" in offline.refuses(f"server stop --db {url}")
        finally:
            offline(f"server --db {home} stop")
        assert not is_running(process)


def test_k_is_read_as_the_first_release_read_it(fruit, db):
    fruit("configure fruit -k 2.0")
    assert db.open("fruit").settings.k == 2
    run = fruit.attempt("configure fruit -k 2.5")
    assert (run.status, "--k: it must be an integer or none, not '2.5'." in run.err) == (2, True), run.err
