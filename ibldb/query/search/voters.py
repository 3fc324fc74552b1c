"""Keeps unlabelled instances out of a search.

Each statement that reads the instances at a point passes over the unlabelled ones, which costs nothing. So a point
that has only those looks like an orphan, and the search goes on until it has k voters. That is right whatever the
profile says. The profile's count only chooses how to get there quickly.
"""

import math

from ibldb import filters
from ibldb.filters import Filter
from ibldb.repository.catalog import Entry, Profile


def condition(entry: Entry, where: Filter | None, *, votes: bool) -> Filter | None:
    """What a neighbour has to meet. Where there is no vote, a filter may ask for unlabelled ones."""
    if where == filters.LABELLED_OR_NOT:
        return filters.LABELLED if votes and entry.target.predicts else None
    is_asked = not votes and any(test.key == filters.HAS_TARGET for test in filters.tests(where))
    return where if is_asked or not entry.target.predicts else filters.both(where, filters.LABELLED)


def spare(profile: Profile, k: int) -> int:
    """How many more of the nearest points to take, so that they usually hold k voters."""
    if profile.has_few_voters:
        return 0
    return math.ceil(3 * (k + 2) * profile.unlabelled / max(profile.instances, 1))
