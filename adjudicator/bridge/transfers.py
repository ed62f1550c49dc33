"""The tricks that a ruling moves, read from its effects."""

from adjudicator.bridge.table import TRICKS, side
from adjudicator.engine.book import Book
from adjudicator.engine.decide import decide
from adjudicator.engine.errors import InputError
from adjudicator.engine.step import Step


def transferred(step: Step) -> int:
    """Tricks that the offenders give up."""
    transfers = (effect.fields for effect in step.effects if effect.kind == "transfer-tricks")
    return sum(int(each["tricks"]) * (1 if each["to"] == "non-offenders" else -1) for each in transfers)


def has_effect(step: Step, *kinds: str) -> bool:
    return any(effect.kind in kinds for effect in step.effects)


def replaces_the_score(step: Step) -> bool:
    return has_effect(step, "adjust-score", "artificial-score", "cancel-board")


def transfer_is_settled(book: Book, step: Step) -> bool:
    """Whether all that is left open is judgement, and no way of judging changes the transfer."""
    if (question := step.question) is None or question.by != "director":
        return question is None
    judged = (decide(book, step.irregularity, step.facts | {question.fact: each.value}) for each in question.choices)
    return all(transferred(each) == transferred(step) and transfer_is_settled(book, each) for each in judged)


def after_transfer(step: Step, offender: int, declarer: int, tricks: int) -> int:
    after = tricks + transferred(step) * (-1 if side(offender) == side(declarer) else 1)
    if not 0 <= after <= TRICKS:
        raise InputError(f"The offenders cannot give up {transferred(step)} tricks from that table result.")
    return after
