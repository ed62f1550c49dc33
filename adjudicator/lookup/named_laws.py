"""The law numbers among a director's words."""

import re
from typing import NamedTuple

from adjudicator.engine.book import Book
from adjudicator.engine.citations import find_citation, parts
from adjudicator.lookup.references import moves_from

_SPACED = r"(?: +(?:[a-z]\d+[a-z()]*|\(?[a-z]\)?|\d[a-z]?)(?![\w'\u2019]))*"
# A number among other words is a law only when it says so: "trick 12" is not Law 12, and "10h" is a card.
_AMONG = re.compile(rf"(?:\b(?:laws?\s*|l)|§\s*|\b(?=\d\d[a-z]\d))(\d{{1,3}}(?!\d)[a-z0-9().]*{_SPACED})")
_ALONE = re.compile(rf"(?:(?:laws?|rules?|l|§) *\d+|(?!10 ?[cdhs]$)\d\d)(?:[a-z](?![a-z])[a-z0-9()]*)?{_SPACED}")


class NamedLaws(NamedTuple):
    found: list[str]
    missing: dict[str, str]  # each number that the code lacks, with the nearest provision above it, if any
    alone: bool  # whether she typed nothing else


def _meant(book: Book, typed: str) -> list[str]:
    moved = [law for move in moves_from(book, typed) for law in move["now"]]
    return list(filter(None, [find_citation(book, typed), *moved]))


def _longest(book: Book, pieces: list[str]) -> list[str]:
    starts = (_meant(book, " ".join(pieces[:end])) for end in range(len(pieces), 0, -1))
    return next(filter(None, starts), [])


def named_laws(book: Book, text: str) -> NamedLaws:
    text = " ".join(text.lower().split()).rstrip("?.!")
    if found := _meant(book, text):
        return NamedLaws(list(dict.fromkeys(found)), {}, find_citation(book, text) is not None or " " not in text)
    alone = bool(_ALONE.fullmatch(text))
    missing = {}
    for typed in [re.sub(r"^\D+", "", text)] if alone else _AMONG.findall(text):
        # In "law 64 I think", the letter is a word of its own.
        meant = [] if alone else _longest(book, typed.split()[:6])
        if not meant:
            meant = _longest(book, list(parts(typed)[:6]))[:1]
            missing["".join(typed.split()).rstrip(".").upper()[:20]] = "".join(meant)
        found += meant
    return NamedLaws(list(dict.fromkeys(found)), missing, alone)
