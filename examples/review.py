"""Load a made-up year of card payments, and print a link to the page on which to review the uncoded ones.

The server runs in the background, on a database of its own. After an hour it stops, and deletes that.
"""

import json
import os
import random
import signal
import subprocess
import sys
import threading
from datetime import date, timedelta
from tempfile import TemporaryDirectory

import ibldb
from ibldb.cli import main

# Each vendor's usual amount, and the accounts that its payments go to as they get larger.
VENDORS = {
    "Corner Cafe": (9, ["Meals", "Meals", "Entertaining"]),
    "Olive Tree Bistro": (55, ["Meals", "Entertaining", "Entertaining"]),
    "Harbour Bakery": (7, ["Meals"]),
    "City Cabs": (22, ["Taxis"]),
    "Northern Rail": (64, ["Travel"]),
    "Skylark Airways": (240, ["Travel"]),
    "Grand Station Hotel": (130, ["Meals", "Hotels", "Hotels"]),
    "Ridgeway Fuel": (48, ["Fuel"]),
    "Paper & Pen": (26, ["Office supplies"]),
    "Megamart Online": (70, ["Office supplies", "Office supplies", "Equipment"]),
    "Bright Computers": (420, ["Equipment"]),
    "Cloudnine Hosting": (95, ["Software"]),
    "Swift Couriers": (14, ["Postage"]),
    "Daily Herald Ads": (180, ["Advertising"]),
}
TOWNS = ["Leeds", "York", "Bath", "Derby", "Hull"]
PEOPLE = ["Amira", "Ben", "Chloe", "Dev"]


def payments(size=1600, uncoded=40):
    """The newest have no account yet, and a few of the oldest have a wrong one."""
    chance = random.Random(0)
    split = [vendor for vendor, (_, accounts) in VENDORS.items() if len(accounts) > 1]
    rows = []
    for number in range(size):
        # The uncoded ones are hard: their vendors have two accounts, and their amounts may lie between those.
        is_coded = number < size - uncoded
        vendor = chance.choice(list(VENDORS) if is_coded else split)
        usual, accounts = VENDORS[vendor]
        rank = chance.random() if is_coded else chance.choice([1 / 3, 2 / 3])
        account = accounts[int(rank * len(accounts))]
        if number < size // 4 and number % 50 == 7:
            account = chance.choice(["Fuel", "Postage", "Software"])
        rows.append(
            {
                "date": date(2025, 1, 1) + timedelta(days=365 * number // size),
                "description": f"{vendor} {chance.choice(TOWNS)}",
                "amount": round(usual * 3 ** (rank - 0.5) * chance.uniform(0.88, 1.12), 2),
                "card": chance.choice(PEOPLE),
                "account": account if is_coded else None,
            }
        )
    return rows


def load(db, name="Card payments"):
    roles = {"target": "account", "metadata_columns": ["date"], "kinds": {"description": "text"}}
    return db.create(name, payments(), **roles, unlabelled="keep", history_days=30)


def serve():
    with TemporaryDirectory() as folder, ibldb.connect(folder) as db:
        load(db)
        hour = threading.Timer(3600, signal.raise_signal, [signal.SIGTERM])
        hour.daemon = True
        hour.start()
        main(["serve", "--db", folder, "--port", "0", "--json"])


def start():
    print("\nLoading a year of card payments, and learning their accounts...", flush=True)
    server = subprocess.Popen(
        [sys.executable, __file__, "--serve"],
        env=os.environ | {"IBLDB_TOKEN": ""},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )
    for line in server.stdout:
        if line.startswith('{"url"'):
            print(
                f"The server stops after an hour, or with `kill {server.pid}`. Review the uncoded payments at"
            )
            print(json.loads(line)["url"].replace("/?", "/review?c=Card+payments&"))
            return
        print(line, end="", file=sys.stderr)
    sys.exit("The server did not start.")


if __name__ == "__main__":
    serve() if "--serve" in sys.argv else start()
