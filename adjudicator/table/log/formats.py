"""Reports as CSV and printable HTML. Names and notes stay text in both."""

import csv
import io
from html import escape

from adjudicator.table.log.entries import Entry, local
from adjudicator.table.log.reports import Section, score_change, words

_STYLE = """body { font: 10pt/1.35 system-ui, sans-serif; margin: 1.5em }
table { border-collapse: collapse; width: 100% }
th, td { border: 1px solid #999; padding: .3em .5em; text-align: left; vertical-align: top; overflow-wrap: break-word }
tr { break-inside: avoid } h2 { break-after: avoid; font-size: 12pt } th[scope=row] { width: 11em }
th[scope=row] + td:empty { height: 5em } @page { margin: 12mm }"""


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
        ]
    )
    for entry in entries:
        ruling = entry["ruling"]
        row = [str(entry["id"]), local(entry["time"]), entry["event"], entry["table"], entry["board"], entry["who"]]
        # A bare citation such as 47E1 would be read as a number.
        row += [
            ruling["code"],
            ruling["irregularity"],
            entry["state"],
            "Laws " * bool(ruling["laws"]) + "; ".join(ruling["laws"]),
        ]
        writer.writerow(map(_cell, [*row, words(ruling), score_change(entry), entry["note"]]))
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
    return "\n".join([*out, "</html>\n"])
