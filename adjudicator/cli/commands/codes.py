"""`adjudicator codes`."""

from typing import Annotated

import typer

from adjudicator.cli.commands.options import AsJson, Laws, complete_code
from adjudicator.cli.terminal.streams import print_json, warn
from adjudicator.engine.errors import InputError
from adjudicator.rulebook.folders import built_in_codes, find_code
from adjudicator.rulebook.loading import codes_on_hand, load
from adjudicator.rulebook.settings import save_code


def codes(
    use: Annotated[
        str | None,
        typer.Option("--use", metavar="CODE-OR-PATH", help="Save this as your code.", autocompletion=complete_code),
    ] = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """List the law codes on hand, or save your choice of one."""
    if use is not None:
        folder = find_code(use)
        load(folder)
        save_code(folder.name if folder in built_in_codes().values() else str(folder.resolve()))
    try:
        current = load(laws)
    except InputError as error:
        if laws is not None:
            raise
        warn(str(error))
        current = None
    books = codes_on_hand(current) if current else [load(code) for code in built_in_codes()]
    if as_json:
        listed = [
            {"id": book.id, "title": book.title, "edition": book.compiled["edition"], "in_use": book is current}
            for book in books
        ]
        print_json({"codes": listed})
        return
    from adjudicator.cli.terminal.display import columns, show

    show(columns((book.id, book.title + " (in use)" * (book is current)) for book in books))
