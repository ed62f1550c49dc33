"""The pages that `law` prints."""

from itertools import groupby

from rich.console import Group, RenderableType
from rich.table import Table

from adjudicator.cli.screens import law_text
from adjudicator.cli.terminal.display import BLANK, bold, columns, console, dim, heading, indented, page, plain
from adjudicator.engine.book import Book
from adjudicator.engine.citations import ancestors, cite
from adjudicator.engine.records import Move
from adjudicator.lookup.article import Article
from adjudicator.lookup.readings import AdoptedReading
from adjudicator.lookup.references import title_of

NARROWEST_COLUMN = 28
MOST_INTERVIEWS = 5


def _section(title: str, *parts: RenderableType) -> list[RenderableType]:
    return [BLANK, bold(title), indented(Group(*parts))] if parts else []


def _terms(terms: dict[str, str]) -> list[RenderableType]:
    return [bold(term) + plain(f": {meaning}") for term, meaning in terms.items()]


def _titled(book: Book, citations: list[str]) -> list[RenderableType]:
    return [columns((law, title_of(book, law)) for law in citations)] if citations else []


def show_code(book: Book) -> None:
    parts: list[RenderableType] = [bold(book.title), dim(book.compiled["edition"]), *law_text.notice(book)]
    for citation in book.provisions:
        parts += [BLANK] * (not ancestors(book, citation)) + [law_text.provision(book, citation)]
    page(*parts, *_section("Glossary", *_terms(book.compiled["glossary"])))


def show_term(book: Book, term: str, uses: list[str]) -> None:
    meaning = indented(plain(book.compiled["glossary"][term]))
    page(heading(book, term), meaning, *_section("See", *_titled(book, uses)), *law_text.notice(book))


def show_article(book: Book, found: Article, moves: list[Move]) -> None:
    parts = [heading(book, cite(book, found.provisions[:1])), *(law_text.move(book, move) for move in moves), BLANK]
    parts += [law_text.provision(book, citation, notes=False) for citation in found.parents]
    parts += [law_text.provision(book, citation) for citation in found.provisions]
    commands = [plain(f"adjudicator rule {name}") for name in found.interviews[:MOST_INTERVIEWS]]
    others = found.interviews[MOST_INTERVIEWS:]
    parts += _section("Interviews that apply it", *commands, *[dim(f"Also: {', '.join(others)}")] * bool(others))
    parts += _section("Cites", *_titled(book, found.cites))
    parts += _section("Cited by", *_titled(book, found.cited_by))
    parts += _section("Moved here", *(law_text.move(book, move) for move in found.moved_here if move not in moves))
    for question, examples in groupby(found.examples, key=lambda example: example.question):
        rows = [("-", plain(f"{each.text} ") + bold(f"{each.answer}. ") + dim(each.source)) for each in examples]
        parts += _section(f"Examples: {question}", columns(rows, gap=1))
    page(*parts, *_section("Terms", *_terms(found.terms)), *law_text.notice(book))


def show_readings(book: Book, found: list[AdoptedReading]) -> None:
    parts = [heading(book, "Adopted readings")]
    for each in found:
        parts += [BLANK, bold(cite(book, each.laws)) + dim(f"  {each.authority}"), indented(plain(each.text))]
    page(*parts, *[plain("There are none.")] * (not found))


def show_comparison(found: list[tuple[Book, list[str]]], without: list[str]) -> None:
    """As many codes abreast as the terminal has room for."""
    abreast = max(1, console().width // NARROWEST_COLUMN)
    parts: list[RenderableType] = []
    for start in range(0, len(found), abreast):
        table = Table(expand=True)
        cells = []
        for book, citations in found[start : start + abreast]:
            table.add_column(plain(book.title), ratio=1, overflow="fold")
            texts = (bold(f"{cite(book, [law])} ") + plain(book.provisions[law]["text"]) for law in citations)
            cells.append(plain("\n\n").join(texts))
        table.add_row(*cells)
        parts.append(table)
    parts += [dim(f"Not an irregularity in: {', '.join(without)}")] * bool(without)
    page(*parts, dim("These are the penalties alone. `adjudicator rule` applies their conditions and exceptions."))
