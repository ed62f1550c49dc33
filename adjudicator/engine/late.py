"""A call about a board that is already scored: it has its own decision, and costs other calls no question."""

from collections.abc import Mapping

from adjudicator.engine.answers import is_possible
from adjudicator.engine.book import Book
from adjudicator.engine.boxes import narrow
from adjudicator.engine.frame import Frame
from adjudicator.engine.records import Obligation
from adjudicator.engine.step import Answer


def what_makes_it_late(book: Book, irregularity: str, answers: Mapping[str, str]) -> list[str]:
    """The facts whose answers put this call under its late ruling. With none, it is an ordinary call."""
    late = book.compiled["late_rulings"].get(irregularity)
    point = book.point(answers)
    return next(([*box] for box in (late["when"] if late else []) if narrow([box], point) == [{}]), [])


def lateness(book: Book, answers: Mapping[str, str]) -> dict[str, str]:
    """The answers that would make any call on this board a late one."""
    point = book.point(answers)
    holding = (box for box in book.compiled["late_call"]["when"] if narrow([box], point) == [{}])
    return {fact: answers[fact] for box in holding for fact in box}


def lateness_carried(book: Book, obligation: Obligation, answers: Mapping[str, str]) -> dict[str, str]:
    """What a follow-up inherits. One that says for itself whether the board is scored is about another board."""
    same_board = book.compiled["late_call"]["fact"] not in obligation["facts"]
    return lateness(book, answers) if same_board and obligation["irregularity"] in book.compiled["late_rulings"] else {}


def late_offer(book: Book, irregularity: str, answers: Mapping[str, str]) -> Answer | None:
    """The answer that would make an ordinary call a late one, unless the others rule it out."""
    late, fact = book.compiled["late_rulings"].get(irregularity), book.compiled["late_call"]["fact"]
    if late is None or fact in answers or not is_possible(book, {**answers, fact: "yes"}):
        return None
    return Frame(book, answers, late["decision"]).statement(fact, "yes")
