"""What the cards show about a revoke: who made it, at which trick, and who won that trick and the later ones."""

from collections.abc import Sequence
from typing import NamedTuple

from adjudicator.bridge.requests import relative_to, who_played, yes_no
from adjudicator.bridge.table import TRICKS, side
from adjudicator.engine.book import Book

TWELFTH = 12


class Revoke(NamedTuple):
    seat: int
    trick: int  # from 1
    suit: str  # the suit led
    card: str


class Tricks(NamedTuple):
    winners: Sequence[int]  # of the tricks that are known, from the first
    declarer: int
    total: int | None  # declarer's, once play has ended

    def won_from(self, trick: int, seat: int) -> int | None:
        """The tricks that a player's side has won from this trick on."""
        if trick > len(self.winners) + 1:
            return None
        if self.total is None:
            return sum(side(winner) == side(seat) for winner in self.winners[trick - 1 :])
        in_all = self.total if side(seat) == side(self.declarer) else TRICKS - self.total
        return in_all - sum(side(winner) == side(seat) for winner in self.winners[: trick - 1])


def trick_facts(seat: int, trick: int, tricks: Tricks) -> dict[str, str]:
    """Who won the revoke trick, and whether that side won another."""
    if trick > len(tricks.winners):
        return {}
    winner = relative_to(seat, tricks.winners[trick - 1])
    return {
        "revoke-trick-winner": winner if winner in ("offender", "partner") else "opponent",
        "revoke-later-trick": yes_no(bool(tricks.won_from(trick + 1, seat))),
    }


def own_facts(revoke: Revoke, tricks: Tricks) -> dict[str, str]:
    facts = who_played(revoke.seat, tricks.declarer) | trick_facts(revoke.seat, revoke.trick, tricks)
    return facts | {
        "revoke-by-dummy": yes_no(facts["offender"] == "dummy"),
        "revoke-trick-twelve": yes_no(revoke.trick == TWELFTH),
    }


def _other_kind(first: Revoke, other: Revoke) -> str:
    if side(other.seat) != side(first.seat):
        return "same-trick" if other.trick == first.trick else "opponents"
    return "partner" if other.seat != first.seat else "same-suit" if other.suit == first.suit else "other-suit"


def other_facts(book: Book, first: Revoke, others: Sequence[Revoke]) -> dict[str, str]:
    """The question takes one answer: the last of the code's choices that fits any of the other revokes."""
    kinds = (_other_kind(first, other) for other in others)
    return {"other-revoke-kind": max(kinds, key=book.values("other-revoke-kind").index)}
