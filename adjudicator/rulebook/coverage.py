"""What each provision comes to: the rules that apply it, or why none does."""

from typing import Literal, NamedTuple

from adjudicator.engine.book import Book
from adjudicator.engine.citations import ancestors
from adjudicator.engine.reaching import laws_of
from adjudicator.rulebook.loading import load

Status = Literal["applied", "heading", "no-ruling", "replaced", "unaccounted"]


class Covered(NamedTuple):
    citation: str
    status: Status
    rules: list[str]  # for "replaced", those that applied it until an overlay changed them
    why: str  # for "no-ruling"


def coverage(book: Book) -> list[Covered]:
    """A heading is accounted for by what lies under it, and its `no-ruling` covers all of that."""
    citing: dict[str, list[str]] = {}
    for rule in book.rules:
        for law in dict.fromkeys(laws_of(rule)):
            citing.setdefault(law, []).append(rule["id"])
    above = {citation: ancestors(book, citation) for citation in book.provisions}
    headings = {heading for each in above.values() for heading in each}
    base = coverage(load(book.folders[-2])) if book.folders[1:] else []
    once_citing = {each.citation: each.rules for each in base if each.rules}
    table = []
    for citation in book.provisions:
        reasons = (book.provisions[each]["no_ruling"] for each in [citation, *reversed(above[citation])])
        why = next(filter(None, reasons), "")
        if citation in citing:
            table.append(Covered(citation, "applied", citing[citation], ""))
        elif why:
            table.append(Covered(citation, "no-ruling", [], why))
        elif citation in once_citing:
            table.append(Covered(citation, "replaced", once_citing[citation], ""))
        else:
            table.append(Covered(citation, "heading" if citation in headings else "unaccounted", [], ""))
    return table
