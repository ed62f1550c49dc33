"""Replaying the cards. What a record cannot hold together goes into its problems, and ends the replay."""

from dataclasses import dataclass, field
from typing import NamedTuple

from adjudicator.bridge.records.plain_play import plain_winners
from adjudicator.bridge.records.record import Record
from adjudicator.bridge.revoke_facts import Revoke
from adjudicator.bridge.table import SEATS, TRICKS, left_of, side, trick_winner

Played = list[tuple[int, str]]  # seats with their cards, in order


class WrongLead(NamedTuple):
    seat: int
    trick: int
    card: str
    rightful: int
    followed_by: int | None


@dataclass(slots=True)
class Play:
    tricks: list[Played] = field(default_factory=list)  # the last may be unfinished; none if nothing is amiss in all 13
    winners: list[int] = field(default_factory=list)
    revokes: list[Revoke] = field(default_factory=list)
    unmarked: list[Revoke] = field(default_factory=list)
    wrong_leads: list[WrongLead] = field(default_factory=list)
    early_cards: list[tuple[int, int, str]] = field(default_factory=list)  # seat, trick and card


class _ContradictionError(Exception):
    pass


class _Replay:
    def __init__(self, record: Record, trumps: str, declarer: int) -> None:
        self.record = record
        self.trumps = trumps
        self.declarer = declarer
        self.owner = {card: seat for seat, hand in enumerate(record.hands) for card in hand or ()}
        # A hand that the deal leaves out is known by the cards in its column.
        if record.first_column is not None and None in record.hands:
            for position, card in enumerate(record.cards):
                if card and record.hands[seat := (record.first_column + position) % 4] is None:
                    self.owner.setdefault(card, seat)
        self.holding = [dict.fromkeys("SHDC", 0) for _ in SEATS]
        for card, seat in self.owner.items():
            self.holding[seat][card[0]] += 1
        # The tricks before an end position are filled in for the defence. Nothing is counted from them.
        self.gone = TRICKS - record.longest_hand if record.is_end_position else 0
        self.play = Play([[] for _ in range(self.gone)], [left_of(declarer)] * self.gone)

    def _by_seat(self, start: int, leader: int, first_column: int) -> tuple[Played, bool]:
        """A PBN row in order of play, and whether it is whole."""
        row = self.record.cards[start : start + 4]
        turned = {
            (self.owner.get(card, -9) - first_column - column) % 4 if card in self.owner else -1
            for column, card in enumerate(row)
            if card
        }
        if len(turned) > 1 or -1 in turned or (turned != {0} and sum(map(bool, row)) == 1):
            column, card = next(
                (n, card) for n, card in enumerate(row) if card and self.owner.get(card) != (first_column + n) % 4
            )
            raise _ContradictionError(f"{SEATS[(first_column + column) % 4]} plays {card}, without holding it")
        cards = {self.owner[card]: card for card in row if card}
        marked = [each for column, each in enumerate(row) if each and start + column in self.record.marked_leads]
        if marked:
            if self.owner[marked[0]] == leader or marked[1:]:
                raise _ContradictionError(f"{marked[-1]} is marked as a lead out of turn, but is not one")
            leader = self.owner[marked[0]]
        # Declarer's side cannot lead first. Where the auction bears declarer out, the tag only heads the columns.
        elif not start and (side(first_column) != side(self.declarer) or not self.record.calls):
            leader = first_column
        order = [(leader + offset) % 4 for offset in range(4)]
        known = next((position for position, seat in enumerate(order) if seat not in cards), 4)
        return [(seat, cards[seat]) for seat in order[:known]], known == len(cards)

    def _in_order(self, start: int) -> Played:
        played = []
        for card in filter(None, self.record.cards[start : start + 4]):
            if card not in self.owner:
                raise _ContradictionError(f"nobody holds {card}")
            played.append((self.owner[card], card))
        if len({seat for seat, _ in played}) < len(played):
            raise _ContradictionError("one hand plays two cards")
        return played

    def _take(self, number: int, played: Played, leader: int) -> None:
        first, lead = played[0]
        if first != leader:
            if number == 1 and side(first) == side(self.declarer):
                raise _ContradictionError("the declaring side makes the opening lead")
            self.play.wrong_leads.append(WrongLead(first, number, lead, leader, played[1][0] if played[1:] else None))
        elif early := next((each for offset, each in enumerate(played) if each[0] != (first + offset) % 4), None):
            self.play.early_cards.append((early[0], number, early[1]))
        for seat, card in played:
            if card[0] != lead[0] and self.holding[seat][lead[0]]:
                self.play.revokes.append(Revoke(seat, number, lead[0], card))
            self.holding[seat][card[0]] -= 1
        self.play.tricks.append(played)

    def run(self) -> None:
        record, cards = self.record, self.record.cards
        leader = left_of(self.declarer)
        if self.gone and cards:
            leader = self.owner.get(cards[0] or "", leader) if record.first_column is None else record.first_column
        for number, start in enumerate(range(0, len(cards), 4), start=1 + self.gone):
            try:
                if number > TRICKS and any(cards[start:]):
                    raise _ContradictionError("there are too many cards")
                if record.first_column is None:
                    played, whole = self._in_order(start), True
                else:
                    played, whole = self._by_seat(start, leader, record.first_column)
                if played:
                    self._take(number, played, leader)
            except _ContradictionError as error:
                record.problems.append(f"At trick {number}, {error}.")
                return
            if len(played) < 4:
                if self.play.revokes and (not whole or any(cards[start + 4 :])) and not record.marked_revokes:
                    record.problems.append(f"The play has gaps from trick {number}.")
                return
            leader = trick_winner(played, self.trumps)
            self.play.winners.append(leader)


def replay(record: Record, trumps: str, declarer: int) -> Play:
    if not record.is_end_position and (winners := plain_winners(record, trumps, declarer)):
        return Play(winners=winners)
    given = list(filter(None, record.cards))
    if len(set(given)) < len(given):
        record.problems.append(f"{next(card for card in given if given.count(card) > 1)} is played twice.")
        return Play()
    replaying = _Replay(record, trumps, declarer)
    replaying.run()
    play = replaying.play
    marked = {record.cards[position] for position in record.marked_revokes if position < len(record.cards)}
    play.unmarked = [revoke for revoke in play.revokes if revoke.card not in marked]
    for card in sorted(filter(None, marked - {revoke.card for revoke in play.revokes})):
        record.problems.append(f"{card} is marked as a revoke, but the replay does not show one.")
    return play
