"""From what a replay shows to the facts for `decide`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from adjudicator.bridge.auction import Auction, shown
from adjudicator.bridge.auction_facts import request_for
from adjudicator.bridge.records.consistency import wrong_counts
from adjudicator.bridge.records.play import Play, WrongLead
from adjudicator.bridge.records.record import Record
from adjudicator.bridge.requests import Request, relative_to, who_played, yes_no
from adjudicator.bridge.revoke_facts import TWELFTH, Revoke, Tricks, other_facts, own_facts
from adjudicator.bridge.revoke_tally import tally
from adjudicator.bridge.table import SEAT_NAMES, TRICKS, partner_of, side
from adjudicator.engine.book import Book

# A record cannot say when attention was drawn. These stand for "at the end of play, and in time".
IN_TIME = {"revoke-raised-late": "no", "revoke-hands-returned": "no"}


@dataclass
class Sighting:
    request: Request
    seat: int
    trick: int | None = None
    shown: str = ""  # the card or call
    also: list[Revoke] = field(default_factory=list)
    counts: dict[str, str] = field(default_factory=dict)  # of several revokes, given only if the rules ask for them


def in_the_deal(record: Record) -> Iterator[Sighting]:
    sizes = wrong_counts(record)
    if sizes and None not in record.hands:
        over, under = max(sizes.values()) > TRICKS, min(sizes.values()) < TRICKS
        seat = max(sizes, key=lambda seat: sizes[seat])
        count = "over-and-under" if over and under else "surplus" if over else "short"
        yield Sighting(Request("wrong-number-of-cards", {"card-count": count, "offender-seat": SEAT_NAMES[seat]}), seat)


def in_the_auction(record: Record, auction: Auction) -> Iterator[Sighting]:
    played = True if any(record.cards) or record.tricks is not None else None
    for slip in auction.slips:
        seat, call = auction.calls[slip.position]
        yield Sighting(request_for(auction, slip, played=played), seat, shown=shown(call))


def _wrong_lead(lead: WrongLead, declarer: int) -> Request:
    facts = who_played(lead.seat, declarer) | {"card-after-lead": yes_no(lead.followed_by is not None)}
    if lead.trick == 1:
        facts |= {"wrong-lead": "opening", "opening-lead-fault": "faced"}
        if lead.followed_by is not None and side(lead.followed_by) == side(declarer):
            facts["opening-second-card"] = "declarer-hand" if lead.followed_by == declarer else "declarer-dummy"
        return Request("lead-out-of-turn", facts)
    facts |= {"wrong-lead": "later", "last-trick-lead": yes_no(lead.trick == TRICKS)}
    facts["rightful-player"] = relative_to(lead.seat, lead.rightful)
    if lead.followed_by is not None:
        facts["lead-followed-by"] = relative_to(lead.seat, lead.followed_by)
    return Request("lead-out-of-turn", facts)


def _revokes(book: Book, play: Play, tricks: Tricks, changed: Mapping[str, str]) -> Sighting:
    def has_played_on(revoke: Revoke, by: int) -> bool:
        return any(side(seat) == by for trick in play.tricks[revoke.trick :] for seat, _ in trick)

    first, *others = play.revokes
    common = {"since-revoke": "played"} if has_played_on(first, side(first.seat)) else {}
    common |= {"play-over": "yes"} if tricks.total is not None else {}
    facts = common | own_facts(first, tricks) | {"other-revoke": yes_no(bool(others))}
    facts["revoke-trick-twelve"] = yes_no(any(revoke.trick == TWELFTH for revoke in play.revokes))
    order = [seat for seat, _ in play.tricks[first.trick - 1]]
    facts["revoke-before-partner"] = yes_no(partner_of(first.seat) not in order[: order.index(first.seat)])
    if has_played_on(first, 0) and has_played_on(first, 1):
        facts["both-sides-played-past-revoke"] = "yes"
    if tricks.total is None and facts.get("revoke-later-trick") == "no":
        del facts["revoke-later-trick"]
    counts = {}
    if others and all(has_played_on(revoke, side(revoke.seat)) for revoke in play.revokes):
        facts |= other_facts(book, first, others) | {"other-revoke-established": "yes"}
        counts = tally(book, play.revokes, tricks, {**IN_TIME, **common, **changed})
    return Sighting(Request("revoke", facts), first.seat, first.trick, first.card, others, counts)


def in_the_play(book: Book, play: Play, tricks: Tricks, changed: Mapping[str, str]) -> Iterator[Sighting]:
    for lead in play.wrong_leads:
        yield Sighting(_wrong_lead(lead, tricks.declarer), lead.seat, lead.trick, lead.card)
    for seat, trick, card in play.early_cards:
        yield Sighting(Request("premature-play", who_played(seat, tricks.declarer)), seat, trick, card)
    if play.revokes:
        yield _revokes(book, play, tricks, changed)
