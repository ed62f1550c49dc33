"""`log report` and `log appeal`."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from adjudicator.cli.commands.log.common import Event, Number, show_entry
from adjudicator.cli.commands.options import AsJson, Force, Laws
from adjudicator.cli.terminal.streams import print_json, say
from adjudicator.engine.errors import InputError
from adjudicator.rulebook.loading import load
from adjudicator.rulebook.writing import format_for, write_for_her
from adjudicator.table.log import formats, reports
from adjudicator.table.log.entries import Entry
from adjudicator.table.log.rules_of import of_this_game
from adjudicator.table.log.store import Store


class Format(StrEnum):
    TEXT = "text"
    HTML = "html"
    CSV = "csv"


BY_SUFFIX = {".txt": Format.TEXT, ".html": Format.HTML, ".htm": Format.HTML, ".csv": Format.CSV}
PAGE_WIDTH = 80
MOST_LOOKED_AT = 200

Form = Annotated[Format | None, typer.Option("--format", case_sensitive=False, help="Text, unless --output says.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write to a .txt, .html or .csv file.")]


class _Paper(NamedTuple):
    command: str
    title: str
    sections: list[reports.Section]
    entries: list[Entry]

    def text(self, form: Format) -> str:
        if form is Format.TEXT:
            return formats.as_text(self.title, self.sections, PAGE_WIDTH)
        return formats.as_html(self.title, self.sections) if form is Format.HTML else formats.as_csv(self.entries)


def _publish(paper: _Paper, form: Format | None, output: Path | None, force: bool) -> None:
    if output:
        form = format_for(output, BY_SUFFIX, form, Format.TEXT)
        # Excel reads a CSV file as UTF-8 only when it starts with the mark.
        content = paper.text(form).encode("utf-8-sig" if form is Format.CSV else "utf-8", "replace")
        write_for_her({output: content}, paper.command, force=force)
        say(f"Wrote {output}")
    elif form is Format.HTML or form is Format.CSV:
        say(paper.text(form), end="")
    else:
        from adjudicator.cli.screens.log_pages import sections_page

        sections_page(paper.sections, paper.title)


def report(
    event: Event = None,
    form: Form = None,
    output: Output = None,
    force: Force = False,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Report on an event, the latest unless one is named: rulings, score changes and commonest irregularities."""
    store = Store()
    book = load(laws) if laws else None

    def standing(entries: list[Entry]) -> list[Entry]:
        return [entry for entry in (of_this_game(book, entries) if book else entries) if entry["state"] != "void"]

    if event is None:
        latest = (entry["event"] for entry in standing(store.find({}, newest=MOST_LOOKED_AT)))
        event = os.environ.get("ADJUDICATOR_EVENT") or next(latest, "")
    if not (entries := standing(store.find({"event": event}))):
        raise InputError(f"The log has no rulings{f' for the event {event!r}' * bool(event)}.")
    if as_json:
        print_json({"event": event, **reports.event_tables(entries)})
    else:
        paper = _Paper("log report", f"Director's report: {event}", reports.event_report(entries), entries)
        _publish(paper, form, output, force)


def appeal(
    number: Number,
    form: Form = None,
    output: Output = None,
    force: Force = False,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Print one ruling as an appeal form."""
    entry = Store().get(number)
    if as_json:
        show_entry(entry, as_json)
    else:
        _publish(_Paper("log appeal", "Appeal form", reports.appeal_form(entry), [entry]), form, output, force)
