"""Options and arguments that several commands share, with their shell completion."""

from typing import Annotated

import typer

from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError, shorten
from adjudicator.rulebook.folders import built_in_codes
from adjudicator.rulebook.loading import load


def read_pairs(words: list[str]) -> list[tuple[str, str]]:
    for word in words:
        if "=" not in word:
            raise InputError(f"{shorten(word)} is not FACT=VALUE. Put the facts last.")
    return [(fact, value) for fact, _, value in (word.partition("=") for word in words)]


def _book(context: typer.Context) -> Book | None:
    try:
        return load(context.params.get("laws"))
    except InputError:
        return None


def complete_code(incomplete: str) -> list[str]:
    return [code for code in built_in_codes() if code.startswith(incomplete)]


def complete_irregularity(context: typer.Context, incomplete: str) -> list[str]:
    book = _book(context)
    return [name for name in book.irregularities if name.startswith(incomplete)] if book else []


def complete_fact(context: typer.Context, incomplete: str) -> list[str]:
    """`fact=` for the irregularity typed so far, then `fact=value`."""
    book = _book(context)
    words = [*(context.params.get("words") or ()), *context.args]
    name = book.irregularity_names.get(words[0].lower()) if book and words else None
    if book is None or name is None:
        return [] if words else complete_irregularity(context, incomplete)
    facts = [*dict.fromkeys(fact for start in book.starts(name) for fact in book.askable(start)), *book.wording_facts]
    fact, equals, _ = incomplete.partition("=")
    offers = (
        [f"{fact}={value}" for value in book.values(fact)] if equals and fact in facts else [f"{f}=" for f in facts]
    )
    return [offer for offer in offers if offer.startswith(incomplete)]


Laws = Annotated[
    str | None,
    typer.Option("--laws", metavar="CODE-OR-PATH", help="The law code to use.", autocompletion=complete_code),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document and never prompt.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that this command did not write.")]
Event = Annotated[
    str | None,
    typer.Option(envvar="ADJUDICATOR_EVENT", help="The event to log under. It is today's date unless named."),
]
Table = Annotated[str | None, typer.Option(help="The table, as free text.")]
Board = Annotated[str | None, typer.Option(help="The board, as free text.")]
Who = Annotated[str | None, typer.Option(help="The pair or player at fault.")]
Note = Annotated[str | None, typer.Option(help="A note to keep with the ruling.")]
