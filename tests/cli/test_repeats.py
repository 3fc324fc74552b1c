"""Nothing that is given twice is settled by taking the last."""

import pytest
from typer.core import TyperOption

from ibldb.cli.app import build


def commands(group, words=()):
    yield words, group
    for name, command in getattr(group, "commands", {}).items():
        yield from commands(command, (*words, name))


def test_every_single_flag_of_every_command_is_refused_twice(offline, monkeypatch):
    program = build()
    monkeypatch.setattr("ibldb.cli.run.build", lambda: program)
    tried = 0
    for words, command in commands(program):
        for flag in command.params:
            if isinstance(flag, TyperOption) and not flag.multiple:
                names, value = [*flag.opts, *flag.secondary_opts], [] if flag.is_flag else ["1"]
                line = " ".join([*words, names[0], *value, names[-1], *value])
                assert "Give it once" in offline.refuses(line), line
                tried += 1
    assert tried > 200


@pytest.mark.parametrize(
    "line",
    [
        "load new fruit.csv --target=colour --target kind",
        "load new fruit.csv --target kind -k3 --k 4",
        "--timeout 5 load new fruit.csv --target kind --timeout 6",
        "load new fruit.csv --target kind --kinds weight=number --kinds weight=category",
        "load new fruit.csv --target kind --no-index --index-kind hnsw",
        'delete fruit --where {"shop":"north","shop":"south"}',
    ],
)
def test_other_ways_to_say_it_twice_change_nothing(fruit, line):
    assert "Give " in fruit.refuses(line)
    assert [(found["name"], found["instances"]) for found in fruit("list --json").json] == [("fruit", 6)]
