"""A question as the lines that she picks from."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from adjudicator.engine.answers import is_possible
from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.step import UNKNOWN, Question, Step

LATE = "d"  # a letter, so that the numbers stay those of the question's own choices
NONE = "1"


class Pick(NamedTuple):
    """One line of a menu, with the facts that it gives."""

    key: str
    label: str
    facts: dict[str, str]
    consequence: str | None = None
    laws: tuple[str, ...] = ()
    rare: bool = False


def is_screen(question: Question) -> bool:
    return len(question.screen_items or ()) > 1


def menu(book: Book, question: Question, known: Collection[str] = ()) -> list[Pick]:
    """`known` are special cases that the board has already answered."""
    if question.screen_items and is_screen(question):
        items = [item for item in question.screen_items if item.fact not in known]
        picks = [Pick(str(key), item.text, {item.fact: "yes"}) for key, item in enumerate(items, start=2)]
        return [Pick(NONE, "None of these", {item.fact: "no" for item in items}), *picks]
    # A count is answered by the number itself: "2" must never mean one trick.
    is_count = book.facts[fact_of(question.fact)]["type"] == "count"
    return [
        Pick(
            each.value if is_count else str(key),
            each.label,
            {question.fact: each.value},
            each.consequence,
            (*each.laws,),
            bool(each.rare),
        )
        for key, each in enumerate(question.choices, start=1)
    ]


def fits(book: Book, step: Step, facts: Mapping[str, str]) -> bool:
    answers = {fact: value for fact, value in {**step.facts, **facts}.items() if value != UNKNOWN}
    return is_possible(book, answers | book.irregularities[step.irregularity]["facts"])


def with_ticks(book: Book, step: Step, ticked: Collection[str]) -> dict[str, str]:
    """The answer to a whole screen. What she left unticked has not arisen, unless it follows from a tick."""
    facts = dict.fromkeys(ticked, "yes")
    for item in (step.question and step.question.screen_items) or []:
        if item.fact not in facts and fits(book, step, facts | {item.fact: "no"}):
            facts[item.fact] = "no"
    return facts


def has_a_way_out(book: Book, question: Question) -> bool:
    """A list of what happened may leave something out. A player's options and a judgement do not."""
    fact = book.facts[fact_of(question.fact)]
    return fact["type"] == "choice" and fact["by"] == "table" and not fact["complete"]
