"""Four seats round a table: who a name stands for, and which seats follow from the others."""

from collections.abc import Mapping

from adjudicator.engine.answers import is_possible
from adjudicator.engine.book import SEATS, Book


def seats_named(words: str) -> list[str]:
    """The seats in a name's words, such as "North-South". Plain words have none."""
    seats = words.lower().split("-")
    return seats if set(seats) <= set(SEATS) else []


def with_seats_that_follow(book: Book, answers: Mapping[str, str]) -> dict[str, str]:
    """The answers, and each seat that the table's geometry leaves no choice in."""
    found = dict(answers)
    if not found.keys().isdisjoint(book.seat_facts):
        for fact in (fact for fact in book.seat_facts if fact not in found and book.is_linked(fact)):
            left = [seat for seat in SEATS if is_possible(book, found | {fact: seat})]
            found |= {fact: left[0]} if len(left) == 1 else {}
    return found
