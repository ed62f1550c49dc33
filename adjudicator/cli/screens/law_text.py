"""How provisions look."""

from collections.abc import Iterable

from rich.console import Group, RenderableType

from adjudicator.cli.terminal.display import bold, dim, indented, plain
from adjudicator.engine.book import Book
from adjudicator.engine.citations import ancestors, cite, family
from adjudicator.engine.records import Move


def provision(book: Book, citation: str, *, notes: bool = True) -> RenderableType:
    """A provision, with the readings that settle it and the mistake that is made about it."""
    found = book.provisions[citation]
    label = citation if ancestors(book, citation) else cite(book, [citation])
    parts: list[RenderableType] = [bold(f"{label}  {found['title']}".strip())]
    parts += [indented(plain(found["text"]))] * bool(found["text"])
    if notes:
        parts += [indented(dim(f"{each['authority']}: ") + plain(each["text"]), 4) for each in found["readings"]]
        parts += [indented(dim("Common mistake: ") + plain(found["mistake"]), 4)] * bool(found["mistake"])
    return Group(*parts)


def cited_provisions(book: Book, citations: Iterable[str]) -> list[RenderableType]:
    """The text behind a ruling, under its headings. A citation with no text of its own brings what lies under it."""
    shown: dict[str, bool] = {}
    for citation in citations:
        if citation in book.provisions:
            shown = shown | {above: shown.get(above, False) for above in ancestors(book, citation)}
            shown |= dict.fromkeys([citation] if book.provisions[citation]["text"] else family(book, citation), True)
    return [provision(book, citation, notes=shown[citation]) for citation in book.provisions if citation in shown]


def move(book: Book, moved: Move) -> RenderableType:
    now = f"is now {cite(book, moved['now'])}" if moved["now"] else "is no longer in the code"
    return plain(f"Law {moved['was']} of {moved['edition']} ({moved['about']}) {now}.")


def notice(book: Book) -> list[RenderableType]:
    return [plain(""), dim(book.compiled["notice"])] if book.compiled["notice"] else []
