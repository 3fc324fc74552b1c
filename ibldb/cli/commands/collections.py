"""The commands that look at or change a collection as a whole."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from ibldb.cli.options import Common, Name, argument, option, switch
from ibldb.cli.output import show, show_description, show_json_list
from ibldb.cli.settings import SettingFlags
from ibldb.common.display import TextTable
from ibldb.errors import InvalidInput, NotFound

_LISTED = ("name", "task", "instances", "features", "search")


def list_(common: Common) -> None:
    """List the collections."""
    rows = []
    with common.connect() as db:
        for name in db.names():
            # Another process may drop one meanwhile.
            with suppress(NotFound):
                collection = db.open(name)
                info = collection.info()
                rows.append([name, info.task, len(collection), len(info.features), info.search])
    if common.json:
        show_json_list(dict(zip(_LISTED, row, strict=True)) for row in rows)
    elif rows:
        print(TextTable(_LISTED, rows).text())
    else:
        print("There are no collections. Make one with `ibldb load`.")


def describe(name: Name, common: Common) -> None:
    """Show what a collection holds, its settings and how it is searched."""
    with common.collection(name) as collection:
        show_description(common, collection)


def configure(
    name: Name,
    common: Common,
    settings: SettingFlags,
    saved: Annotated[
        str | None,
        option("FILE", "Take the best settings from the saved output of tune --json.", None, "--from"),
    ] = None,
) -> None:
    """Change a collection's settings while it serves."""
    best = {} if saved is None else _best(saved)
    if not (best or settings.given()):
        raise InvalidInput(
            "There is nothing to change. Give a setting such as --k 7; `ibldb describe` shows them."
        )
    with common.collection(name) as collection:
        collection.configure(**settings.values(collection, best))
        show_description(common, collection)


def _best(path: str) -> dict[str, Any]:
    """From a whole result, or from its `best` alone. Bytes let `json` tell UTF-16, which PowerShell writes."""
    from ibldb.settings import Learned

    try:
        saved = json.loads(Path(os.path.expanduser(path)).read_bytes())  # noqa: PTH111 (Path's can raise)
        best = dict(saved.get("best", saved))
        # Only the result of an automatic search has weights of its own, and there the distance was learned.
        is_automatic = "best" in saved and saved.get("feature_weights")
        for name in ("feature_weights", "projection"):
            if is_automatic and any((best.get(name) or {}).values()):
                best[name] = Learned(best[name])
        return best
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise InvalidInput(
            f"{path} is not the whole output of `ibldb tune NAME --json`. Save it again."
        ) from None


def refit(name: Name, common: Common) -> None:
    """Fit the scaling and the categories to today's instances."""
    with common.collection(name) as collection:
        collection.refit()
        show_description(common, collection)


def build_index(name: Name, common: Common) -> None:
    """Build the index, or measure its recall again."""
    with common.collection(name) as collection:
        collection.build_index()
        show_description(common, collection)


def calibrate(
    name: Name,
    common: Common,
    coverage: Annotated[float, option("SHARE", "How often they hold the truth; 0.9 by default.")] = 0.9,
    groups: Annotated[str | None, option("COLUMN", "Make that hold on groups that are not stored.")] = None,
    time: Annotated[str | None, option("COLUMN", "Make that hold at later times.")] = None,
    per_class: Annotated[
        bool | None,
        switch("--per-class/--no-per-class", "Make that hold for each class by itself, or on average only."),
    ] = None,
) -> None:
    """Fit label sets or intervals, for predict and explain."""
    with common.collection(name) as collection:
        collection.calibrate(coverage, groups=groups, time=time, per_class=per_class)
        show_description(common, collection)


def distribute(
    name: Name,
    common: Common,
    shards: Annotated[
        list[str] | None, argument("URL...", "The shards. With none, the points come home.")
    ] = None,
) -> None:
    """Spread a collection's points over other PostgreSQL servers."""
    with common.collection(name) as collection:
        collection.distribute(shards)
        show_description(common, collection)


def drop(name: Name, common: Common) -> None:
    """Remove a collection with all its instances."""
    with common.connect() as db:
        db.drop(name)
    show(common, {"dropped": name}, f"Dropped {name}.")
