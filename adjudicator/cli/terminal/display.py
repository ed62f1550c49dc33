"""Building blocks for the terminal. Everything is `Text`, so no one's words are ever read as markup."""

import os
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.padding import Padding
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from adjudicator.cli.terminal.streams import at_a_terminal, say
from adjudicator.engine.book import Book
from adjudicator.engine.wording import without_controls

WIDEST = 80  # longer lines are hard to read aloud
BLANK = Text()


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError

    def render(self, renderable: RenderableType, options: ConsoleOptions | None = None) -> Iterable[Segment]:
        for piece in super().render(renderable, options):
            yield piece if piece.control else piece._replace(text=without_controls(piece.text))


def console() -> Console:
    """Made afresh each time, as the window may have been resized."""
    size = shutil.get_terminal_size()
    width = max(20, min(size.columns, WIDEST))
    return _Console(width=width, height=size.lines, markup=False, emoji=False, highlight=False)


def rendered(parts: Iterable[RenderableType]) -> str:
    out = console()
    with out.capture() as capture:
        for part in parts:
            out.print(part)
    return "".join(f"{line.rstrip(' ')}\n" for line in capture.get().splitlines())


def show(*parts: RenderableType) -> None:
    if console().legacy_windows:
        console().print(*parts, sep="\n")
    else:
        print(rendered(parts), end="", flush=True)


def _through_the_pager(text: str) -> None:
    import pydoc

    # Only less is known to show colour.
    if not os.environ.get("PAGER") and shutil.which("less"):
        pydoc.pipepager(text, "less -R -P 'Space\\: more   q\\: quit'")
    else:
        pydoc.pager(Text.from_ansi(text).plain if "\x1b" in text else text)


def _too_tall(text: str) -> bool:
    return text.count("\n") >= console().height - 3


def page(*parts: RenderableType) -> None:
    """Through the pager when it would not fit the terminal."""
    if at_a_terminal() and _too_tall(text := rendered(parts)):
        _through_the_pager(text)
    else:
        show(*parts)


def page_text(text: str) -> None:
    if at_a_terminal() and _too_tall(text):
        _through_the_pager(without_controls(text))
    else:
        say(text, end="")


def printable(text: str) -> str:
    """Text from outside, on one line."""
    return "".join(char if char.isprintable() else " " for char in text)


def plain(text: str) -> Text:
    return Text(text)


def bold(text: str) -> Text:
    return Text.assemble((text, "bold"))


def dim(text: str) -> Text:
    return Text.assemble((text, "dim"))


def heading(book: Book, title: str) -> RenderableType:
    return bold(title) + dim(f" · {book.title}")


def indented(part: RenderableType, by: int = 2) -> RenderableType:
    return Padding(part, (0, 0, 0, by), expand=False)


def columns(rows: Iterable[tuple[str | Text, RenderableType]], gap: int = 2) -> RenderableType:
    """Short labels beside text that wraps."""
    table = Table.grid(padding=(0, gap, 0, 0), expand=True)
    table.add_column(no_wrap=True, style="bold")
    table.add_column(ratio=1, overflow="fold")
    for label, text in rows:
        table.add_row(Text(label) if isinstance(label, str) else label, Text(text) if isinstance(text, str) else text)
    return table


def figures(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    """A name and then numbers, in each row."""
    table = Table(box=None, pad_edge=False)
    for position, name in enumerate(headings):
        table.add_column(name, justify="right" if position else "left", no_wrap=bool(position))
    for row in rows:
        table.add_row(*(plain(printable(cell)) for cell in row))
    return table


@dataclass
class Cited:
    """Text with its law at the right of its last line, or under it where there is no room."""

    text: Text
    law: str

    def __rich_console__(self, out: Console, options: ConsoleOptions) -> RenderResult:
        width = options.max_width
        lines = list(self.text.wrap(out, width, overflow="fold"))
        lines[-1].rstrip()
        room = width - lines[-1].cell_len - len(self.law)
        if self.law and room >= 2:
            lines[-1] = Text.assemble(lines[-1], " " * room, (self.law, "cyan"))
        elif self.law:
            lines += Text(self.law, style="cyan").wrap(out, width, justify="right", overflow="fold")
        yield from lines
