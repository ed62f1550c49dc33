"""`decide`: a pure function from a book and the answers so far to the next step."""

from collections.abc import Mapping

from adjudicator.engine.answers import read_facts, refuse_impossible
from adjudicator.engine.book import Book
from adjudicator.engine.boxes import NotProvedError
from adjudicator.engine.errors import InputError
from adjudicator.engine.step import UNKNOWN, Step
from adjudicator.engine.walk import Walk


def decide(book: Book, irregularity: str, facts: Mapping[str, object] | None = None) -> Step:
    """The ruling or the next question. Raises `InputError` on a bad name, value or combination."""
    name = book.irregularity(irregularity)
    entry = book.irregularities[name]
    given = read_facts(book, (facts or {}).items())
    for fact, value in entry["facts"].items():
        if given.get(fact, value) not in (value, UNKNOWN):
            raise InputError(f"{fact}={given[fact]} contradicts {name}, which means {fact}={value}.")
    return decide_from(book, entry["decision"], given, name, entry["facts"])


def decide_from(book: Book, decision: str, facts: dict[str, str], title: str, implied: Mapping[str, str]) -> Step:
    answers = {key: value for key, value in facts.items() if value != UNKNOWN} | dict(implied)
    try:
        refuse_impossible(book, book.parameters | {key: answers[key] for key in answers if book.is_linked(key)})
        return Walk(book, facts, answers).run(decision, title)
    except NotProvedError:
        raise InputError(
            f"The rules of {book.id} are too tangled to search. `adjudicator check` shows where."
        ) from None
