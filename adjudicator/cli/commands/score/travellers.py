"""`score matchpoints` and `score butler`: a board's results against each other."""

from pathlib import Path
from typing import Annotated, Any

import typer

from adjudicator.bridge.scoring import imps
from adjudicator.bridge.scoring import matchpoints as matchpointing
from adjudicator.bridge.scoring.entered_scores import typed_traveller
from adjudicator.bridge.scoring.regulations import regulations_in_use
from adjudicator.bridge.scoring.results import Traveller
from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.commands.score.common import Vul, arguments, json_number, vulnerability
from adjudicator.cli.terminal.streams import print_json
from adjudicator.engine.errors import InputError

Typed = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="RESULT...", help="North-South's scores: 420, 4HS=, 110@60,-50@40, A+/A-, NP, or split as 420~170."
    ),
]
FromFile = Annotated[Path | None, typer.Option("--file", help="Read travellers from CSV or a PBN score table.")]
Expected = Annotated[int | None, typer.Option(min=2, max=100_000, help="The results that a board should have.")]


def _travellers(typed: list[str] | None, file: Path | None, vul: str | None) -> list[Traveller]:
    words = arguments(typed)
    if bool(words) == bool(file):
        raise InputError("Type the results, or give --file, but not both.")
    if file is None:
        return [typed_traveller(words, vulnerability(vul))]
    from adjudicator.bridge.scoring.travellers import read_travellers

    return read_travellers(file, vulnerability(vul))


def _board(scored: matchpointing.Matchpointed | imps.AgainstDatum, **basis: int | None) -> dict[str, Any]:
    rows = [
        {"result": line.result.label, "times": line.result.times}
        | dict(zip(line._fields[1:], map(json_number, line[1:]), strict=True))
        for line in scored.lines
    ]
    names = {"board": scored.traveller.board or None, "session": scored.traveller.session or None}
    return names | basis | {"results": rows, "notes": scored.notes}


def _print_boards(boards: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        print_json({"boards": boards})
        return
    from adjudicator.cli.terminal.display import BLANK, bold, figures, plain, printable, show

    for board in boards:
        named = [f"{key} {board[key]}" for key in ("board", "top", "datum") if board.get(key) is not None]
        about = printable(", ".join(filter(None, [board["session"], *named])))
        columns = [key for each in board["results"][:1] for key in each if key not in ("result", "times")]
        rows = [
            [
                each["result"] + f" x{each['times']}" * (each["times"] > 1),
                *(f"{each[key]:.2f}".removesuffix(".00") for key in columns),
            ]
            for each in board["results"]
        ]
        headings = ["Result", *(key.replace("_percent", " %").upper() for key in columns)]
        notes = [plain(printable(note)) for note in board["notes"]]
        show(bold(about[:1].upper() + about[1:]), figures(headings, rows), *notes, BLANK)


def matchpoints(
    results: Typed = None,
    file: FromFile = None,
    per_win: Annotated[
        int | None, typer.Option(min=1, max=2, help="Matchpoints for beating a score, in place of the code's.")
    ] = None,
    expected: Expected = None,
    small_groups: Annotated[
        bool | None,
        typer.Option(help="Give fixed percentages to a small group that is at most a third of the field, or to none."),
    ] = None,
    vul: Vul = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Matchpoint a traveller as the code in use lays down. Put "vs" between the groups of a fouled board."""
    regulations = regulations_in_use(laws).overridden(per_win, small_groups)
    scored = matchpointing.matchpoints(_travellers(results, file, vul), regulations, expected)
    _print_boards([_board(each, top=each.top) for each in scored], as_json)


def butler(
    results: Typed = None,
    file: FromFile = None,
    drop: Annotated[int, typer.Option(min=0, help="Leave this many highest and lowest scores out of the datum.")] = 0,
    expected: Expected = None,
    vul: Vul = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """IMP a traveller against its datum."""
    regulations = regulations_in_use(laws)
    scored = imps.butler(_travellers(results, file, vul), regulations, drop, expected)
    _print_boards([_board(each, datum=each.datum) for each in scored], as_json)
