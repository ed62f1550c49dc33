"""Putting each of a side's revokes to the rules, and adding up what they answer."""

from collections.abc import Mapping, Sequence

from adjudicator.bridge.requests import yes_no
from adjudicator.bridge.revoke_facts import Revoke, Tricks, own_facts, trick_facts
from adjudicator.bridge.table import side
from adjudicator.bridge.transfers import has_effect, transferred
from adjudicator.engine.book import Book
from adjudicator.engine.decide import decide
from adjudicator.engine.step import Step


def _as_count(book: Book, fact: str, count: int) -> dict[str, str]:
    """A count's highest value stands for any above it."""
    return {fact: str(max(0, min(count, int(book.values(fact)[-1]))))}


def _alone(book: Book, revoke: Revoke, tricks: Tricks, common: Mapping[str, str]) -> Step:
    """The ruling if it were the only revoke, and there were tricks enough."""
    facts = {**common, **own_facts(revoke, tricks), "other-revoke": "no", "revoke-later-trick": "yes"}
    step = decide(book, "revoke", facts)
    while step.question and step.question.screen and step.question.fact not in step.facts:
        step = decide(book, "revoke", step.facts | {step.question.fact: "no"})
    return step


def tally(book: Book, revokes: Sequence[Revoke], tricks: Tricks, common: Mapping[str, str]) -> dict[str, str]:
    """The counts that a director would make for the first revoke's side. Nothing, if the rules want more than that."""
    if tricks.total is None or revokes[-1].trick > len(tricks.winners):
        return {}
    theirs = [revoke for revoke in revokes if side(revoke.seat) == side(revokes[0].seat)]
    counted: list[Revoke] = []
    given = 0
    for revoke in reversed(theirs):
        earlier = {(each.seat, each.suit) for each in theirs if each.trick < revoke.trick}
        shown = {
            "tally-repeat": yes_no((revoke.seat, revoke.suit) in earlier),
            "tally-tricks-won": str(tricks.won_from(revoke.trick, revoke.seat)),
            **_as_count(book, "tally-cost-alone", transferred(_alone(book, revoke, tricks, common))),
            **_as_count(book, "tally-tricks-given", given),
        }
        step = decide(book, "revoke-tally", {**common, **own_facts(revoke, tricks), **shown})
        if step.question:
            return {}
        if has_effect(step, "transfer-tricks"):
            counted.insert(0, revoke)
            given += transferred(step)
    facts = {"revokes-made": "counted", "revokes-counted": str(len(counted))}
    if len(counted) == 1:
        return facts | trick_facts(counted[0].seat, counted[0].trick, tricks)
    for ordinal, revoke in zip(("first", "second"), counted, strict=False):
        facts[f"{ordinal}-revoke-won"] = yes_no(tricks.winners[revoke.trick - 1] == revoke.seat)
        facts[f"tricks-from-{ordinal}-revoke"] = str(tricks.won_from(revoke.trick, revoke.seat))
    return facts | (_as_count(book, "revoke-tricks-set-aside", given) if counted else {})
