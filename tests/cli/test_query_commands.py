import sys
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from ibldb.io import table


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(table, "_CHUNK_ROWS", 2)


def test_predict_keeps_the_input_as_it_was_spelled(fruit):
    Path("new.csv").write_text('Weight,note,colour\n1.50e2,"007, or so",red\nNA,,yellow\n')
    assert fruit("predict fruit new.csv").out == (
        'Weight,note,colour,prediction\n1.50e2,"007, or so",red,apple\nNA,,yellow,banana\n'
    )


def test_an_input_column_called_prediction_is_kept(fruit):
    Path("new.csv").write_text("colour,weight,prediction,proba_apple\nred,150,mine,x\n")
    run = fruit("predict fruit new.csv --proba")
    assert run.out.splitlines() == [
        "colour,weight,prediction,proba_apple,prediction_2,proba_apple_2,proba_banana",
        "red,150,mine,x,apple,1.0,0.0",
    ]
    assert "'prediction_2'" in run.err


def test_a_tied_vote_goes_to_the_nearer_class_with_shares_too(cli, db):
    db.create("c", [[0], [10]], ["z", "a"], k=2)
    [row] = cli("predict c 1 --proba").rows
    assert row["prediction"] == "z"
    assert float(row["proba_z"]) > float(row["proba_a"]) == 0.5


def test_classes_that_print_alike_keep_their_own_shares(cli, db):
    db.create("c", [[0], [1]], [1, "1"], k=1)
    assert cli("predict c 0 --proba --json").json[0]["probabilities"] == {"1": 1, '"1"': 0}


def test_warnings_are_summed_up_over_all_chunks(fruit, small_chunks):
    Path("new.csv").write_text("colour,weight\nblue,\nred,150\npink,110\n?,?\n?,?\n")
    run = fruit("predict fruit new.csv --proba")
    assert run.column("prediction") == ["", "apple", "banana", "", ""]
    assert run.column("proba_apple")[0] == ""
    assert run.err.count("\n") == 1
    assert run.err.startswith("Notice: No answer for 3 queries")
    assert "['blue', 'pink']" in run.err


def test_a_late_bad_row_is_named_and_leaves_no_output_file(fruit, small_chunks):
    Path("new.csv").write_text("colour,weight\n" + "red,150\n" * 5 + "red,heavy\n")
    assert "line 7 of new.csv" in fruit.refuses("predict fruit new.csv -o out.csv")
    assert sorted(path.name for path in Path().iterdir()) == ["fruit.csv", "new.csv"]


def test_the_suffix_of_the_output_picks_its_format(fruit):
    assert fruit("predict fruit fruit.csv -o out.parquet --json").json == {"output": "out.parquet", "rows": 6}
    assert pq.read_table("out.parquet")["prediction"].to_pylist() == ["apple"] * 3 + ["banana"] * 3


def test_a_file_without_rows_gives_a_header_and_still_checks_the_flags(fruit):
    Path("new.csv").write_text("colour,weight\n")
    assert fruit("predict fruit new.csv").out == "colour,weight,prediction\n"
    assert fruit("predict fruit new.csv --json").json == []
    fruit.refuses("predict fruit new.csv -k 0")


def test_no_answer_is_null_in_json(cli, db):
    db.create("c", [[0], [1]], [0.5, 1.5], max_distance=1)
    run = cli("predict c 100 --json")
    assert run.json == [{"query": {"0": "100"}, "prediction": None, "probabilities": None}]
    assert "--max-distance 1" in run.err
    assert cli("explain c 100 --json").json[0]["value"] is None
    assert cli("predict c 100 --max-distance none").column("prediction") == ["1.0"]
    assert "--proba" in cli.refuses("predict c 1 --proba")


def test_an_empty_collection_answers_nothing(cli, db):
    db.create("c", target="kind")
    run = cli("predict c fruit.csv --proba")
    assert run.column("prediction") == [""] * 6
    assert "empty" in run.err
    assert cli("neighbors c fruit.csv --json").json == cli("lookup c fruit.csv --json").json == [[]] * 6


def test_neighbours_are_numbered_by_their_query(fruit, small_chunks):
    run = fruit("neighbors fruit fruit.csv -k 1")
    assert run.out.splitlines()[0] == "query,id,distance,target,colour,weight,metadata"
    assert run.column("query") == list("123456")
    assert run.column("id") == ["a1", "a2", "a3", "b1", "b2", "b3"]


