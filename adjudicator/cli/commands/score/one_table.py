"""`score contract` and `score imps`: one table's result."""

from typing import Annotated, Any

import typer

from adjudicator.bridge.scoring import comparisons
from adjudicator.bridge.scoring.contracts import score_ns
from adjudicator.bridge.scoring.entered_scores import read_result
from adjudicator.bridge.table import SEATS, read_contract, read_seat, read_tricks, read_vulnerability
from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.commands.score.common import (
    Vul,
    answer,
    average_imps,
    both_sides,
    json_number,
    read_number,
    scoring_code,
)
from adjudicator.engine.errors import InputError


def contract(
    bid: Annotated[str, typer.Argument(metavar="CONTRACT", help="Such as 4HX or 3NT.")],
    declarer: Annotated[str, typer.Argument(help="N, E, S or W.")],
    tricks: Annotated[str, typer.Argument(help="Declarer's tricks, or =, +1, -2.")],
    vul: Vul = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """The score for a contract."""
    scoring_code(laws)
    played, seat = read_contract(bid), read_seat(declarer)
    taken = read_tricks(tricks, played)
    scores = {score_ns(played, seat, taken, read_vulnerability(each)) for each in ([vul] if vul else ["none", "both"])}
    if len(scores) > 1:
        raise InputError("This score depends on the vulnerability. Give --vul none, ns, ew or both.")
    points = scores.pop()
    document = {"score_ns": points, "contract": str(played), "declarer": SEATS[seat], "tricks": taken}
    answer(
        as_json, document, f"{played} by {SEATS[seat]}, {taken} tricks: North-South {points:+}, East-West {-points:+}"
    )


def imps(
    result: Annotated[str, typer.Argument(help="North-South's score at this table, which may be weighted or split.")],
    other: Annotated[str | None, typer.Option(help="North-South's score at the other table.")] = None,
    knockout: Annotated[bool, typer.Option("--knockout", help="Balance a split score by taking the average.")] = False,
    vul: Vul = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """IMPs for the pairs at this table. With no --other, the result is a difference in points."""
    step = average_imps(scoring_code(laws), pairs=False)
    vulnerability = None if vul is None else read_vulnerability(vul)
    if other is None and result.lstrip("+-").isdecimal() and len(result) < 7:
        sides: dict[str, Any] = {"ns": comparisons.imps(int(result)), "ew": -comparisons.imps(int(result))}
    else:
        against = read_result(other or "0", vulnerability)
        if isinstance(against.ns, int) or against.ns != against.ew:
            raise InputError("--other takes a score or a weighted score.")
        sides = both_sides(read_result(result, vulnerability), against.ns, step)
    ns, ew = sides["ns"], sides["ew"]
    if knockout:
        ns, ew = (json_number(read_number(str(each)) / 2) for each in (ns - ew, ew - ns))
    answer(as_json, {"imps_ns": ns, "imps_ew": ew}, f"North-South {ns:+g} IMPs, East-West {ew:+g}")
