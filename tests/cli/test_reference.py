"""docs/commands.md has a row for every command, which names all of its flags and no others."""

import re
from pathlib import Path

import pytest

from ibldb.cli.app import build

PAGE = (Path(__file__).parents[2] / "docs" / "commands.md").read_text()
SECTIONS = dict(re.findall(r"^#+ ([^\n]+)\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL))
FLAG = re.compile(r"(?<![\w-])(--[a-z][a-z-]*|-[a-z])(?![\w-])")


def commands(group, path=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


def flags(command):
    return {name for p in command.params for name in (*p.opts, *p.secondary_opts) if name.startswith("-")}


PROGRAM = build()
COMMANDS = dict(commands(PROGRAM))


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_documented_with_all_its_flags(name):
    (own,) = re.findall(rf"^\| [^|]*`ibldb {name}[ `].*", PAGE, re.MULTILINE)
    anchors = re.findall(r"\]\(#([a-z-]+)\)", own)
    shared = [text for title, text in SECTIONS.items() if title.lower().replace(" ", "-") in anchors]
    assert flags(COMMANDS[name]) <= set(FLAG.findall("".join([own, SECTIONS["Every command"], *shared])))


def test_the_page_names_every_flag_and_no_other():
    real = flags(PROGRAM).union(*map(flags, COMMANDS.values()), {"--help", "-h"})
    assert set(FLAG.findall(PAGE.partition("## Every command")[2])) == real


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_takes_db_and_json_and_explains_its_flags(name):
    assert {"--db", "--json"} <= flags(COMMANDS[name])
    assert all(parameter.help for parameter in COMMANDS[name].params)