def test_lookup_finds_exact_matches_and_counts_the_rest(fruit):
    features, metadata = {"colour": "red", "weight": 150}, {"shop": "north"}
    assert fruit("lookup fruit colour=red weight=150.0 --json").json == [
        [{"id": "a1", "features": features, "target": "apple", "metadata": metadata}]
    ]
    run = fruit("lookup fruit fruit.csv --where shop=north")
    assert run.column("query") == ["1", "3", "4"]
    assert "3 queries" in run.err


def test_explain_takes_pairs_and_refuses_a_misspelt_column(fruit):
    assert fruit("explain fruit Colour=red weight=155").out.startswith("Prediction: apple\nVote: apple 100%")
    assert fruit("explain fruit weight=112 --json").json[0]["query"] == {"colour": None, "weight": 112}
    assert "Did you mean 'weight'" in fruit.refuses("explain fruit wieght=155")
    assert "'heavy'" in fruit.refuses("explain fruit weight=heavy")
    assert "twice" in fruit.refuses("explain fruit weight=1 weight=2")


def test_an_array_query_is_spelled_in_any_way(cli, db):
    db.create("c", [[-1.5, 2], [2, -1.5]], ["a", "b"], k=1)
    for query in ("-1.5 2", "-1.5,2", "[-1.5,2]", "1=2 0=-1.5"):
        assert cli(f"explain c {query} --json").json[0]["query"] == [-1.5, 2]
    assert "2 features" in cli.refuses("explain c 1 2 3")
    assert "no feature '5'" in cli.refuses("explain c 0=1 5=2")


def test_filters_are_conditions_or_json(cli, db):
    metadata = [{"year": 2019}, {"year": "2020"}, {"year": 2020, "site": "x"}, {"year": 2021, "site": "x"}]
    db.create("c", [[0], [1], [2], [3]], list("abcd"), metadata=metadata)

    def found(*filters):
        return "".join(cli("neighbors c 0", *(f"--where={text}" for text in filters)).column("target"))

    assert found("year=2020") == "bc"
    assert found('year="2020"') == "b"
    assert found("year!=2020") == "ad"
    assert found("year>=2020", "site=x") == found('{"year": {"$gte": 2020}}') == "cd"
    assert "JSON" in cli.refuses("neighbors c 0 --where {year:1}")
    assert "key=value" in cli.refuses("neighbors c 0 --where year")


def test_a_version_in_the_metadata_flag_is_stored_as_written(cli, db, tmp_path):
    (tmp_path / "rows.csv").write_text("x,y\n1,a\n2,b\n")
    cli("load c --target y --metadata old=2.1,new=2.10,code=41E3", str(tmp_path / "rows.csv"))
    assert db.open("c").get(0)[0].metadata == {"old": 2.1, "new": "2.10", "code": "41E3"}


def test_a_filter_on_the_target_is_pointed_out(fruit):
    assert "--metadata-columns" in fruit.refuses("predict fruit weight=150 --where kind=apple")


def test_a_terminal_gets_tables_and_no_escapes(cli, db, monkeypatch):
    label = "[bold]\x1b[2Jx"
    db.create(label, [{"size": 1234.5, "kind": label}], target="kind")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert cli("get", label, 0).out.split() == ["id", "target", "size", "0", "[bold]\\x1b[2Jx", "1234.5"]
    for command in ("predict", "neighbors", "explain"):
        assert "[bold]\\x1b[2Jx" in cli(command, label, "size=1").out
    assert "\x1b" not in cli("list").out + cli("describe", label).out + cli("drop", label).out


def test_text_does_not_become_a_formula(cli, db):
    db.create("c", [[0]], ["=1+1"])
    assert cli("predict c 0").column("prediction") == ["'=1+1"]


def test_filters_compare_times_and_read_the_files_own_spelling(cli):
    Path("log.csv").write_text(
        "x;day;rate;kind\n0;25/01/2025;1,5;a\n1;03/02/2025;2,5;b\n2;01/03/2025;10,5;c\n"
    )
    cli("load c log.csv --target kind --metadata-columns day,rate")

    def found(condition):
        return "".join(cli("neighbors c x=0 --where", condition).column("target"))

    assert found("day>=2025-02-01") == found("day>=01/02/2025") == found("rate>2") == "bc"
    assert found("day=2025-02-03 00:00") == found("day=03/02/2025") == found("rate=2,5") == "b"
    assert "a date or a time" in cli.refuses("neighbors c x=0 --where day<yesterday")


def test_a_mistyped_column_is_refused(fruit, small_chunks):
    Path("new.jsonl").write_text('{"colour": "red", "wieght": 150}\n' * 5)
    for command in ("predict", "neighbors", "lookup", "explain"):
        assert "no value for 'weight' in line 1 of new.jsonl, but one for 'wieght'" in fruit.refuses(
            f"{command} fruit new.jsonl"
        )
