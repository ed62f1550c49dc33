"""From the first screen to a table and back, for as long as she stays."""

from collections.abc import Mapping

from adjudicator.bridge.derived import Derived
from adjudicator.cli.screens import law_text
from adjudicator.cli.screens.at_the_table import AtTheTable, confirmed, started_from
from adjudicator.cli.screens.first_screen import what_happened
from adjudicator.cli.screens.open_entry import reopened
from adjudicator.cli.terminal.display import page
from adjudicator.cli.terminal.keys import ENTER, QUIT, read_key, show_keys
from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError
from adjudicator.lookup.search import Result
from adjudicator.table.interview import Interview
from adjudicator.table.log.entries import Entry, Place, tonight
from adjudicator.table.log.open_entries import still_open
from adjudicator.table.log.recorder import Recorder
from adjudicator.table.log.rules_of import code_of
from adjudicator.table.log.store import LogError, Store


class _Evening:
    def __init__(self, book: Book, laws: str, place: Place | None, *, stay: bool) -> None:
        self.book = book
        self.laws = laws
        self.place = place  # None when nothing is logged
        self.stay = stay
        self.warnings: list[str] = []

    def _still_open(self) -> tuple[list[Entry], str]:
        try:
            return still_open(self.book, self.place.event or tonight()) if self.place and self.stay else ([], "")
        except LogError as error:
            return [], str(error)

    def stay_at(self, place: Place | None) -> None:
        """`place` is the table and board of the next call, if she has said that it is the same."""
        if self.place:
            self.place = Place(self.place.event, *(place[1:3] if place else ()))

    def interview(self, irregularity: str, facts: Mapping[str, str], derived: Derived | None) -> Interview:
        recorder = Recorder(self.book, self.place, self.warnings.append) if self.place else None
        return Interview(self.book, irregularity, facts, self.laws, derived, recorder)

    def _reopened(self, entry: Entry) -> tuple[Interview, bool] | None:
        try:
            entry = Store().get(entry["id"])  # another window may have changed it while the screen waited
            return reopened(entry, code_of(entry, self.book), self.warnings.append)
        except InputError as error:
            self.warnings.append(f"Entry {entry['id']} cannot be resumed. {error}")
            return None

    def next_call(self, facts: Mapping[str, str]) -> tuple[Interview, bool] | None:
        """The interview that she picks, and whether she is coming back to it."""
        while True:
            waiting, note = self._still_open()
            notes, self.warnings[:] = list(filter(None, dict.fromkeys([*self.warnings, note]))), []
            if self.place and self.place.table and self.stay:
                notes.append(f"At table {self.place.table}" + f", board {self.place.board}" * bool(self.place.board))
            picked = what_happened(self.book, still_open=waiting, notes=notes)
            if picked is None:
                return None
            if not isinstance(picked, Result):
                if call := self._reopened(picked):
                    return call
            elif start := started_from(self.book, picked):
                return self.interview(start[0], {**facts, **start[1]}, None), False


def take_calls(
    book: Book,
    laws: str,
    irregularity: str | None,
    facts: Mapping[str, str],
    *,
    derived: Derived | None = None,
    place: Place | None = None,
    stay: bool = False,
) -> None:
    evening = _Evening(book, laws, place, stay=stay)
    call = (evening.interview(irregularity, facts, derived), False) if irregularity else evening.next_call(facts)
    while call:
        interview, returned = call
        table = AtTheTable(interview, evening.warnings, returned=returned, stay=stay)
        if not table.run():
            return
        if stay:
            evening.stay_at(interview.recorder.place if interview.recorder and table.same_board else None)
        call = evening.next_call({})


def take_result(book: Book, laws: str, results: Mapping[str, Result]) -> None:
    show_keys({"1" if len(results) == 1 else f"1-{len(results)}": "start its interview", QUIT: "quit"})
    result = results.get(read_key([*results, QUIT, ENTER]))
    if result and result.irregularity is None:
        page(*law_text.cited_provisions(book, result.laws))
    elif result and (facts := confirmed(book, result)) is not None:
        take_calls(book, laws, result.irregularity, facts)
