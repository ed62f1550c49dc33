"""A chart as DOT text, for Graphviz. It runs left to right, and each arrow leaves from its own answer."""

from collections import Counter
from graphlib import TopologicalSorter
from html import escape
from itertools import chain, zip_longest
from textwrap import wrap
from typing import NamedTuple

from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite
from adjudicator.lookup.charts.labels import entry_words, footnotes, question_words
from adjudicator.lookup.charts.shapes import Chart, Entry, Node

FONT_SIZE = 30  # Graphviz rounds the widths of small type, and the text then overflows
NARROWEST, WIDEST, GAP, LINE = 17, 70, 5, 260  # characters
MOST_REPEATED = 170  # characters
LAW_COLOUR = "#0b4f9e"
POINTER_FILL = "#e4e4e4"
QUESTION_FILL = "#cfe3f7"
JUDGEMENT_FILL = "#fde9b8"


class _Row(NamedTuple):
    text: str
    law: str
    style: str = ""
    fill: str = ""


class _Cell(NamedTuple):
    rows: list[_Row]
    to: Node | None = None


def _text(text: str) -> str:
    # Graphviz expands \N and its kind even in HTML labels.
    return escape(text, quote=False).replace("\\", "\\\\")


def _row_html(row: _Row, width: int) -> str:
    lines = wrap(row.text, width) or [""]
    shown = [f"<{row.style}>{_text(line)}</{row.style}>" if row.style and line else _text(line) for line in lines]
    if row.law and len(lines[-1]) + len(row.law) + 2 <= width:
        shown[-1] += f'<FONT COLOR="{LAW_COLOUR}">&#160; {_text(row.law)}</FONT>'
    elif row.law:
        shown += [f'<FONT COLOR="{LAW_COLOUR}">{_text(line)}</FONT>' for line in wrap(row.law, width)]
    # Viewers set type a little wider than Graphviz measures it.
    shown = [line + "&#160;" * (len(text) // 30 + 1) for line, text in zip_longest(shown, lines, fillvalue="")]
    fill = f' BGCOLOR="{row.fill}"' if row.fill else ""
    return f'<TR><TD ALIGN="LEFT" BALIGN="LEFT"{fill}>{"<BR/>".join(shown)}</TD></TR>'


def _box_html(cells: list[_Cell], width: int) -> str:
    inner = ("".join(_row_html(row, width) for row in cell.rows) for cell in cells)
    outer = "".join(
        f'<TR><TD PORT="p{port}"><TABLE BORDER="0" CELLSPACING="0" CELLPADDING="5">{rows}</TABLE></TD></TR>'
        for port, rows in enumerate(inner)
    )
    return f'<<TABLE BGCOLOR="white" BORDER="1" CELLBORDER="1" CELLSPACING="0" CELLPADDING="1">{outer}</TABLE>>'


def _entry_rows(book: Book, entries: tuple[Entry, ...]) -> list[_Row]:
    return [
        _Row(
            *entry_words(book, entry), {"say": "", "verdict": "B"}.get(entry.kind, "I"), POINTER_FILL * bool(entry.part)
        )
        for entry in entries
    ]


def _boxes(book: Book, chart: Chart) -> dict[Node, list[_Cell]]:
    """Lines that only one answer leads to sit in that answer's cell, and so do a few words that several share."""
    parents = Counter(to for node in chart.nodes for to in {branch.to for branch in node.branches})

    def folded_in(node: Node) -> bool:
        repeated = (parents[node] - 1) * sum(len(entry.text) for entry in node.entries if not entry.part)
        return not node.question and repeated <= MOST_REPEATED

    def cell(rows: list[_Row], node: Node | None) -> _Cell:
        while node and folded_in(node):
            rows += _entry_rows(book, node.entries)
            node = node.branches[0].to if node.branches else None
        return _Cell(rows, node)

    boxes = {}
    for node in chart.nodes:
        rows = _entry_rows(book, node.entries)
        if node.question:
            fill = JUDGEMENT_FILL if node.question.by == "director" else QUESTION_FILL
            boxes[node] = [_Cell([*rows, _Row(*question_words(book, node.question), "B", fill)])]
            for to in dict.fromkeys(branch.to for branch in node.branches):
                ways = [branch for branch in node.branches if branch.to is to]
                labels = [_Row("or " * (each is not ways[0]) + each.label, cite(book, each.laws), "B") for each in ways]
                boxes[node].append(cell(labels, to))
        elif node is chart.root or not folded_in(node):
            boxes[node] = [cell(rows, node.branches[0].to if node.branches else None)]
    return boxes


def _columns(boxes: dict[Node, list[_Cell]]) -> list[list[Node]]:
    """Each box stands one column to the right of the last that leads to it."""
    parents = {node: [other for other in boxes if any(cell.to is node for cell in boxes[other])] for node in boxes}
    depth: dict[Node, int] = {}
    for node in TopologicalSorter(parents).static_order():
        depth[node] = 1 + max((depth[parent] for parent in parents[node]), default=-1)
    return [[node for node in boxes if depth[node] == column] for column in range(max(depth.values()) + 1)]


def _number(boxes: dict[Node, list[_Cell]], numbers: dict[Node, int]) -> None:
    """Where arrows cross, the number beside an answer says which box is meant."""
    for node, cells in boxes.items():
        if len(boxes) > 1:
            cells[0].rows[0] = cells[0].rows[0]._replace(text=f"({numbers[node]}) {cells[0].rows[0].text}")
        for cell in cells:
            if cell.to:
                cell.rows[-1] = cell.rows[-1]._replace(law=f"{cell.rows[-1].law} →({numbers[cell.to]})".strip())


def _widths(texts: list[list[int]], total: int) -> list[int]:
    """Share out a line's characters so that the columns come out about equally tall."""
    widths = [NARROWEST] * len(texts)
    for _ in range(total - (NARROWEST + GAP) * len(texts)):
        open_columns = [column for column, width in enumerate(widths) if width < WIDEST]
        if open_columns:
            widths[max(open_columns, key=lambda column: sum(n / widths[column] + 0.9 for n in texts[column]))] += 1
    return widths


def to_dot(book: Book, chart: Chart) -> str:
    boxes = _boxes(book, chart)
    columns = _columns(boxes)
    numbers = {node: number for number, node in enumerate(chain(*columns), start=1)}
    _number(boxes, numbers)
    names = {node: f"n{number}" for node, number in numbers.items()}
    rows = ([row for node in column for cell in boxes[node] for row in cell.rows] for column in columns)
    widths = _widths([[len(row.text) + len(row.law) for row in column] for column in rows], LINE)
    out = [
        "digraph chart {",
        '  graph [rankdir=LR, nodesep=0.25, ranksep=0.9, pad=0.1, outputorder=edgesfirst, fontname="Arial"];',
        f'  node [shape=plain, fontname="Arial", fontsize={FONT_SIZE}];',
        "  edge [arrowsize=1.6, penwidth=2.5];",
    ]
    lines = [f"{chart.title}: {chart.code}", *(each for note in footnotes(chart) for each in wrap(note, 150))]
    out.append(f"  labelloc=t; fontsize={FONT_SIZE}; label=<{'<BR/>'.join(map(_text, lines))}>;")
    for column, width in zip(columns, widths, strict=True):
        out += [f"  {names[node]} [label={_box_html(boxes[node], width)}];" for node in column]
        out.append(f"  {{rank=same; {'; '.join(names[node] for node in column)}}}")
    for node, cells in boxes.items():
        out += [f"  {names[node]}:p{port}:e -> {names[cell.to]}:p0:w;" for port, cell in enumerate(cells) if cell.to]
    return "\n".join([*out, "}"]) + "\n"
