"""Travellers from a CSV file or from the score tables of a PBN file."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from adjudicator.bridge.records.files import lines_of
from adjudicator.bridge.records.pbn import games, score_table
from adjudicator.bridge.scoring.entered_scores import Result, read_result, read_score
from adjudicator.bridge.table import Vulnerability, read_vulnerability
from adjudicator.engine.errors import InputError, shorten

MOST_LINES = 200_000
MOST_TIMES = 100_000

_COLUMNS = {
    **dict.fromkeys(("score", "scorens", "nsscore", "scorenorthsouth"), "score"),
    **dict.fromkeys(("scoreew", "ewscore"), "score_ew"),
    **dict.fromkeys(("contract",), "contract"),
    **dict.fromkeys(("declarer", "by"), "declarer"),
    **dict.fromkeys(("tricks", "result"), "tricks"),
    **dict.fromkeys(("board", "bd"), "board"),
    **dict.fromkeys(("vul", "vulnerable", "vulnerability"), "vul"),
    **dict.fromkeys(("group",), "group"),
    **dict.fromkeys(("multiplicity", "times"), "times"),
    **dict.fromkeys(("ns", "pair", "pairns", "nspair", "pairidns"), "pair"),
}
_EMPTY = ("", "-", "?")
_PERCENTAGES = {"60": "A+", "50": "A", "40": "A-"}


def _column(heading: str) -> str:
    return _COLUMNS.get(re.sub(r"[^a-z]", "", heading.lower()), "")


def _plain_number(cell: str) -> str:
    """A spreadsheet may group a score's thousands, and write a minus as (50) or 50-."""
    cell = re.sub(r"^([(+-]?\d)[,.' \u202f](\d{3}[)-]?)$", r"\1\2", cell)
    return "" if cell in _EMPTY else re.sub(r"^\((\d+)\)$|^(\d+)-$", r"-\1\2", cell)


def _score_text(row: Mapping[str, str], vulnerability: Vulnerability | None) -> str:
    ns, ew = (_plain_number(row.get(column, "")) for column in ("score", "score_ew"))
    # PBN marks an artificial score with a caret, and some programs write a percentage.
    averages = [_PERCENTAGES.get(text.strip("^%")) for text in (ns, ew) if re.fullmatch(r"\^\d+%?|\d+%", text)]
    if averages and all(averages):
        return "~".join(map(str, averages if ns else ["A", *averages]))
    if ns and ew and read_score(ns, vulnerability) != -read_score(ew, vulnerability):
        raise InputError("It has a score for each side, and they do not agree. Write a split score as 420~170.")
    if ns or ew:
        return ns or str(-read_score(ew, vulnerability))
    if row.get("contract", "") in _EMPTY:
        raise InputError("It has no score and no contract.")
    return " ".join(
        row.get(column, "").strip("^")
        for column in ("contract", "declarer", "tricks")
        if row.get(column, "") not in _EMPTY
    )


def _result(place: str, row: Mapping[str, str], vulnerability: Vulnerability | None) -> Result:
    try:
        vulnerability = read_vulnerability(row["vul"]) if row.get("vul") else vulnerability
        result = read_result(_score_text(row, vulnerability), vulnerability)
        times = row.get("times") or "1"
        if not (times.isdecimal() and len(times) < 7 and 0 < int(times) <= MOST_TIMES):
            raise InputError(f"{shorten(times)} is not a number of times.")
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    label = f"{row['pair']}: {result.label}" if row.get("pair") else result.label
    return result._replace(label=label, group=row.get("group", ""), times=int(times))


def _csv_rows(path: Path, lines: list[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """The rows under the first line that names a score or a contract, whatever the separator."""
    for start, line in enumerate(lines[:50]):
        for separator in ",;\t|":
            columns = [_column(heading) for heading in next(csv.reader([line], delimiter=separator), [])]
            if {"score", "score_ew", "contract"} & set(columns) and (
                len(columns) > 1 or not re.search("[,;\t|]", line)
            ):
                named = [column for column in columns if column]
                if len(named) != len(set(named)):
                    raise InputError(f"{path}:{start + 1}: Two columns have the same meaning.")
                reader = csv.reader(
                    io.StringIO("".join(lines[start + 1 :])), delimiter=separator, skipinitialspace=True
                )
                for cells in reader:
                    place = f"{path}:{start + 1 + reader.line_num}"
                    if any(cell.strip() for cell in cells[len(columns) :]):
                        raise InputError(
                            f"{place}: This row has more cells than the header. Quote a cell that holds {separator!r}."
                        )
                    if any(cell.strip() for cell in cells) and list(map(_column, cells)) != columns:
                        yield place, {column: cell.strip() for column, cell in zip(columns, cells, strict=False)}
                return
    raise InputError(f"{path} has no PBN score table, and no header that names a `score` or a `contract` column.")


def _pbn_rows(path: Path, lines: list[str]) -> Iterator[tuple[str, dict[str, str]]]:
    for game in games(lines):
        board = {"board": game.tags.get("Board", ""), "vul": game.tags.get("Vulnerable", "")}
        for number, row in enumerate(score_table(game), start=1):
            cells = {_column(heading): cell for heading, cell in row.items()}
            yield f"{path}:{game.line}: row {number} of the score table", board | cells


def read_travellers(path: Path, vulnerability: Vulnerability | None) -> dict[str, list[Result]]:
    """Each board's results."""
    lines = []
    for line in lines_of(path):
        lines.append(line)
        if len(lines) > MOST_LINES:
            raise InputError(f"{path} has more than {MOST_LINES:,} lines.")
    is_pbn = any(line.lstrip().startswith("[ScoreTable") for line in lines)
    boards: dict[str, list[Result]] = {}
    board = ""
    try:
        for place, row in _pbn_rows(path, lines) if is_pbn else _csv_rows(path, lines):
            # A sheet often names the board only on its first row.
            board = re.sub(r"\.0+$", "", row.get("board", "")) or board
            boards.setdefault(board, []).append(_result(place, row, vulnerability))
    except csv.Error as error:
        raise InputError(f"{path} cannot be read as CSV: {error}.") from None
    if not boards:
        raise InputError(f"{path} holds no results.")
    return boards
