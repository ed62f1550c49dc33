"""What the log already knows that bears on a ruling."""

from typing import NamedTuple

from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.step import Step
from adjudicator.table.log.entries import Entry, in_force, key, local, where
from adjudicator.table.log.recorder import Recorder
from adjudicator.table.log.store import LogError

REPEAT = "repeat"
MOST_RECALLED = 5


class Recollection(NamedTuple):
    """It is offered for confirmation, and never taken as a fact."""

    log_entry: int
    kind: str  # the effect in force, or "repeat"
    text: str
    facts: list[str]  # those of the question in hand that it bears on


def _which(entry: Entry) -> str:
    seat = entry["ruling"]["facts"].get("offender-seat", "").capitalize() or entry["who"]
    return f"{local(entry['time'])[-5:]}, {entry['ruling']['title'].lower()}" + f" by {seat}" * bool(seat)


def _suggested(book: Book, step: Step, kind: str) -> list[str]:
    question = step.question
    asked = [item.fact for item in question.screen_items or []] or [question.fact] if question else []
    return [fact for fact in asked if kind in book.facts[fact_of(fact)]["suggested_by"]]


def _repeats(recorder: Recorder, step: Step, facts: list[str]) -> list[Recollection]:
    who = recorder.place.who
    earlier = [
        entry
        for entry in recorder.others({})
        if entry["state"] != "void"
        and entry["ruling"]["irregularity"] == step.irregularity
        and (not who or key(entry["who"]) in (key(who), ""))
    ]
    return [
        Recollection(
            each["id"],
            REPEAT,
            f"{each['ruling']['title']} by {each['who'] or 'someone not named'} ({where(each)})",
            facts,
        )
        for each in earlier[-MOST_RECALLED:]
    ]


def recall(recorder: Recorder, step: Step) -> list[Recollection]:
    """What is in force on this board, and earlier offences when the question is whether this is a repeat."""
    book = recorder.book
    try:
        found = [
            Recollection(entry["id"], kind, f"{_which(entry)}: {line['say']}", _suggested(book, step, kind))
            for entry in recorder.open_here()
            for kind, line in in_force(entry["ruling"])
        ]
        facts = _suggested(book, step, REPEAT)
        return found + (_repeats(recorder, step, facts) if facts else [])
    except LogError:
        return []  # saving reports it
