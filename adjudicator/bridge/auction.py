"""Replaying an auction: its contract, and the calls that were not in order. A call is P, X, XX or a bid such as 3N."""

from typing import NamedTuple

from adjudicator.bridge.table import Contract, left_of, side

PASS, DOUBLE, REDOUBLE = "P", "X", "XX"
MOST_CALLS = 400

# Bids above seven are listed because players do make them.
_BIDS = [f"{level}{strain}" for level in range(1, 10) for strain in "CDHSN"]
_HEIGHT = {bid: height for height, bid in enumerate(_BIDS)}
CALLS = {
    **{bid: bid for bid in _BIDS},
    **{f"{bid}T": bid for bid in _BIDS if bid[1] == "N"},
    **dict.fromkeys(("P", "PASS", "NB"), PASS),
    **dict.fromkeys(("X", "D", "DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("XX", "R", "RDBL", "REDOUBLE"), REDOUBLE),
}

Call = tuple[int, str]  # a seat and its call


class Slip(NamedTuple):
    """A call that was not in order. Several of these can be true at once."""

    position: int
    turn: int  # whose turn it was
    insufficient: bool
    inadmissible: bool
    above_seven: bool
    auction_over: bool
    over: str  # the last bid before it


class Auction(NamedTuple):
    calls: list[Call]
    slips: list[Slip]
    ended: bool
    contract: Contract | None
    declarer: int | None


def shown(call: str) -> str:
    return "pass" if call == PASS else call.replace("N", "NT")


def lowest_sufficient(strain: str, over: str) -> str | None:
    return next((bid for bid in _BIDS[_HEIGHT[over] + 1 :] if bid[1] == strain and bid[0] <= "7"), None)


def replay_auction(dealer: int, calls: list[Call]) -> Auction:
    """Every call is taken to have stood."""
    slips = []
    turn, passes, doubled, bid, bidder, ended = dealer, 0, 0, "", 0, False
    first_to_name: dict[tuple[int, str], int] = {}
    for position, (seat, call) in enumerate(calls):
        is_bid = call in _HEIGHT
        low = is_bid and bool(bid) and _HEIGHT[call] <= _HEIGHT[bid]
        high = is_bid and call[0] > "7"
        ours = side(seat) == side(bidder)
        barred = (call == DOUBLE and (not bid or ours or doubled > 0)) or (
            call == REDOUBLE and (doubled != 1 or not ours)
        )
        # Records often carry a pass too many.
        if (seat != turn or low or high or barred or ended) and not (ended and call == PASS):
            slips.append(Slip(position, turn, low, barred, high, ended, bid))
        if ended:
            continue
        if is_bid:
            bid, bidder, doubled = call, seat, 0
            first_to_name.setdefault((side(seat), call[1]), seat)
        elif call != PASS and not barred:
            doubled += 1
        # Passes do not end the auction while one of them has cost a player a turn.
        passes = passes + 1 if call == PASS and seat == turn else 0
        ended = passes == (3 if bid else 4)
        turn = left_of(seat)
    if not (ended and bid):
        return Auction(calls, slips, ended, None, None)
    return Auction(calls, slips, True, Contract(int(bid[0]), bid[1], doubled), first_to_name[side(bidder), bid[1]])


def closing_passes(dealer: int, calls: list[Call], turn: int) -> list[Call]:
    """What "all pass" stands for: however many passes end the auction, and never more than a round of them."""
    passes: list[Call] = []
    while len(passes) < 4 and not replay_auction(dealer, calls + passes).ended:
        passes.append(((turn + len(passes)) % 4, PASS))
    return passes
