"""From the first screen to a table and back, for as long as she stays."""

from collections.abc import Mapping

from adjudicator.bridge.derived import Derived, resumed
from adjudicator.cli.screens import law_text
from adjudicator.cli.screens.at_the_table import AtTheTable, confirmed, started_from
from adjudicator.cli.screens.first_screen import MOST_OPEN, what_happened
from adjudicator.cli.terminal.display import page
from adjudicator.cli.terminal.keys import ENTER, QUIT, read_key, show_keys
from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError
from adjudicator.lookup.search import Result
from adjudicator.table.interview import Interview
from adjudicator.table.log.entries import Entry, Place
from adjudicator.table.log.recorder import Recorder, code_of, laws_path, place_of
from adjudicator.table.log.store import LogError, Store


class _Evening:
    def __init__(self, book: Book, laws: str, place: Place | None, *, stay: bool) -> None:
        self.book = book
        self.laws = laws
        self.place = place  # None when nothing is logged
        self.stay = stay
        self.warnings: list[str] = []

    def _still_open(self) -> list[Entry]:
        try:
            return Store().find({"state": "open"}, newest=MOST_OPEN) if self.stay else []
        except LogError as error:
            self.warnings.append(str(error))
            return []

    def interview(self, irregularity: str, facts: Mapping[str, str], derived: Derived | None) -> Interview:
        recorder = Recorder(self.book, self.place, self.warnings.append) if self.place else None
        return Interview(self.book, irregularity, facts, self.laws, derived, recorder)

    def _resumed(self, entry: Entry) -> Interview | None:
        try:
            book = code_of(entry)
            recorder = Recorder(book, place_of(entry), self.warnings.append, entry)
            return Interview(
                book,
                entry["ruling"]["irregularity"],
                entry["ruling"]["facts"],
                laws_path(book),
                resumed(entry["table_result"]),
                recorder,
            )
        except InputError as error:
            self.warnings.append(f"Entry {entry['id']} cannot be resumed. {error}")
            return None

    def next_call(self, facts: Mapping[str, str]) -> tuple[Interview, bool] | None:
        """The interview that she picks, and whether she is coming back to it."""
        while True:
            still_open = self._still_open()
            notes, self.warnings[:] = list(dict.fromkeys(self.warnings)), []
            if self.place and self.place.table and self.stay:
                notes.append(f"At table {self.place.table}" + f", board {self.place.board}" * bool(self.place.board))
            picked = what_happened(self.book, still_open=still_open, notes=notes)
            if picked is None:
                return None
            if not isinstance(picked, Result):
                if interview := self._resumed(picked):
                    return interview, True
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
        if place and stay:
            here = interview.recorder.place if interview.recorder and table.same_board else Place(place.event)
            evening.place = here._replace(who="", note="")
        call = evening.next_call({})


def take_result(book: Book, laws: str, results: Mapping[str, Result]) -> None:
    show_keys({"1" if len(results) == 1 else f"1-{len(results)}": "start its interview", QUIT: "quit"})
    result = results.get(read_key([*results, QUIT, ENTER]))
    if result and result.irregularity is None:
        page(*law_text.cited_provisions(book, result.laws))
    elif result and (facts := confirmed(book, result)) is not None:
        take_calls(book, laws, result.irregularity, facts)
