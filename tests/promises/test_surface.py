"""No public name, default or flag comes, goes or changes by accident."""

from tests.promises.surface import RECORD, lines


def test_the_record_equals_todays_surface():
    recorded = set(RECORD.read_text().splitlines())
    assert lines() == recorded, "If the change is meant, run: python -m tests.promises.surface"
