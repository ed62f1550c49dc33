"""The three drills. Each puts one exercise to the learner and returns her marks."""

from rich.console import RenderableType

from adjudicator.cli.screens import step_pages
from adjudicator.cli.terminal.asking import choose, choose_several, read_line
from adjudicator.cli.terminal.display import BLANK, Cited, bold, console, dim, plain, show
from adjudicator.cli.terminal.streams import at_a_terminal
from adjudicator.engine.citations import cite
from adjudicator.training import marking
from adjudicator.training.called_to_the_table import DURATIONS, Enquiry, duration_of, enquiries, false_options
from adjudicator.training.exercise import Exercise
from adjudicator.training.marking import Marks
from adjudicator.training.spot_the_error import colleagues_ruling

Parts = list[RenderableType]


def _pick_ruling(exercise: Exercise, above: Parts) -> Marks:
    if not exercise.options:
        if at_a_terminal():
            console().clear()
        show(*above)
        return Marks()
    return marking.for_ruling(exercise, choose("What is the ruling?", [each.text for each in exercise.options], above))


def _name_law(exercise: Exercise) -> Marks:
    if offered := marking.sections_to_pick_from(exercise):
        picked = choose("Where does the book say so?", [cite(exercise.book, [each]) for each in offered])
        return marking.for_law(exercise, offered[picked])
    show(BLANK, bold("Which law? Type its number."))
    return marking.for_law(exercise, read_line())


def give_the_ruling(exercise: Exercise, above: Parts) -> Marks:
    return _pick_ruling(exercise, [*above, plain(exercise.story)]).plus(_name_law(exercise))


def spot_the_error(exercise: Exercise, above: Parts) -> Marks:
    ruling = colleagues_ruling(exercise)
    lines = [Cited(plain(f"“{line.text}”"), cite(exercise.book, line.laws)) for line in ruling.lines]
    options: list[RenderableType] = [*lines, plain("Something that matters is left out"), plain("Nothing is wrong")]
    picked = choose("A colleague rules as follows. What is wrong?", options, [*above, plain(exercise.story)])
    return marking.for_error(ruling, picked)


def _offer_options(exercise: Exercise, enquiry: Enquiry) -> Marks:
    offered = [*enquiry.options, *false_options(exercise, enquiry.options)]
    exercise.dice.shuffle(offered)
    picked = [offered[number] for number in choose_several("Which options do you offer?", offered)]
    return marking.for_options(enquiry, picked)


def _ask_the_table(exercise: Exercise, left: list[Enquiry], heard: Parts) -> Marks:
    """Adds each reply to what she has heard."""
    marks = Marks()
    asked = []
    while left and (
        picked := choose("What do you ask?", ["Nothing more: I can rule", *(each.question for each in left)], heard)
    ):
        enquiry = left.pop(picked - 1)
        if enquiry.options:
            marks = marks.plus(_offer_options(exercise, enquiry))
        heard.append(dim("The table: ") + bold(enquiry.reply))
        asked.append(enquiry)
    return marks.plus(marking.for_enquiries(asked, left))


def called_to_the_table(exercise: Exercise, above: Parts) -> Marks:
    left = enquiries(exercise)
    if not left:
        return give_the_ruling(exercise, above)
    title = exercise.book.irregularities[exercise.step.irregularity]["title"]
    heard = [*above, plain(f"“{exercise.call}”" if exercise.call else f"You are called about: {title}")]
    marks = _ask_the_table(exercise, left, heard)
    if duration := duration_of(exercise):
        picked = list(DURATIONS)[choose("A player will be restricted. For how long?", list(DURATIONS.values()), heard)]
        marks = marks.plus(marking.for_duration(duration, picked))
    marks = marks.plus(_pick_ruling(exercise, heard)).plus(_name_law(exercise))
    return marks.plus(Marks(0, 0, (f"What happened: {exercise.story}",)))


def debrief(exercise: Exercise, marks: Marks) -> Parts:
    book = exercise.book
    parts: Parts = [bold(f"{marks.verdict} {marks.won} of {marks.out_of}."), *map(plain, marks.remarks)]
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
