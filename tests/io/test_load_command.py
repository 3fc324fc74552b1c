"""Published forms of file, all the way into a collection."""

import pytest

from ibldb.cli import main
from tests.io.loading import write

KEEL = "@relation r\n@attribute n real [0, 9]\n@attribute y {a, b}\n@inputs n\n@outputs y\n@data\n1, a\n4, b"
FILES = {
    "spaces.txt": ("len wid y\n1.5  2.0 a\n3.5 14.0 b", "--target y", {"len": 3.5, "wid": 14}, "b"),
    "r.txt": ('"len" "y"\n"1" 1.5 "a"\n"2" 3.5 "b"', "--target y", {"len": 3.5}, "b"),
    "keel.dat": (KEEL, "", {"n": 4}, "b"),
    "libsvm": ("+1 1:0.5 3:2\n-1 2:1.5", "", {"1": 0, "2": 1.5, "3": 0}, -1),
    "orange.tab": ("sky\tgo\ndiscrete\tdiscrete\n\tclass\nclear\tyes\nwet\tno", "", {"sky": "wet"}, "no"),
    "nested.jsonl": ('{"f":{"a":1,"b":2},"y":"p"}', "--target y", {"f": {"a": 1, "b": 2}}, "p"),
    "sum.csv": ("op,n\nadd,1\nmul,2\nsum,3", "--target op --last-row data", {"n": 3}, "sum"),
}


@pytest.mark.parametrize("name", FILES)
def test_the_command_loads_it_and_its_rows_are_found(db, url, tmp_path, monkeypatch, capsys, name):
    content, flags, features, target = FILES[name]
    monkeypatch.setenv("IBLDB_URL", url)
    path = str(write(tmp_path, content, name))
    for more in ([], ["--append"]):
        assert main(["load", "rows", path, *flags.split(), *more]) == 0
        assert "Notice" not in capsys.readouterr().err
    assert [instance.target for instance in db.open("rows").lookup(features)[0]] == [target] * 2


def test_a_refusal_names_the_flag(url, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("IBLDB_URL", url)
    path = str(write(tmp_path, "red,red,small,ok\nred,blue,big,bad"))
    assert main(["load", "rows", path, "--target", "3"]) == 1
    assert "--header-line 0" in capsys.readouterr().err


def test_predictions_stay_under_their_heading_beside_an_object(url, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("IBLDB_URL", url)
    path = str(write(tmp_path, FILES["nested.jsonl"][0], "a.jsonl"))
    assert main(["load", "rows", path, "--target", "y"]) == 0
    capsys.readouterr()
    assert main(["predict", "rows", path]) == 0
    assert capsys.readouterr().out == 'f,y,prediction\n"{""a"": 1, ""b"": 2}",p,p\n'
