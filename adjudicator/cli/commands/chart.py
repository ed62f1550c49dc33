"""`adjudicator chart`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from adjudicator.cli.commands.options import AsJson, Force, Laws, complete_irregularity
from adjudicator.cli.terminal.streams import print_json, say, warn
from adjudicator.engine.book import Book
from adjudicator.engine.errors import resolve
from adjudicator.lookup.charts.building import build_chart
from adjudicator.lookup.charts.dot import to_dot
from adjudicator.lookup.charts.labels import footnotes
from adjudicator.lookup.charts.mermaid import to_mermaid
from adjudicator.lookup.charts.printing import LEAST_LEGIBLE, best_page, is_legible
from adjudicator.lookup.charts.shapes import Chart
from adjudicator.rulebook.loading import load
from adjudicator.rulebook.writing import format_for, write_for_her


class Format(StrEnum):
    TREE = "tree"
    MERMAID = "mermaid"
    DOT = "dot"
    SVG = "svg"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


_BY_SUFFIX = {".svg": Format.SVG, ".dot": Format.DOT, ".gv": Format.DOT, ".mmd": Format.MERMAID, ".txt": Format.TREE}


def _as_json(drawn: Chart) -> list[dict[str, Any]]:
    numbers = {node: number for number, node in enumerate(drawn.nodes)}
    return [
        {
            "lines": [vars(entry) for entry in node.entries],
            "question": node.question and {"fact": node.question.fact, "text": node.question.text},
            "branches": [
                {"label": branch.label, "values": branch.values, "to": numbers[branch.to]} for branch in node.branches
            ],
        }
        for node in numbers
    ]


def _text(book: Book, drawn: Chart, form: Format, paper: Paper) -> str:
    if form is Format.SVG:
        page = best_page(book, drawn, paper)
        if page.type_size < LEAST_LEGIBLE:
            warn(f"On one page this prints in {page.type_size:.1f} pt type. Enlarge it to read it.")
        return page.svg
    if form is Format.TREE:
        from adjudicator.cli.screens.chart_tree import tree

        return "".join(f"{line.plain}\n" for line in tree(book, drawn))
    return to_dot(book, drawn) if form is Format.DOT else to_mermaid(book, drawn)


def chart(
    irregularity: Annotated[list[str], typer.Argument(help="What to draw.", autocompletion=complete_irregularity)],
    part: Annotated[bool, typer.Option("--part", help="The name is one that another chart points to.")] = False,
    form: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="A tree, unless --output says.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write to a .svg, .dot, .mmd or .txt file.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The page that an SVG fills.")] = Paper.A4,
    force: Force = False,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Draw an irregularity's flowchart from its rules."""
    book = load(laws)
    typed = " ".join(irregularity)
    name = resolve(typed, {each: each for each in book.decisions}, "part") if part else book.irregularity(typed)
    form = format_for(output, _BY_SUFFIX, form, Format.TREE) if output else form or Format.TREE
    fits = (lambda larger: is_legible(book, larger, paper)) if form is Format.SVG else None
    drawn = build_chart(book, name, part=part, fits=fits)
    if output:
        write_for_her({output: _text(book, drawn, form, paper).encode(errors="replace")}, "chart", force=force)
    if as_json:
        print_json({"code": book.id, "title": drawn.title, "nodes": _as_json(drawn), "footnotes": footnotes(drawn)})
    elif output:
        say(f"Wrote {output}")
    elif form is Format.TREE:
        from adjudicator.cli.screens.chart_tree import tree
        from adjudicator.cli.terminal.display import page

        page(*tree(book, drawn))
    else:
        say(_text(book, drawn, form, paper), end="")
