"""The examples run as scripts, reach their results, and leave the user's database as it was."""

import re
import runpy
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture
def run(db, tmp_path, monkeypatch, capsys):
    """Runs an example beside collections that have the obvious names, and returns what it printed."""
    names = ["diabetes", "digits", "penguins"]
    for name in names:
        db.create(name, [[0]], ["mine"])
    monkeypatch.setenv("IBLDB_URL", db.url)
    monkeypatch.chdir(tmp_path)

    def run(script):
        monkeypatch.setattr(sys, "argv", [script])
        runpy.run_path(str(EXAMPLES / script), run_name="__main__")
        assert {name: db.open(name).classes for name in db.names()} == {name: ["mine"] for name in names}
        return capsys.readouterr().out

    return run


def number(label, output):
    return float(re.search(rf"{label}:? ([\d.]+)", output)[1])


def test_digits_are_looked_up_and_recognised_on_every_run(run):
    output = run("digits.py")
    assert "id 0, which is a" in output
    assert "0 matches" in output
    assert output.count("at distance") >= 3
    assert number("held-out images", output) > 97
    assert run("digits.py") == output


def test_penguins_are_tuned_and_reported(run, tmp_path):
    output = run("penguins.py")
    assert number("Held-out accuracy to expect", output) > 0.97
    assert "Prediction: Chinstrap" in output
    assert "bill_length_mm" in (tmp_path / "penguins.html").read_text()


def test_intervals_hold_the_truth_as_often_as_promised(run):
    output = run("intervals.py")
    assert 85 < number("Coverage", output) < 96
    assert number("RMSE", output) < 0.85 * number("against", output)
