"""`adjudicator law`."""

from dataclasses import asdict
from typing import Annotated, Any

import typer

from adjudicator.cli.commands.options import AsJson, Laws, complete_irregularity
from adjudicator.cli.terminal.streams import print_json
from adjudicator.engine.book import Book
from adjudicator.engine.citations import find_citation, is_under, read_citation
from adjudicator.engine.errors import InputError, resolve, shorten, suggest
from adjudicator.engine.records import Move
from adjudicator.lookup.article import article
from adjudicator.lookup.compare import penalty_provisions
from adjudicator.lookup.readings import readings
from adjudicator.lookup.references import moves_from, term_asked_for
from adjudicator.rulebook.loading import codes_on_hand, load


def _provisions(book: Book, citations: list[str]) -> list[dict[str, Any]]:
    return [
        {
            "citation": citation,
            "title": each["title"],
            "text": each["text"] or each["title"],
            "readings": each["readings"],
            "mistake": each["mistake"],
        }
        for citation in citations
        if (each := book.provisions[citation])
    ]


def _moves(moves: list[Move]) -> list[dict[str, Any]]:
    return [{key: value for key, value in move.items() if key != "place"} for move in moves]


def _compare(laws: str | None, typed: str, as_json: bool) -> None:
    books = codes_on_hand(load(laws))
    names = {alias: name for book in books for alias, name in book.irregularity_names.items()}
    name = resolve(typed, names, "irregularity in any code")
    found = [(book, penalty_provisions(book, name)) for book in books if name in book.irregularities]
    if as_json:
        codes = [{"id": book.id, "title": book.title, "provisions": _provisions(book, laws)} for book, laws in found]
        print_json({"irregularity": name, "codes": codes})
        return
    from adjudicator.cli.screens.law_pages import show_comparison

    show_comparison(found, [book.id for book in books if name not in book.irregularities])


def _whole_code(book: Book, as_json: bool) -> None:
    if as_json:
        provisions = _provisions(book, list(book.provisions))
        about = {"notice": book.compiled["notice"], "terms": book.compiled["glossary"]}
        print_json({"code": book.id, "provisions": provisions, **about})
        return
    from adjudicator.cli.screens.law_pages import show_code

    show_code(book)


def _readings(book: Book, typed: str, as_json: bool) -> None:
    heading = read_citation(book, typed) if typed else ""
    found = [each for each in readings(book) if not heading or any(is_under(law, heading) for law in each.laws)]
    if as_json:
        print_json({"code": book.id, "readings": [asdict(each) for each in found]})
        return
    from adjudicator.cli.screens.law_pages import show_readings

    show_readings(book, found)


def _term(book: Book, term: str, as_json: bool) -> None:
    wanted = term.lower()
    uses = [law for law, each in book.provisions.items() if wanted in each["title"].lower()]
    uses = uses or [law for law, each in book.provisions.items() if wanted in each["text"].lower()]
    if as_json:
        terms = {term: book.compiled["glossary"][term]}
        print_json({"code": book.id, "terms": terms, "provisions": _provisions(book, uses)})
        return
    from adjudicator.cli.screens.law_pages import show_term

    show_term(book, term, uses)


def _citation(book: Book, typed: str, as_json: bool) -> None:
    moves = moves_from(book, typed)
    citation = find_citation(book, typed) or next((law for move in moves for law in move["now"]), None)
    if citation is None and moves:
        raise InputError(f"Law {moves[0]['was']} of {moves[0]['edition']} ({moves[0]['about']}) is not in {book.id}.")
    if citation is None and not any(char.isdigit() for char in typed):
        hint = suggest(typed, book.compiled["glossary"]) or " Try `adjudicator search` with the same words."
        raise InputError(f"There is no provision or term called {shorten(typed)} in {book.id}.{hint}")
    found = article(book, citation or read_citation(book, typed))
    if as_json:
        listed = {name: _provisions(book, getattr(found, name)) for name in ("provisions", "parents")}
        moved = {"moved": _moves(moves), "moved_here": _moves(found.moved_here)}
        print_json({"code": book.id, **asdict(found), **listed, **moved})
        return
    from adjudicator.cli.screens.law_pages import show_article

    show_article(book, found, moves)


def law(
    citation: Annotated[
        list[str] | None, typer.Argument(help="A citation such as 27B1(a), or a glossary term.")
    ] = None,
    compare: Annotated[
        str | None,
        typer.Option(
            metavar="IRREGULARITY",
            help="Show its penalties in every code, side by side.",
            autocompletion=complete_irregularity,
        ),
    ] = None,
    only_readings: Annotated[
        bool, typer.Option("--readings", help="List the readings that the code adopts, each with its authority.")
    ] = False,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Show a law, a provision or a glossary term. With none, show the whole code."""
    typed = " ".join(citation or [])
    if compare is not None:
        _compare(laws, f"{compare} {typed}", as_json)
        return
    book = load(laws)
    if only_readings:
        _readings(book, typed, as_json)
    elif not citation:
        _whole_code(book, as_json)
    elif not find_citation(book, typed) and (term := term_asked_for(book, typed)):
        _term(book, term, as_json)
    else:
        _citation(book, typed, as_json)
