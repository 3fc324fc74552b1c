"""Any run of writes, alters, upkeep, undo and replay agrees with a dict of rows and a few lines of NumPy."""

from datetime import UTC, datetime
from typing import NamedTuple

import hypothesis
import numpy as np
import pytest
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from ibldb.errors import InvalidInput, NotFound

# Few ids and a small grid of whole numbers, so that ids meet again, and duplicates and ties are common and exact.
IDS = st.sampled_from([0, 1, 2, 3, "0", "b"])
TWINS = {0: "0", "0": 0}
POINTS = st.tuples(st.integers(0, 3), st.integers(0, 3))
TARGETS = st.integers(-9, 9)
SETTINGS = {
    "k": st.integers(1, 3),
    "ties": st.sampled_from(["all", "first"]),
    "metric": st.sampled_from(["euclidean", "manhattan", "chebyshev"]),
}
# Shrinking a failure against a database takes many minutes.
NO_SHRINKING = [hypothesis.Phase.generate]
NORMS = {"euclidean": 2, "manhattan": 1, "chebyshev": np.inf}
QUERIES = [(0, 0), (2, 1), (3, 3)]


class Row(NamedTuple):
    point: tuple
    target: int
    age: int
    corrected: int | None = None


class State(NamedTuple):
    """What a change left, and the ids and the settings that it touched."""

    rows: dict
    settings: dict
    ids: set
    names: set
    kind: str
    seen_at: datetime
    marks: dict
    """For each id and setting, the change that gave it its value. An undo puts the earlier mark back."""


def nearest(state, query):
    rows, k = sorted(state.rows.items(), key=lambda item: item[1].age), state.settings["k"]
    corrections = [(row.corrected, row.age, key) for key, row in rows if row.corrected and row.point == query]
    if corrections:
        key = max(corrections)[2]
        return [(key, 0, state.rows[key].target)]
    distances = np.linalg.norm(
        [np.subtract(row.point, query) for _, row in rows], NORMS[state.settings["metric"]], 1
    )
    order = distances.argsort(kind="stable")
    count = k if state.settings["ties"] == "first" else (distances <= distances[order[:k][-1]]).sum()
    return [(rows[i][0], pytest.approx(distances[i]), rows[i][1].target) for i in order[:count]]


