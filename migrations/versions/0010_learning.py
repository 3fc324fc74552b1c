"""The setting `learn`, which is off in every stored collection, and the record of what a collection has learned."""

import json
from typing import Any

from alembic import op

revision = "0010"
down_revision = "0009"

_COLUMNS = """
ALTER TABLE ibldb.collections ADD learning json;
ALTER TABLE ibldb.upkeep ADD ages bigint[], ADD tally bigint, ADD reason text;
ALTER TABLE ibldb.changes DROP reported;
"""


def _completed(entry: dict[str, Any]) -> dict[str, Any]:
    """This is not done in SQL, as jsonb would respell the numbers that a calibration holds a digest of.

    The profile loses the counts by which a collection was advised to tune again.
    """
    profile = {name: value for name, value in entry["profile"].items() if name != "tuned"}
    return entry | {"settings": entry["settings"] | {"learn": False}, "profile": profile}


def upgrade() -> None:
    run = op.get_bind().exec_driver_sql
    run(_COLUMNS, execution_options={"no_parameters": True})
    for row in run("SELECT id, settings, profile FROM ibldb.collections").mappings().all():
        entry = _completed(dict(row))
        run(
            "UPDATE ibldb.collections SET settings = %s::json, profile = %s::json WHERE id = %s",
            (json.dumps(entry["settings"]), json.dumps(entry["profile"]), row["id"]),
        )
    # Past entries are many and large, so they are read one at a time.
    for change in run("SELECT id FROM ibldb.history WHERE entry::text <> 'null'").scalars().all():
        entry = run("SELECT entry FROM ibldb.history WHERE id = %s", (change,)).scalar_one()
        run(
            "UPDATE ibldb.history SET entry = %s::json WHERE id = %s", (json.dumps(_completed(entry)), change)
        )


def downgrade() -> None:
    op.execute("ALTER TABLE ibldb.changes ADD reported bigint")
    op.execute("ALTER TABLE ibldb.collections DROP learning")
    op.execute("ALTER TABLE ibldb.upkeep DROP ages, DROP tally, DROP reason")
