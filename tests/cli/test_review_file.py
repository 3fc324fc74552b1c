"""`ibldb decide` writes a file for a person, and `ibldb correct` takes it back."""

import csv
from pathlib import Path

import openpyxl
import pytest

NEW = "ticket,colour,weight\n1,red,155\n2,yellow,118\n3,green,140\n"


@pytest.fixture
def decided(fruit):
    Path("new.csv").write_text(NEW)
    run = fruit("decide fruit new.csv -o review.csv")
    assert run.out == "Wrote 3 rows to review.csv: 0 accepted, 3 to review and 0 unknown.\n"
    return fruit


def edit(changes, *, path="review.csv", respell=lambda cell: cell, **dialect):
    with Path(path).open(newline="") as stream:
        rows = list(csv.DictReader(stream))
    for number, cells in changes.items():
        rows[number] |= cells
    with Path(path).open("w", newline="", encoding="utf-8-sig" if dialect else "utf-8") as stream:
        writer = csv.DictWriter(stream, list(dict.fromkeys(name for row in rows for name in row)), **dialect)
        writer.writeheader()
        writer.writerows({name: respell(cell) for name, cell in row.items()} for row in rows)
    return rows


def test_only_edited_rows_become_corrections_and_only_once(decided):
    first = edit({})[0]
    assert list(first)[:6] == ["ticket", "colour", "weight", "prediction", "correction", "action"]
    assert first["look_alikes"].startswith("apple: red, 150 (id a1) | ") and first["alternatives"] == "banana"
    assert "`ibldb calibrate NAME`" in first["reason"]
    assert (
        decided("correct fruit review.csv").out == "Stored 0 corrections in fruit. 3 rows were not edited.\n"
    )
    edit({0: {"correction": "cherry"}})
    assert decided("correct fruit review.csv --json").json["corrected"] == 1
    edit({1: {"prediction": "lemon"}, 2: {"kind": "pear"}}, delimiter=";")
    assert decided("correct fruit review.csv").out.endswith(
        "2 corrections in fruit. 0 rows were not edited. 1 edit was stored already.\n"
    )
    again = decided("decide fruit new.csv --json").json
    assert [(row["value"], row["action"]) for row in again] == [
        (kind, "accept") for kind in ("cherry", "lemon", "pear")
    ]


def test_a_workbook_with_the_targets_and_earlier_decisions_goes_there_and_back(decided):
    edit({row: {"kind": "plum"} for row in range(3)})
    decided("decide fruit review.csv -o review.xlsx")
    book = openpyxl.load_workbook("review.xlsx")
    names = [cell.value for cell in book.active[1]]
    hidden = [
        cell.value for cell in book.active[1] if book.active.column_dimensions[cell.column_letter].hidden
    ]
    assert hidden == ["prediction_was_2", "target_was_2"] and book.active.freeze_panes == "A2"
    book.active.cell(3, names.index("correction_2") + 1, "lemon")
    book.save("review.xlsx")
    assert decided("correct fruit review.xlsx --json").json["corrected"] == 1
    assert decided("predict fruit new.csv").column("prediction")[:2] == ["apple", "lemon"]


def test_edits_that_contradict_each_other_store_nothing(decided):
    assert "--to" in decided.refuses("correct fruit review.csv --to pear")
    edit({0: {"correction": "cherry"}, 2: {"prediction": "lime", "correction": "pear"}})
    assert "two corrections in line 4 of" in decided.refuses("correct fruit review.csv")
    assert decided("count fruit").out == "6\n"


def test_numbers_that_a_spreadsheet_has_rounded_are_no_edits(cli):
    cli("load weights fruit.csv --target weight --task regression --ignore code -k 3")
    Path("new.csv").write_text("colour,shop,kind\nred,north,banana\ngreen,south,apple\nyellow,north,apple\n")
    cli("decide weights new.csv --tolerance 10 -o review.csv")
    rows = edit({})
    rounded = {row: {"prediction": f"{float(rows[row]['prediction']):.0f}"} for row in range(3)}
    assert rounded[0]["prediction"] != rows[0]["prediction"]
    edit(rounded | {1: {"prediction": "171.5"}}, respell=lambda cell: cell.replace(".", ","), delimiter=";")
    assert cli("correct weights review.csv --json").json["corrected"] == 1
    assert cli("predict weights new.csv").column("prediction")[1] == "171.5"
