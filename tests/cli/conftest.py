"""The program runs in this process, on the test's own database and in an empty folder."""

import csv
import io
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from ibldb.cli import main

FRUIT = """\
code,colour,weight,shop,kind
a1,red,150,north,apple
a2,red,170,south,apple
a3,green,160,north,apple
b1,yellow,120,north,banana
b2,yellow,110,south,banana
b3,green,115,south,banana
"""


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return list(csv.DictReader(io.StringIO(self.out)))

    @property
    def json(self):
        return json.loads(self.out, parse_constant=pytest.fail)

    def column(self, name):
        return [row[name] for row in self.rows]


class Program:
    def __init__(self, capsys):
        self._capsys = capsys

    def attempt(self, line, *more):
        status = main([*line.split(), *map(str, more)])
        return Run(status, *self._capsys.readouterr())

    def __call__(self, line, *more):
        run = self.attempt(line, *more)
        assert run.status == 0, run.err
        return run

    def refuses(self, line, *more):
        """The one line that a mistake gets."""
        run = self.attempt(line, *more)
        assert run.status in (1, 2)
        assert run.out == ""
        assert run.err.startswith("Error: ")
        assert run.err.count("\n") == 1
        return run.err


@pytest.fixture
def offline(capsys, monkeypatch, tmp_path):
    """The program without a database of its own."""
    monkeypatch.chdir(tmp_path)
    return Program(capsys)


@pytest.fixture
def cli(offline, url, monkeypatch):
    monkeypatch.setenv("IBLDB_URL", url)
    Path("fruit.csv").write_text(FRUIT)
    return offline


@pytest.fixture
def fruit(cli):
    """The program, with a collection loaded."""
    cli("load fruit fruit.csv --target kind --id-column code --metadata-columns shop -k 3")
    return cli
