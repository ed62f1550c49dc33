"""Breaking words into lines, by the widths that Arial, Helvetica and Liberation Sans share."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

TYPE_SIZE = 10  # points
LEADING = 11

# Thousandths of the type size, from the space to the tilde. Italic is as wide as plain.
_PLAIN = """
278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556 278 278
584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778 667 778 722 667 611 722 667 944
667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556 556 222 222 500 222 833 556 556 556 556 333 500
278 556 500 722 500 500 500 334 260 334 584
"""
_BOLD = """
278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556 333 333
584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778 667 778 722 667 611 722 667 944
667 667 611 333 278 333 584 556 333 556 611 556 611 556 333 611 611 278 278 556 278 889 611 611 611 611 389 556
333 611 556 778 556 556 500 389 280 389 584
"""
_WIDTHS = {
    bold: {chr(code): int(width) for code, width in enumerate(table.split(), start=32)}
    for bold, table in ((False, _PLAIN), (True, _BOLD))
}
WIDEST = 1000
BOLD_STYLES = ("bold", "go")


class Run(NamedTuple):
    text: str
    style: str = "plain"  # or bold, italic, law, or go for a pointer


@lru_cache(maxsize=10_000)
def width_of(run: Run) -> float:
    widths = _WIDTHS[run.style in BOLD_STYLES]
    letters = unicodedata.normalize("NFKD", run.text)
    return sum(widths.get(each, WIDEST) for each in letters if not unicodedata.combining(each)) * TYPE_SIZE / 1000


def _words(run: Run, width: float) -> list[str]:
    """A citation or a pointer stays whole, and a word too long for any line is broken."""
    words = ["".join(filter(str.isprintable, word)) for word in run.text.split()]
    if words and run.style in ("law", "go") and width_of(run) < width / 2:
        return [" ".join(words)]
    most = max(1, int(width / TYPE_SIZE))
    steps = ((word, most if width_of(Run(word, run.style)) > width else len(word)) for word in words if word)
    return [word[start : start + step] for word, step in steps for start in range(0, len(word), step)]


@lru_cache(maxsize=10_000)
def set_in_lines(runs: tuple[Run, ...], width: float) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    used = 0.0
    for run in runs:
        for word in _words(run, width):
            piece = Run(f" {word}" if used else word, run.style)
            if used and used + width_of(piece) > width:
                lines.append([])
                piece, used = Run(word, run.style), 0
            used += width_of(piece)
            if lines[-1] and lines[-1][-1].style == run.style:
                piece = Run(lines[-1].pop().text + piece.text, run.style)
            lines[-1].append(piece)
    return lines
