"""Reports as text, CSV and printable HTML. Names and notes stay text in each."""

import csv
import io
from collections.abc import Iterator, Sequence
from html import escape
from textwrap import wrap

from adjudicator.engine.wording import without_controls
from adjudicator.table.log.entries import Entry, local
from adjudicator.table.log.reports import BLANK_TO_FILL, Section, scored

LONGEST_LABEL = 16

_STYLE = """body { font: 10pt/1.35 system-ui, sans-serif; margin: 1.5em }
table { border-collapse: collapse; width: 100% }
th, td { border: 1px solid #999; padding: .3em .5em; text-align: left; vertical-align: top; overflow-wrap: break-word }
tr { break-inside: avoid } h2 { break-after: avoid; font-size: 12pt } th[scope=row] { width: 11em }
th[scope=row] + td:empty { height: 5em } @page { margin: 12mm }"""


def wrapped(text: str, width: int, label: str = "") -> list[str]:
    """Text in lines that hang beside a label."""
    text = " ".join(without_controls(text).split())
    if len(label) + len(text) <= width:
        return [f"{label}{text}".rstrip()]
    return wrap(text, width, initial_indent=label, subsequent_indent=" " * len(label), break_on_hyphens=False)


def _labelled(rows: Sequence[Sequence[str]], width: int) -> Iterator[str]:
    widest = min(LONGEST_LABEL, width // 2, max(len(label) for label, _ in rows))
    for label, text in rows:
        yield from wrapped(text, width, f"  {label[:widest]:{widest}}  ")
    yield ""


def _section_text(section: Section, width: int) -> Iterator[str]:
    """A wide table becomes a block for each row, which reads at any width."""
    yield section.title
    if len(section.headings) > 3:
        for row in section.rows:
            yield from _labelled([pair for pair in zip(section.headings, row, strict=True) if pair[1]], width)
    elif section.headings:
        yield from _labelled([(row[-1], ", ".join(row[:-1])) for row in section.rows], width)
    elif all(text == BLANK_TO_FILL for _, text in section.rows):
        yield from (f"  {label}:\n\n" for label, _ in section.rows)
    else:
        yield from _labelled(section.rows, width)


def as_text(title: str, sections: list[Section], width: int) -> str:
    lines = [line for section in sections if section.rows for line in _section_text(section, width)]
    return "\n".join([*wrapped(title, width), ""] * bool(title) + lines)


def _cell(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and shows one that starts with an apostrophe."""
    return (
        f"'{text}"
        if text.lstrip()[:1] in tuple("=+-@\uff1d\uff0b\uff0d\uff20") or text[:1] in ("\t", "\r", "\n")
        else text
    )


def as_csv(entries: list[Entry]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(
        [
            "entry",
            "time",
            "event",
            "table",
            "board",
            "who",
            "code",
            "irregularity",
            "state",
            "laws",
            "ruling",
            "score change",
            "note",
            "verdict",
        ]
    )
    for entry, said, verdict, change in scored(entries):
        ruling = entry["ruling"]
        row = [str(entry["id"]), local(entry["time"]), entry["event"], entry["table"], entry["board"], entry["who"]]
        # A bare citation such as 47E1 would be read as a number.
        row += [
            ruling["code"],
            ruling["irregularity"],
            entry["state"],
            "Laws " * bool(ruling["laws"]) + "; ".join(ruling["laws"]),
        ]
        writer.writerow(_cell(without_controls(text)) for text in [*row, said, change, entry["note"], verdict])
    return out.getvalue()


def as_html(title: str, sections: list[Section]) -> str:
    out = ['<!doctype html>\n<html lang="en">\n<meta charset="utf-8">', f"<title>{escape(title)}</title>"]
    out += [f"<style>{_STYLE}</style>", f"<h1>{escape(title)}</h1>"]
    for section in (section for section in sections if section.rows):
        out += [f"<h2>{escape(section.title)}</h2>", "<table>"]
        if section.headings:
            out.append(f"<thead><tr>{''.join(f'<th>{escape(each)}</th>' for each in section.headings)}</tr></thead>")
        for first, *rest in section.rows:
            label = (
                f"<td>{escape(first)}</td>"
                if section.headings
                else ""
                if first == "-"
                else f'<th scope="row">{escape(first)}</th>'
            )
            out.append(f"<tr>{label}{''.join(f'<td>{escape(cell)}</td>' for cell in rest)}</tr>")
        out.append("</table>")
    return without_controls("\n".join([*out, "</html>\n"]))
