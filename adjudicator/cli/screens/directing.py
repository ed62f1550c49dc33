"""At the table: from "What happened?" to the ruling, by keys or through a pipe."""

from adjudicator.bridge.derived import Derived
from adjudicator.cli.screens import piped
from adjudicator.cli.terminal.streams import at_a_terminal, warn
from adjudicator.engine.book import Book
from adjudicator.table.interview import Interview
from adjudicator.table.log.entries import Place
from adjudicator.table.log.recorder import Recorder


def direct(
    book: Book,
    laws: str,
    irregularity: str | None,
    facts: dict[str, str],
    *,
    derived: Derived | None = None,
    place: Place | None = None,
    stay: bool = False,
) -> None:
    """With a `place` the ruling is logged. `stay` offers the next call to the table after each ruling."""
    if at_a_terminal():
        from adjudicator.cli.screens.evening import take_calls

        take_calls(book, laws, irregularity, facts, derived=derived, place=place, stay=stay)
        return
    irregularity = irregularity or piped.what_happened(book, place.event if place and stay else None)
    piped.conduct(Interview(book, irregularity, facts, laws, derived, place and Recorder(book, place, warn)))


def carry_on(interview: Interview, *, returned: bool) -> None:
    """`returned` goes past a pause, straight to its question."""
    if at_a_terminal():
        from adjudicator.cli.screens.at_the_table import AtTheTable

        warnings: list[str] = []
        if interview.recorder:
            interview.recorder.report = warnings.append
        AtTheTable(interview, warnings, returned=returned, stay=False).run()
    else:
        piped.conduct(interview, returned=returned)
