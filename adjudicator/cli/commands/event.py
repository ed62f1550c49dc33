"""`adjudicator event`."""

from typing import Annotated

import typer

from adjudicator.cli.commands.options import AsJson, Event, Laws, read_pairs
from adjudicator.cli.terminal.streams import print_json, say
from adjudicator.engine.answers import read_facts
from adjudicator.engine.errors import InputError
from adjudicator.engine.frame import Frame
from adjudicator.rulebook.loading import load
from adjudicator.rulebook.settings import save_code
from adjudicator.table.event import event_facts, remember
from adjudicator.table.log.entries import tonight
from adjudicator.table.log.rules_of import laws_path


def event(
    facts: Annotated[list[str] | None, typer.Argument(metavar="[FACT=VALUE]...", help="What else holds.")] = None,
    form: Annotated[str | None, typer.Option(help="The form of scoring.")] = None,
    use: Annotated[str | None, typer.Option(metavar="CODE-OR-PATH", help="Rule by this code from now on.")] = None,
    event: Event = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Show or set what holds for the whole event."""
    book, name = load(use or laws), event or tonight()
    lasting = book.compiled["event"]
    if form is not None and not lasting:
        raise InputError(f"No ruling in {book.id} turns on the form of scoring.")
    given = read_facts(book, read_pairs(facts or []) + ([(lasting[0], form)] if form is not None else []))
    if passing := [fact for fact in given if fact not in lasting]:
        raise InputError(f"{passing[0]} does not hold for a whole event. These do: {', '.join(lasting) or 'none'}.")
    remember(book, name, given)
    if use:
        save_code(laws_path(book))
    known = event_facts(book, name)
    if as_json:
        print_json({"event": name, "code": book.id, "form": known.get(lasting[0]) if lasting else None, "facts": known})
        return
    say(f"Event: {name}\nCode: {book.title}")
    frame = Frame(book, {}, "")
    for fact in lasting:
        unknown = f"{frame.ask(fact)} Not known yet: {fact}={'|'.join(book.values(fact))}"
        say(frame.statement(fact, known[fact]).text if fact in known else unknown)
