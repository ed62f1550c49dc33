"""A call about a board that is already scored: it has its own decision, and costs other calls no question."""

from collections.abc import Mapping

from adjudicator.engine.answers import is_possible
from adjudicator.engine.book import Book
from adjudicator.engine.boxes import narrow
from adjudicator.engine.frame import Frame
from adjudicator.engine.step import Answer


def what_makes_it_late(book: Book, irregularity: str, answers: Mapping[str, str]) -> list[str]:
    """The facts whose answers put this call under its late ruling. With none, it is an ordinary call."""
    late = book.compiled["late_rulings"].get(irregularity)
    point = book.point(answers)
    return next(([*box] for box in (late["when"] if late else []) if narrow([box], point) == [{}]), [])


def late_offer(book: Book, irregularity: str, answers: Mapping[str, str]) -> Answer | None:
    """The answer that would make an ordinary call a late one, unless the others rule it out."""
    late, fact = book.compiled["late_rulings"].get(irregularity), book.compiled["late_call"]["fact"]
    if late is None or fact in answers or not is_possible(book, {**answers, fact: "yes"}):
        return None
    return Frame(book, answers, late["decision"]).statement(fact, "yes")
