"""How the log looks in the terminal."""

from textwrap import wrap

from rich.console import RenderableType
from rich.text import Text

from adjudicator.cli.terminal.display import BLANK, bold, columns, console, indented, page, plain, printable, rendered
from adjudicator.table.log.entries import Entry, local, reminder, where
from adjudicator.table.log.reports import BLANK_TO_FILL, Section

LONGEST_LABEL = 16


def entries_page(entries: list[Entry]) -> None:
    lines: list[Text] = []
    width = console().width
    for entry in entries:
        place = f"{where(entry)}: " if entry["table"] or entry["board"] else ""
        lines.append(bold(printable(f"{entry['id']}  {place}{entry['ruling']['title']}")))
        notes = [
            f"{local(entry['time'])}, {entry['state']}",
            entry["who"],
            entry["note"],
            reminder(entry) * (entry["state"] == "open"),
        ]
        lines += [
            plain(line)
            for text in notes
            for line in wrap(printable(text), width, initial_indent="    ", subsequent_indent="    ")
        ]
    page(Text("\n").join(lines) if lines else plain("No entries."))


def _section(section: Section) -> list[RenderableType]:
    """A wide table becomes a block for each row, which reads at any width."""
    rows = [list(map(printable, row)) for row in section.rows]
    parts: list[RenderableType] = [bold(section.title)]
    if len(section.headings) > 3:
        for row in rows:
            parts += [
                indented(columns((name, text) for name, text in zip(section.headings, row, strict=True) if text)),
                BLANK,
            ]
        return parts
    if section.headings:
        return [*parts, indented(columns((row[-1], ", ".join(row[:-1])) for row in rows)), BLANK]
    if all(text == BLANK_TO_FILL for _, text in rows):
        return [*parts, *(indented(plain(f"{label}:\n\n")) for label, _ in rows)]
    return [*parts, indented(columns((label[:LONGEST_LABEL], text) for label, text in rows)), BLANK]


def _parts(sections: list[Section], title: str) -> list[RenderableType]:
    return [
        *[bold(printable(title)), BLANK] * bool(title),
        *(part for each in sections if each.rows for part in _section(each)),
    ]


def sections_page(sections: list[Section], title: str = "") -> None:
    page(*_parts(sections, title))


def sections_text(sections: list[Section], title: str) -> str:
    return Text.from_ansi(rendered(_parts(sections, title))).plain
