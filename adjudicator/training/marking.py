"""What each of a learner's answers is worth, and what she is told about it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from adjudicator.engine.citations import cite
from adjudicator.training.called_to_the_table import DURATIONS, Enquiry
from adjudicator.training.exercise import Exercise
from adjudicator.training.papers import LAW_MARKS, RULING_MARKS
from adjudicator.training.spot_the_error import ColleaguesRuling

SECTIONS_OFFERED = 4


class Marks(NamedTuple):
    won: int = 0
    out_of: int = 0
    remarks: tuple[str, ...] = ()

    def plus(self, other: "Marks") -> "Marks":
        return Marks(self.won + other.won, self.out_of + other.out_of, self.remarks + other.remarks)

    @property
    def verdict(self) -> str:
        return "Right." if self.won == self.out_of else "Partly right." if 2 * self.won > self.out_of else "Not right."


def _mark(worth: int, fault: str) -> Marks:
    return Marks(0, worth, (fault,)) if fault else Marks(worth, worth)


def for_ruling(exercise: Exercise, picked: int) -> Marks:
    why_wrong = exercise.options[picked].why_wrong
    return _mark(RULING_MARKS, why_wrong and f"Not that ruling. {why_wrong}")


def sections_to_pick_from(exercise: Exercise) -> list[str]:
    """None for a numbered law, which she types. A book's section is picked, as nobody could spell it."""
    book, law = exercise.book, exercise.key.laws[0]
    others = [each for each in book.provisions if not exercise.is_the_law(each) and book.provisions[each]["text"]]
    if law[0].isdecimal() or not others:
        return []
    return sorted([law, *exercise.dice.sample(others, min(SECTIONS_OFFERED - 1, len(others)))])


def for_law(exercise: Exercise, named: str) -> Marks:
    fault = f"The law is {cite(exercise.book, exercise.key.laws)}."
    return _mark(LAW_MARKS, "" if exercise.is_the_law(named) else fault)


def for_error(ruling: ColleaguesRuling, picked: int) -> Marks:
    """She picks one of its lines, or after them that something is left out, or last that nothing is wrong."""
    if ruling.wrong_line is not None:
        right = ruling.wrong_line
        truth = f"Line {right + 1} is wrong. {ruling.lines[right].why_wrong}"
    elif ruling.left_out:
        right, truth = len(ruling.lines), f"This was left out: {ruling.left_out.text}"
    else:
        right, truth = len(ruling.lines) + 1, "Nothing was wrong."
    return Marks(int(picked == right), 1, (truth,))


def for_options(enquiry: Enquiry, picked: Collection[str]) -> Marks:
    faults = [f"You left out an option: {option}." for option in enquiry.options if option not in picked]
    faults += [f"The law gives no such option: {option}." for option in picked if option not in enquiry.options]
    return _mark(1, " ".join(faults))


def for_enquiries(asked: Sequence[Enquiry], not_asked: Sequence[Enquiry]) -> Marks:
    found = sum(each.deciding for each in asked)
    missed = tuple(f"You missed a deciding fact: {each.reply}" for each in not_asked if each.deciding)
    needless = " ".join(f"This was needless: {each.question}" for each in asked if each.needless)
    return Marks(found, found + len(missed), missed).plus(_mark(1, needless))


def for_duration(duration: str, picked: str) -> Marks:
    return _mark(1, "" if picked == duration else f"How long it lasts: {DURATIONS[duration].lower()}.")
