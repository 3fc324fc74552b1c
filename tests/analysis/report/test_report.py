import subprocess
import sys
from dataclasses import replace
from html.parser import HTMLParser

import matplotlib
import numpy as np
import pytest

import ibldb
from ibldb.errors import InvalidInput

AWKWARD = ["<script>x</script>", r"$a_$ \b", "ペンギン"]
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


class Page(HTMLParser):
    """What a browser would make of a saved result."""

    def __init__(self, result, folder):
        super().__init__()
        self.tags, self.links, self.words, self.plotted, self._in_plot = [], [], [], [], False
        result.save(folder / "report.html")
        self.source = (folder / "report.html").read_text(encoding="utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]
        self._in_plot |= tag == "svg"

    def handle_endtag(self, tag):
        self._in_plot &= tag != "svg"

    def handle_data(self, data):
        (self.plotted if self._in_plot else self.words).append(data)

    @property
    def is_self_contained(self):
        local = all(link.startswith(("#", "data:")) for link in self.links)
        return local and "http://" not in self.source and not {"script", "link"} & set(self.tags)


@pytest.fixture(scope="module")
def awkward(shared_db):
    rng = np.random.default_rng(0)
    rows = [{**{name: i % 3 + rng.normal() for name in AWKWARD}, "label": AWKWARD[i % 3]} for i in range(60)]
    return shared_db.create("awkward", rows, target="label")


def test_classes_stay_text_in_the_confusion_matrix(awkward, tmp_path):
    result = ibldb.evaluate(awkward)
    page = Page(result, tmp_path)
    assert page.is_self_contained
    assert {"<script>x</sc...", *AWKWARD[1:], str(result.confusion[0][0])} <= set(page.plotted)
    assert {AWKWARD[0], "logistic regression"} <= set(page.words)


def test_a_diagnosis_shows_its_verdicts_and_four_plots(awkward, tmp_path):
    result = ibldb.diagnose(awkward)
    page = Page(result, tmp_path)
    assert page.is_self_contained
    assert page.tags.count("svg") == 4
    assert {*AWKWARD, "distance", "instances"} <= set(page.plotted)
    assert {*AWKWARD, *(check.reason for check in result.checks)} <= set(page.words)


def test_a_grid_has_a_line_against_k_for_each_other_choice(awkward, tmp_path):
    page = Page(ibldb.tune(awkward, k=range(1, 6), weights=["uniform", "distance"]), tmp_path)
    assert {"k", "weights=uniform", "weights=distance"} <= set(page.plotted)
    assert Page(ibldb.tune(awkward, metric=["manhattan"]), tmp_path).tags.count("svg") == 0


def test_a_learned_distance_shows_its_feature_weights(awkward, tmp_path):
    page = Page(ibldb.tune(awkward, holdout=0.3), tmp_path)
    assert page.is_self_contained
    assert {*AWKWARD, "weight", "k"} <= set(page.plotted)


def test_regression_shows_residuals_whatever_the_users_matplotlib_settings(shared_db, tmp_path):
    X = np.random.default_rng(0).normal(size=(50, 2))
    result = ibldb.evaluate(shared_db.create("amounts", X, X[:, 0]))
    had_pyplot = "matplotlib.pyplot" in sys.modules
    with matplotlib.rc_context({"text.usetex": True, "svg.fonttype": "path"}):
        before = dict(dict.items(matplotlib.rcParams))
        assert "actual − predicted" in Page(result, tmp_path).plotted
        assert dict(dict.items(matplotlib.rcParams)) == before
    assert ("matplotlib.pyplot" in sys.modules) == had_pyplot


def test_many_features_and_classes_keep_the_page_short(shared_db, awkward, tmp_path):
    rng = np.random.default_rng(0)
    wide = shared_db.create("wide", rng.normal(size=(24, 784)), ["a", "b"] * 12)
    counts = rng.poisson(0.05 + 9 * np.eye(200)).tolist()
    many = replace(ibldb.evaluate(awkward), classes=[f"c{i}" for i in range(200)], confusion=counts)
    for result in (ibldb.diagnose(wide), many):
        page = Page(result, tmp_path)
        assert page.tags.count("text") < 150
        assert page.tags.count("tr") < 40
        assert len(page.source) < 500_000


def test_a_tiny_collection_still_gets_a_page_and_bad_paths_are_refused(db, tmp_path):
    result = ibldb.diagnose(db.create("tiny", [[1], [2]], ["a", "b"]))
    assert "Coverage" in Page(result, tmp_path).words
    for path, message in [
        (tmp_path / "data.csv", ".html"),
        (None, ".html"),
        (tmp_path / "a/b.html", "folder"),
    ]:
        with pytest.raises(InvalidInput, match=message):
            result.save(path)
    assert [path.name for path in tmp_path.iterdir()] == ["report.html"]


def test_the_analyses_load_without_matplotlib():
    code = (
        "import sys; from ibldb import evaluate, tune; "
        "from ibldb.analysis.auditing import Audit, audit; from ibldb.analysis.diagnosis import Diagnosis, diagnose; "
        "assert callable(audit) and callable(diagnose) and 'matplotlib' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
