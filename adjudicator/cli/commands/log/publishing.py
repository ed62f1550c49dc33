"""`log report` and `log appeal`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from adjudicator.cli.commands.log.common import Event, Number, show_entry
from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.terminal.streams import print_json, write_file
from adjudicator.engine.errors import InputError
from adjudicator.table.log import formats, reports
from adjudicator.table.log.entries import Entry
from adjudicator.table.log.store import Store


class Format(StrEnum):
    TEXT = "text"
    HTML = "html"
    CSV = "csv"


Form = Annotated[Format | None, typer.Option("--format", case_sensitive=False, help="Text, unless --output says.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write to a file.")]


def _publish(
    title: str, sections: list[reports.Section], entries: list[Entry], form: Format | None, output: Path | None
) -> None:
    from adjudicator.cli.screens.log_pages import sections_page, sections_text

    by_suffix = {".html": Format.HTML, ".htm": Format.HTML, ".csv": Format.CSV}
    form = form or by_suffix.get(output.suffix.lower() if output else "", Format.TEXT)
    if form is Format.TEXT and output is None:
        sections_page(sections, title)
        return
    text = (
        formats.as_html(title, sections)
        if form is Format.HTML
        else formats.as_csv(entries)
        if form is Format.CSV
        else sections_text(sections, title)
    )
    if output:
        # Excel reads a CSV file as UTF-8 only when it starts with the mark.
        write_file(output, "\ufeff" * (form is Format.CSV) + text)
        print(f"Wrote {output}")
    else:
        sys.stdout.buffer.write(text.encode(errors="replace"))


def report(
    event: Event = None, form: Form = None, output: Output = None, laws: Laws = None, as_json: AsJson = False
) -> None:
    """Report on an event, the latest unless one is named: rulings, score changes and commonest irregularities."""
    store = Store()
    event = event if event is not None else next((entry["event"] for entry in store.find({}, newest=1)), "")
    entries = [entry for entry in store.find({"event": event}) if entry["state"] != "void"]
    if not entries:
        raise InputError(f"The log has no rulings{f' for the event {event!r}' * bool(event)}.")
    if as_json:
        print_json({"event": event, **reports.event_tables(entries)})
    else:
        _publish(f"Director's report: {event}", reports.event_report(entries), entries, form, output)


def appeal(
    number: Number, form: Form = None, output: Output = None, laws: Laws = None, as_json: AsJson = False
) -> None:
    """Print one ruling as an appeal form."""
    entry = Store().get(number)
    if as_json:
        show_entry(entry, as_json)
    else:
        _publish("Appeal form", reports.appeal_form(entry), [entry], form, output)
