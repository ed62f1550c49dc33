"""A report of 4,000 entries, and what a log of 100,000 adds to start-up: python tests/benchmarks/log_speed.py"""

import os
import statistics
import tempfile

from measuring import ADJUDICATOR, seconds

from adjudicator import decide, load
from adjudicator.table.log.entries import ruling_of
from adjudicator.table.log.records import record_after
from adjudicator.table.log.store import Store

ENTRIES = 100_000
REPORTED = 4_000
STILL_OPEN = 20
ROUNDS = 11

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ADJUDICATOR_HOME"] = home
        book = load("duplicate-2017")
        facts = {"opening-lead-fault": "face-down", "offender": "defender"}
        paused = decide(book, "revoke", {"since-revoke": "played", "play-over": "no"})
        while paused.status == "question":
            paused = decide(book, "revoke", paused.facts | {paused.question.fact: paused.question.choices[-1].value})
        rulings = [ruling_of(book, decide(book, "oloot", facts)), ruling_of(book, paused)]
        with Store().transaction(writing=True) as log:
            for number in range(ENTRIES):
                event = "Congress" if number < REPORTED else f"Evening {number // 50}"
                place = {"event": event, "table": str(number % 20), "board": str(number % 32), "who": f"Pair {number}"}
                state = "open" if number < STILL_OPEN else "closed"
                log.add([record_after([], place | {"state": state, "ruling": rulings[number % 2]})])
        report = statistics.median(seconds([*ADJUDICATOR, "log", "report", "--event", "Congress"]) for _ in range(5))
        print(f"a text report of {REPORTED:,} entries: {report:.2f} s")
        ruling = [*ADJUDICATOR, "rule", "oloot", *(f"{fact}={value}" for fact, value in facts.items()), "--json"]
        commands = {
            "logging a ruling": [*ruling, "--table", "1"],
            "opening a board": [
                *ADJUDICATOR,
                "log",
                "board",
                "--event",
                "Evening 99",
                "--table",
                "10",
                "--board",
                "22",
                "--json",
            ],
            "listing the open ones": [*ADJUDICATOR, "log", "list", "--status", "open", "--json"],
        }
        for name, command in reversed(commands.items()):
            added = statistics.median(seconds(command) - seconds(ruling) for _ in range(ROUNDS))
            print(f"{name}: {1000 * added:+.0f} ms on a ruling that is not logged")
