"""`score contract` and `score imps`: one table's result."""

from typing import Annotated

import typer

from adjudicator.bridge.scoring.contracts import settled_score
from adjudicator.bridge.scoring.entered_scores import read_table
from adjudicator.bridge.scoring.imps import team_imps
from adjudicator.bridge.scoring.regulations import regulations_in_use
from adjudicator.bridge.table import SEATS, is_passed_out
from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.commands.score.common import Vul, answer, arguments, json_number, vulnerability


def contract(
    bid: Annotated[str, typer.Argument(metavar="CONTRACT", help="Such as 4HX, or the whole result: 4HXS-1.")],
    declarer: Annotated[str | None, typer.Argument(help="N, E, S or W.")] = None,
    tricks: Annotated[list[str] | None, typer.Argument(help="Declarer's tricks, or =, +1, -2.")] = None,
    vul: Vul = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """The score for a contract."""
    regulations_in_use(laws)
    typed, vulnerable = " ".join(arguments([bid, declarer or "", *(tricks or ())])).strip(), vulnerability(vul)
    if is_passed_out(typed):
        document = {"score_ns": 0, "contract": "Pass", "declarer": None, "tricks": None}
        answer(as_json, document, "Passed out: each side scores 0")
        return
    played, seat, taken = read_table(typed)
    points = settled_score(played, seat, taken, vulnerable)
    document = {"score_ns": points, "contract": str(played), "declarer": SEATS[seat], "tricks": taken}
    answer(
        as_json, document, f"{played} by {SEATS[seat]}, {taken} tricks: North-South {points:+}, East-West {-points:+}"
    )


def imps(
    result: Annotated[
        list[str],
        typer.Argument(metavar="RESULT", help="North-South's score at this table, which may be weighted or split."),
    ],
    other: Annotated[str | None, typer.Option(help="North-South's score at the other table.")] = None,
    knockout: Annotated[bool, typer.Option("--knockout", help="Balance a split score by taking the average.")] = False,
    vul: Vul = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """IMPs for the pairs at this table. With no --other, the result is a difference in points."""
    typed = " ".join(arguments(result))
    ns, ew = map(json_number, team_imps(typed, other, vulnerability(vul), regulations_in_use(laws), knockout=knockout))
    answer(as_json, {"imps_ns": ns, "imps_ew": ew}, f"North-South {ns:+g} IMPs, East-West {ew:+g}")
