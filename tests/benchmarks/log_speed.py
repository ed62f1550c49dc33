"""What a log of 100,000 entries adds to start-up: python tests/benchmarks/log_speed.py"""

import os
import statistics
import tempfile

from measuring import ADJUDICATOR, seconds

from adjudicator import decide, load
from adjudicator.table.log.entries import Place
from adjudicator.table.log.recorder import new_entry
from adjudicator.table.log.store import Store

ENTRIES = 100_000
STILL_OPEN = 20
ROUNDS = 21

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ADJUDICATOR_HOME"] = home
        book = load("duplicate-2017")
        facts = {"opening-lead-fault": "face-down", "offender": "defender"}
        entry = new_entry(book, decide(book, "oloot", facts), Place())
        with Store().transaction(writing=True) as log:
            for number in range(ENTRIES):
                place = {"event": f"Evening {number // 50}", "table": str(number % 20), "board": str(number % 32)}
                log.put(entry | place | {"uid": f"{number:032}", "state": "open" if number < STILL_OPEN else "closed"})
        ruling = [*ADJUDICATOR, "rule", "oloot", *(f"{fact}={value}" for fact, value in facts.items()), "--json"]
        commands = {
            "logging a ruling": [*ruling, "--table", "1"],
            "listing the open ones": [*ADJUDICATOR, "log", "list", "--status", "open", "--json"],
        }
        for name, command in reversed(commands.items()):
            added = statistics.median(seconds(command) - seconds(ruling) for _ in range(ROUNDS))
            print(f"{name}: {1000 * added:+.0f} ms on a ruling that is not logged")
