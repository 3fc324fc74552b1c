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


def payments(size=1200, uncoded=40):
    """The newest have no account yet, and one in a hundred of the others has a wrong one."""
    chance = random.Random(0)
    rows = []
    for number in range(size):
        vendor, (usual, accounts) = chance.choice(list(VENDORS.items()))
        rank = chance.random()
        account = accounts[int(rank * len(accounts))]
        if chance.random() < 0.01:
            account = chance.choice(["Fuel", "Postage", "Software"])
        rows.append(
            {
                "date": date(2025, 1, 1) + timedelta(days=365 * number // size),
                "description": f"{vendor} {chance.choice(TOWNS)}",
                "amount": round(usual * 3 ** (rank - 0.5) * chance.uniform(0.95, 1.05), 2),
                "card": chance.choice(PEOPLE),
                "account": account if number < size - uncoded else None,
            }
        )
    return rows


def load(db, name="Card payments"):
    roles = {"target": "account", "time": "date", "kinds": {"description": "text"}}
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
