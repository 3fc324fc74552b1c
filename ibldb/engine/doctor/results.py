"""What `Database.doctor` returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ibldb.common.display import Printable, TextTable, plural

Level = Literal["ok", "warning", "error"]


@dataclass(frozen=True)
class Finding:
    """The outcome of one check.

    Attributes
    ----------
    level
        `"error"` where answers are wrong or work fails, `"warning"` for a risk or a cost, or else `"ok"`.
    subject
        `"server"`, `"versions"`, `"rights"`, `"replication"`, `"leftovers"`, `"consistency"`, `"shards"`,
        `"labels"`, `"drift"`, `"calibration"`, `"recall"`, `"upkeep"`, `"tuning"`, `"history"` or `"follow"`.
    remedy
        What to do; None when there is nothing to do.
    collection
        Its name, unless the finding is about the database as a whole.
    """

    level: Level
    subject: str
    message: str
    remedy: str | None = None
    collection: str | None = None


@dataclass(frozen=True)
class Checkup(Printable):
    """The health of a database. Print it to read it.

    Attributes
    ----------
    ok
        Whether no finding is an error. Warnings leave it true.
    findings
        As they stand after any repairs.
    fixed
        The repairs that were made, in words.
    """

    ok: bool
    findings: list[Finding]
    fixed: list[str]

    def _blocks(self) -> Sequence[str | TextTable]:
        lines = [f"{'fixed':8} {done}" for done in self.fixed]
        for found in self.findings:
            place = f" of {found.collection!r}" if found.collection else ""
            lines.append(f"{found.level:8} {found.subject}{place}: {found.message}")
            if found.remedy:
                lines.append(f"{'':8} {found.remedy}")
        return [*lines, f"{self._counted('error')}, {self._counted('warning')}."]

    def _counted(self, level: Level) -> str:
        count = sum(found.level == level for found in self.findings)
        return f"{count or 'no'} {plural(count, level)}"
