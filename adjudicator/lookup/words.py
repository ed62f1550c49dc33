"""From a phrase to the terms that search compares: stems, the code's concepts, and pairs of them."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from snowballstemmer import stemmer

CONCEPT = "="
PAIR_REACH = 4
LONGEST_PHRASE = 6

_STEMMER = stemmer("english")
FILLERS = frozenset({"a", "an", "the"})
_SUITS = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc")
BRITISH = (
    (r"(?<=\w{3})is(e[sd]?|ing|ation)$", r"iz\1"),
    (r"(?<=\w{3})our(s|ed|able)?$", r"or\1"),
    (r"ence(s?)$", r"ense\1"),
)


def words_of(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.lower().translate(_SUITS))
    plain = re.sub(r"['\u2019]s\b|['\u2019\u0300-\u036f]", "", plain)
    return [word for word in re.findall(r"[^\W_]+|#\w*", plain) if word not in FILLERS]


@cache
def stem(word: str) -> str:
    for british, american in BRITISH:
        word = re.sub(british, american, word)
    return str(_STEMMER.stemWord(word))


def stems_of(text: str) -> list[str]:
    return [stem(word) for word in words_of(text)]


def concept_table(vocabulary: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """Each stemmed phrase with the concepts that it stands for."""
    table: dict[str, list[str]] = {}
    for concept, phrases in vocabulary.items():
        for phrase in dict.fromkeys(" ".join(stems_of(phrase)) for phrase in phrases):
            table.setdefault(phrase, []).append(CONCEPT + concept)
    return table


def _concepts_at(stems: list[str], start: int, table: Mapping[str, list[str]]) -> tuple[int, list[str]]:
    """The longest vocabulary phrase that starts here. In the vocabulary, # stands for any number."""
    for end in range(min(len(stems), start + LONGEST_PHRASE), start, -1):
        phrase = " ".join(stems[start:end])
        if found := table.get(phrase) or table.get(re.sub(r"\d+", "#", phrase)):
            return end, found
    return start + 1, []


def terms_of(stems: list[str], table: Mapping[str, list[str]]) -> set[str]:
    """Ordered pairs tell who did what: "dummy led" is not "led from dummy"."""
    units: list[list[str]] = []
    start = 0
    while start < len(stems):
        end, concepts = _concepts_at(stems, start, table)
        units.append(concepts or [stems[start]])
        start = end
    terms = {*stems, *(term for unit in units for term in unit)}
    for position, unit in enumerate(units):
        for distance, later in enumerate(units[position + 1 : position + 1 + PAIR_REACH]):
            if distance == 0 or (unit[0][0] == later[0][0] == CONCEPT):
                terms.update(f"{first} {second}" for first in unit for second in later)
    return terms
