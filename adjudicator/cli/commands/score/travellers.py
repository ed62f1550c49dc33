"""`score matchpoints` and `score butler`: a board's results against each other."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any

import typer

from adjudicator.bridge.scoring import comparisons
from adjudicator.bridge.scoring.entered_scores import Result, read_result
from adjudicator.bridge.scoring.travellers import read_travellers
from adjudicator.bridge.table import read_vulnerability
from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.commands.score.common import Vul, average_imps, both_sides, json_number, scoring_code
from adjudicator.cli.terminal.streams import print_json
from adjudicator.engine.errors import InputError

GROUP_BREAK = "vs"

Typed = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="RESULT...", help="North-South's scores: 420, 4HS=, 110@60,-50@40, A+, or split as 420~170."
    ),
]
FromFile = Annotated[Path | None, typer.Option("--file", help="Read travellers from CSV or a PBN score table.")]


def _travellers(typed: Sequence[str] | None, file: Path | None, vul: str | None) -> dict[str, list[Result]]:
    vulnerability = None if vul is None else read_vulnerability(vul)
    if bool(typed) == bool(file):
        raise InputError("Type the results, or give --file, but not both.")
    if file:
        return read_travellers(file, vulnerability)
    results, group = [], 1
    for word in typed or ():
        if word.lower() == GROUP_BREAK:
            group += 1
        else:
            results.append(read_result(word, vulnerability)._replace(group=str(group)))
    return {"": results}


def _print_boards(boards: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        print_json({"boards": boards})
        return
    from adjudicator.cli.terminal.display import BLANK, bold, figures, plain, show

    for board in boards:
        about = ", ".join(
            f"{key} {board[key]}" for key in ("board", "top", "datum") if board.get(key) not in (None, "")
        )
        columns = [key for key in board["results"][0] if key not in ("result", "times")]
        rows = [
            [
                each["result"] + f" x{each['times']}" * (each["times"] > 1),
                *(f"{each[key]:.2f}".removesuffix(".00") for key in columns),
            ]
            for each in board["results"]
        ]
        headings = ["Result", *(key.replace("_percent", " %").upper() for key in columns)]
        show(bold(about[:1].upper() + about[1:]), figures(headings, rows), *map(plain, board.get("notes", [])), BLANK)


def matchpoints(
    results: Typed = None,
    file: FromFile = None,
    per_win: Annotated[
        int, typer.Option(min=1, max=2, help="Matchpoints for beating a score: 2, or 1 as in the ACBL.")
    ] = 2,
    expected: Annotated[
        int | None, typer.Option(min=2, max=100_000, help="The results that a board should have.")
    ] = None,
    small_groups: Annotated[
        bool, typer.Option("--small-groups", help="Score a group of 2 or 3 by the EBU's formula.")
    ] = False,
    vul: Vul = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Matchpoint a traveller. Put "vs" between the groups of a fouled board. Short groups get Neuberg's formula."""
    scoring_code(laws)
    boards = []
    for board, lines in _travellers(results, file, vul).items():
        try:
            top, points = comparisons.matchpoints(lines, expected, small_groups=small_groups)
        except InputError as error:
            raise InputError(f"Board {board}: {error}" if board else str(error)) from None
        rows = [
            {
                "result": line.label,
                "times": line.times,
                "ns": json_number(ns * per_win / 2),
                "ew": json_number(ew * per_win / 2),
            }
            | {"ns_percent": json_number(100 * ns / top), "ew_percent": json_number(100 * ew / top)}
            for line, (ns, ew) in zip(lines, points, strict=True)
        ]
        scored = [line for line in lines if not isinstance(line.ns, int)]
        alone = (
            [line for line in scored if sum(each.times for each in scored if each.group == line.group) == 1]
            if len(scored) < 1000
            else []
        )
        notes = [f"{line.label} has no score to be compared with. Give it an artificial score." for line in alone]
        boards.append({"board": board or None, "top": top * per_win // 2, "results": rows, "notes": notes})
    _print_boards(boards, as_json)


def butler(
    results: Typed = None,
    file: FromFile = None,
    drop: Annotated[int, typer.Option(min=0, help="Leave this many highest and lowest scores out of the datum.")] = 0,
    vul: Vul = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """IMP a traveller against its datum."""
    step = average_imps(scoring_code(laws), pairs=True)
    boards = []
    for board, lines in _travellers(results, file, vul).items():
        for group in dict.fromkeys(line.group for line in lines):
            own = [line for line in lines if line.group == group]
            datum = comparisons.butler_datum(own, drop)
            rows = [
                {"result": line.label, "times": line.times} | both_sides(line, {datum: Fraction(1)}, step)
                for line in own
            ]
            boards.append({"board": board or None, "datum": datum, "results": rows})
    _print_boards(boards, as_json)
