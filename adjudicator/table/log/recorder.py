"""Keeping one call to a table in the log as it goes, and recalling what the log already knows about that table."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.errors import InputError
from adjudicator.engine.step import UNKNOWN, Step
from adjudicator.rulebook.folders import built_in_codes
from adjudicator.rulebook.loading import load
from adjudicator.table.log.entries import (
    Entry,
    Place,
    in_force,
    lifts_a_card,
    local,
    now,
    revised,
    ruling_of,
    state_of,
    where,
)
from adjudicator.table.log.store import LogError, Store, key

REPEAT = "repeat"
MOST_RECALLED = 5


class Recollection(NamedTuple):
    """Something in the log that bears on this ruling. It is offered for confirmation, and never taken as a fact."""

    log_entry: int
    kind: str  # the effect in force, or "repeat"
    text: str
    facts: list[str]  # those of the question in hand that it bears on


def laws_path(book: Book) -> str:
    folder: Path = book.folder.resolve()
    return book.id if built_in_codes().get(book.id) == folder else str(folder)


def code_of(entry: Entry) -> Book:
    """The code that an entry was ruled under. One from a phone or another machine may be the code in use here."""
    for laws in (entry["laws_path"] or None, None):
        with suppress(InputError):
            if (book := load(laws)).id == entry["ruling"]["code"]:
                return book
    raise InputError(f"The rules of {entry['ruling']['code']} cannot be loaded here.")


def new_entry(book: Book, step: Step, place: Place, table_result: str = "") -> Entry:
    ruling = ruling_of(book, step, table_result)
    return Entry(
        id=0,
        uid=os.urandom(16).hex(),
        time=ruling["time"],
        updated=now(),
        event=place.event,
        table=place.table,
        board=place.board,
        who=place.who,
        note=place.note,
        state=state_of(ruling),
        laws_path=laws_path(book),
        table_result=table_result,
        ruling=ruling,
        earlier=[],
    )


def place_of(entry: Entry) -> Place:
    return Place(entry["event"], entry["table"], entry["board"], entry["who"], entry["note"])


def placed(entry: Entry, place: Place) -> Entry:
    return {
        **entry,
        "event": place.event,
        "table": place.table,
        "board": place.board,
        "who": place.who,
        "note": place.note,
    }


def _which(entry: Entry) -> str:
    seat = entry["ruling"]["facts"].get("offender-seat", "").capitalize() or entry["who"]
    return f"{local(entry['time'])[-5:]}, {entry['ruling']['title'].lower()}" + f" by {seat}" * bool(seat)


def _goes_on_from(step: Step, entry: Entry) -> bool:
    """Whether a step is an unfinished entry with more answers."""
    old = entry["ruling"]
    known = {fact: value for fact, value in old["facts"].items() if value != UNKNOWN}
    same = (old["code"], old["irregularity"]) == (step.code, step.irregularity) and old["status"] != "ruling"
    return same and known.items() <= step.facts.items() and old["facts"] != step.facts


class Recorder:
    """A log that cannot be used is reported, and never stops the ruling."""

    def __init__(self, book: Book, place: Place, report: Callable[[str], None], resuming: Entry | None = None) -> None:
        self.book = book
        self.place = place
        self.report = report
        self.store = Store()
        # By thread: the call itself is 0, and each follow-up taken from it is the next.
        self.entries: dict[int, Entry] = {0: resuming} if resuming else {}
        self.table_result = resuming["table_result"] if resuming else ""
        self.broken = False

    def _safely(self, work: Callable[[], object]) -> None:
        try:
            work()
            self.broken = False
        except LogError as error:
            self.broken = True
            self.report(f"{error} This ruling is not logged.")

    def _here(self) -> list[Entry]:
        """The other open entries for this board at this table."""
        if not self.place.table or self.broken:
            return []
        place = {"event": self.place.event, "table": self.place.table, "board": self.place.board, "state": "open"}
        own = [entry["id"] for entry in self.entries.values()]
        return [entry for entry in self.store.find(place) if entry["id"] not in own]

    def _may_be_theirs(self, entry: Entry) -> bool:
        return not self.place.who or key(entry["who"]) in (key(self.place.who), "")

    def _save(self, step: Step, thread: int) -> None:
        here = [] if self.entries else [entry for entry in self._here() if self._may_be_theirs(entry)]
        if unfinished := [entry for entry in here if _goes_on_from(step, entry)]:
            self.entries[thread] = unfinished[-1]
        if thread not in self.entries:
            self.entries[thread] = self.store.add(new_entry(self.book, step, self.place, self.table_result))
        else:
            table_result = self.table_result or self.entries[thread]["table_result"]
            ruling = ruling_of(self.book, step, table_result)

            def edit(entry: Entry) -> Entry:
                given = Place(*(new or old for new, old in zip(self.place, place_of(entry), strict=True)))
                return {**placed(revised(entry, ruling), given), "table_result": table_result}

            self.entries[thread] = self.store.change(self.entries[thread]["id"], edit)
        parent = self.entries.get(thread - 1)
        if parent and parent["ruling"]["status"] == "ruling" and lifts_a_card(self.entries[thread]["ruling"]):
            self._set_state(thread - 1, void=False)

    def save(self, step: Step, thread: int = 0) -> None:
        self._safely(lambda: self._save(step, thread))

    def _set_state(self, thread: int, *, void: bool) -> None:
        number = self.entries[thread]["id"]
        self.entries[thread] = self.store.change(number, lambda entry: {**entry, "state": "void" if void else "closed"})

    def close(self, thread: int) -> None:
        if thread in self.entries:
            self._safely(lambda: self._set_state(thread, void=False))

    def abandon(self, thread: int) -> None:
        """She has gone back to before this ruling began."""
        if thread in self.entries:
            self._safely(lambda: self._set_state(thread, void=True))
            del self.entries[thread]

    def _move(self) -> None:
        for thread, entry in self.entries.items():
            self.entries[thread] = self.store.change(entry["id"], lambda stored: placed(stored, self.place))

    def move(self, place: Place) -> None:
        self.place = place
        self._safely(self._move)

    def _repeats(self, step: Step, facts: list[str]) -> list[Recollection]:
        own = [entry["id"] for entry in self.entries.values()]
        earlier = [
            entry
            for entry in self.store.find({"event": self.place.event})
            if entry["id"] not in own
            and entry["state"] != "void"
            and entry["ruling"]["irregularity"] == step.irregularity
            and self._may_be_theirs(entry)
        ]
        return [
            Recollection(
                entry["id"],
                REPEAT,
                f"{entry['ruling']['title']} by {entry['who'] or 'someone not named'} ({where(entry)})",
                facts,
            )
            for entry in earlier[-MOST_RECALLED:]
        ]

    def recall(self, step: Step) -> list[Recollection]:
        """What is in force on this board, and earlier offences when the question is whether this is a repeat."""
        question = step.question
        asked = [item.fact for item in question.screen_items or []] or [question.fact] if question else []

        def suggested(kind: str) -> list[str]:
            return [fact for fact in asked if kind in self.book.facts[fact_of(fact)]["suggested_by"]]

        try:
            found = [
                Recollection(entry["id"], kind, f"{_which(entry)}: {line['say']}", suggested(kind))
                for entry in self._here()
                for kind, line in in_force(entry["ruling"])
            ]
            return found + (self._repeats(step, suggested(REPEAT)) if suggested(REPEAT) and not self.broken else [])
        except LogError:
            return []  # saving reports it
