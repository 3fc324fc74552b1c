"""Whatever a command says names flags and commands, and never Python's keywords and methods."""

import ast
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

import ibldb
from ibldb.cli import spelling
from ibldb.cli.app import build
from ibldb.cli.spelling import spelled, spelled_message
from ibldb.errors import InvalidInput
from ibldb.repository.indexes import base

# A call, a keyword with its value, or an option's name with an underscore.
PYTHON = re.compile(
    r"\w\(\w*[)=]|\b(?:c|db)\.\w|[a-z]=(?:[\"'{\[ .,]|True|False)|DataFrame"
    r"|(?:class|feature)_weights|sample_weight|id_column|metadata_columns|max_distance|header_line|date_order|last_row"
)
FILES = {
    "days.csv": "day,kind\n03/04/2025,a\n05/06/2025,b\n",
    "marks.csv": "size;kind\n1,234;a\n2,345;b\n",
    "mixed.csv": "size,kind\n" + "".join(f"{i}.5,a\n" for i in range(60)) + "heavy,b\n",
    "gap.csv": "size,kind\n1,a\n2,NA\n",
    "sizes.csv": "x,y\n" + "".join(f"{i},{i}.5\n" for i in range(9)),
}
MISTAKES = {
    "load c fruit.csv": "--target",
    "load c fruit.csv --target weight": "--task classification or --task regression",
    "load c fruit.csv --target kind --task guess": "--task",
    "load c fruit.csv --target knid": "--target",
    "load c fruit.csv --target kind --id-column kind": "--id-column",
    "load c fruit.csv --target kind --ignore kind": "--ignore",
    "load c fruit.csv --target kind --metadata-columns shp": "--metadata-columns",
    "load c fruit.csv --target kind --sample-weight heft": "--sample-weight",
    "load c fruit.csv --target kind --p 3": "--p applies to --metric minkowski",
    "load c fruit.csv --target kind --aggregate median": "--aggregate median",
    "load c fruit.csv --target kind --header-line -1": "--header-line",
    "load c fruit.csv --target kind --delimiter ;;": "--delimiter tab",
    "load c fruit.csv --target kind --encoding klingon": "--encoding utf-8",
    "load c fruit.csv --target kind --last-row sum": "--last-row",
    "load c fruit.csv --target kind --format doc": "--format",
    "load c days.csv --target kind": "--date-order dmy",
    "load c marks.csv --target kind": "--decimal ','",
    "load c mixed.csv --target kind": "--kinds size=category",
    "load c gap.csv --target kind": "--missing ''",
    "load c x.npy": "--y",
    "load c x.npy --y fruit.csv": "--target",
    "load c x.npy --target kind": "--target",
    "load fruit fruit.csv --target kind": "--append",
    "load fruit fruit.csv --append": "--append --replace",
    "predict fruit weight=1 -k 0": "--k must",
    "predict fruit weight=1 --max-distance far": "--max-distance",
    "predict fruit weight=1 --class-weights aple=2": "--class-weights",
    "predict fruit weight=1 --search fast": "--search",
    "predict fruit weight=1 --where kind=apple": "--metadata-columns",
    "predict sizes x=1 --proba": "--proba",
    "predict sizes x=1 --class-weights balanced": "--sample-weight",
    "configure fruit --feature-weights wieght=2": "--feature-weights",
    "configure fruit --feature-weights weight": "--feature-weights",
    "configure fruit --projection {}": "`ibldb tune NAME`",
    "calibrate fruit --coverage 2": "--coverage",
    "delete fruit": "`ibldb drop NAME`",
    "get fruit 1": "Check the id.",
    "evaluate fruit --cv many": "--cv",
    "evaluate fruit --cv 3 --holdout 0.5": "--holdout",
    "evaluate fruit --holdout 2": "--holdout",
    "evaluate fruit --groups owner": "--groups",
    "evaluate fruit --time shop --cv loo": "--time",
    "evaluate fruit --seed -1": "--seed",
    "tune fruit -k 0": "--k",
    "diagnose sizes --domains z=1..2": "--domains",
    "evaluate fruit --time weight --cv 9000": "--cv",
    "load c fruit.csv --target kind --smoothing -1": "--smoothing must",
    "list --db mysql://host/db": "URL",
}


