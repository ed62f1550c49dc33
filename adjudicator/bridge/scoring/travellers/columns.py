"""What each column of a sheet holds. Where the heading leaves a doubt, as "N/S" does, the cells settle it."""

import re
from collections.abc import Sequence

from adjudicator.bridge.scoring.travellers.cells import (
    APART,
    UNKNOWN,
    Row,
    is_blank,
    looks_like_a_score,
    number_in,
    whole_number,
)
from adjudicator.bridge.scoring.travellers.csv_sheet import Sheet
from adjudicator.bridge.scoring.travellers.headings import SCORES, UNREAD, holds_results, meaning_of
from adjudicator.bridge.scoring.travellers.tricks import settle_outcomes
from adjudicator.bridge.table import SEAT_NAMES
from adjudicator.engine.errors import InputError, shorten

_CHANGES_A_SCORE = r"adj|award|assign|correct|ruling|weight|foul|void|cancel|artific|averag|\bave?\b|split"
_YES = ("true", "yes", "y", "x", "1", "-1", "wahr", "vrai", "waar", "sant", "vero", "verdadero", "ja")
_NO = ("false", "no", "n", "0", "falsch", "faux", "onwaar", "falskt", "falso", "nein", "nee")


def _mostly_scores(cells: Sequence[str]) -> bool:
    telling = [cell for cell in cells if number_in(cell) != 0]
    return 2 * sum(map(looks_like_a_score, telling)) >= len(telling)


def _side_alone(side: str, cells: Sequence[str], earlier: Sequence[str], named: Sequence[str]) -> str:
    """On a printed traveller "N-S" heads the pairs, then the scores, then the matchpoints."""
    taken = {*earlier, *named}
    has_score = f"score_{side}" in taken or (side == "ns" and "score" in taken)
    if _mostly_scores(cells) and not (has_score and all((number_in(cell) or 0) >= 0 for cell in cells)):
        return f"score_{side}"
    are_matchpoints = any(re.fullmatch(r"0|[0-9]*[.,][0-9]+%?|[0-9]*½", whole_number(cell)) for cell in cells)
    follows_scores = any(each in SCORES for each in earlier) and f"score_{side}" in taken
    if f"pair_{side}" in taken or follows_scores or (are_matchpoints and any(map(holds_results, earlier))):
        return UNREAD
    return f"pair_{side}"


def _settled(heading: str, cells: Sequence[str], earlier: Sequence[str], named: Sequence[str]) -> str:
    """`named` has every heading's own meaning, and `earlier` the settled meanings of the columns to the left."""
    meaning = named[len(earlier)]
    has_contract = not {"contract", "foreign_contract", "level"}.isdisjoint(named)
    if not cells and meaning != "vul":
        return UNREAD
    if meaning in ("ns", "ew"):
        return _side_alone(meaning, cells, earlier, named)
    if meaning.startswith("points"):
        is_score = _mostly_scores(cells) and {*SCORES}.isdisjoint(named)
        return meaning.replace("points", "score") if is_score else UNREAD
    if meaning in ("result", "over") and (not has_contract or _mostly_scores(cells)):
        return "score" if {*SCORES}.isdisjoint(named) else meaning
    if meaning in ("score_ns", "score_minus") and has_contract and heading.casefold() in ("+", "-", "plus", "minus"):
        return meaning if _mostly_scores(cells) else "over" if meaning == "score_ns" else "down"
    if meaning == "deal":
        return UNREAD if "board" in named or any(len(cell) > 16 for cell in cells) else "board"
    if meaning == "declarer" and all(cell.isdecimal() for cell in cells):
        return UNREAD  # Bridgemate gives declarer's pair here, and the seat under "NS/EW"
    if meaning == "direction":
        named_later = "declarer" in named[len(earlier) :]
        are_seats = all(cell.casefold() in (*"nesw", *SEAT_NAMES) for cell in cells)
        return "declarer" if has_contract and are_seats and "declarer" not in earlier and not named_later else meaning
    if meaning == "percent_ns" and not re.search(r"n\W?s|north", heading, re.IGNORECASE):
        return UNREAD if "percent_ns" in earlier else meaning
    if not meaning and all(re.fullmatch(r"n\W?s|e\W?w", cell, re.IGNORECASE) for cell in cells):
        return "direction"
    if meaning in ("apart", ""):
        return (APART if meaning else UNKNOWN) + (heading or f"column {len(earlier) + 1}")
    return meaning


def _are_pairs(sheet: Sheet, position: int) -> bool:
    """Pairs may be numbered 110 and 210, but both sides never gain on every row."""
    cells = [cell for line in sheet.lines for cell in line.cells[position : position + 2]]
    return all((number_in(cell) or 0) > 0 for cell in cells) and not all(map(looks_like_a_score, cells))


