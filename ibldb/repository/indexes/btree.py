"""A B-tree over one feature, read outwards from the query."""

from ibldb.model.geometry import Geometry
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Profile
from ibldb.repository.indexes.base import Index, Query, SearchPlan


class BTree(Index):
    name = "btree"
    reason = "one feature is sorted data, and a B-tree finds its neighbours exactly"
    assumes_width = False

    def definition(self, session: Session, geometry: Geometry, column: str, profile: Profile) -> str:
        # A table that has the column `line` is one in which generations take turns.
        return "(line) INCLUDE (key, generation)" if column == "line" else f"({column}) INCLUDE (key)"

    def plan(self, profile: Profile, limit: int, fetch: int, selectivity: float | None) -> SearchPlan | None:
        return (
            SearchPlan(limit, fetch)
            if selectivity is None or fetch < selectivity * profile.instances
            else None
        )

    def routes(self, session: Session, geometry: Geometry, query: Query, plan: SearchPlan) -> list[str]:
        return [
            f"WHERE vector >= {query.vector} ORDER BY vector LIMIT {plan.fetch}",
            f"WHERE vector < {query.vector} ORDER BY vector DESC LIMIT {plan.fetch}",
        ]
