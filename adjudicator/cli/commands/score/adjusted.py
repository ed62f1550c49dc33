"""`score artificial` and `score damage`: the arithmetic of an adjusted score."""

from fractions import Fraction
from typing import Annotated

import typer

from adjudicator.bridge.scoring import comparisons
from adjudicator.bridge.scoring.entered_scores import read_score
from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.commands.score.common import answer, average_imps, json_number, read_number, scoring_code
from adjudicator.engine.errors import InputError, shorten


def artificial(
    average: Annotated[str, typer.Argument(metavar="A+|A|A-", help="Average plus, average or average minus.")],
    teams: Annotated[bool, typer.Option("--imps", help="At teams, in IMPs.")] = False,
    imp_pairs: Annotated[bool, typer.Option("--imp-pairs", help="At pairs scored by IMPs.")] = False,
    session: Annotated[
        str | None, typer.Option(help="The side's percentage, or IMPs a board, on its other boards.")
    ] = None,
    assigned: Annotated[
        str | None, typer.Option(help="At teams, an assigned score in IMPs, taken if it is better.")
    ] = None,
    top: Annotated[int | None, typer.Option(min=1, help="The board's top, to give matchpoints too.")] = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """An artificial score for one side."""
    book, in_imps = scoring_code(laws), teams or imp_pairs
    level = {"a+": 1, "plus": 1, "a": 0, "average": 0, "a-": -1, "minus": -1}.get(average.lower())
    if level is None:
        raise InputError(f"{shorten(average)} is not an average. Give A+, A or A-.")
    if (assigned is not None and not (teams and level > 0)) or (top and in_imps):
        raise InputError("--assigned goes with A+ and --imps, and --top with matchpoints.")
    others = None if session is None else read_number(session)
    if others is not None and not (-24 <= others <= 24 if in_imps else 0 <= others <= 100):
        raise InputError("--session is a percentage from 0 to 100, or IMPs a board from -24 to 24.")
    award = comparisons.average_award(level, average_imps(book, pairs=imp_pairs) if in_imps else None, others)
    award = award if assigned is None else max(award, read_number(assigned))
    if in_imps:
        answer(as_json, {"imps": json_number(award)}, f"{json_number(award):+g} IMPs")
        return
    points = json_number(award * top / 100) if top else None
    answer(
        as_json,
        {"percent": json_number(award), "matchpoints": points},
        f"{json_number(award):g}%" + f", or {points} of {top}" * bool(top),
    )


def damage(
    actual: Annotated[str, typer.Option(help="What the non-offenders got at the table.")],
    without_error: Annotated[
        str, typer.Option(help="What they would have got after the infraction, with no error or gamble.")
    ],
    without_infraction: Annotated[str, typer.Option(help="What they would have got with no infraction.")],
    other: Annotated[
        str | None,
        typer.Option(
            help="Their direction's score at the other table. The three are then scores, not IMPs or matchpoints."
        ),
    ] = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """The non-offenders' score when part of their damage was self-inflicted."""
    scoring_code(laws)
    table, normal, clean = (
        read_number(each)
        if other is None
        else Fraction(comparisons.imps(read_score(each, None) - read_score(other, None)))
        for each in (actual, without_error, without_infraction)
    )
    theirs, adjusted = comparisons.after_own_error(table, normal, clean)
    basis = json_number(clean if adjusted else table)
    document = {"non_offenders": json_number(theirs), "offenders_scored_against": basis, "adjusted": adjusted}
    lines = [
        f"The non-offenders get {json_number(theirs):g}.",
        f"The offenders are scored as if the non-offenders had {basis:g}.",
    ]
    answer(
        as_json,
        document,
        *(lines if adjusted else ["They did better than with no infraction, so there is no adjustment."]),
    )
