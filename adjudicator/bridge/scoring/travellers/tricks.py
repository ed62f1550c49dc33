"""What a bare number means in a column of results.

Beside 4H, "10" is the tricks taken, "4" is North America's "made four", and "1" is what a spreadsheet leaves of "+1".
One column is written one way, so its other cells show which.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from statistics import median

from adjudicator.bridge.scoring.travellers.cells import EITHER, OUTCOMES, Row, whole_number
from adjudicator.bridge.table import BOOK, TRICKS, read_played
from adjudicator.engine.errors import InputError

Bare = tuple[int, int]  # the number, and the level of its contract

_MOST_MADE = TRICKS - BOOK
_USUAL_DEFEAT = 3  # undertricks
_UNHEARD_OF_DEFEAT = 5  # as the usual result of a whole column


def _totals(number: int, level: int) -> dict[str, int]:
    """Declarer's tricks, by each way of writing that could give this number."""
    totals = {"total": number, "over": BOOK + level + number} | ({"made": BOOK + number} if number >= level else {})
    return {way: tricks for way, tricks in totals.items() if tricks <= TRICKS}


def _ways(column: str, bare: Sequence[Bare], signs: set[str]) -> set[str]:
    """The ways that fit the whole column. `signs` are those of its other cells."""
    ways = {"total", "over", "made"}.intersection(*(_totals(*each) for each in bare))
    undertricks = [BOOK + level - number for number, level in bare]
    if column == "over" or (column == "made" and "made" in ways and max(undertricks) > 0):
        return {column}
    if max(undertricks) <= 0:
        return {"total"}
    if signs:
        # Whoever writes -1 does not write a defeat as a total, nor "made four" beside "=", nor "1" beside "+2".
        has_totals = max(bare)[0] > _MOST_MADE and max(undertricks) <= _USUAL_DEFEAT
        unfit = {"total": not has_totals, "made": bool(signs & {"=", "+"}), "over": "+" in signs}
        return {way for way in ways if not unfit[way]}
    if column != "tricks" and max(undertricks) > BOOK and min(undertricks) <= 0:
        return set()  # 1 among totals may be a stray +1
    if median(undertricks) <= (_USUAL_DEFEAT if column == "tricks" else 1):
        return {"total"}
    return (
        ways - {"total"}
        if column != "tricks" and median(undertricks) >= _UNHEARD_OF_DEFEAT and ways != {"total"}
        else ways
    )


def _level(row: Row) -> int | None:
    with suppress(InputError):
        return read_played(row.cells.get("contract", "")).contract.level
    return None


def settle_outcomes(rows: Sequence[Row]) -> None:
    """Rewrites each bare number as declarer's tricks, or as all that it may be."""
    for row in rows:
        row.cells.update({column: whole_number(row.cells[column]) for column in OUTCOMES if column in row.cells})
        if (down := row.cells.pop("down", "0")) != "0":
            row.cells["down"] = f"-{down}" if down.isdecimal() else down
            for column in ("made", "over"):
                if row.cells.get(column) == "0":
                    del row.cells[column]
    for column in OUTCOMES:
        filled = [row for row in rows if column in row.cells]
        numbered = [row for row in filled if re.fullmatch("[0-9]{1,2}", row.cells[column])]
        bare = [(row, (int(row.cells[column]), level)) for row in numbered if (level := _level(row))]
        if not bare:
            continue
        signs = {row.cells[column][0] for row in filled} & {*"=+-"}
        ways = _ways(column, [each for _, each in bare], signs)
        for row, each in bare:
            totals = _totals(*each)
            meant = sorted({tricks for way, tricks in totals.items() if way in ways or not ways})
            row.cells[column] = EITHER.join(map(str, meant)) or f"+{each[0]}" * (column == "over") or str(each[0])
