"""A sitting: a run of drills through the course, or an exam."""

import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import count, cycle, islice
from random import Random

from adjudicator.cli.screens.drills import Parts, debrief, give_the_ruling
from adjudicator.cli.terminal.asking import StoppedError, read_through
from adjudicator.cli.terminal.display import BLANK, bold, dim, figures, heading, plain, show
from adjudicator.engine.book import Book
from adjudicator.training.bank import Bank, Incident, Lesson
from adjudicator.training.exercise import Exercise
from adjudicator.training.lessons import lesson_of, lesson_points
from adjudicator.training.marking import Marks
from adjudicator.training.papers import marks_for
from adjudicator.training.progress import Mastery, next_incident, note_answer
from adjudicator.training.store import Store

Drill = Callable[[Exercise, Parts], Marks]

REMEMBERED = 30  # stories that are not asked again at once


def _top(book: Book, title: str, aside: str = "") -> Parts:
    return [heading(book, title), dim(f"Nothing unusual has happened unless you are told so.{aside}"), BLANK]


def _teach(book: Book, lesson: Lesson, store: Store) -> None:
    if lesson["irregularities"][0] in store.record["lessons_seen"]:
        return
    with store.changing() as record:
        record["lessons_seen"].append(lesson["irregularities"][0])
    points = (bold(f"{law} ") + plain(text) for law, text in lesson_points(book, lesson))
    read_through(heading(book, lesson["title"]), plain(lesson["introduction"]), *points)


def _save(store: Store, exercise: Exercise, marks: Marks) -> None:
    with store.changing() as record:
        note_answer(record, exercise.incident, marks.won / marks.out_of, datetime.now(UTC))


def practise(
    book: Book,
    bank: Bank,
    incidents: list[Incident],
    store: Store,
    drills: Sequence[Drill],
    questions: int | None,
    dice: Random,
) -> int:
    """Returns how many she answered."""
    asked: list[Incident] = []
    total = Marks(0, 0)
    try:
        for number, drill in islice(zip(count(1), cycle(drills)), questions):
            incident = next_incident(bank, store.record, incidents, asked[-REMEMBERED:], datetime.now(UTC), dice)
            _teach(book, lesson_of(bank, incident["irregularity"]), store)
            exercise = Exercise(book, bank, incident, dice)
            marks = drill(exercise, _top(book, f"Question {number}"))
            _save(store, exercise, marks)
            asked.append(incident)
            total = total.plus(marks)
            read_through(*debrief(exercise, marks))
    except StoppedError:
        pass
    show(BLANK, plain(f"Answered: {len(asked)}. Marks: {total.won} of {total.out_of}."))
    return len(asked)


def _report(book: Book, paper: list[Exercise], results: list[Marks], pass_mark: int) -> int:
    """A question that she did not reach scores nothing. Returns her percentage."""
    topics: dict[str, Marks] = {}
    for position, exercise in enumerate(paper):
        marks = results[position] if position < len(results) else Marks(0, marks_for(exercise))
        title = lesson_of(exercise.bank, exercise.step.irregularity)["title"]
        topics[title] = topics.get(title, Marks(0, 0)).plus(marks)
        if position < len(results) and marks.won < marks.out_of:
            show(BLANK, bold(f"Question {position + 1}"), plain(exercise.story), *debrief(exercise, marks))
    won, out_of = sum(each.won for each in topics.values()), sum(each.out_of for each in topics.values())
    percent = 100 * won // out_of
    weakest_first = sorted(topics.items(), key=lambda item: item[1].won / item[1].out_of)
    show(BLANK, figures(["Topic", "Marks"], [(title, f"{each.won} of {each.out_of}") for title, each in weakest_first]))
    verdict = "Passed" if percent >= pass_mark else "Not passed"
    show(BLANK, bold(f"{verdict}: {won} of {out_of}, {percent}%. The pass mark is {pass_mark}%."))
    return percent


def sit_exam(book: Book, paper: list[Exercise], store: Store, pass_mark: int, minutes: float | None) -> int:
    """Returns how many she answered. Feedback waits until the end."""
    deadline = time.monotonic() + 60 * minutes if minutes is not None else None
    results: list[Marks] = []
    try:
        for number, exercise in enumerate(paper, start=1):
            left = f" Minutes left: {(deadline - time.monotonic()) / 60:.1f}." if deadline else ""
            marks = give_the_ruling(exercise, _top(book, f"Question {number} of {len(paper)}", left))
            if deadline and time.monotonic() > deadline:
                show(BLANK, bold("Time is up. That answer came too late to count."))
                break
            _save(store, exercise, marks)
            results.append(marks)
    except StoppedError:
        if not results:
            return 0
    percent = _report(book, paper, results, pass_mark)
    with store.changing() as record:
        sat = {"on": f"{datetime.now(UTC):%Y-%m-%d}", "questions": len(paper)}
        record["exams"].append(sat | {"percent": percent, "pass_mark": pass_mark})
    return max(1, len(results))


def show_progress(book: Book, learner: str, topics: list[Mastery], store: Store, others: list[str]) -> None:
    begun = [each for each in topics if each.asked]
    rows = [
        (each.topic, f"{each.right}/{each.asked}", f"{each.mastered}/{each.rules}", str(each.due)) for each in begun
    ]
    show(heading(book, f"Progress of {learner}"), BLANK)
    show(figures(["Topic", "Right", "Rules known", "Due"], rows) if rows else plain("Nothing answered yet."))
    if waiting := [each.topic for each in topics if not each.asked]:
        show(BLANK, plain(f"Topics not begun: {len(waiting)}. Next: {waiting[0]}."))
    show(*(plain(f"Exam on {exam.get('on')}: {exam['percent']}%") for exam in store.record["exams"][-5:]))
    show(*[dim(f"Learners on this machine: {', '.join(others)}")] * (len(others) > 1))
