"""The commands that keep a collection in step with a SQL table."""

from typing import Annotated

from ibldb.cli.commands.queries import Tolerance
from ibldb.cli.options import Common, Name, argument, option, switch
from ibldb.cli.output import show, show_description


def follow(
    name: Name,
    table: Annotated[str, argument("TABLE", "The SQL table, as schema.name.")],
    common: Common,
    output: Annotated[str | None, option("TABLE", "Gets a decision for each row without a target.")] = None,
    max_error: Annotated[
        float, option("SHARE", "The share of accepted answers that may be wrong; 0.02 by default.")
    ] = 0.02,
    tolerance: Tolerance = None,
    write_back: Annotated[bool, switch("--write-back", "Let relabel and correct change the table.")] = False,
) -> None:
    """Keep a collection in step with a SQL table. `ibldb maintain --watch` then applies its changes."""
    with common.collection(name) as collection:
        collection.follow(
            table, output=output, max_error=max_error, tolerance=tolerance, write_back=write_back
        )
        show_description(common, collection)


def unfollow(name: Name, common: Common) -> None:
    """Stop following a table, and remove its trigger."""
    with common.collection(name) as collection:
        table = collection.info().follows
        collection.unfollow()
    show(
        common,
        {"unfollowed": table},
        f"{name} no longer follows {table}." if table else f"{name} follows no table.",
    )
