"""`adjudicator schema`."""

from enum import StrEnum
from typing import Annotated

import typer

from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.terminal.streams import print_json


class Kind(StrEnum):
    CODE = "code"
    TOPIC = "topic"
    CASES = "cases"
    SEARCH = "search"


def schema(
    kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="The kind of file.")] = Kind.TOPIC,
    laws: Laws = None,
    as_json: AsJson = True,
) -> None:
    """Print the JSON Schema of a code's files, for an editor."""
    from adjudicator.rulebook.json_schema import json_schema

    print_json(json_schema(kind))
