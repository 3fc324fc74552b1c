"""The progress display: on a terminal, for long work only."""

import io
import subprocess
import sys

import pytest

from ibldb.common import progress as module
from ibldb.common.progress import progress
from tests.oracle import wait_until


def stderr(monkeypatch, *, terminal, delay):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(module, "_DELAY_SECONDS", delay)
    monkeypatch.setenv("TERM", "xterm")
    return screen


def test_the_outermost_long_work_shows_its_label_and_count_and_gives_the_terminal_back(monkeypatch):
    screen = stderr(monkeypatch, terminal=True, delay=0)
    for label in ("Reading [red].csv", "Again"):
        with pytest.raises(KeyError), progress(label, 5000) as advance, progress("Inner"):
            advance(1000)
            advance(200)
            wait_until(lambda label=label: "1,200 of 5,000" in screen.getvalue().partition(label)[2])
            raise KeyError
        assert sys.stderr is screen
    assert "Inner" not in screen.getvalue()


@pytest.mark.parametrize(("terminal", "delay"), [(True, 600), (False, 0)])
def test_short_work_and_pipes_show_nothing(monkeypatch, terminal, delay):
    screen = stderr(monkeypatch, terminal=terminal, delay=delay)
    with progress("Loading", 5) as advance:
        advance(5)
    assert screen.getvalue() == ""


def test_rich_is_not_imported_off_a_terminal():
    code = "import sys, ibldb.common.progress as p\nwith p.progress('a'): sys.exit('rich' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
