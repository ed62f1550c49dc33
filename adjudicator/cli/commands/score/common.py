"""What the `score` commands share: the code in use, and reading and printing numbers."""

from fractions import Fraction
from typing import Annotated, Any

import typer

from adjudicator.bridge.requests import BRIDGE_CODE, is_bridge, require_bridge
from adjudicator.bridge.scoring import comparisons
from adjudicator.bridge.scoring.entered_scores import Result, Weighted
from adjudicator.cli.terminal.streams import print_json
from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError, shorten
from adjudicator.rulebook.loading import load

Vul = Annotated[str | None, typer.Option("--vul", metavar="none|ns|ew|both", help="Who is vulnerable.")]


def scoring_code(laws: str | None) -> Book:
    """A director whose saved code is for another game can still score bridge."""
    book = load(laws)
    book = book if laws or is_bridge(book) else load(BRIDGE_CODE)
    require_bridge(book, "score")
    return book


def average_imps(book: Book, *, pairs: bool) -> int:
    return int(book.parameters["average-imps-at-pairs" if pairs else "average-imps"])


def json_number(value: Fraction | int) -> float | int:
    return int(value) if value == int(value) else round(float(value), 4)


def read_number(typed: str) -> Fraction:
    try:
        return Fraction(f"{float(typed.removesuffix('%')):.4f}")
    except ValueError:
        raise InputError(f"{shorten(typed)} is not a number.") from None


def answer(as_json: bool, document: dict[str, Any], *lines: str) -> None:
    if as_json:
        print_json(document)
    else:
        print(*lines, sep="\n")


def both_sides(result: Result, other: Weighted, imps_a_step: int) -> dict[str, Any]:
    ns = comparisons.imps_against(result.ns, other, 1, imps_a_step)
    ew = comparisons.imps_against(result.ew, other, -1, imps_a_step)
    return {"ns": json_number(ns), "ew": json_number(ew)}
