"""`adjudicator search`."""

from dataclasses import asdict
from typing import Annotated

import typer

from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.terminal.streams import print_json
from adjudicator.lookup.replies import replies
from adjudicator.lookup.search import Searcher
from adjudicator.rulebook.loading import chosen_code, load


def search(
    words: Annotated[
        list[str] | None, typer.Argument(help="What happened, in table words, or a term or law number.")
    ] = None,
    most: Annotated[int, typer.Option(min=1, max=9, help="How many results to show.")] = 5,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """From table words to the irregularity and the law."""
    laws = chosen_code() if laws is None else laws
    book = load(laws)
    text = " ".join(words or [])
    results = Searcher(book).search(text, most)
    answers = replies(book, text, results)
    if as_json:
        print_json({"code": book.id, "answers": list(map(asdict, answers)), "results": list(map(asdict, results))})
        return
    from adjudicator.cli.screens.search_results import offer

    offer(book, laws, answers, results)
