"""What to ask next, and how well each topic is known. Reviews are scheduled by rule, with FSRS."""

from collections.abc import Collection
from datetime import datetime
from random import Random
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

from adjudicator.training.bank import Bank, Incident, Lesson
from adjudicator.training.papers import draw
from adjudicator.training.store import Record, Tally

RIGHT_TO_MOVE_ON = 4
LEAST_RECALL = 0.8


class Mastery(NamedTuple):
    topic: str
    asked: int
    right: int
    rules: int
    mastered: int  # rules past their learning steps, and likely to be recalled today
    due: int


def note_answer(record: Record, incident: Incident, share: float, now: datetime) -> None:
    """`share` is the part of the marks won. The right ruling under the wrong law comes back sooner."""
    stored = record["cards"].get(incident["rule"])
    card = Card.from_dict(stored) if stored else Card(card_id=len(record["cards"]) + 1)
    rating = Rating.Good if share == 1 else Rating.Hard if share > 0.5 else Rating.Again
    record["cards"][incident["rule"]] = Scheduler().review_card(card, rating, now)[0].to_dict()
    tally = record["tallies"].setdefault(incident["irregularity"], Tally(asked=0, right=0))
    tally["asked"] += 1
    tally["right"] += rating != Rating.Again


def _tally(record: Record, lesson: Lesson) -> Tally:
    tallies = [record["tallies"][name] for name in lesson["irregularities"] if name in record["tallies"]]
    return Tally(asked=sum(each["asked"] for each in tallies), right=sum(each["right"] for each in tallies))


def next_incident(
    bank: Bank, record: Record, incidents: list[Incident], recent: Collection[Incident], now: datetime, dice: Random
) -> Incident:
    """A rule that is due, or else a new one from the first lesson that is not yet passed."""
    incidents = [incident for incident in incidents if incident not in recent] or incidents
    due = {rule: Card.from_dict(card).due for rule, card in record["cards"].items()}
    overdue = [incident for incident in incidents if incident["rule"] in due and due[incident["rule"]] <= now]
    if overdue:
        oldest = min(overdue, key=lambda incident: due[incident["rule"]])["rule"]
        return draw([incident for incident in overdue if incident["rule"] == oldest], dice)
    new = [incident for incident in incidents if incident["rule"] not in due]
    for lesson in bank["lessons"]:
        own = [incident for incident in new if incident["irregularity"] in lesson["irregularities"]]
        if own and _tally(record, lesson)["right"] < RIGHT_TO_MOVE_ON:
            # A beginner meets what the lesson has just taught before its rarities.
            taught = [incident for incident in own if incident["laws"][0] in lesson["laws"]] or own
            return draw(sorted(taught, key=lambda incident: incident["twists"])[: len(taught) // 2 + 1], dice)
    return draw(new or incidents, dice)


def mastery(bank: Bank, record: Record, now: datetime) -> list[Mastery]:
    """A rule that has left the code stays in the record, and is not counted."""
    scheduler = Scheduler()
    found = []
    for lesson in bank["lessons"]:
        rules = {
            incident["rule"] for incident in bank["incidents"] if incident["irregularity"] in lesson["irregularities"]
        }
        cards = [Card.from_dict(record["cards"][rule]) for rule in rules if rule in record["cards"]]
        known = [card for card in cards if card.state == State.Review]
        mastered = sum(scheduler.get_card_retrievability(card, now) >= LEAST_RECALL for card in known)
        due = sum(card.due <= now for card in cards)
        found.append(Mastery(lesson["title"], **_tally(record, lesson), rules=len(rules), mastered=mastered, due=due))
    return found
