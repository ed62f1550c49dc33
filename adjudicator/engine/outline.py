"""What an irregularity's interview can ask, worked out without any answers."""

from collections.abc import Mapping

from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.frame import Frame
from adjudicator.engine.wording import PLACEHOLDER


def fact_keys(book: Book, irregularity: str) -> dict[str, Frame]:
    """Each fact as it is typed, with the first call that asks it."""
    entry = book.irregularities[irregularity]
    frames = [Frame(book, entry["facts"], start) for start in book.starts(irregularity)]
    seen = set()
    keys: dict[str, Frame] = {}
    for frame in frames:
        if frame.identity() in seen:
            continue
        seen.add(frame.identity())
        for fact in frame.shortlist.open_facts:
            keys.setdefault(frame.key(fact), frame)
        for position in frame.shortlist.contenders:
            frames += map(frame.call, frame.decision["rules"][position]["then"])
    late = book.compiled["late_rulings"].get(irregularity)
    return keys | {fact: frames[0] for box in (late["when"] if late else []) for fact in box if fact not in keys}


def statements(book: Book, irregularity: str, facts: Mapping[str, str]) -> list[str]:
    """Facts as the sentences that an interview would tick off."""
    asked_by = fact_keys(book, irregularity)
    entry = Frame(book, {}, book.irregularities[irregularity]["decision"])
    return [asked_by.get(key, entry).statement(fact_of(key), value).text for key, value in facts.items()]


def wording_used(book: Book, irregularity: str) -> list[str]:
    """The seats and suits that this interview's words can name."""
    starts = book.starts(irregularity)
    records = (
        [book.decisions[name] for start in starts for name in book.reach(start)],
        [book.facts[name] for start in starts for name in book.askable(start)],
    )
    named = {match[1].lower() for match in PLACEHOLDER.finditer(str(records))}
    facts = {name["fact"] for role, name in book.compiled["names"].items() if role in named}
    return [fact for fact in book.wording_facts if fact in facts]