def test_mistakes_are_explained_in_flags(fruit):
    for name, content in FILES.items():
        Path(name).write_text(content)
    np.save("x.npy", [[1.5], [2.5]])
    fruit("load sizes sizes.csv --target y")
    said = {line: fruit.refuses(line) for line in MISTAKES}
    assert {
        line: text for line, text in said.items() if MISTAKES[line] not in text or PYTHON.search(text)
    } == {}


def test_a_notice_is_in_flags(fruit):
    assert "Notice: --where filters by" in fruit("predict fruit weight=1 --where shp=north").err


def test_a_stored_reason_is_spelled_for_its_reader(cli, db, monkeypatch):
    monkeypatch.setattr(base, "WORTHWHILE_POINTS", 1)
    cli("load c fruit.csv --target kind --no-index")
    assert "--no-index defers the index until `ibldb build-index NAME`" in cli("describe c").out
    assert db.open("c").describe().search_reason == "index=False defers the index until build_index()"


def test_users_own_text_is_not_reworded(cli, db):
    db.create("c", [{"k=5, refit()": 1, "y": "replace=True"}], target="y")
    assert "k=5, refit()" in cli("describe c").out
    assert "Prediction: replace=True" in cli("explain c 1").out


@pytest.mark.parametrize(
    ("python", "shell"),
    [
        ('task="regression"', "--task regression"),
        ("header_line=0", "--header-line 0"),
        ('kinds={"zip code": "category"}', "--kinds 'zip code=category'"),
        ('kinds={"size": ["S", "M", "L"]}', "--kinds 'size=S<M<L'"),
        ('delimiter=";"', "--delimiter ';'"),
        ('decimal="."', "--decimal '.'"),
        ('missing=""', "--missing ''"),
        ("configure(index=False)", "`ibldb configure NAME --no-index`"),
        ("call refit()", "run `ibldb refit NAME`"),
    ],
)
def test_keywords_and_calls_become_flags_and_commands(python, shell):
    assert spelled(f"Try {python}.") == f"Try {shell}."


@pytest.mark.parametrize(
    "prose",
    [
        "There is no column 'max_distance', 'k=5' or \"it's refit()\".",
        "The value 'where k=5 and then more than fits... is long.",
        "Cannot read sample_weight.csv, data/k=5/rows.csv or old-max_distance.",
        "Raise work_mem, or set hnsw.ef_search=40 and call len().",
        "Give it time, add rows, and test where it matters.",
    ],
)
def test_quoted_values_paths_and_ordinary_words_stay(prose):
    assert spelled_message(prose) == prose


def test_only_the_words_that_an_error_carries_become_flags():
    error = pickle.loads(pickle.dumps(InvalidInput("Give sheet a sheet's name, in time.", options=["sheet"])))
    assert spelled_message(str(error), error.options) == "Give --sheet a sheet's name, in time."


def test_advice_is_spelled_wherever_it_goes_and_columns_keep_their_names(cli, db):
    random = np.random.default_rng(0)
    columns = {name: random.random(200) for name in ("max_distance", "k=5", "refit()", "a", "b", "c")}
    db.create("c", columns, columns["max_distance"] > 0.5)
    printed = cli("diagnose c --report report.html").out
    advice = " ".join(advice["text"] for advice in cli("diagnose c --json").json["advice"])
    for said in (printed, advice, Path("report.html").read_text()):
        assert "`ibldb tune NAME --apply`" in said
        assert "Counting too little: feature max_distance" in said
        assert not re.search("--max-distance|--k 5|ibldb refit", said)


def test_every_flag_and_command_that_is_spelled_exists():
    commands = build().commands
    parameters = [parameter for command in commands.values() for parameter in command.params]
    assert set(map(spelling.flag, spelling.FLAGS)) <= {flag for p in parameters for flag in p.opts}
    methods = spelling.COLLECTION_COMMANDS | spelling.DATABASE_COMMANDS
    assert {method.replace("_", "-") for method in methods} <= commands.keys()


def test_the_library_still_says_each_remedy_that_the_command_rewords():
    paths = [path for path in Path(ibldb.__file__).parent.rglob("*.py") if path.parent.name != "cli"]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text())))
    said = "\n".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
    # A message may take its first word from a variable.
    assert [remedy for remedy in spelling.REMEDIES if remedy.split(" ", 1)[-1] not in said] == []
