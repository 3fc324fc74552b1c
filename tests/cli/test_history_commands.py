"""history, undo, forget and --as-of."""

QUERY = "colour=yellow weight=120"


def test_a_mistake_is_found_replayed_and_undone(fruit):
    assert "`ibldb configure NAME --history-days 30`" in fruit.refuses("history fruit")
    fruit("configure fruit --history-days 7")
    fruit("relabel fruit b1=apple b2=apple b3=apple")
    lines = fruit("history fruit").out.splitlines()
    assert ("relabel" in lines[1], lines[2].endswith("history_days: none -> 7")) == (True, True)
    assert fruit("history fruit b1").out.endswith("b1: banana -> apple\n")
    newest, first = fruit("history fruit --json").json
    assert fruit("history fruit --limit 1 --json").json == [newest]
    for moment in (1, first["at"]):
        (row,) = fruit(f"predict fruit {QUERY} --proba --as-of {moment}").rows
        assert (row["prediction"], float(row["proba_banana"])) == ("banana", 1)
    assert fruit(f"lookup fruit {QUERY} --as-of 1").column("target") == ["banana"]
    assert "time zone such as 2025-04-03T14:30Z" in fruit.refuses(f"explain fruit {QUERY} --as-of 2025-04-03")
    assert "--as-of" in fruit.refuses(f"neighbors fruit {QUERY} --as-of yesterday")
    assert fruit("undo fruit 2").out == "Undid change 2 to 3 instances of fruit.\n"
    assert fruit(f"predict fruit {QUERY}").column("prediction") == ["banana"]
    assert "'b1' (by change 3)" in fruit.refuses("undo fruit 2")
    fruit("configure fruit --history-days none")
    assert "keeps no history" in fruit.refuses("undo fruit 3")


def test_forget_finds_the_type_of_a_deleted_id(cli, db):
    c = db.create("c", [[0], [1]], ["a", "b"], ids=["7", "x"], history_days=1)
    c.delete("7")
    assert cli("history c 7").out.splitlines()[1].endswith("7: removed, was a")
    assert cli("forget c 7 --json").json == {"name": "c", "forgotten": 1}
    assert c.history("7") == []
