"""What the `score` commands share: their options, and the printing of numbers."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, Any

import typer

from adjudicator.bridge.table import Vulnerability, read_vulnerability
from adjudicator.cli.terminal.streams import print_json, say
from adjudicator.engine.errors import InputError, shorten

Vul = Annotated[str | None, typer.Option("--vul", metavar="none|ns|ew|both", help="Who is vulnerable.")]


def vulnerability(vul: str | None) -> Vulnerability | None:
    return read_vulnerability(vul) if vul else None


def arguments(words: Iterable[str] | None) -> list[str]:
    """Unknown options are let through for the sake of minus scores, so a mistyped one arrives here."""
    found = list(words or ())
    for word in found:
        if word.startswith("--"):
            raise InputError(f"There is no option {shorten(word)}. --help lists them.")
    return found


def json_number(value: Fraction | int) -> float | int:
    return value.numerator if value.denominator == 1 else round(float(value), 4)


def answer(as_json: bool, document: dict[str, Any], *lines: str) -> None:
    if as_json:
        print_json(document)
    else:
        say("\n".join(lines))
