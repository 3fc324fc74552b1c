from pathlib import Path

import numpy as np
import pytest


@pytest.fixture
def blobs(db):
    """Two classes far apart, with one wrong label on the instance 0."""
    labels = np.arange(60) % 2
    points = np.random.default_rng(0).normal(size=(60, 2)) + 10 * labels[:, None]
    labels[0] = 1
    return db.create("blobs", points, labels, task="classification", k=1)


def test_evaluate_prints_the_score_beside_the_baselines(cli, blobs):
    assert "majority" in cli("evaluate blobs --cv 3").out
    assert cli("evaluate blobs --holdout 0.25 --seed 1 --json").json["tested"] == 15
    assert "--cv 100 needs" in cli.refuses("evaluate blobs --cv 100")
    found = cli("evaluate blobs --scoring roc_auc --positive 1 --json").json
    assert (found["measure"], found["positive"], len(found["probabilities"])) == ("AUC", 1, 60)


def test_evaluate_takes_a_test_file(fruit):
    assert fruit("evaluate fruit --test fruit.csv --json").json["tested"] == 6


def test_tune_changes_nothing_unless_applied(cli, blobs):
    result = cli("tune blobs -k 3-5,9 --weights uniform,distance --json").json
    assert (len(result["candidates"]), result["applied"], blobs.settings.k) == (8, False, 1)
    cli("tune blobs -k 3-5,9 --weights uniform,distance --apply")
    assert blobs.settings.k == result["best"]["k"]
    assert "rising range" in cli.refuses("tune blobs -k 9-3")


def test_diagnose_takes_domains_and_writes_a_report(cli, blobs):
    assert "folder" in cli.refuses("diagnose blobs --report absent/page.html")
    assert "1..10" in cli.refuses("diagnose blobs --domains 0=5")
    assert cli("diagnose blobs --domains 0=-5..15,1=-5..15 --report page.html --json").json["name"] == "blobs"
    assert "<html" in Path("page.html").read_text()


def test_advice_names_commands(cli, db):
    points = np.random.default_rng(0).normal(size=(200, 2)) * [1, 1000]
    db.create("c", points, points[:, 0] > 0)
    assert "`ibldb configure NAME --scale standard`" in cli("diagnose c").out


def test_relabel_takes_back_what_audit_writes(cli, blobs):
    cli("audit blobs -o suspects.csv")
    assert cli("audit blobs -o -").out == Path("suspects.csv").read_text()
    cli("relabel blobs suspects.csv")
    assert repr([found.target for found in blobs.get(range(60))]) == repr([0, 1] * 30)
