"""A made-up year of bank transactions, which many tenants code to accounts of their own.

Some vendors move to another account during the year, some are split by amount, and a few rows are one-off
exceptions. `python benchmarks/ledger.py OUT.csv` writes it. The columns in `HIDDEN` are for scoring only.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

HIDDEN = ["vendor", "usual", "since_move"]
STYLE = "{way} {name} {number} {town}"

_SYLLABLES = "al be cor da el fi gan ho is jo ka lum mer no or pa qui ros sta tel ur vi wex yo zen"
_TRADES = ["LTD", "STORE", "FUEL", "CAFE", "TRAVEL", "SUPPLY", "ONLINE", "SERVICES", "ENERGY", "OFFICE"]
_TOWNS = ["LEEDS", "YORK", "BATH", "DERBY", "HULL", "EXETER"]
_WAYS = ["POS", "CARD", "DD"]
_VENDORS, _VENDORS_EACH, _ACCOUNTS_EACH = 300, 30, 12
_NEW_YEAR = pd.Timestamp("2025-01-01")


class Market(NamedTuple):
    """The vendors that all tenants buy from."""

    names: list[str]
    typical_amounts: np.ndarray
    kinds: np.ndarray
    """The place in a chart of accounts that most tenants give each."""


def ledger(
    seed: int = 0,
    tenants: int = 30,
    rows: int = 12_000,
    moving: float = 0.2,
    exceptions: float = 0.01,
    style: str = STYLE,
) -> pd.DataFrame:
    """In order of `day`. `usual` is the account but for exceptions, and `since_move` counts a moved vendor's rows."""
    random = np.random.default_rng(seed)
    market = _market(random)
    records = [
        {"day": record.pop("day"), "tenant": f"t{tenant}", **record}
        for tenant in range(tenants)
        for record in _one_tenant(random, market, rows // tenants, moving, exceptions, style)
    ]
    return pd.DataFrame(records).sort_values("day", kind="stable", ignore_index=True)


def _market(random: np.random.Generator) -> Market:
    names = []
    for _ in range(_VENDORS):
        word = "".join(random.choice(_SYLLABLES.split(), 3))
        names.append(f"{word.upper()} {random.choice(_TRADES)}")
    typical_amounts = random.lognormal(4, 1.2, _VENDORS)
    return Market(names, typical_amounts, random.integers(_ACCOUNTS_EACH, size=_VENDORS))


def _one_tenant(
    random: np.random.Generator, market: Market, rows: int, moving: float, exceptions: float, style: str
) -> Iterator[dict[str, Any]]:
    size = _VENDORS_EACH
    vendors = random.choice(_VENDORS, size, replace=False)
    chart = [f"A{code}" for code in random.choice(np.arange(4000, 9000, 10), _ACCOUNTS_EACH, replace=False)]
    is_coded_as_usual = random.random(size) < 0.7
    first = np.where(is_coded_as_usual, market.kinds[vendors], random.integers(_ACCOUNTS_EACH, size=size))
    second = (first + random.integers(1, _ACCOUNTS_EACH, size)) % _ACCOUNTS_EACH
    moves = random.random(size) < moving
    moving_day = random.integers(130, 330, size)
    is_split = (random.random(size) < 0.1) & ~moves
    popularity = 1 / np.arange(1, size + 1)
    since_move: Counter[int] = Counter()
    for day in np.sort(random.integers(365, size=rows)).tolist():
        own = int(random.choice(size, p=popularity / popularity.sum()))
        vendor = vendors[own]
        typical = market.typical_amounts[vendor]
        amount = typical * random.lognormal(0, 0.5)
        has_moved = moves[own] and day >= moving_day[own]
        if has_moved:
            since_move[own] += 1
        takes_second = has_moved or (is_split[own] and amount > 1.3 * typical)
        usual = chart[second[own] if takes_second else first[own]]
        description = style.format(
            way=random.choice(_WAYS),
            name=market.names[vendor],
            number=random.integers(10**5, 10**7),
            town=random.choice(_TOWNS),
        )
        yield {
            "day": _NEW_YEAR + pd.Timedelta(days=day),
            "description": description,
            "amount": round(amount, 2),
            "account": str(random.choice(chart)) if random.random() < exceptions else usual,
            "vendor": vendor,
            "usual": usual,
            "since_move": since_move[own],
        }


if __name__ == "__main__":
    ledger().to_csv(sys.argv[1], index=False)
