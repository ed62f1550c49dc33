"""Links to BBO's hand viewer, alone or among lines of LIN. A link is only ever read as text."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import NamedTuple
from urllib.parse import unquote

from adjudicator.bridge.records.lin import read_lin
from adjudicator.bridge.records.link_hands import read_hands_link
from adjudicator.bridge.records.record import Record
from adjudicator.engine.errors import InputError

NO_DEAL = (
    "This link holds no cards. It only names a game on a server, and nothing is ever fetched. "
    "Open it in a browser, and export the game as a LIN file or a hand viewer link."
)
MOST_ENCODINGS = 4  # a mail program's redirect adds one to a link that may have two already

_VIEWER = re.compile(r"(?=hand(?:viewer|player)\.html?\?)", re.IGNORECASE)
_LIN = re.compile(r"(?:^|[?&\s])lin=(?=\w\w\|)", re.IGNORECASE)
_HANDS = re.compile(r"(?:^|\?)(?:[a-z]++=[^&?|]*+&){0,30}?(?:[nesw]=[shdc]|d=[nesw]&)", re.IGNORECASE)
_ON_A_SERVER = re.compile(r"hand(?:viewer|player)\.html?\?|tinyurl\.[\w.]+/\w|fetchlin|linfetch", re.IGNORECASE)
_ADDRESS = re.compile(r"""[\s"'<]*(?:https?:)?(?://|www\.)""", re.IGNORECASE)
_DEAL = re.compile(r"(?:^|[|\s])md\|", re.IGNORECASE)
_PAIR = re.compile(r"(?:^|[|\s])(?:[a-z]{2}\|[^|]*+\||(?:nt|an|at)\|)", re.IGNORECASE)
_CUT_ESCAPE = re.compile(r"%(?:[0-9a-f]|25[0-9a-f]?)?$", re.IGNORECASE)


class _Line(NamedTuple):
    link: int  # how many links have started so far
    kind: str  # of the link that starts here, if one does
    number: int
    text: str


def _decoded(text: str) -> str:
    for _ in range(MOST_ENCODINGS):
        text = unquote(text)
    return html.unescape(text)


def _start(text: str) -> tuple[str, str]:
    """The kind of link in some text, and the part to read. A link in a LIN file's chat is not one."""
    for kind, pattern in (("lin", _LIN), ("hands", _HANDS), ("server", _ON_A_SERVER)):
        if (found := pattern.search(text)) and not _PAIR.search(text, 0, found.start()):
            return kind, text[found.end() :] if kind == "lin" else text
    return "", text


def is_link(typed: str) -> bool:
    return bool(_ADDRESS.match(typed)) or holds_lin_or_link(typed)


def holds_lin_or_link(line: str) -> bool:
    text = _decoded(line)
    return bool(_DEAL.search(text) or _start(text)[0])


def _lines(lines: Iterable[str]) -> Iterator[_Line]:
    links, held = 0, ""
    for number, line in enumerate(chain(lines, [""]), start=1):
        line = held + line.strip()
        # Mail may break a line in the middle of an escape.
        held = cut[0] if line.count("%") > 1 and (cut := _CUT_ESCAPE.search(line[-4:])) else ""
        text = _decoded(line.removesuffix(held))
        kind, _ = _start(text)
        for piece in _VIEWER.split(text) if kind else ():
            starts, rest = _start(piece)
            links += bool(starts)
            yield _Line(links, starts, number, rest)
        if not kind:
            yield _Line(links, "", number, text)


def _records(run: Iterator[_Line]) -> Iterator[Record]:
    """A link, and the lines up to the next one."""
    first = next(run)
    rest: Iterable[_Line] = chain([first], run)
    if first.kind == "hands":
        text, rest = first.text, ()
        for line in run:
            if not re.fullmatch(r"\S*&\w+=.*|[-\w!?]+", line.text) or _PAIR.search(line.text):
                rest = chain([line], run)
                break
            # A lone word may be the end of a broken link, or a signature. The space lets its reader tell.
            text += line.text if "&" in line.text or text.endswith("=") else f" {line.text}"
        yield read_hands_link(first.number, text)
    found = read_lin((line.number, line.text) for line in rest)
    if first.kind == "server":
        yield Record(first.number, problems=[NO_DEAL])
    elif first.kind == "lin":
        yield next(found, Record(first.number, problems=["This link holds no deal. It may have been cut short."]))
    yield from found


def read_lin_and_links(lines: Iterable[str], name: str) -> Iterator[Record]:
    """A link to a server is a problem among other boards, and an error where there is nothing else."""
    waiting: list[Record] | None = []
    last = ""
    for _, run in groupby(_lines(lines), key=lambda line: line.link):
        for position, record in enumerate(_records(run)):
            # A web page or a mail often gives a link twice on one line: as the address, and as its words.
            written, last = last, repr(record)
            if not position and written == last:
                continue
            if waiting is not None and record.problems == [NO_DEAL]:
                waiting.append(record)
            else:
                yield from waiting or ()
                waiting = None
                yield record
    if waiting:
        raise InputError(f"{name}:{waiting[0].line}: {NO_DEAL}")
