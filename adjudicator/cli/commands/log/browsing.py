"""`log list` and `log show`."""

from enum import StrEnum
from typing import Annotated

import typer

from adjudicator.cli.commands.log.common import Event, Number, listed, show_entry
from adjudicator.cli.commands.options import AsJson, Board, Laws, Table
from adjudicator.cli.terminal.streams import print_json
from adjudicator.engine.citations import names_law
from adjudicator.rulebook.loading import load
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
