"""A log entry. It keeps the words that were read out, so it shows the same after the laws are corrected."""

from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple, TypedDict

from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite, cite_line
from adjudicator.engine.step import Step

State = Literal["open", "closed", "void"]
Effect = dict[str, int | str]

NIGHT_ENDS = 5  # o'clock; a session that runs past midnight is still that evening's

STANDING = ("penalty-card", "callable-card", "must-pass", "lead-restriction")
LIFTING = ("pick-up-card", "card-played")


class Place(NamedTuple):
    """Where a ruling was given. All of it is free text."""

    event: str = ""
    table: str = ""
    board: str = ""
    who: str = ""  # the pair or player
    note: str = ""


class Spoken(TypedDict):
    kind: str
    say: str
    law: str
    effects: list[Effect]


class Ruling(TypedDict):
    time: str
    code: str
    code_title: str
    irregularity: str
    title: str
    status: str
    facts: dict[str, str]
    laws: list[str]
    reasons: list[str]
    lines: list[Spoken]
    come_back: list[str]
    result: str  # the corrected result and score, where the table result was given
    amended_because: str  # why it replaced the ruling before


class Entry(TypedDict):
    id: int  # in this log; 0 until it is stored
    uid: str  # in every log that it is merged into
    time: str
    updated: str
    event: str
    table: str
    board: str
    who: str
    note: str
    state: State
    laws_path: str  # the --laws that resumes it
    table_result: str  # as in "4H S 10 ns"
    ruling: Ruling
    earlier: list[Ruling]  # oldest first


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def local(time: str) -> str:
    return f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d %H:%M}"


def tonight() -> str:
    return f"{datetime.now() - timedelta(hours=NIGHT_ENDS):%Y-%m-%d}"


def _result(book: Book, step: Step, table_result: str) -> str:
    from adjudicator.bridge.typed import corrected, read_table_result

    found = corrected(book, step, read_table_result(table_result))
    return found.text if found else ""


def ruling_of(book: Book, step: Step, table_result: str = "", reason: str = "") -> Ruling:
    come_back = [f"{each.when}: {each.say} ({cite(book, each.laws)})".removesuffix(" ()") for each in step.follow_ups]
    if step.question:
        come_back.insert(0, f"{step.question.when or 'Not finished'}: {step.question.text}")
    return Ruling(
        time=now(),
        code=book.id,
        code_title=book.title,
        irregularity=step.irregularity,
        title=book.irregularities[step.irregularity]["title"],
        status=step.status,
        facts=dict(step.facts),
        laws=list(step.laws),
        reasons=[answer.text for answer in step.answers],
        lines=[
            Spoken(
                kind=line.kind,
                say=line.say,
                law=cite_line(book, line),
                effects=[each.to_json() for each in line.effects],
            )
            for line in step.lines
        ],
        come_back=come_back,
        result=_result(book, step, table_result) if table_result else "",
        amended_because=reason,
    )


def in_force(ruling: Ruling) -> list[tuple[str, Spoken]]:
    """The penalties that outlast a ruling, by kind: a card left down, a player barred, a lead restricted."""
    standing: list[tuple[Effect, Spoken]] = []
    for line in ruling["lines"]:
        for effect in line["effects"]:
            if effect["kind"] in STANDING:
                standing.append((effect, line))
            elif effect["kind"] in LIFTING:
                standing = [
                    each for each in standing if "whose" not in each[0] or each[0]["whose"] != effect.get("whose")
                ]
    return [(str(effect["kind"]), line) for effect, line in standing]


def lifts_a_card(ruling: Ruling) -> bool:
    return any(effect["kind"] in LIFTING for line in ruling["lines"] for effect in line["effects"])


def state_of(ruling: Ruling) -> State:
    return "open" if ruling["status"] != "ruling" or in_force(ruling) else "closed"


def reminder(entry: Entry) -> str:
    ruling = entry["ruling"]
    standing = [line["say"] for _, line in in_force(ruling)]
    return ruling["come_back"][0] if ruling["status"] != "ruling" and ruling["come_back"] else next(iter(standing), "")


def where(entry: Entry) -> str:
    """ "Table 4, board 12", or else the time."""
    named = [f"{name} {text}" for name, text in (("table", entry["table"]), ("board", entry["board"])) if text]
    text = ", ".join(named) or local(entry["time"])[-5:]
    return text[0].upper() + text[1:]


def revised(entry: Entry, ruling: Ruling) -> Entry:
    """The entry with a new ruling. The old is kept if it was given at the table and the new one unsays any of it."""
    old = entry["ruling"]
    said = [(line["say"], line["law"]) for line in ruling["lines"]]
    unsaid = old["status"] != "question" and any((line["say"], line["law"]) not in said for line in old["lines"])
    earlier = [*entry["earlier"], old] if unsaid or ruling["amended_because"] else entry["earlier"]
    return {**entry, "ruling": ruling, "earlier": earlier, "state": state_of(ruling)}
