"""Keeping one call to a table in the log as it goes."""

from collections.abc import Callable
from contextlib import suppress
from typing import cast

from adjudicator.engine.book import Book
from adjudicator.engine.step import UNKNOWN, Step
from adjudicator.table.log.entries import (
    Entry,
    Place,
    Ruling,
    State,
    key,
    lifts_a_card,
    ruling_of,
    state_of,
    tonight,
)
from adjudicator.table.log.records import Changes, Record, differing, fold, goes_on_from, record_after
from adjudicator.table.log.rules_of import laws_path, of_this_game, what_changed
from adjudicator.table.log.store import LogError, Store, Wanted


def place_of(entry: Entry) -> Place:
    return Place(entry["event"], entry["table"], entry["board"], entry["who"], entry["note"])


def _filled_in(place: Place) -> Changes:
    return cast(Changes, {field: text for field, text in place._asdict().items() if text})


class Recorder:
    """It writes on from what this window has seen, so what another has changed meanwhile is never undone.

    A log that cannot be used is reported, and never stops the ruling.
    """

    def __init__(self, book: Book, place: Place, report: Callable[[str], None], resuming: Entry | None = None) -> None:
        self.book = book
        self.place = place if resuming else place._replace(event=place.event or tonight())
        self.report = report
        self.store = Store()
        # By thread: the call itself is 0, and each follow-up taken from it is the next.
        self.entries: dict[int, Entry] = {}
        self.seen: dict[int, list[Record]] = {}
        self.unsaved: list[Record] = []
        self.trouble = ""  # what she was last told about the log
        self.table_result = resuming["table_result"] if resuming else ""
        if resuming:
            self._take_up(resuming, 0)

    def _take_up(self, entry: Entry, thread: int) -> None:
        self.seen[thread] = self.store.records_of([entry])
        self.entries[thread] = entry

    def others(self, wanted: Wanted) -> list[Entry]:
        """The entries of this event and game, less those of this call."""
        own = [entry["uid"] for entry in self.entries.values()]
        found = self.store.find({"event": self.place.event, **wanted})
        return of_this_game(self.book, [entry for entry in found if entry["uid"] not in own])

    def open_here(self) -> list[Entry]:
        here = {"table": self.place.table, "board": self.place.board, "state": "open"}
        return self.others(here) if self.place.table else []

    def _write(self, thread: int, changes: Changes) -> None:
        old = self.entries.get(thread)
        if not (changes := differing(old, changes) if old else changes):
            return
        seen = self.seen.setdefault(thread, [])
        seen.append(record_after(seen, changes))
        self.unsaved.append(seen[-1])
        self.entries[thread] = entry = fold(seen, old["id"] if old else 0)
        try:
            entry["id"] = self.store.add(self.unsaved).get(entry["uid"], entry)["id"]
            self.unsaved, self.trouble = [], ""
        except LogError as error:
            self._set_aside(error)

    def _set_aside(self, error: LogError) -> None:
        try:
            self.store.set_aside(self.unsaved)
            trouble = f"{error} This ruling is kept beside it, and will join it."
            self.unsaved = []
        except OSError:
            trouble = f"{error} This ruling is not logged: write it down."
        if self.unsaved or trouble != self.trouble:
            self.report(trouble)
        self.trouble = trouble

    def _is_this_call(self, entry: Entry, step: Step) -> bool:
        """Whether a step is an unfinished entry with more answers. Another pair or note marks another call."""
        old, ours = entry["ruling"], (self.place.who, self.place.note)
        clash = any(a and b and key(a) != key(b) for a, b in zip(ours, (entry["who"], entry["note"]), strict=True))
        same = (old["code"], old["irregularity"]) == (step.code, step.irregularity) and not entry["conflicts"]
        answered = {item for item in old["facts"].items() if item[1] != UNKNOWN}
        goes_on = old["status"] != "ruling" and answered <= step.facts.items() and old["facts"] != step.facts
        return same and goes_on and not clash and not what_changed(entry, self.book)

    def _state_after(self, entry: Entry, ruling: Ruling) -> State:
        """Naming a seat does not reopen what she has closed."""
        changed = {fact for fact, _ in entry["ruling"]["facts"].items() ^ ruling["facts"].items()}
        return entry["state"] if changed and changed <= set(self.book.wording_facts) else state_of(ruling)

    def save(self, step: Step, thread: int = 0) -> None:
        with suppress(LogError):  # writing reports it
            if unfinished := [] if self.entries else [e for e in self.open_here() if self._is_this_call(e, step)]:
                self._take_up(unfinished[-1], thread)
        entry = self.entries.get(thread)
        table_result = self.table_result or (entry["table_result"] if entry else "")
        ruling = ruling_of(self.book, step, table_result)
        changes = _filled_in(self.place) | ({"table_result": table_result} if table_result else {})
        if entry is None:
            changes |= {"ruling": ruling, "state": state_of(ruling), "laws_path": laws_path(self.book)}
        elif self._moves_on(entry["ruling"], ruling):
            changes |= {"ruling": ruling, "state": self._state_after(entry, ruling)}
        self._write(thread, changes)
        parent = self.entries.get(thread - 1)
        if parent and parent["ruling"]["status"] == "ruling" and lifts_a_card(ruling):
            self.set_state(thread - 1, "closed")

    @staticmethod
    def _moves_on(old: Ruling, new: Ruling) -> bool:
        """What was read out stands until she reaches another ruling or pause."""
        if new["status"] == "question" and old["status"] != "question" and not goes_on_from(new, old):
            return False
        return {**new, "time": "", "amended_because": ""} != {**old, "time": "", "amended_because": ""}

    def has_ruled(self, thread: int) -> bool:
        """Whether this thread's entry holds something that was read out."""
        entry = self.entries.get(thread)
        return entry is not None and any(
            each["status"] != "question" and each["lines"] for each in (entry["ruling"], *entry["earlier"])
        )

    def set_state(self, thread: int, state: State) -> None:
        if thread in self.entries:
            self._write(thread, {"state": state})

    def leave(self, thread: int, *, void: bool) -> None:
        """She has gone back to before this ruling began."""
        if void:
            self.set_state(thread, "void")
        self.entries.pop(thread, None)
        self.seen.pop(thread, None)

    def move(self, place: Place) -> None:
        self.place = place
        for thread in list(self.entries):
            self._write(thread, cast(Changes, place._asdict()))
