"""Seats, cards and contracts. A seat is 0 to 3, clockwise from North. A card is a suit and a rank, such as "HT"."""

import re
from typing import NamedTuple

from adjudicator.engine.errors import InputError, shorten

SEATS = "NESW"
SEAT_NAMES = ("north", "east", "south", "west")
SUITS = "SHDC"
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs", "N": "notrumps"}
RANKS = "23456789TJQKA"
PACK = frozenset(suit + rank for suit in SUITS for rank in RANKS)
TRICKS = 13
BOOK = 6

# Phones add a variation selector to a suit symbol, and word processors turn a minus into a dash.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧\u00d7\u2212\u2013\u2014", "SHDCSHDCX---", "\ufe0e\ufe0f")
_SEAT_BY_NAME = {name: seat for seat, full in enumerate(SEAT_NAMES) for name in (full, full[0])}
_SIDE_BY_NAME = {"NS": 0, "NORTHSOUTH": 0, "EW": 1, "EASTWEST": 1}
_VULNERABLE = {
    name: sides
    for sides, names in {
        (False, False): "none love loveall nil neither nobody noone not non nv o 0 keiner niemand personne ingen",
        (True, False): "ns n northsouth nz",
        (False, True): "ew e eastwest we ow eo",
        (True, True): "both all b gameall allgame everyone everybody alle allen alla beide tous",
    }.items()
    for name in names.split()
}

_STRAIN = r"NO[ -]?TRUMPS?|SPADES?|HEARTS?|DIAMONDS?|CLUBS?|NT|SA|[NSHDC]"
_REDOUBLED = r"X ?X|\*\*|RE-?DOUBLED|RE?DBL"
_CONTRACT = rf"(?P<level>[1-7]) ?(?P<strain>{_STRAIN})(?: ?(?:(?P<xx>{_REDOUBLED})|(?P<x>[X*]|DOUBLED|DBL)))?"
_SEAT = r"NORTH|EAST|SOUTH|WEST|[NESW]"
_COUNTS = "ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE THIRTEEN".split()  # noqa: SIM905
_COUNT = rf"(?:[0-9]{{1,2}}|{'|'.join(_COUNTS)})"
_OUTCOMES = {
    "exactly": r"=|(?:JUST )?(?:MADE|MAKING|MAKES)(?: EXACTLY)?",
    "over": rf"(?:\+|PLUS|UP) ?{_COUNT}|{_COUNT} ?(?:UP|OVER(?:TRICKS?)?)",
    "down": rf"(?:-|MINUS|DOWN|OFF) ?{_COUNT}|{_COUNT} ?(?:DOWN|OFF|LIGHT|UNDER(?:TRICKS?)?)",
    "total": rf"{_COUNT}|(?:(?:MADE|MAKING|MAKES) )?{_COUNT} ?TRICKS?",
    "made": rf"(?:MADE|MAKING|MAKES) ?{_COUNT}",
}
_OUTCOME = "|".join(_OUTCOMES.values())
_PLAYED = (
    rf"{_CONTRACT}(?:[ ,/]*(?:BY )?\(?(?P<seat>{_SEAT})\)?)?(?:[ ,]*(?P<outcome>{_OUTCOME}))?",
    rf"{_CONTRACT}[ ,]*(?P<outcome>{_OUTCOME})[ ,/]*(?:BY )?\(?(?P<seat>{_SEAT})\)?",
    rf"(?P<seat>{_SEAT})[ :]*{_CONTRACT}(?:[ ,]*(?P<outcome>{_OUTCOME}))?",
)

Vulnerability = tuple[bool, bool]  # by side: North-South are 0, East-West 1


class Contract(NamedTuple):
    level: int
    strain: str  # a suit, or N
    doubled: int = 0  # 1 doubled, 2 redoubled

    def __str__(self) -> str:
        return f"{self.level}{'NT' if self.strain == 'N' else self.strain}{'X' * self.doubled}"


class Played(NamedTuple):
    """A contract, with as much of its declarer and outcome as was written beside it."""

    contract: Contract
    declarer: int | None
    outcome: str | None  # for `read_tricks`


def side(seat: int) -> int:
    return seat % 2


