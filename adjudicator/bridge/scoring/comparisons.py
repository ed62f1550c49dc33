"""Matchpoints and IMPs. Each outcome of a weighted score is converted first, and weighted after."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import floor

from adjudicator.bridge.scoring.entered_scores import Average, Award, Result, Weighted
from adjudicator.engine.errors import InputError

_IMP_STEPS = (20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000, 2250,
              2500, 3000, 3500, 4000)  # fmt: skip
AVERAGE_STEP_PERCENT = 10


def imps(difference: int) -> int:
    return bisect_right(_IMP_STEPS, abs(difference)) * (1 if difference >= 0 else -1)


def rounded(value: Fraction, unit: int = 1) -> int:
    """Halves go away from zero."""
    return floor(abs(value) / unit + Fraction(1, 2)) * unit * (1 if value >= 0 else -1)


def average_award(average: Average, imps_a_step: int | None = None, session: Fraction | None = None) -> Fraction:
    """A percentage, or IMPs. A side whose session was better than average plus, or worse than minus, gets that."""
    usual = Fraction(imps_a_step * average if imps_a_step else 50 + AVERAGE_STEP_PERCENT * average)
    return usual if session is None or not average else (max if average > 0 else min)(usual, session)


def imps_against(award: Award, other: Weighted, sign: int, imps_a_step: int) -> Fraction:
    """`sign` is 1 for North-South and -1 for East-West. `other` is North-South's score at the other table."""
    if isinstance(award, int):
        return average_award(award, imps_a_step)
    pairs = ((weight * chance, score - theirs) for score, weight in award.items() for theirs, chance in other.items())
    return sum((weight * imps(sign * difference) for weight, difference in pairs), Fraction(0))


def _frequencies(awards: Sequence[tuple[Award, int]]) -> dict[int, Fraction]:
    found: dict[int, Fraction] = {}
    for award, times in awards:
        for score, weight in () if isinstance(award, int) else award.items():
            found[score] = found.get(score, Fraction(0)) + weight * times
    return found


def _by_score(frequencies: dict[int, Fraction], sign: int, expected: int, *, small_groups: bool) -> dict[int, Fraction]:
    """Matchpoints at two a win, factored up to the expected number of results by Neuberg's formula."""
    present = sum(frequencies.values(), Fraction(0))
    found = {}
    beaten = Fraction(0)
    for score in sorted(frequencies, key=lambda score: sign * score):
        within = 2 * beaten + frequencies[score] - 1
        found[score] = (within + 1) * expected / present - 1
        if small_groups and present in (2, 3) and expected >= 3 * present:
            found[score] = (60 + 5 * (within - (present - 1))) / 100 * 2 * (expected - 1)
        beaten += frequencies[score]
    return found


def matchpoints(
    results: Sequence[Result], expected: int | None = None, *, small_groups: bool = False
) -> tuple[int, list[tuple[Fraction, Fraction]]]:
    """The top, and each line's matchpoints for North-South and East-West, at two a win. Groups are compared apart."""
    lines = sum(result.times for result in results)
    expected = lines if expected is None else expected
    if expected < max(2, lines):
        raise InputError(f"Matchpoints need two or more results, and no more than are expected. There are {lines}.")
    top = 2 * (expected - 1)
    scales = {}
    for group in Counter(result.group for result in results):
        own = [result for result in results if result.group == group]
        for sign, awards in (
            (1, [(each.ns, each.times) for each in own]),
            (-1, [(each.ew, each.times) for each in own]),
        ):
            scales[group, sign] = _by_score(_frequencies(awards), sign, expected, small_groups=small_groups)

    def points(award: Award, scale: dict[int, Fraction]) -> Fraction:
        if isinstance(award, int):
            return average_award(award) * top / 100
        return sum((weight * scale[score] for score, weight in award.items()), Fraction(0))

    return top, [(points(each.ns, scales[each.group, 1]), points(each.ew, scales[each.group, -1])) for each in results]


def butler_datum(results: Sequence[Result], dropped: int) -> int:
    """The mean of North-South's scores, less the highest and lowest few, to the nearest ten."""
    frequencies = _frequencies([(result.ns, result.times) for result in results])
    if sum(frequencies.values()) <= 2 * dropped:
        raise InputError("There are too few scores left to make a datum.")
    for order in (sorted(frequencies), sorted(frequencies, reverse=True)):
        left = Fraction(dropped)
        for score in order:
            taken = min(left, frequencies[score])
            frequencies[score], left = frequencies[score] - taken, left - taken
    return rounded(sum((score * n for score, n in frequencies.items()), Fraction(0)) / sum(frequencies.values()), 10)


def after_own_error(actual: Fraction, without_error: Fraction, without_infraction: Fraction) -> tuple[Fraction, bool]:
    """The non-offenders' score when part of the damage was their own, and whether the offenders' is adjusted."""
    if actual > without_infraction:
        return actual, False
    return actual + max(Fraction(0), without_infraction - without_error), True
