"""The three drills. Each puts one exercise to the learner and returns her marks."""

from typing import NamedTuple

from rich.console import RenderableType

from adjudicator.cli.screens import step_pages
from adjudicator.cli.terminal.asking import choose, choose_several, read_line
from adjudicator.cli.terminal.display import BLANK, Cited, bold, console, dim, plain, show
from adjudicator.cli.terminal.streams import at_a_terminal
from adjudicator.engine.citations import cite
from adjudicator.training.called_to_the_table import DURATIONS, Enquiry, duration_of, enquiries, false_options
from adjudicator.training.exercise import Exercise
from adjudicator.training.papers import LAW_MARKS, RULING_MARKS
from adjudicator.training.spot_the_error import colleagues_ruling

Parts = list[RenderableType]


class Marks(NamedTuple):
    won: int
    out_of: int
    remarks: tuple[str, ...] = ()

    def plus(self, other: "Marks") -> "Marks":
        return Marks(self.won + other.won, self.out_of + other.out_of, self.remarks + other.remarks)


def _mark(worth: int, fault: str) -> Marks:
    return Marks(0, worth, (fault,)) if fault else Marks(worth, worth)


def _pick_ruling(exercise: Exercise, above: Parts) -> Marks:
    if not exercise.options:
        if at_a_terminal():
            console().clear()
        show(*above)
        return Marks(0, 0)
    picked = exercise.options[choose("What is the ruling?", [option.text for option in exercise.options], above)]
    return _mark(RULING_MARKS, picked.why_wrong and f"Not that ruling. {picked.why_wrong}")


def _name_law(exercise: Exercise) -> Marks:
    """A numbered law is typed. A book's section is picked, as nobody could spell it."""
    book, law = exercise.book, exercise.key.laws[0]
    others = [each for each in book.provisions if not exercise.is_the_law(each) and book.provisions[each]["text"]]
    if law[0].isdecimal() or not others:
        show(BLANK, bold("Which law? Type its number."))
        named = read_line()
    else:
        offered = sorted([law, *exercise.dice.sample(others, min(3, len(others)))])
        named = offered[choose("Where does the book say so?", [cite(book, [each]) for each in offered])]
    return _mark(LAW_MARKS, "" if exercise.is_the_law(named) else f"The law is {cite(book, exercise.key.laws)}.")


def give_the_ruling(exercise: Exercise, above: Parts) -> Marks:
    return _pick_ruling(exercise, [*above, plain(exercise.story)]).plus(_name_law(exercise))


def spot_the_error(exercise: Exercise, above: Parts) -> Marks:
    ruling = colleagues_ruling(exercise)
    lines = [Cited(plain(f"“{line.text}”"), cite(exercise.book, line.laws)) for line in ruling.lines]
    options: list[RenderableType] = [*lines, plain("Something that matters is left out"), plain("Nothing is wrong")]
    picked = choose("A colleague rules as follows. What is wrong?", options, [*above, plain(exercise.story)])
    if ruling.wrong_line is not None:
        right, truth = (
            ruling.wrong_line,
            f"Line {ruling.wrong_line + 1} is wrong. {ruling.lines[ruling.wrong_line].why_wrong}",
        )
    elif ruling.left_out:
        right, truth = len(lines), f"This was left out: {ruling.left_out.text}"
    else:
        right, truth = len(lines) + 1, "Nothing was wrong."
    return Marks(int(picked == right), 1, (truth,))


def _offer_options(exercise: Exercise, enquiry: Enquiry) -> Marks:
    offered = [*enquiry.options, *false_options(exercise, enquiry.options)]
    exercise.dice.shuffle(offered)
    picked = [offered[number] for number in choose_several("Which options do you offer?", offered)]
    faults = [f"You left out an option: {option}." for option in enquiry.options if option not in picked]
    faults += [f"The law gives no such option: {option}." for option in picked if option not in enquiry.options]
    return _mark(1, " ".join(faults))


def _ask_the_table(exercise: Exercise, left: list[Enquiry], heard: Parts) -> Marks:
    """Adds each reply to what she has heard."""
    marks = Marks(0, 0)
    needless = []
    while left and (
        picked := choose("What do you ask?", ["Nothing more: I can rule", *(each.question for each in left)], heard)
    ):
        enquiry = left.pop(picked - 1)
        if enquiry.options:
            marks = marks.plus(_offer_options(exercise, enquiry))
        heard.append(dim("The table: ") + bold(enquiry.reply))
        marks = marks.plus(Marks(enquiry.deciding, enquiry.deciding))
        needless += [f"This was needless: {enquiry.question}"] * enquiry.needless
    for enquiry in left:
        if enquiry.deciding:
            marks = marks.plus(_mark(1, f"You missed a deciding fact: {enquiry.reply}"))
    return marks.plus(_mark(1, " ".join(needless)))


def called_to_the_table(exercise: Exercise, above: Parts) -> Marks:
    left = enquiries(exercise)
    if not left:
        return give_the_ruling(exercise, above)
    title = exercise.book.irregularities[exercise.step.irregularity]["title"]
    heard = [*above, plain(f"“{exercise.call}”" if exercise.call else f"You are called about: {title}")]
    marks = _ask_the_table(exercise, left, heard)
    if duration := duration_of(exercise):
        picked = list(DURATIONS)[choose("A player will be restricted. For how long?", list(DURATIONS.values()), heard)]
        marks = marks.plus(_mark(1, "" if picked == duration else f"How long it lasts: {DURATIONS[duration].lower()}."))
    marks = marks.plus(_pick_ruling(exercise, heard)).plus(_name_law(exercise))
    return marks.plus(Marks(0, 0, (f"What happened: {exercise.story}",)))


def debrief(exercise: Exercise, marks: Marks) -> Parts:
    book = exercise.book
    verdict = (
        "Right." if marks.won == marks.out_of else "Partly right." if 2 * marks.won > marks.out_of else "Not right."
    )
    parts: Parts = [bold(f"{verdict} {marks.won} of {marks.out_of}."), *map(plain, marks.remarks)]
    parts.append(step_pages.panel("Ruling", step_pages.spoken(book, exercise.step.lines)))
    if turning := exercise.turning_point():
        neighbour, lines = turning
        parts += [
            bold("What decided it: ") + plain(neighbour.was.text),
            bold("If instead: ") + plain(neighbour.instead.text),
        ]
        also = [answer.text for answer in neighbour.step.answers if answer.fact not in exercise.step.facts]
        supposed = [
            text for text in also if text in step_pages.reasons(book, neighbour.step) and text in lines[-1].because
        ]
        parts += [*(dim(f"and: {text}") for text in supposed), *(step_pages.cited_line(book, line) for line in lines)]
    elif exercise.key.because:
        parts.append(bold("What decided it: ") + plain("; ".join(exercise.key.because)))
    return parts