def left_of(seat: int) -> int:
    return (seat + 1) % 4


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def board_vulnerability(board: int) -> Vulnerability:
    """The usual markings: none, North-South, East-West, both, starting one further on after every four boards."""
    turn = (board - 1 + (board - 1) // 4) % 4
    return bool(turn & 1), bool(turn & 2)


def letters(typed: str) -> str:
    return " ".join(typed.upper().translate(_SYMBOLS).split())


def read_seat(typed: str) -> int:
    if (seat := _SEAT_BY_NAME.get(typed.strip().lower())) is None:
        raise InputError(f"{shorten(typed)} is not a seat. Give N, E, S or W.")
    return seat


def read_side(typed: str) -> int:
    if (found := _SIDE_BY_NAME.get(re.sub(r"[\s/-]", "", letters(typed)))) is None:
        raise InputError(f"{shorten(typed)} is not a side. Give ns or ew.")
    return found


def read_vulnerability(typed: str) -> Vulnerability:
    """A dash, or nothing at all, is how PBN and LIN write that nobody is vulnerable."""
    word = re.sub(r"[\s/&.-]", "", letters(typed).lower()) or "none"
    named = re.sub(r"^vul(?:n|nerable)?:?|(?:sides?)?(?:only)?(?:vul(?:n|nerable)?|game)?(?:only)?$", "", word)
    if (found := _VULNERABLE.get(word, _VULNERABLE.get(named))) is None:
        raise InputError(f"{shorten(typed)} is not a vulnerability. Give none, ns, ew or both.")
    return found


def vulnerability_name(vulnerability: Vulnerability) -> str:
    return ("nobody", "North-South", "East-West", "both sides")[vulnerability[0] + 2 * vulnerability[1]]


def _contract(found: re.Match[str]) -> Contract:
    strain = "N" if found["strain"] == "SA" else found["strain"][0]
    return Contract(int(found["level"]), strain, 2 if found["xx"] else 1 if found["x"] else 0)


def _not_a_contract(typed: str) -> InputError:
    return InputError(f"{shorten(typed)} is not a contract. Give a level from 1 to 7 and a strain, as in 4HX or 3NT.")


def read_contract(typed: str) -> Contract:
    if (found := re.fullmatch(_CONTRACT, letters(typed))) is None:
        raise _not_a_contract(typed)
    return _contract(found)


def read_played(typed: str) -> Played:
    """`4HX`, `4HXS-1`, `4HX-1 S`, `S 4HX 9` or `4 hearts doubled by South, one down`."""
    text = letters(typed)
    for form in _PLAYED:
        if found := re.fullmatch(form, text):
            return Played(_contract(found), read_seat(found["seat"]) if found["seat"] else None, found["outcome"])
    raise _not_a_contract(typed)


def is_passed_out(typed: str) -> bool:
    passes = r"P|PO|P/O|AP|(?:ALL )?PASS(?:ED)?(?:[ -]?(?:OUT|IN))?|ALLPASS|NO BID|THROWN IN|PAS|PASSE|RONDPAS"
    return bool(re.fullmatch(passes, letters(typed).replace(".", "")))


def read_tricks(typed: str, contract: Contract) -> int:
    """Declarer's tricks, given as a total, as =, +1 or -2, or in words: "one down", "made five"."""
    text, needed = letters(typed), BOOK + contract.level
    form = next((name for name, pattern in _OUTCOMES.items() if re.fullmatch(pattern, text)), None)
    written = re.search(_COUNT, text)
    count = 0 if written is None else int(written[0]) if written[0].isdigit() else _COUNTS.index(written[0]) + 1
    if form == "made":
        # In North America "made five" is eleven tricks. Elsewhere "made ten" is ten.
        meant = [tricks for tricks in (count, BOOK + count) if needed <= tricks <= TRICKS]
        if len(meant) > 1:
            raise InputError(f"{shorten(typed)} in {contract} may be {meant[0]} tricks or {meant[1]}. Give the total.")
    else:
        totals = {"exactly": needed, "over": needed + count, "down": needed - count, "total": count}
        meant = [totals[form]] if form and 0 <= totals[form] <= TRICKS else []
    if not meant:
        raise InputError(f"{shorten(typed)} is not a possible result in {contract}. Give 0 to 13 tricks, or =, +1, -2.")
    return meant[0]


def trick_winner(cards: list[tuple[int, str]], trumps: str) -> int:
    """`cards` are seats with their cards, the lead first."""
    winner, best = cards[0]
    for seat, card in cards[1:]:
        if RANKS.index(card[1]) > RANKS.index(best[1]) if card[0] == best[0] else card[0] == trumps:
            winner, best = seat, card
    return winner
