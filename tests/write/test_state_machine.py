"""Any run of writes, upkeep, undo and replay agrees with a dict of rows and a few lines of NumPy."""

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
POINTS = st.tuples(st.integers(0, 3), st.integers(0, 3))
TARGETS = st.integers(-9, 9)
SETTINGS = {
    "k": st.integers(1, 3),
    "ties": st.sampled_from(["all", "first"]),
    "metric": st.sampled_from(["euclidean", "manhattan", "chebyshev"]),
}
NORMS = {"euclidean": 2, "manhattan": 1, "chebyshev": np.inf}
QUERIES = [(0, 0), (2, 1), (3, 3)]


class Row(NamedTuple):
    point: tuple
    target: int
    age: int


class State(NamedTuple):
    """What a change left, and the ids and the settings that it touched."""

    rows: dict
    settings: dict
    ids: set
    names: set
    kind: str
    seen_at: datetime


def nearest(state, query):
    rows, k = sorted(state.rows.items(), key=lambda item: item[1].age), state.settings["k"]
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
        self.states = [State(first, settings, {"a"}, set(), "add", datetime.now(UTC))]

    @property
    def rows(self):
        return self.states[-1].rows

    def record(self, kind, rows=(), settings=()):
        """`rows` has None for an id that goes."""
        rows, settings = dict(rows), dict(settings)
        if rows or settings:
            left = {key: row for key, row in (self.rows | rows).items() if row}
            now = self.states[-1].settings | settings
            self.states.append(State(left, now, set(rows), set(settings), kind, datetime.now(UTC)))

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

    @rule(given=st.dictionaries(IDS, TARGETS, min_size=1, max_size=4))
    def relabel(self, given):
        given = {key: target for key, target in given.items() if key in self.rows}
        assert self.c.relabel(given) == len(given)
        self.record("relabel", {key: self.rows[key]._replace(target=target) for key, target in given.items()})

    @rule(ids=st.lists(IDS, min_size=1, max_size=3))
    def delete(self, ids):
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

    @precondition(lambda self: len(self.states) > 1)
    @rule(back=st.integers(1, 4))
    def undo(self, back):
        number = max(2, len(self.states) + 1 - back)
        before, change, *later = self.states[number - 2 :]
        is_free = not any(change.ids & other.ids or change.names & other.names for other in later)
        if not (is_free and (change.ids or change.names)):
            with pytest.raises(
                InvalidInput, match="cannot be undone" if not is_free else "forgotten|for good"
            ):
                self.c.undo(number)
            return
        assert self.c.undo(number) == len(change.ids)
        rows = {key: before.rows.get(key) for key in change.ids}
        self.record("undo", rows, {name: before.settings[name] for name in change.names})

    @rule(key=IDS)
    def forget(self, key):
        is_known = any(key in state.rows for state in self.states)
        assert self.c.forget(key) == is_known
        self.record("forget", {key: None} if is_known else {})
        for state in self.states:
            state.rows.pop(key, None)
            state.ids.discard(key)

    @rule(key=IDS)
    def history(self, key):
        assert [change.kind for change in self.c.history()[::-1]] == [state.kind for state in self.states]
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


def test_the_collection_follows_the_model(shared_db):
    settings = hypothesis.settings(max_examples=10, stateful_step_count=25)
    run_state_machine_as_test(lambda: Machine(shared_db), settings=settings)
