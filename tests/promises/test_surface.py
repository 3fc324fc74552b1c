"""A program written against a release keeps working in this one."""

from tests.promises.surface import RECORD, lines

RELEASED = set(RECORD.read_text().splitlines())


def test_nothing_that_was_released_has_gone_or_changed():
    assert sorted(RELEASED - lines()) == []


def test_nothing_becomes_public_by_accident():
    assert sorted(lines() - RELEASED) == [], "If these are meant, run: python -m tests.promises.surface"
