"""An auction as a director types it. Whatever could put a call in the wrong seat is refused."""

import re
from dataclasses import dataclass
from itertools import pairwise

from adjudicator.bridge.auction import DOUBLE, MOST_CALLS, PASS, REDOUBLE, Call, closing_passes, shown
from adjudicator.bridge.table import SEAT_NAMES, left_of, read_seat, side
from adjudicator.engine.errors import InputError, shorten

LONGEST_AUCTION = 20_000  # characters

_WEST, _NORTH = 3, 0
_LEVELS = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")
_PLAIN = str.maketrans(
    "♠♥♦♣♤♡♢♧[]\u2010\u2011\u2012\u2013\u2014\u2212/\u00d7", "SHDCSHDC()-------X", "\ufe0e\ufe0f\"'“”\u2018\u2019"
)
_SEAT = "(?:NORTH|EAST|SOUTH|WEST|[NESW])(?![A-Z])"
_CALL = rf"""(?:(?P<level>[1-9]|{"|".join(_LEVELS)})\s*
        (?P<strain>NO[\s-]?TRUMPS?|NT|SPADES?|HEARTS?|DIAMONDS?|CLUBS?|[NSHDC])
    |(?P<all>AP|ALL[\s-]?PASS(?:ED)?)
    |(?P<passes>PASS(?:E[SD])?|NO[\s-]?BID|NB|NO|P+)
    |(?P<redouble>RE-?DOUBLE[SD]?|RE?-?DBLE?|RDB|XX|R)
    |(?P<double>DOUBLE[SD]?|DBLE?|DB|X|D))(?![A-Z])"""
_ALERT = r"(?:[*!?]|\s*\((?:A|ALERT(?:ED)?|\d+-\d+)\)|\s+ALERT(?:ED)?\b)*"
_TOKEN = re.compile(
    rf"""\s*(?:(?P<mark>[-,;|>→]|\.(?=\s|$))
    |(?P<open>\(\s*)?(?:(?P<before>{_SEAT})\s*(?P<colon>:\s*)?)?(?P<inner>\(\s*)?{_CALL}{_ALERT}
        (?P<close>\s*\){_ALERT})?
        (?:(?:\(|\s+\((?=\w+\)\s*(?:[,;]|$)))(?P<after>{_SEAT})\)|\s+BY\s+(?P<by>{_SEAT}))?{_ALERT})""",
    re.VERBOSE,
)


@dataclass
class _Typed:
    call: str  # "" for "all pass"
    seat: int | None
    bracketed: bool
    gap: str  # what stands between it and the call before


def _calls(found: re.Match[str]) -> list[str]:
    if level := found["level"]:
        return [f"{level if level.isdigit() else _LEVELS.index(level) + 1}{found['strain'][0]}"]
    if passes := found["passes"]:
        return [PASS] * (1 if passes.strip("P") else len(passes))
    return ["" if found["all"] else DOUBLE if found["double"] else REDOUBLE]


def _read(typed: str) -> tuple[list[_Typed], str]:
    """The calls, and what stands after the last of them."""
    text = typed.upper().translate(_PLAIN).strip()
    calls: list[_Typed] = []
    start, gap = 0, ""
    while start < len(text):
        found = _TOKEN.match(text, start)
        if found and found["mark"]:
            start, gap = found.end(), gap + found[0]
            continue
        word, number = shorten(text[start:].split()[0]), len(calls) + 1
        if found is None or bool(found["open"] or found["inner"]) != bool(found["close"]):
            if re.match(rf"\s*\(?{_SEAT}", text[start:]):
                raise InputError(f'It is not clear which call {word} belongs to. Join them, as in "1S W:2H".')
            raise InputError(f"Call {number}, {word}, is not a call. Give P, X, XX or a bid such as 1NT.")
        gap += " " * text[start].isspace()
        seats = {read_seat(seat) for seat in found.group("before", "after", "by") if seat}
        # A bare seat may follow its call as easily as lead the next.
        loose = found["before"] and not (found["colon"] or found["open"]) and calls and calls[0].seat is None
        if len(seats) > 1 or (loose and not gap.strip()):
            raise InputError(f'It is not clear whose call {number} is. Join a seat to its call, as in "1S W:2H".')
        for call in _calls(found):
            calls.append(_Typed(call, seats.pop() if seats else None, bool(found["close"]), gap))
            gap = ""
        start = found.end()
    return calls, gap


