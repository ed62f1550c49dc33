"""What need not be asked, because the event or the board has told us."""

from collections.abc import Mapping

from adjudicator.engine.decide import decide
from adjudicator.engine.step import Step
from adjudicator.table.board import seat_fact
from adjudicator.table.log.recorder import Recorder
from adjudicator.table.menus import fits, is_screen


def known_declarer(step: Step, recorder: Recorder, thread: int) -> dict[str, str]:
    book = recorder.book
    declarer, seat = seat_fact(book, "declarer"), recorder.board(before=thread).declarer
    return (
        {declarer: seat} if seat and declarer not in (step.seats or {}) and fits(book, step, {declarer: seat}) else {}
    )


def next_known(step: Step, recorder: Recorder, thread: int, from_the_board: Mapping[str, str]) -> dict[str, str]:
    """Declarer's seat, or the answer to the question in hand. One that she has put off is left to her."""
    book, question = recorder.book, step.question
    if declarer := known_declarer(step, recorder, thread):
        return declarer
    if question is None or question.fact in step.facts:
        return {}
    if is_screen(question):
        whole = from_the_board.keys() == {item.fact for item in question.screen_items or []}
        return dict(from_the_board) if whole and fits(book, step, from_the_board) else {}
    known = recorder.event_facts() if question.fact in book.compiled["event"] else from_the_board
    offered = [choice.value for choice in question.choices]
    return {question.fact: known[question.fact]} if known.get(question.fact) in offered else {}


def supplied_to(step: Step, recorder: Recorder) -> Step:
    while known := next_known(step, recorder, 0, {}):
        step = decide(recorder.book, step.irregularity, step.facts | known)
    return step
