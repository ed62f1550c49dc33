"""`log list`, `show` and `board`."""

from enum import StrEnum
from typing import Annotated

import typer

from adjudicator.cli.commands.log.common import Event, Number, listed, show_entry
from adjudicator.cli.commands.options import AsJson, Board, Laws, Table, Who
from adjudicator.cli.commands.options import Event as Tonight
from adjudicator.cli.terminal.streams import print_json, say
from adjudicator.engine.citations import names_law
from adjudicator.rulebook.loading import load
from adjudicator.table.board import board_of
from adjudicator.table.log.entries import Place, key, tonight
from adjudicator.table.log.rules_of import code_of, of_this_game
from adjudicator.table.log.store import Store


class Status(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    VOID = "void"
    QUESTION = "question"
    PAUSED = "paused"
    RULING = "ruling"


def list_entries(
    event: Event = None,
    table: Table = None,
    board: Board = None,
    who: Who = None,
    law: Annotated[str | None, typer.Option(help="Only rulings that cite this law or a provision under it.")] = None,
    status: Annotated[Status | None, typer.Option(case_sensitive=False, help="Only entries like this.")] = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """List every entry, unless filtered."""
    by_state = status in (Status.OPEN, Status.CLOSED, Status.VOID)
    wanted = {"event": event, "table": table, "board": board, "state": str(status) if by_state else None}
    entries = Store().find({name: value for name, value in wanted.items() if value is not None})
    entries = [entry for entry in entries if status is None or by_state or entry["ruling"]["status"] == status]
    entries = [
        entry for entry in entries if law is None or any(names_law(law, each) for each in entry["ruling"]["laws"])
    ]
    entries = [entry for entry in entries if who is None or key(entry["who"]) == key(who)]
    if laws is not None:
        code = load(laws).id
        entries = [entry for entry in entries if entry["ruling"]["code"] == code]
    if as_json:
        print_json({"entries": list(map(listed, entries))}, indent=None)
        return
    from adjudicator.cli.screens.log_pages import entries_page

    entries_page(entries)


def show(number: Number, laws: Laws = None, as_json: AsJson = False) -> None:
    """Show an entry in the words that were read out."""
    show_entry(Store().get(number), as_json)


def board(
    table: Annotated[str, typer.Option(help="The table, as it was logged.")],
    board: Board = None,
    event: Tonight = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Show a board as it stands: who declares, what is in force, and what is owed."""
    from adjudicator.cli.screens.board_pages import board_lines, dealt_as

    place = Place(event or tonight(), table, board or "")
    entries = Store().find({"event": place.event, "table": place.table, "board": place.board})
    book = (None if laws or not entries else code_of(entries[-1])) or load(laws)
    standing = board_of(book, of_this_game(book, entries))
    if as_json:
        print_json(standing.to_json() | dealt_as(standing, place))
        return
    title, *lines = board_lines(standing, place)
    likely = [f"Likely next: {call.when}" for call, _ in standing.likely_calls()]
    say("\n  ".join([title, *(lines or ["Nothing is in force."]), *likely]))
