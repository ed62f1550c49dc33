"""Holding the parts of a record against each other."""

from collections import Counter
from itertools import chain

from adjudicator.bridge.auction import Auction
from adjudicator.bridge.records.play import Play
from adjudicator.bridge.records.record import Record
from adjudicator.bridge.table import SEATS, TRICKS, partner_of, side


def wrong_counts(record: Record) -> dict[int, int]:
    sizes = {seat: len(hand) for seat, hand in enumerate(record.hands) if hand and len(hand) != TRICKS}
    return {} if sizes and record.is_end_position else sizes


def check_deal(record: Record) -> bool:
    """Returns whether the hands can be played."""
    before = len(record.problems)
    cards = [*chain.from_iterable(filter(None, record.hands))]
    if len(set(cards)) < len(cards):
        record.problems.append(
            f"The deal holds {', '.join(card for card, n in Counter(cards).items() if n > 1)} twice."
        )
    wrong = [f"{SEATS[seat]} has {size} cards" for seat, size in wrong_counts(record).items()]
    record.problems += [f"{' and '.join(wrong)}."] * bool(wrong)
    return len(record.problems) == before


def check_auction(record: Record, auction: Auction) -> None:
    """Takes the contract and declarer from the auction where the record does not state them."""
    for position in sorted(record.marked_insufficient - {slip.position for slip in auction.slips if slip.insufficient}):
        record.problems.append(f"Call {position + 1} is marked as insufficient, but is not.")
    if any(slip.auction_over for slip in auction.slips):
        record.problems.append("The auction goes on after its final pass.")
    if not auction.ended:
        return
    if any(slip.inadmissible or slip.above_seven or slip.auction_over for slip in auction.slips):
        pass  # the contract that stands is a matter for the ruling, so a stated one cannot be held against the calls
    elif (record.contract or record.passed_out) and record.contract != auction.contract:
        bid, given = (contract or "a pass-out" for contract in (auction.contract, record.contract))
        record.problems.append(f"The auction ends in {bid}, but the contract is given as {given}.")
    elif auction.declarer is not None and record.declarer is not None:
        expected = partner_of(auction.declarer) if record.swapped else auction.declarer
        if record.declarer != expected:
            record.problems.append(
                f"The auction makes {SEATS[expected]} declarer, but {SEATS[record.declarer]} is given."
            )
    record.passed_out = record.passed_out or not (auction.contract or record.contract)
    record.contract = record.contract or auction.contract
    record.declarer = auction.declarer if record.declarer is None else record.declarer


def tricks_won(record: Record, play: Play, declarer: int) -> int | None:
    """Declarer's tricks at the table: by the cards if all were played, or else as stated."""
    won = play.winners.count(declarer) + play.winners.count(partner_of(declarer))
    left = TRICKS - len(play.winners)
    if not left:
        return won
    so_far = {side(declarer): won, 1 - side(declarer): len(play.winners) - won}
    if record.to_be_continued or (record.won_so_far and record.won_so_far.items() <= so_far.items()):
        record.notes.append("The play is not marked as ended, so the record gives no final result.")
        record.tricks = None
    elif record.won_so_far and record.tricks is None:
        record.problems.append(f"The result fits neither 13 tricks nor the {len(play.winners)} that are played.")
    if record.tricks is None or record.tricks_agreed:
        return None
    if not won <= record.tricks <= won + left:
        record.problems.append(
            f"Declarer wins {won} of the first {len(play.winners)} tricks, so cannot end with {record.tricks}."
        )
        return None
    return record.tricks


def check_revokes(record: Record, play: Play) -> None:
    """In a record that stops early, a wrong card is far more often typed than played."""
    if play.unmarked and len(play.winners) < TRICKS and record.first_column is not None:
        first = play.unmarked[0]
        record.problems.append(
            f"{SEATS[first.seat]} seems to revoke with {first.card} at trick {first.trick}, but it is not marked "
            "and the play stops early, so it may be a recording error. Mark the card ^R to have it ruled on."
        )