def _dashed_passes(dealer: int, calls: list[_Typed], tail: str) -> list[int]:
    """How many passes are written as dashes before each call, and after the last."""
    gaps = [*(each.gap for each in calls), tail]
    if any(re.search(r"[,;]\s*[,;]", gap) for gap in gaps):
        raise InputError("Two commas have no call between them. Write each pass as P.")
    # "1S-2H" and "1S -> 2H" only join two calls.
    inner = ["," if gap.strip() == "->" or gap == "-" else gap for gap in gaps[1:-1]]
    dashes = [gap.count("-") for gap in (gaps[0], *inner, tail)]
    if not any(dashes):
        return dashes
    between = dashes[1:-1]
    passes_written = any(each.call in (PASS, "") for each in calls)
    all_marked = bool(inner) and all(gap.strip() for gap in inner)
    all_calls_shown = passes_written or any(each.bracketed for each in calls) or all(e.seat is not None for e in calls)
    in_a_list = all(re.fullmatch(r"[\s,;]*|(?:[,;]\s*-\s*)+[,;]\s*", gap) for gap in gaps[1:-1]) and any(between)
    if not in_a_list and all_marked and all_calls_shown and max(between) == 1 == 1 + dashes[0] + dashes[-1]:
        return [0] * len(dashes)
    may_separate = all_marked and (passes_written or all(count % 2 for count in between))
    # A table of calls that starts with West or North has dashes before the dealer.
    may_pad = dashes[0] and dashes[0] in ((dealer - _WEST) % 4, (dealer - _NORTH) % 4)
    # Two hyphens together may be one long dash.
    joined = "-" in gaps[1:-1] or any("--" in gap for gap in gaps)
    if in_a_list and not may_pad:
        return dashes
    if (max(dashes) > 1 or dashes[0]) and not (may_separate or may_pad or joined):
        return dashes
    raise InputError(
        "A dash there may be a pass or only a separator, and that changes who made each call. "
        'Write each pass as P and leave the dashes out, as in "1S P P 1H".'
    )


def _check_brackets(seated: list[tuple[int, _Typed]]) -> None:
    """Brackets mark one side's calls, and those who use them often leave that side's passes out."""
    if not any(each.bracketed for _, each in seated):
        return
    telling = [(seat, each) for seat, each in seated if each.bracketed or each.call != PASS]
    for (before, earlier), (seat, each) in pairwise(telling):
        if each.seat is None and (side(seat) == side(before)) != (each.bracketed == earlier.bracketed):
            raise InputError(
                f"Brackets mark one side's calls, but taken in turn, {shown(each.call)} is "
                f"{SEAT_NAMES[seat].capitalize()}'s. Write every pass, and put its seat on a call out of turn."
            )


def read_auction(dealer: int, typed: str) -> list[Call]:
    """Calls in order, with a seat on any that was out of turn: "1S W:2H" or "1S 2H(W)"."""
    too_long = InputError(f'An auction has 1 to {MOST_CALLS} calls, as in "1S 2H 2D".')
    if len(typed) > LONGEST_AUCTION:
        raise too_long
    written, tail = _read(typed)
    dashes = _dashed_passes(dealer, written, tail) if written else []
    if not 0 < len(written) + sum(dashes) <= MOST_CALLS:
        raise too_long
    calls: list[Call] = []
    seated = []
    for passes, each in zip(dashes, [*written, None], strict=True):
        turn = left_of(calls[-1][0]) if calls else dealer
        calls += [((turn + offset) % 4, PASS) for offset in range(passes)]
        if each is not None:
            seat = (turn + passes) % 4 if each.seat is None else each.seat
            calls += [(seat, each.call)] if each.call else closing_passes(dealer, calls, seat)
            seated += [(seat, each)] * bool(each.call)
    _check_brackets(seated)
    return calls
