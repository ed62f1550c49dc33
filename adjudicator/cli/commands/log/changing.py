"""`log resume`, `amend`, `close` and `void`."""

from typing import Annotated

import typer

from adjudicator.cli.commands.log.common import Event, Number, listed, show_entry
from adjudicator.cli.commands.options import AsJson, Board, Laws, Note, Table, Who, read_pairs
from adjudicator.cli.terminal.streams import print_json, warn
from adjudicator.engine.answers import read_facts
from adjudicator.engine.book import Book
from adjudicator.engine.decide import decide
from adjudicator.engine.errors import InputError
from adjudicator.rulebook.loading import load
from adjudicator.table.log.entries import Entry, Place, State, revised, ruling_of
from adjudicator.table.log.recorder import Recorder, code_of, laws_path, place_of, placed
from adjudicator.table.log.store import Store

Facts = Annotated[list[str] | None, typer.Argument(metavar="[FACT=VALUE]...", help="Facts to add or change.")]


def _book_for(entry: Entry, laws: str | None) -> Book:
    try:
        return load(laws) if laws else code_of(entry)
    except InputError as error:
        raise InputError(
            f"{error}\nEntry {entry['id']} was ruled under {entry['ruling']['code']}. Name it with --laws."
        ) from None


def resume(number: Number, facts: Facts = None, laws: Laws = None, as_json: AsJson = False) -> None:
    """Go on with a ruling, with its answers kept."""
    entry = Store().get(number)
    if entry["state"] == "void":
        raise InputError(f"Entry {number} is void. `adjudicator log amend {number}` brings it back.")
    book = _book_for(entry, laws)
    given = read_facts(book, read_pairs(facts or []))
    recorder = Recorder(book, place_of(entry), warn, entry)
    ruling = entry["ruling"]
    if as_json:
        step = decide(book, ruling["irregularity"], ruling["facts"] | given)
        if given:
            recorder.save(step)
        print_json(
            step.to_json()
            | {"log_entry": number, "result": ruling_of(book, step, entry["table_result"])["result"] or None}
        )
        return
    from adjudicator.bridge.derived import resumed
    from adjudicator.cli.screens.directing import carry_on
    from adjudicator.table.interview import Interview

    interview = Interview(
        book, ruling["irregularity"], ruling["facts"], laws_path(book), resumed(entry["table_result"]), recorder
    )
    if given:
        interview.answer(given)
    carry_on(interview, returned=not given)


def amend(
    number: Number,
    facts: Facts = None,
    reason: Annotated[str | None, typer.Option(help="Why the ruling is changed.")] = None,
    event: Event = None,
    table: Table = None,
    board: Board = None,
    who: Who = None,
    note: Note = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Change an entry's details, or rule again on changed facts or corrected laws. The earlier ruling is kept."""
    entry = Store().get(number)
    details = (event, table, board, who, note)
    ruling = None
    if facts or reason or laws or all(each is None for each in details):
        book = _book_for(entry, laws)
        old = entry["ruling"]
        step = decide(book, old["irregularity"], old["facts"] | read_facts(book, read_pairs(facts or [])))
        ruling, entry["laws_path"] = ruling_of(book, step, entry["table_result"], reason or "Amended"), laws_path(book)

    def edit(stored: Entry) -> Entry:
        place = Place(*(old if new is None else new for new, old in zip(details, place_of(stored), strict=True)))
        return {**placed(revised(stored, ruling) if ruling else stored, place), "laws_path": entry["laws_path"]}

    show_entry(Store().change(number, edit), as_json)


def _set_state(number: int, state: State, note: str | None, as_json: bool) -> None:
    def edit(entry: Entry) -> Entry:
        return {**entry, "state": state, "note": " / ".join(filter(None, [entry["note"], note]))}

    entry = Store().change(number, edit)
    if as_json:
        print_json(listed(entry))
    else:
        print(f"Entry {number} is {state}.")


def close(number: Number, note: Note = None, laws: Laws = None, as_json: AsJson = False) -> None:
    """Mark an entry as needing nothing more."""
    _set_state(number, "closed", note, as_json)


def void(number: Number, note: Note = None, laws: Laws = None, as_json: AsJson = False) -> None:
    """Mark an entry as made in error. It stays in the log, and leaves the reports."""
    _set_state(number, "void", note, as_json)