class Machine(RuleBasedStateMachine):
    def __init__(self, db):
        super().__init__()
        settings, first = {"k": 2, "ties": "all", "metric": "euclidean"}, {"a": Row((1, 1), 5, 0)}
        options = {"task": "regression", "replace": True, "history_days": 1}
        self.db, self.c = db, db.create("c", [(1, 1)], [5], ids=["a"], **options, **settings)
        self.age = 0
        self.states = [State(first, settings, {"a"}, set(), "add", datetime.now(UTC), {})]

    @property
    def rows(self):
        return self.states[-1].rows

    def record(self, kind, rows=(), settings=(), marks=None):
        """`rows` has None for an id that goes."""
        rows, settings = dict(rows), dict(settings)
        if rows or settings or kind == "refit":
            marks = self.states[-1].marks | (marks or dict.fromkeys([*rows, *settings], len(self.states)))
            left = {key: row for key, row in (self.rows | rows).items() if row}
            now = self.states[-1].settings | settings
            self.states.append(State(left, now, set(rows), set(settings), kind, datetime.now(UTC), marks))

    def record_refit(self):
        """Whether the statistics have moved is the collection's to know."""
        if self.c.history()[0].number > len(self.states):
            self.record("refit")

    def knows(self, key):
        return any(key in state.rows for state in self.states)

    def is_mistyped(self, key):
        return key in TWINS and not self.knows(key) and self.knows(TWINS[key])

    @rule(
        given=st.dictionaries(IDS, st.tuples(POINTS, TARGETS), min_size=1, max_size=4), replace=st.booleans()
    )
    def add(self, given, replace):
        given = {key: value for key, value in given.items() if replace or key not in self.rows}
        if given:
            self.c.add(*map(list, zip(*given.values(), strict=True)), ids=list(given), replace=replace)
        changed = {}
        for key, value in given.items():
            self.age += 1
            if key not in self.rows or self.rows[key][:2] != value:
                changed[key] = Row(*value, self.rows[key].age if key in self.rows else self.age)
        self.record("replace" if changed.keys() & self.rows.keys() else "add", changed)

    @rule(given=st.dictionaries(IDS, st.tuples(st.sampled_from(QUERIES), TARGETS), min_size=1, max_size=3))
    def correct(self, given):
        """An id that is taken is corrected where it is."""
        changed = {}
        for key, (point, target) in given.items():
            self.age += 1
            old = self.rows.get(key, Row(point, target, self.age))
            changed[key] = old._replace(target=target, corrected=self.age)
        points, targets, *_ = zip(*changed.values(), strict=True)
        assert self.c.correct(list(points), list(targets), ids=list(given)) == list(given)
        self.record("correct", changed)

    @rule(given=st.dictionaries(IDS, TARGETS, min_size=1, max_size=4))
    def relabel(self, given):
        given = {key: target for key, target in given.items() if key in self.rows}
        assert self.c.relabel(given) == len(given)
        self.age += 1
        changed = {
            key: row._replace(target=given[key], corrected=row.corrected and self.age)
            for key, row in self.rows.items()
            if key in given
        }
        self.record("relabel", changed)

    @rule(ids=st.lists(IDS, min_size=1, max_size=3))
    def delete(self, ids):
        if any(self.is_mistyped(key) and TWINS[key] not in ids for key in ids):
            with pytest.raises(NotFound, match="own type"):
                self.c.delete(ids)
            return
        gone = dict.fromkeys(key for key in ids if key in self.rows)
        assert self.c.delete(ids) == len(gone)
        self.record("delete", gone)

    @rule(settings=st.fixed_dictionaries({}, optional=SETTINGS))
    def configure(self, settings):
        self.c.configure(**settings)
        self.record("configure", settings=settings.items() - self.states[-1].settings.items())

    @rule(refit=st.booleans())
    def upkeep(self, refit):
        self.c.refit() if refit else self.db.maintain()
        self.record_refit()

    @precondition(lambda self: len(self.states) > 1)
    @rule(back=st.integers(1, 6))
    def undo(self, back):
        number = meant = max(2, len(self.states) + 1 - back)
        while self.states[meant - 1].kind == "refit":
            meant -= 1
        if meant == 1:
            return
        before, change = self.states[meant - 2 : meant]
        touched = change.ids | change.names
        is_free = all(self.states[-1].marks.get(key) == change.marks.get(key) for key in touched)
        if not (is_free and touched):
            with pytest.raises(
                InvalidInput, match="cannot be undone" if not is_free else "forgotten|for good"
            ):
                self.c.undo(number)
            return
        assert self.c.undo(number) == len(change.ids)
        rows = {key: before.rows.get(key) for key in change.ids}
        settings = {name: before.settings[name] for name in change.names}
        self.record("undo", rows, settings, {key: before.marks.get(key) for key in touched})

    @rule(key=IDS)
    def forget(self, key):
        if not self.knows(key):
            if self.is_mistyped(key) or all(state.kind != "forget" for state in self.states):
                with pytest.raises(NotFound, match="no instance with the id"):
                    self.c.forget(key)
            return
        assert self.c.forget(key) == 1
        self.record("forget", {key: None})
        for state in self.states:
            state.rows.pop(key, None)
            state.ids.discard(key)

    @rule(key=IDS)
    def history(self, key):
        assert [change.kind for change in self.c.history()[::-1]] == [state.kind for state in self.states]
        if self.is_mistyped(key):
            with pytest.raises(NotFound, match="own type"):
                self.c.history([key])
            return
        found = [
            (change.number, *(side[key] and (tuple(side[key].features), side[key].target) for side in sides))
            for change in self.c.history([key])[::-1]
            for sides in [(change.before, change.after)]
        ]
        values = [state.rows[key][:2] if key in state.rows else None for state in self.states]
        assert found == [
            (i + 1, *values[i - 1 : i + 1]) for i, state in enumerate(self.states) if key in state.ids
        ]

    @rule(back=st.integers(1, 9), by_time=st.booleans())
    def as_of(self, back, by_time):
        state = self.states[(number := max(1, len(self.states) - back)) - 1]
        self.check(state, as_of=state.seen_at if by_time else number)

    @invariant()
    def the_present_agrees(self):
        self.check(self.states[-1])

    def teardown(self):
        for number, state in enumerate(self.states, 1):
            self.check(state, as_of=number)
        with pytest.raises(NotFound):
            self.c.undo(len(self.states) + 1)

    def check(self, state, **options):
        expected = [nearest(state, query) for query in QUERIES]
        found = self.c.explain(QUERIES, **options)
        assert [[(n.id, n.distance, n.target) for n in answer.neighbors] for answer in found] == expected
        means = [np.mean([target for *_, target in near]) for near in expected]
        assert [answer.value for answer in found] == pytest.approx(means)


class Table(NamedTuple):
    """A table after a change. A row keeps the values of dropped columns, each under the column's own token."""

    rows: dict
    columns: dict
    """The token of each present column. `site` is metadata, and the others are features."""
    touched: set
    marks: dict
    """As in `State`, for each id and for "columns"."""


