from pathlib import Path

import pytest


def test_get_lists_instances_in_the_order_asked(fruit):
    assert fruit("get fruit b1 a1").column("target") == ["banana", "apple"]
    assert "'zz'" in fruit.refuses("get fruit a1 zz")


def test_digits_find_the_id_whichever_type_it_has(cli, db):
    db.create("c", [[0], [1], [2], [3], [4]], list("abcde"), ids=[1, "2", "007", -4, "1"])
    found = cli('get c 1 2 007 -4 "1" --json').json
    assert [instance["id"] for instance in found] == [1, "2", "007", -4, "1"]


@pytest.mark.parametrize(
    ("stored", "word", "expected"),
    [([1, 2], "2", 2), (["1", "2"], "3", "3"), ([True, False], "false", False), (["EU", "NA"], "NA", "NA")],
)
def test_a_typed_target_takes_the_type_of_the_classes(cli, db, stored, word, expected):
    collection = db.create("c", [[0], [1]], stored, task="classification")
    cli(f"relabel c 0={word}")
    assert repr(collection.get(0)[0].target) == repr(expected)


def test_a_new_class_is_pointed_out(fruit):
    assert fruit("relabel fruit a1=banana").err == ""
    assert "'aple'" in fruit("relabel fruit a1=aple").err


def test_correct_takes_a_row_or_a_file(fruit, db):
    row = "colour=red weight=155"
    made = fruit(f"correct fruit code=c1 {row} --to banana --metadata by=ann --json").json
    assert made == {"name": "fruit", "corrected": 1, "ids": ["c1"]}
    assert fruit(f"predict fruit {row}").column("prediction") == ["banana"]
    assert db.open("fruit").get("c1")[0].metadata == {"by": "ann"}
    Path("fixes.csv").write_text("code,colour,weight,kind\nc1,red,155,plum\na1,red,150,aple\n")
    run = fruit("correct fruit fixes.csv")
    assert (run.out, "Did you mean 'apple'" in run.err) == ("Stored 2 corrections in fruit.\n", True)
    assert fruit("predict fruit fixes.csv").column("prediction") == ["plum", "aple"]
    assert "'kind'" in fruit.refuses(f"correct fruit {row} --ids c2")


def test_relabel_gives_one_target_to_all_that_match(fruit, db):
    assert fruit("relabel fruit plum --where shop=south").out == "Relabelled 3 instances in fruit.\n"
    assert [found.target for found in db.open("fruit").get(["a1", "a2"])] == ["apple", "plum"]
    assert "one target" in fruit.refuses("relabel fruit plum pear --where shop=south")


def test_a_file_relabels_all_or_none(fruit, db):
    Path("fixes.csv").write_text("id,target\na1,banana\nzz,apple\n")
    assert "'zz'" in fruit.refuses("relabel fruit fixes.csv")
    Path("fixes.csv").write_text("id,target\na1,banana\na1,apple\n")
    assert "line 3" in fruit.refuses("relabel fruit fixes.csv")
    assert db.open("fruit").get("a1")[0].target == "apple"
    Path("fixes.csv").write_text("id;Kind;Code\n1;banana;a1\n2;apple;b1\n")
    assert fruit("relabel fruit fixes.csv --json").json == {"name": "fruit", "relabelled": 2}
    assert db.open("fruit").get("a1")[0].target == "banana"


def test_a_regression_target_must_be_a_number(cli, db):
    collection = db.create("c", [[0], [1]], [0.5, 1.5])
    cli("relabel c 0=-2.5")
    assert collection.get(0)[0].target == -2.5
    assert "number" in cli.refuses("relabel c 0=high")


def test_delete_takes_ids_or_a_filter_and_never_everything(fruit, db):
    for nothing in ("", "--where {}", "--where="):
        fruit.refuses(f"delete fruit {nothing}")
    assert fruit("delete fruit a1 zz").out == "Deleted 1 instance from fruit.\n"
    assert fruit("delete fruit --where shop=south --json").json == {"name": "fruit", "deleted": 3}
    assert len(db.open("fruit")) == 2


def test_rows_gives_the_table_back_and_count_counts(fruit):
    assert fruit("rows fruit --where shop=south").out.splitlines()[:2] == [
        "code,colour,weight,kind,shop",
        "a2,red,170,apple,south",
    ]
    assert [row["weight"] for row in fruit("rows fruit --json").json] == [150, 170, 160, 120, 110, 115]
    assert fruit("count fruit --where shop=south").out == "3\n"
    assert fruit("rows fruit --where colour=green --where weight>=150").column("code") == ["a3"]


def test_unlabelled_rows_are_loaded_suggested_and_labelled(cli):
    Path("rows.csv").write_text("id,x,y\na,0,low\nb,1,?\nc,9,?\nd,9,\n")
    load = "load c rows.csv --target y --id-column id"
    assert "--unlabelled keep" in cli.refuses(load)
    cli(f"{load} --unlabelled keep")
    assert cli("count c --where $labelled=false").out == "3\n"
    cli("suggest c 1 -o todo.csv")
    Path("todo.csv").write_text(Path("todo.csv").read_text().replace("c,,", "c,high,"))
    cli("relabel c todo.csv")
    assert cli("similar c d b -k 1").column("id") == ["c", "a"]
    assert cli("similar c c -k none --max-distance 0 --where $labelled=any").column("id") == ["d"]


def test_a_partly_filled_file_of_suggestions_labels_what_it_can(cli, db):
    c = db.create("c", {"x": [0, 1, 2, 3]}, ["a", None, None, None], unlabelled="keep")
    cli("suggest c 3 -o asked.csv")
    assert "Fill in at least one, under 'target'" in cli.refuses("relabel c asked.csv")
    Path("asked.csv").write_text(Path("asked.csv").read_text().replace("\n2,,", "\n2,a,"))
    assert "Skipped 2 rows whose 'target' is blank" in cli("relabel c asked.csv").err
    assert [instance.target for instance in c] == ["a", None, "a", None]


def test_a_mistake_about_a_place_names_what_works(cli, db):
    rows = {"lat": [0, 51], "lon": [0, 0]}
    db.create("c", rows, ["a", "b"], locations={"place": ("lat", "lon")}, k=1)
    assert "[51.5,-0.1] or in the columns 'lat' and 'lon'" in cli.refuses("predict c place=10,20")
    assert cli("predict c place=[51.5,-0.1]").out.split()[-1].endswith("b")
    assert "part of the place 'place'" in cli.refuses("configure c --feature-weights lat=0")


def test_instances_are_found_by_their_words_and_counted_by_class(fruit):
    assert fruit("find fruit GREEN --target banana").column("id") == ["b3"]
    assert fruit("find fruit --limit 2 --offset 1").column("id") == ["b2", "b1"]
    assert fruit("count-classes fruit --where shop=north").column("instances") == ["2", "1"]
