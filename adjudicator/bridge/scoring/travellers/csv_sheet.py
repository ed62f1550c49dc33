"""The shape of a CSV traveller: its separator, its headings, and the titles and totals around its rows."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from adjudicator.bridge.scoring.travellers.cells import APART, looks_like_a_score, unwrapped
from adjudicator.bridge.scoring.travellers.headings import holds_results, meaning_of
from adjudicator.engine.errors import InputError

SEPARATORS = ",;\t|"
MOST_TITLE_LINES = 50
MOST_COLUMNS = 200

_SIDES = r"none|nobody|neither|both|all|n[-/]?s|e[-/]?w|north.south|east.west"
_TITLES = {
    "board": r"\b(?:board|bd|deal)\.?(?: ?(?:no|nr|number)\b\.?)?[ :#]*([0-9]{1,4})\b(?! ?(?:-|to) ?[0-9])",
    APART + "Session": r"\bsession[ :#]+([0-9]{1,2}|[a-z])\b",
    APART + "Section": r"\bsection[ :#]+([0-9]{1,2}|[a-z])\b",
    "": r"\b(?:dealer|dlr)[ :]*(north|east|south|west|[nesw])\b",
    "vul": rf"\b(love all|game all)\b|\bvul\w*[ .:]*({_SIDES})\b|\b({_SIDES}) vul\w*|^\W*({_SIDES})\W*$",
}
_SUMS = r"(?:grand |sub ?)?totals?|sum|summe|totaal|average|mean|datum|top"


class Line(NamedTuple):
    place: str
    cells: list[str]  # one for each heading
    titles: dict[str, str]  # what the titles just above it say, by meaning
    after_headings: bool  # the headings are repeated just above it


class Sheet(NamedTuple):
    place: str
    headings: list[str]
    lines: list[Line]


def _records(path: Path, lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with the line on which it starts."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if any(cleaned := [unwrapped(cell) for cell in cells]):
                yield start, cleaned
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{start}: This cannot be read as CSV: {error}.") from None


def _joined(upper: list[str], lower: list[str]) -> list[str] | None:
    """Headings on two rows, where a merged cell such as "Score" stands over "NS" and "EW"."""
    under = [meaning_of(cell) for cell in lower if cell]
    if len({*under}) < 2 or not {*under} <= {"ns", "ew", "score_ns", "score_minus", "made", "down"}:
        return None
    headings, over = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        over = above or (over if below else "")
        headings.append(f"{over} {below}".strip() if meaning_of(f"{over} {below}") or not below else below)
    return headings if sum(bool(meaning_of(cell)) for cell in upper) > 1 else None


def _header(records: list[tuple[int, list[str]]]) -> tuple[tuple[int, int], int, list[str], int]:
    """How well the best row of headings is understood, its position, the headings, and the rows that they take."""
    best: tuple[tuple[int, int], int, list[str], int] = ((0, 0), 0, [], 0)
    for position, (_, cells) in enumerate(records):
        if best[2] and any(map(looks_like_a_score, cells)):
            break
        both = _joined(cells, records[position + 1][1]) if position + 1 < len(records) else None
        meanings = [meaning_of(cell) for cell in both or cells]
        # A title such as "Results" stands above the real headings, so of two equals the later wins.
        merit = (sum(map(bool, meanings)), len(meanings))
        is_title = len(meanings) == 1 and any(separator in cells[0] for separator in SEPARATORS)
        if any(map(holds_results, meanings)) and not is_title and merit >= best[0] and cells != best[2]:
            best = (merit, position, both or cells, 2 if both else 1)
    return best


def _title(cells: list[str]) -> tuple[dict[str, str], str]:
    """What a row such as "Board 7, dealer South, both vulnerable" says, and its other words."""
    text, said = " ".join(" ".join(cells).split()), {}
    for meaning, pattern in _TITLES.items():
        if found := re.search(pattern, text, re.IGNORECASE):
            said[meaning] = next(filter(None, found.groups()))
            text = text.replace(found[0], "", 1)
    said.pop("", None)
    return said, re.sub(r"\W+", " ", text).strip()


def _is_aside(cells: list[str], meanings: list[str]) -> bool:
    """A comment, or a row of totals under a traveller."""
    first = next(position for position, cell in enumerate(cells) if cell)
    if first == 0 and re.match("#(?: |[a-z]{2})", cells[0]):
        return True
    labels = first < len(meanings) and meanings[first] in (
        "",
        "board",
        "pair_ns",
        "pair_ew",
        "names_ns",
        "table",
        "unread",
    )
    return bool(re.fullmatch(rf"(?:{_SUMS}):?" if labels else "totals?:?", cells[first], re.IGNORECASE))


def _is_footer(line: Line, meanings: list[str]) -> bool:
    """Words alone, in the first column, where no result belongs."""
    words = len(line.cells[0].split())
    return words > 1 and not any(line.cells[1:]) and not holds_results(meanings[0]) and meanings[0] != "pair_ns"


def _refuse_misshapen(place: str, cells: list[str], width: int, separator: str) -> None:
    if any(cells[width:]):
        raise InputError(f"{place}: This row has more cells than the header. Quote a cell that holds {separator!r}.")
    for cell in cells:
        if "\n" in cell and any(each.count(separator) >= max(1, width - 1) for each in cell.split("\n")[1:]):
            raise InputError(f"{place}: A quotation mark is not closed, so the rows after it are read as one cell.")


def read_sheet(path: Path, lines: list[str]) -> Sheet:
    top = lines[: MOST_TITLE_LINES + 2]
    found = {separator: _header(list(_records(path, top, separator))) for separator in SEPARATORS}
    separator = max(SEPARATORS, key=lambda each: found[each][0])
    _, position, headings, height = found[separator]
    if not headings:
        raise InputError(f"{path} has no PBN score table, and no header that names a `score` or a `contract` column.")
    if len(headings) == 1:  # so a comma belongs to its score, as in 1,430
        separator, lines = "\t", [line.rstrip(",;\n") + "\n" for line in lines]
    records = _records(path, lines, separator)
    above = list(islice(records, position + height))
    place = f"{path}:{above[position][0]}"
    if len(headings) > MOST_COLUMNS:
        raise InputError(f"{place}: A traveller may have at most {MOST_COLUMNS} columns.")
    titles = {meaning: said for _, cells in above[:position] for meaning, said in _title(cells)[0].items()}
    repeats = {"".join(cells).casefold() for _, cells in above[position:]}
    meanings = [meaning_of(heading) for heading in headings]
    sheet, after_headings = Sheet(place, headings, []), False
    for number, cells in records:
        if "".join(cells).casefold() in repeats:
            after_headings = bool(sheet.lines)
            continue
        first = next(filter(None, cells))
        said, other_words = _title(cells) if len(first) > 2 and first[0].isalpha() else ({}, "")
        if said and not other_words:
            titles |= said
        elif not _is_aside(cells, meanings):
            _refuse_misshapen(f"{path}:{number}", cells, len(headings), separator)
            padded = (cells + [""] * len(headings))[: len(headings)]
            sheet.lines.append(Line(f"{path}:{number}", padded, titles, after_headings))
            titles, after_headings = {}, False
    while sheet.lines and _is_footer(sheet.lines[-1], meanings):
        sheet.lines.pop()
    return sheet
