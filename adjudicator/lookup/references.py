"""A provision's connections: the terms that it uses, the laws around it and the interviews that apply it."""

import re
from collections import Counter

from adjudicator.engine.book import Book
from adjudicator.engine.citations import ancestors, cite, family, is_under, law_of, squeeze
from adjudicator.engine.errors import fold
from adjudicator.engine.records import Move

_NUMBER = r"\d+[A-Z]?\d*(?:\(\w+\))*"
_MENTION = re.compile(rf"\bLaws? ({_NUMBER}(?:(?:,? and |,? or | to |, ){_NUMBER})*)")
_ASKING = re.compile(
    r"^(?:(?:what|who)(?: exactly)?(?:['\u2019]?s| is| are| does| do| counts as| constitutes) (?:exactly |meant by )?)?"
    r"(?:(?:the )?(?:meaning|definition) of |define |explain )?(?:an? |the )?"
    r"| (?:means?|meaning|definition|stands? for|exactly)$|[\"\u201c\u201d]"
)


def title_of(book: Book, citation: str) -> str:
    """The nearest title at or above a provision."""
    titles = [book.provisions[each]["title"] for each in (citation, *reversed(ancestors(book, citation)))]
    return next(filter(None, titles), cite(book, [citation]))


def _mentions(book: Book, citation: str) -> list[str]:
    lists = _MENTION.findall(book.provisions[citation]["text"])
    return [law for each in lists for law in re.findall(_NUMBER, each) if law in book.provisions]


def cites(book: Book, citation: str) -> list[str]:
    found = (law for each in family(book, citation) for law in _mentions(book, each))
    return [law for law in dict.fromkeys(found) if not is_under(law, citation)]


def cited_by(book: Book, citation: str) -> list[str]:
    outside = (other for other in book.provisions if not is_under(other, citation))
    return [other for other in outside if any(is_under(law, citation) for law in _mentions(book, other))]


def terms_in(book: Book, text: str) -> list[str]:
    """The glossary terms in a text. One that only stands inside a longer term does not count."""
    found = []
    text = text.lower()
    for term in sorted(book.compiled["glossary"], key=len, reverse=True):
        if term.lower() in text:
            text, count = re.subn(rf"\b{re.escape(term.lower())}s?\b", "|", text)
            found += [term] * bool(count)
    return sorted(found, key=str.lower)


def find_term(book: Book, typed: str) -> str | None:
    def key(term: str) -> str:
        return fold(term).replace("our", "or").removesuffix("s")

    return next((term for term in book.compiled["glossary"] if key(term) == key(typed)), None)


def term_asked_for(book: Book, text: str) -> str | None:
    """The glossary term in "LHO", "what counts as a revoke?" or "what does equity mean"."""
    text = " ".join(text.lower().split()).rstrip("?.!")
    return find_term(book, text) or find_term(book, _ASKING.sub("", text))


def moves_from(book: Book, typed: str) -> list[Move]:
    """Where an older edition's provision of this number went."""
    return [move for move in book.compiled["moved"] if squeeze(move["was"]) == squeeze(typed)]


def interviews_by_law(book: Book) -> dict[str, list[str]]:
    """For each citation, the irregularities whose rules apply it, those that are about it first."""
    found: dict[str, list[tuple[bool, int, int, str]]] = {}
    above: dict[str, list[str]] = {}
    for name, entry in book.irregularities.items():
        own = {law_of(book, law) for law in entry["laws"]}
        rules = (rule for decision in book.reach(entry["decision"]) for rule in book.decisions[decision]["rules"])
        cited = Counter(law for rule in rules for law in rule["laws"])
        for law in cited.keys() - above.keys():
            above[law] = [law, *ancestors(book, law)]
        for citation in {each for law in cited for each in above[law]}:
            narrow = any(is_under(citation, law) or is_under(law, citation) for law in entry["laws"])
            rank = (not narrow, law_of(book, citation) not in own, len(found.get(citation, [])), name)
            found.setdefault(citation, []).append(rank)
    return {citation: [name for *_, name in sorted(ranks)] for citation, ranks in found.items()}
