"""`decide`: a pure function from a book and the answers so far to the next step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from adjudicator.engine.answers import read_facts, refuse_impossible
from adjudicator.engine.book import Book
from adjudicator.engine.boxes import NotProvedError
from adjudicator.engine.errors import InputError
from adjudicator.engine.late import late_offer, lateness, what_makes_it_late
from adjudicator.engine.seats import with_seats_that_follow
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
    answers = with_seats_that_follow(book, _answers(given) | entry["facts"])
    late = what_makes_it_late(book, name, answers)
    if not (late and lateness(book, answers)):
        walk = Walk(book, given, answers)
        step = _walk(walk, entry["decision"], name)
        if not late or walk.allowed_for(late):
            return replace(step, late=late_offer(book, name, answers))
    return _walk(Walk(book, given, answers), book.compiled["late_rulings"][name]["decision"], name, late)


def decide_from(book: Book, decision: str, facts: dict[str, str]) -> Step:
    """One decision and what it leads to, outside any irregularity."""
    return _walk(Walk(book, facts, _answers(facts)), decision, decision)


def _answers(facts: Mapping[str, str]) -> dict[str, str]:
    return {key: value for key, value in facts.items() if value != UNKNOWN}


def _walk(walk: Walk, decision: str, title: str, because: Sequence[str] = ()) -> Step:
    book = walk.book
    try:
        linked = {key: value for key, value in walk.answers.items() if book.is_linked(key)}
        refuse_impossible(book, book.parameters | linked)
        return walk.run(decision, title, because)
    except NotProvedError:
        raise InputError(
            f"The rules of {book.id} are too tangled to search. `adjudicator check` shows where."
        ) from None
