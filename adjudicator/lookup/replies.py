"""Straight answers to a search that asks for a term, a provision or a score, and tells of no incident."""

import re
from dataclasses import dataclass
from typing import Literal

from adjudicator.bridge.requests import is_bridge
from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite
from adjudicator.lookup.named_laws import named_laws
from adjudicator.lookup.references import term_asked_for
from adjudicator.lookup.search import Result

_ASKS_A_SUM = re.compile(
    r"\b(how (much|many (points|imps|match ?points|mps))|how (do|to|should)\b.*\b(score|match ?point|imp|factor)"
    r"|what('?s| is| does| do| would)\b.*\b(scores?|worth)|score for|work(ed)? out|calculat|convert)"
)
_CONTRACT = (
    r"\b([1-7] ?([cdhs]|nt?)x{0,2}|clubs|diamonds|hearts|spades|no ?trumps?|(re)?doubled|slam|(non ?)?vul\w*"
    r"|(over|under)tricks?|contract|making|down)\b"
)
# The first whose words are found is named.
SCORE_COMMANDS = (
    (r"\b(butler|datum)\b", "butler 420 420 170 -50", "IMPs a traveller against its datum"),
    (r"\b(match ?point\w*|mps?|neuberg|factor\w*)\b", "matchpoints 420 170 -50 A+/A-", "matchpoints a traveller"),
    (r"\b(ave|avg|average)\b", "artificial A+ --top 22", "works out an artificial score"),
    (r"\bimps?\b", "imps 620 --other 170", "turns two results into IMPs"),
    (r"\bweighted\b", "matchpoints 420 170 110@60,-50@40", "matchpoints a weighted score"),
    (_CONTRACT, "contract 4HX= S --vul all", "scores a contract"),
)


@dataclass(frozen=True)
class Reply:
    kind: Literal["term", "provision", "no-such-law", "command"]
    title: str
    text: str
    laws: list[str]


def _about_laws(book: Book, text: str) -> list[Reply]:
    named = named_laws(book, text)
    found = []
    for typed, above in named.missing.items():
        nearest = f" The nearest is {cite(book, [above])}." if above else ""
        title = f"There is no {next(iter(book.provisions.values()))['cite_as']} {typed}"
        found.append(
            Reply("no-such-law", title, f"{book.id} has no such provision.{nearest}", [above] if above else [])
        )
    for law in named.found:
        if book.provisions[law]["text"] and law not in named.missing.values():
            found.append(Reply("provision", cite(book, [law]), book.provisions[law]["text"], [law]))
    return found


def _about_scoring(text: str, results: list[Result]) -> list[Reply]:
    """Words of scoring come into incidents too, so she must ask for a sum, or search must find no incident."""
    text = text.lower().translate(str.maketrans("♠♥♦♣", "shdc"))
    only_law = results and not results[0].irregularity and re.search("scor|point|imp", results[0].title.lower())
    if only_law or _ASKS_A_SUM.search(text):
        for words, example, does in SCORE_COMMANDS:
            if re.search(words, text):
                title = f"adjudicator score {example.split()[0]}"
                return [Reply("command", title, f"It {does}. For example: adjudicator score {example}", [])]
    return []


def replies(book: Book, text: str, results: list[Result]) -> list[Reply]:
    """What to tell her above the results of her search."""
    term = term_asked_for(book, text)
    found = [Reply("term", term, book.compiled["glossary"][term], [])] if term else []
    return found + _about_laws(book, text) + (_about_scoring(text, results) if is_bridge(book) else [])
