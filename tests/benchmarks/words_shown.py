"""The words, rows and keys of the published bridge cases at a terminal: python tests/benchmarks/words_shown.py

Each case is played to its last ruling at 80 columns, with both seats given. A question that it does not answer gets
"None of these", no, or else its first choice.
"""

import contextlib
import io
import os
import re
import statistics
import sys
from unittest import mock

from adjudicator import InputError, load
from adjudicator.cli.screens import at_the_table
from adjudicator.cli.terminal import keys
from adjudicator.engine.book import SEATS
from adjudicator.rulebook.cases import read_cases, run_case
from adjudicator.table.interview import Interview
from adjudicator.table.menus import NONE, fits, is_screen


def seats_for(book, case):
    step = run_case(book, case)
    ways = ({"offender-seat": ours, "declarer-seat": theirs} for theirs in SEATS[::-1] for ours in SEATS)
    return next((way for way in ways if way.items() >= (step.seats or {}).items() and fits(book, step, way)), {})


def next_key(table, facts):
    step, picks = table.interview.step, table.interview.picks()
    if step.status != "question" and not table.returned:
        return keys.ENTER if step.question else keys.QUIT
    if is_screen(step.question):
        arisen = [
            pick.key for pick in picks[1:] if pick.facts.items() <= facts.items() and pick.key not in table.ticked
        ]
        return arisen[0] if arisen else keys.ENTER if table.ticked else NONE
    wanted = {step.question.fact: facts.get(step.question.fact, "no")}
    pick = next((pick for pick in picks if pick.facts == wanted), picks[0])
    return "0" if pick.rare and not table.all_choices and not all(each.rare for each in picks) else pick.key


def play(book, case):
    """The text of each screen that she is shown."""
    table = at_the_table.AtTheTable(
        Interview(book, case.irregularity, seats_for(book, case), book.id), [], returned=False, stay=False
    )
    screens, out = [], io.StringIO()

    def read_key(allowed):
        screens.append(out.getvalue())
        out.seek(out.truncate(0))
        return next_key(table, case.facts)

    with mock.patch.object(keys, "read_key", read_key), contextlib.redirect_stdout(out):
        table.run()
    return screens


if __name__ == "__main__":
    os.environ |= {"COLUMNS": "80", "LINES": "200"}
    book, calls = load(sys.argv[1] if sys.argv[1:] else "duplicate-2017"), []
    for _, case in read_cases(book):
        with contextlib.suppress(InputError):
            if case.published and not case.parameters:
                screens = play(book, case)
                words = sum(bool(re.search(r"\w", word)) for screen in screens for word in screen.split())
                calls.append((words, max(screen.count("\n") for screen in screens), len(screens) - 1, case.id))
    for name, figures in zip(("words", "rows", "keys"), zip(*calls, strict=True), strict=False):
        worst = calls[figures.index(max(figures))][-1]
        print(f"{len(calls)} cases, {name}: median {statistics.median(figures):g}, most {max(figures)} ({worst})")
    print(
        f"Over 700 words: {sum(call[0] > 700 for call in calls)}. Over 24 rows: {sum(call[1] > 24 for call in calls)}."
    )
