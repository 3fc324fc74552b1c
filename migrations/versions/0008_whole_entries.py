"""Entries that say all that they mean: every setting, a calibration's version, and the profile's own names."""

import json
from typing import Any

from alembic import op

revision = "0008"
down_revision = "0007"

# What the earlier releases meant when they left a setting out.
_ABSENT_SETTINGS = {
    "history_days": None,
    "learned_distance": None,
    "smoothing": 0.0,
    "text_model": None,
    "filter_keys": None,
    "on_missing": "fill",
}
_PROFILE_NAMES = {"breadth": "ef_search", "sturdy": "thorough"}

# A process of an earlier release that is still running would write entries that can no longer be read.
_REFUSE_OLD_WRITERS = """
ALTER TABLE ibldb.collections
ADD CONSTRAINT written_by_an_upgraded_ibldb CHECK (strpos(profile::text, '"ef_search":') > 0)
"""


def _completed(entry: dict[str, Any]) -> dict[str, Any]:
    """This is not done in SQL, as jsonb would respell the numbers that a calibration holds a digest of."""
    profile = {_PROFILE_NAMES.get(name, name): value for name, value in entry["profile"].items()}
    return entry | {
        "settings": _ABSENT_SETTINGS | entry["settings"],
        "profile": {"has_own_tables": True} | profile,
        "calibration": entry["calibration"] and {"version": 1} | entry["calibration"],
    }


def upgrade() -> None:
    run = op.get_bind().exec_driver_sql
    run("LOCK ibldb.collections")
    for row in run("SELECT id, settings, profile, calibration FROM ibldb.collections").mappings().all():
        documents = {name: json.dumps(value) for name, value in _completed(dict(row)).items()}
        run(
            """UPDATE ibldb.collections
               SET settings = %(settings)s::json, profile = %(profile)s::json, calibration = %(calibration)s::json
               WHERE id = %(id)s""",
            documents | {"id": row["id"]},
        )
    # Past entries are many and large, so they are read one at a time.
    for change in run("SELECT id FROM ibldb.history WHERE entry::text <> 'null'").scalars().all():
        entry = run("SELECT entry FROM ibldb.history WHERE id = %s", (change,)).scalar_one()
        run(
            "UPDATE ibldb.history SET entry = %s::json WHERE id = %s", (json.dumps(_completed(entry)), change)
        )
    run(_REFUSE_OLD_WRITERS)


def downgrade() -> None:
    op.execute("ALTER TABLE ibldb.collections DROP CONSTRAINT written_by_an_upgraded_ibldb")