def _meanings(sheet: Sheet) -> list[str]:
    named = [meaning_of(heading) for heading in sheet.headings]
    first = next((position for position, meaning in enumerate(named) if holds_results(meaning)), 0)
    if named[first : first + 2] == ["ns", "ew"] and "pair_ns" not in named and _are_pairs(sheet, first):
        named[first : first + 2] = "pair_ns", "pair_ew"
    meanings: list[str] = []
    for position, heading in enumerate(sheet.headings):
        cells = [cell for line in sheet.lines if not is_blank(cell := line.cells[position])]
        meaning = _settled(heading, cells, meanings, named)
        if meaning == "pair_ns" and meaning in meanings and "pair_ew" not in named:
            meaning = "pair_ew"
        if meaning in meanings and meaning not in (UNREAD, "remark", "names_ns", "names_ew"):
            other = sheet.headings[meanings.index(meaning)]
            raise InputError(
                f"{sheet.place}: Two columns have the same meaning: {shorten(other)} and {shorten(heading)}."
            )
        meanings.append(meaning)
    if {"score", "score_ns"} <= {*meanings}:
        raise InputError(f"{sheet.place}: Two columns have the same meaning: North-South's score.")
    return meanings


def _is_erased(row: Row) -> bool:
    said = row.cells.get("erased", "no").casefold()
    if said not in (*_YES, *_NO):
        raise InputError(f"{row.place}: {shorten(said)} does not say whether this row is erased. Give yes or no.")
    return said in _YES


def refuse_what_changes_a_score(rows: Sequence[Row], meanings: Sequence[str]) -> None:
    for meaning in meanings:
        filled = [row for row in rows if row.cells.get(meaning, "0").casefold() not in _NO]
        heading = meaning.removeprefix(UNKNOWN)
        if meaning == "direction" and "score" in meanings:
            for row in filled:
                if not re.fullmatch(r"n\W?s|north\W?south", row.cells[meaning], re.IGNORECASE):
                    raise InputError(
                        f"{row.place}: This row has a direction, so its score may be East-West's. "
                        "Give one row a table, with a `score NS` column and no direction."
                    )
        elif filled and meaning.startswith(UNKNOWN):
            scores = all(len(row.cells[meaning]) > 1 and looks_like_a_score(row.cells[meaning]) for row in filled)
            if scores or re.search(_CHANGES_A_SCORE, heading, re.IGNORECASE):
                raise InputError(
                    f"{filled[0].place}: The column {shorten(heading)} is not known, and could change this result. "
                    "Put an adjusted score under `score` and a fouled board's forms under `group`, or head it `note`."
                )


def _refuse_a_minus_column(rows: Sequence[Row]) -> None:
    """Some clubs put North-South's minus scores under East-West, with the sign. Others mean East-West's own minus."""
    ns, ew = ([row for row in rows if number_in(row.cells.get(key, ""))] for key in ("score_ns", "score_ew"))
    if (
        ns
        and ew
        and all(row.cells["score_ns"][0] not in "-(" for row in ns)
        and all((number_in(row.cells["score_ew"]) or 0) < 0 for row in ew)
        and not any("score_ns" in row.cells or "contract" in row.cells for row in ew)
    ):
        raise InputError(
            f"{ew[0].place}: Every East-West score is a minus, and may be their loss or North-South's. "
            "Write each score as a plus, under the side that gained it."
        )


def _refuse_stacked_travellers(sheet: Sheet, meanings: Sequence[str]) -> None:
    for line in sheet.lines if {"board", "pair_ns", "pair_ew"}.isdisjoint(meanings) else ():
        if line.after_headings and "board" not in line.titles:
            raise InputError(
                f"{line.place}: The headings come again, so this may be another board. Add a `board` column."
            )


def rows_by_meaning(sheet: Sheet) -> list[Row]:
    meanings = _meanings(sheet)
    if not any(map(holds_results, meanings)) and sheet.lines:
        raise InputError(f"{sheet.place}: No column holds scores or contracts. Head one `score` or `contract`.")
    _refuse_stacked_travellers(sheet, meanings)
    read = [(position, meaning) for position, meaning in enumerate(meanings) if meaning != UNREAD]
    rows = []
    for line in sheet.lines:
        # A dash under `vul` says that nobody is.
        filled = ((meaning, line.cells[position]) for position, meaning in read)
        cells = {key: cell for key, cell in filled if not is_blank(cell) or (key, cell) == ("vul", "-")}
        if "level" in cells:
            cells.setdefault("contract", cells.pop("level") + cells.pop("strain", ""))
        rows.append(Row(line.place, line.titles | cells))
    _name_foreign_contracts(rows)
    refuse_what_changes_a_score(rows, meanings)
    _refuse_a_minus_column(rows)
    kept = [row for row in rows if not _is_erased(row)]
    settle_outcomes(kept)
    return kept


def _name_foreign_contracts(rows: Sequence[Row]) -> None:
    """C is hearts in French, German, Italian and Spanish, unless an H shows that the letters are English."""
    foreign = [row for row in rows if "foreign_contract" in row.cells]
    english = any(re.match(r"[1-7] ?H", row.cells["foreign_contract"], re.IGNORECASE) for row in foreign)
    for row in foreign:
        if english or not re.match(r"[1-7] ?C", row.cells["foreign_contract"], re.IGNORECASE):
            row.cells["contract"] = row.cells.pop("foreign_contract")
