import os
import signal
import subprocess
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path

import psycopg
import pytest

import ibldb

PROGRAM = [sys.executable, "-m", "ibldb.cli"]


def start(*arguments, **streams):
    environment = os.environ | {"PYTHONPATH": str(Path(ibldb.__file__).parent.parent)}
    # A test run in the background inherits an ignored SIGINT, and would hand it on.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return subprocess.Popen(
            [*PROGRAM, *arguments], stderr=subprocess.PIPE, text=True, env=environment, **streams
        )
    finally:
        signal.signal(signal.SIGINT, before)


def test_help_loads_neither_numpy_nor_a_driver():
    script = "import sys, ibldb.cli; ibldb.cli.main(['--help']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "predict" in loaded
    assert not {"numpy", "psycopg", "sqlalchemy"} & set(loaded.split())


def test_the_version_and_the_bare_name_need_no_database(offline):
    assert offline("--version").out == f"ibldb {ibldb.__version__}\n"
    assert "predict" in offline("").out
    assert "status" in offline("server").out


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("predcit", "Did you mean 'predict'"),
        ("predict", "NAME"),
        ("load c f.csv --taget x", "--target"),
        ("predict c f.csv -k many", "integer"),
        ("server restart", "ibldb server --help"),
        ("load c", "FILE"),
    ],
)
def test_a_usage_error_is_one_line(offline, line, named):
    assert named in offline.refuses(line)


def test_a_file_that_cannot_be_used_is_one_line(fruit):
    Path("junk.parquet").write_bytes(b"PAR1\x15junk")
    assert "Did you mean 'fruit.csv'" in fruit.refuses("predict fruit friut.csv")
    assert "folder" in fruit.refuses("predict fruit .")
    assert "damaged" in fruit.refuses("load c junk.parquet --target kind")
    assert "Cannot write" in fruit.refuses("predict fruit fruit.csv -o absent/out.csv")
    assert "\x1b" not in fruit.refuses("predict fruit", "a\x1b[2J\nb.csv")


def test_no_password_is_printed(fruit, tmp_path):
    url = f"postgresql://me:s3cret@/db?host={tmp_path}"
    long = url.replace("s3cret", "s3cret" * 20)
    for line in (
        f"list --db {url}",
        f"list {url}",
        url,
        f"describe {url}",
        f"describe {long}",
        f"load c {url}",
    ):
        assert "s3c" not in fruit.refuses(line)


def test_closed_output_is_one_line(offline):
    with redirect_stdout(None):
        assert "closed" in offline.refuses("--version")


def test_a_closed_pipe_ends_the_run_in_silence(fruit):
    with start("predict", "fruit", "fruit.csv", stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_load_stores_nothing(fruit, db, url, sql, sent):
    Path("more.csv").write_text("code,colour,weight,kind\np1,red,40,plum\np2,red,45,plum\n")
    with psycopg.connect(url) as holder:
        # The load then stands still with its instances written and its points not.
        holder.execute("LOCK ibldb.points_1_odd, ibldb.points_1_even IN SHARE MODE")
        process = start("load", "fruit", "more.csv", "--append")
        waiting = (
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'"
        )
        while process.poll() is None and not sql(waiting):
            time.sleep(0.02)
        process.send_signal(sent)
        message = process.communicate(timeout=60)[1]
    assert (process.returncode, message) == (130, "Error: Interrupted. Unfinished work was undone.\n")
    assert len(db.open("fruit")) == 6
    assert "now has 8" in fruit("load fruit more.csv --append").out
