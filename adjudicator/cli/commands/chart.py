"""`adjudicator chart`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from adjudicator.cli.commands.options import AsJson, Force, Laws, complete_irregularity
from adjudicator.cli.terminal.streams import print_json, say, warn
from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError, resolve
from adjudicator.lookup.charts.building import build_chart
from adjudicator.lookup.charts.dot import to_dot
from adjudicator.lookup.charts.labels import footnotes
from adjudicator.lookup.charts.mermaid import to_mermaid
from adjudicator.lookup.charts.printing import booklet, one_page, to_html
from adjudicator.lookup.charts.shapes import Chart
from adjudicator.lookup.charts.typesetting import TYPE_SIZE
from adjudicator.rulebook.loading import load
from adjudicator.rulebook.writing import format_for, write_for_her


class Format(StrEnum):
    TREE = "tree"
    MERMAID = "mermaid"
    DOT = "dot"
    SVG = "svg"
    HTML = "html"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


IN_A_BOOKLET = 11  # a code lists its commonest irregularities first
_LINE_KEYS = ("kind", "text", "laws", "authority", "part")
_PRINTED = (Format.SVG, Format.HTML)
_BY_SUFFIX = {
    ".html": Format.HTML,
    ".svg": Format.SVG,
    ".dot": Format.DOT,
    ".gv": Format.DOT,
    ".mmd": Format.MERMAID,
    ".txt": Format.TREE,
}


def _as_json(drawn: Chart) -> list[dict[str, Any]]:
    numbers = {node: number for number, node in enumerate(drawn.nodes)}
    return [
        {
            "lines": [{key: getattr(entry, key) for key in _LINE_KEYS} for entry in node.entries],
            "question": node.question and {"fact": node.question.fact, "text": node.question.text},
            "branches": [
                {"label": branch.label, "values": branch.values, "to": numbers[branch.to]} for branch in node.branches
            ],
        }
        for node in numbers
    ]


def _printed(book: Book, charts: list[Chart], form: Format, paper: Paper) -> str:
    pages = booklet(book, charts, paper) if form is Format.HTML else [one_page(book, charts[0], paper)]
    if (smallest := min(page.type_size for page in pages)) < TYPE_SIZE:
        warn(f"One question has so many words that its page prints in {smallest:.1f} pt type.")
    if form is Format.HTML:
        return to_html(charts[0].title if len(charts) == 1 else book.title, pages)
    if not pages[0].whole:
        warn("The less common questions do not fit on this page. An .html file holds them too, on further pages.")
    return pages[0].svg


def _text(book: Book, charts: list[Chart], form: Format, paper: Paper) -> str:
    if form in _PRINTED:
        return _printed(book, charts, form, paper)
    if form is Format.TREE:
        from adjudicator.cli.screens.chart_tree import tree

        return "".join(f"{line.plain}\n" for line in tree(book, charts[0]))
    return to_dot(book, charts[0]) if form is Format.DOT else to_mermaid(book, charts[0])


def _form(output: Path | None, chosen: Format | None, *, as_booklet: bool) -> Format:
    if output and output.suffix.lower() == ".pdf":
        raise InputError(f"{output}: for a PDF, end the name in .html, open that file in a browser and print it.")
    usual = Format.HTML if as_booklet else Format.TREE
    form = format_for(output, _BY_SUFFIX, chosen, usual) if output else chosen or usual
    if as_booklet and (form is not Format.HTML or not (output or chosen)):
        raise InputError("A booklet is an HTML file, to print from a browser. Give -o booklet.html.")
    return form


def _names(book: Book, typed: list[str], *, part: bool, as_booklet: bool) -> list[str]:
    if as_booklet:
        return list(dict.fromkeys(map(book.irregularity, typed))) or list(book.irregularities)[:IN_A_BOOKLET]
    if not typed:
        raise InputError("Name an irregularity, as in `adjudicator chart revoke`, or give --booklet.")
    name = " ".join(typed)
    return [resolve(name, {each: each for each in book.decisions}, "part") if part else book.irregularity(name)]


def chart(
    irregularity: Annotated[
        list[str] | None, typer.Argument(help="What to draw.", autocompletion=complete_irregularity)
    ] = None,
    part: Annotated[bool, typer.Option("--part", help="The name is one that another chart points to.")] = False,
    as_booklet: Annotated[
        bool, typer.Option("--booklet", help="Draw the commonest irregularities, or those named, for printing.")
    ] = False,
    form: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="A tree, unless --output says.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write to a .html, .svg, .dot, .mmd or .txt file.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The page that SVG or HTML fills.")] = Paper.A4,
    force: Force = False,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Draw an irregularity's flowchart from its rules."""
    if as_booklet and (part or as_json):
        raise InputError(f"{'--part' if part else '--json'} is for one chart, and cannot go with --booklet.")
    book = load(laws)
    names = _names(book, irregularity or [], part=part, as_booklet=as_booklet)
    form = _form(output, form, as_booklet=as_booklet)
    charts = [build_chart(book, name, part=part, brief=form in _PRINTED) for name in names]
    drawn = charts[0]
    if output:
        write_for_her({output: _text(book, charts, form, paper).encode(errors="replace")}, "chart", force=force)
    if as_json:
        print_json({"code": book.id, "title": drawn.title, "nodes": _as_json(drawn), "footnotes": footnotes(drawn)})
    elif output:
        say(f"Wrote {output}")
    elif form is Format.TREE:
        from adjudicator.cli.screens.chart_tree import tree
        from adjudicator.cli.terminal.display import page

        page(*tree(book, drawn))
    else:
        say(_text(book, charts, form, paper), end="")
