"""One line of a traveller: a score, a weighted score or an average, perhaps different for the two sides."""

import re
from fractions import Fraction
from typing import NamedTuple

from adjudicator.bridge.scoring.contracts import score_ns
from adjudicator.bridge.table import Vulnerability, letters, read_contract, read_seat, read_tricks
from adjudicator.engine.errors import InputError, shorten

LARGEST_SCORE = 7600

Weighted = dict[int, Fraction]  # North-South scores, with weights that add up to 1
Average = int  # 1 plus, 0 average, -1 minus
Award = Weighted | Average

_AVERAGES = {"+": 1, "": 0, "=": 0, "-": -1}


class Result(NamedTuple):
    label: str
    ns: Award
    ew: Award  # a score is still in North-South's terms; an average is East-West's own
    group: str = ""  # the form of a fouled board that was played
    times: int = 1


def read_score(typed: str, vulnerability: Vulnerability | None) -> int:
    """North-South's score, or a result such as 4HX S 10, 4HXS= or 3NTE-1."""
    text = letters(typed).replace("\u2212", "-")
    if text in ("P", "PASS", "PASSED", "AP"):
        return 0
    if (
        re.fullmatch(r"[+-]?[0-9]{1,5}(\.0+)?", text)
        and int(float(text)) % 10 == 0
        and abs(float(text)) <= LARGEST_SCORE
    ):
        return int(float(text))
    found = re.fullmatch(r"([0-9] ?(?:NT|[NSHDC]) ?X{0,2}) ?([NESW]) ?(=|[+-]?[0-9]+)", text)
    if found is None:
        raise InputError(
            f"{shorten(typed)} is not a bridge score. Give North-South's, such as -100, or a result, such as 4HS=."
        )
    if vulnerability is None:
        raise InputError(f"{shorten(typed)} cannot be scored without the vulnerability. Give --vul.")
    contract = read_contract(found[1])
    return score_ns(contract, read_seat(found[2]), read_tricks(found[3], contract), vulnerability)


def _weight(typed: str) -> Fraction:
    found = re.fullmatch(r"([0-9]{1,3})/([1-9][0-9]{0,2})|([0-9]{1,3}(?:\.[0-9]{1,4})?)%?", typed.strip())
    if found is None:
        raise InputError(
            f"{shorten(typed)} is not a weight. Give a percentage, such as 60, or a fraction, such as 1/3."
        )
    return Fraction(found[3]) / 100 if found[3] else Fraction(int(found[1]), int(found[2]))


def _award(typed: str, vulnerability: Vulnerability | None) -> Award:
    if average := re.fullmatch(r"A(?:VE|VG|V)?([+=-]?)", letters(typed)):
        return _AVERAGES[average[1]]
    weighted: Weighted = {}
    for outcome in typed.split(","):
        score, at, weight = outcome.partition("@")
        points = read_score(score, vulnerability)
        weighted[points] = weighted.get(points, Fraction(0)) + (_weight(weight) if at else 1)
    if sum(weighted.values()) != 1:
        raise InputError(
            f"The weights in {shorten(typed)} add up to {float(100 * sum(weighted.values())):g}%, not 100%."
        )
    return weighted


def read_result(typed: str, vulnerability: Vulnerability | None) -> Result:
    """`420`, `110@60,-50@40`, `A+`, or one award for each side, as in `420~170` and `A+~A`."""
    first, split, second = typed.partition("~")
    ns = _award(first, vulnerability)
    ew = _award(second, vulnerability) if split else -ns if isinstance(ns, int) else ns
    return Result(typed.strip(), ns, ew)
