"""PBN 2.1: from lines to paragraphs of tags, each with the text under it and without the comments."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

LONGEST_COMMENT = 200_000  # characters
MOST_TAGS = 2_000  # in a paragraph, so that a file with no blank lines is never held whole

READ = (
    *("Board", "Room", "Dealer", "Vulnerable", "Deal", "Declarer", "Contract", "Result", "Score"),
    *("Auction", "Play", "ScoreTable"),
)
SPELLINGS = {name.lower(): name for name in (*READ, "Event", "Note")}
STRING = r'"(?:[^"\\\n]++|\\.)*+"'

# A tag's second form is for a bare quote or backslash in its value, or a word processor's quotes.
_PIECE = re.compile(
    rf"""(?P<tag>\[\s*+(?P<name>\w++)\s*+(?P<value>{STRING}|["“”][^\n\[\]]*["“”])\s*+\](?:\n(?=\[))?)
    |(?P<blank>\n\s*(?=\n))
    |(?P<skipped>;[^\n]*|\n%[^\n]*)
    |(?P<comment>\{{)
    |(?P<bracket>\[\s*+(?P<broken>\w*))
    |(?P<text>(?:[^\[{{;"\n]++|\n(?![^\S\n]*+\n|%)|{STRING}|"[^\n]*)++)""",
    re.VERBOSE,
)
_NEXT_GAME = re.compile(r"\n[^\S\n]*+\n(?=(?:%.*\n)*+[^\S\n]*+\[)")
_DEAL = re.compile(r'\[\s*Deal\s*"')


@dataclass(slots=True)
class Tag:
    """A tag with no name holds the text that comes before a paragraph's first tag."""

    line: int
    name: str = ""
    value: str = ""
    problem: str = ""
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces)


def unquoted(string: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", string[1:-1]) if "\\" in string else string[1:-1]


def _comment_end(text: str, start: int) -> tuple[int, bool]:
    """Where a comment stops, and whether it was closed. One left open must not swallow the games after it."""
    close = text.find("}", start, start + LONGEST_COMMENT)
    limit = close if close >= 0 else min(len(text), start + LONGEST_COMMENT)
    game = _NEXT_GAME.search(text, start, limit)
    deal = game and _DEAL.search(text, game.end(), limit)
    closes_a_later_games = deal and text.find("{", deal.end(), limit) >= 0
    if close >= 0 and not closes_a_later_games:
        return close + 1, True
    return game.start() if game else limit, False


def _more(lines: Iterator[str]) -> str:
    taken, size = [], 0
    for line in lines:
        taken.append(line if line.endswith("\n") else line + "\n")
        if (size := size + len(line)) > LONGEST_COMMENT:
            break
    return "".join(taken)


def _spelt(tags: list[Tag]) -> list[Tag]:
    """A name in the wrong case is taken for the standard one, unless that is there too."""
    names = {tag.name for tag in tags}
    for tag in tags:
        if (name := SPELLINGS.get(tag.name.lower(), tag.name)) not in names:
            tag.name = name
    return tags


def paragraphs(lines: Iterable[str]) -> Iterator[list[Tag]]:
    """What lies between blank lines. A blank line inside a comment or a tag does not count."""
    source = iter(lines)
    text, start, line, unread = "\n", 0, 0, True
    tags = [Tag(1)]
    while True:
        if unread and len(text) - start <= LONGEST_COMMENT:
            more = _more(source)
            text, start, unread = text[start:] + more, 0, bool(more)
        if (piece := _PIECE.match(text, start)) is None:
            break
        kind, end = piece.lastgroup, piece.end()
        if kind == "blank" or (kind == "tag" and len(tags) > MOST_TAGS and piece["name"] == tags[1].name):
            yield _spelt(tags)
            tags = [Tag(line)]
        if kind == "tag":
            # Notes belong to the auction or the play, so they end neither.
            if piece["name"].lower() != "note":
                tags.append(Tag(line, piece["name"], unquoted(piece["value"]).strip()))
        elif kind == "text":
            tags[-1].pieces.append(piece[0])
        elif kind == "comment":
            end, closed = _comment_end(text, start)
            tags[-1].pieces.append(" ")
            if not closed:
                tags[-1].problem = f"The comment on line {line} is never closed, so part of this game may be missing."
        elif kind == "bracket":
            name = SPELLINGS.get(piece["broken"].lower(), piece["broken"])
            if name in READ or text[start - 1] == "\n" or not start:
                end = text.index("\n", end) if "\n" not in piece[0] else text.index("\n", start)
                problem = f"The {name} tag on line {line} cannot be read." if name in READ else ""
                tags += [Tag(line, name or "?", "?", problem=problem)] * (name != "Note")
            else:
                tags[-1].pieces.append(piece[0])
        line += text.count("\n", start, end)
        start = end
    yield _spelt(tags)