def in_its_kind(name, value):
    return {"colour": f"c{value}", "site": f"s{value}", "v": [value, 0.5]}.get(name, value)


NAMES = ["a", "colour", "v", "site"]
ROW_IDS, VALUES = st.integers(0, 2), st.integers(0, 99)


class AlteredTable(RuleBasedStateMachine):
    def __init__(self, db):
        super().__init__()
        given = [{"id": i, "x": i, "y": 0} | {name: in_its_kind(name, i) for name in NAMES} for i in range(3)]
        options = {"task": "regression", "target": "y", "id_column": "id", "metadata_columns": "site"}
        self.c = db.create("t", given, replace=True, history_days=1, **options)
        self.tables = [Table({row["id"]: row for row in given}, {name: name for name in NAMES}, set(), {})]

    @property
    def now(self):
        return self.tables[-1]

    def record(self, touched, rows, columns=None, marks=None):
        marks = self.now.marks | (marks or dict.fromkeys(touched, len(self.tables)))
        rows = {key: row for key, row in (self.now.rows | rows).items() if row}
        self.tables.append(Table(rows, self.now.columns if columns is None else columns, touched, marks))

    @rule(key=ROW_IDS, value=VALUES)
    def add_or_replace(self, key, value):
        own = {"id": key, "x": 100 + len(self.tables), "y": value}
        given = {name: in_its_kind(name, value) for name in self.now.columns}
        self.c.add(own | given, replace=True)
        values = {self.now.columns[name]: cell for name, cell in given.items()}
        self.record({key}, {key: self.now.rows.get(key, {}) | own | values})

    @rule(key=ROW_IDS, label=VALUES)
    def relabel(self, key, label):
        if key in self.now.rows:
            self.c.relabel({key: label})
            self.record({key}, {key: self.now.rows[key] | {"y": label}})

    @rule(key=ROW_IDS)
    def delete(self, key):
        if self.c.delete(key):
            self.record({key}, {key: None})

    @rule(
        drop=st.sets(st.sampled_from(NAMES), max_size=2),
        add=st.sampled_from([None, *NAMES[:3]]),
        value=VALUES,
    )
    def alter(self, drop, add, value):
        add = add if self.now.rows else None
        drop = sorted((drop | {add}) & self.now.columns.keys())
        if not (add or drop):
            return
        columns, rows = {name: token for name, token in self.now.columns.items() if name not in drop}, {}
        if add:
            columns[add] = token = add, len(self.tables)
            rows = {key: row | {token: in_its_kind(add, value + key)} for key, row in self.now.rows.items()}
        self.c.alter([{"id": key, add: row[token]} for key, row in rows.items()] or None, drop)
        self.record({"columns"}, rows, columns)

    @precondition(lambda self: len(self.tables) > 1)
    @rule(backs=st.lists(st.integers(1, 6), min_size=1, max_size=4))
    def undo(self, backs):
        for back in backs:
            self.undo_one(max(2, len(self.tables) + 1 - back))
            self.the_present_agrees()

    def undo_one(self, number):
        before, change = self.tables[number - 2 : number]
        (key,) = change.touched
        if self.now.marks[key] != change.marks[key]:
            with pytest.raises(InvalidInput, match="cannot be undone"):
                self.c.undo(number)
            return
        self.c.undo(number)
        marks = {key: before.marks.get(key)}
        if key == "columns":
            self.record({key}, {}, before.columns, marks)
        else:
            # A column that was added since the change keeps the value that it was given.
            row = before.rows.get(key) and self.now.rows.get(key, {}) | before.rows[key]
            self.record({key}, {key: row}, marks=marks)

    @invariant()
    def the_present_agrees(self):
        expected = {
            key: {"x": row["x"], "y": row["y"], "site": None}
            | {name: row.get(token) for name, token in self.now.columns.items()}
            for key, row in self.now.rows.items()
        }
        assert {i.id: {"y": i.target, "site": None} | i.features | i.metadata for i in self.c} == expected

    def teardown(self):
        """Whatever has happened, all of it can be taken back."""
        for number in range(len(self.tables), 1, -1):
            self.c.undo(number)
        self.tables.append(self.tables[0])
        self.the_present_agrees()


@pytest.mark.filterwarnings("ignore:.*have no value")
def test_an_altered_table_follows_the_model(shared_db):
    settings = hypothesis.settings(max_examples=5, stateful_step_count=12, phases=NO_SHRINKING)
    run_state_machine_as_test(lambda: AlteredTable(shared_db), settings=settings)


def test_the_collection_follows_the_model(shared_db):
    settings = hypothesis.settings(max_examples=10, stateful_step_count=25, phases=NO_SHRINKING)
    run_state_machine_as_test(lambda: Machine(shared_db), settings=settings)
