"""`adjudicator init`."""

from pathlib import Path
from typing import Annotated

import typer

from adjudicator.cli.commands.options import AsJson, Laws
from adjudicator.cli.terminal.streams import at_a_terminal, print_json, say
from adjudicator.engine.answers import read_value
from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError, resolve
from adjudicator.engine.step import UNKNOWN
from adjudicator.rulebook.loading import load
from adjudicator.table.command_line import command_line


def _setting(base: Book, name: str, typed: str) -> str:
    if (value := read_value(base, name, typed)) == UNKNOWN:
        raise InputError(f"{name} needs a value. It takes: {', '.join(base.values(name))}.")
    return value


def _ask(base: Book, name: str) -> str:
    from adjudicator.cli.terminal.asking import read_line
    from adjudicator.cli.terminal.display import BLANK, bold, columns, dim, indented, show

    fact, usual, values = base.facts[name], base.parameters[name], base.values(name)
    numbered = {} if fact["type"] == "count" else {str(number): value for number, value in enumerate(values, start=1)}
    rows = [(key, fact["choices"][value]["label"]) for key, value in numbered.items()]
    position = dim(f"{list(base.parameters).index(name) + 1} of {len(base.parameters)}. ")
    show(BLANK, position + bold(fact["ask"]), *[dim(fact["help"])] * bool(fact["help"]))
    show(indented(columns(rows or [("", f"A number from {values[0]} to {values[-1]}")])))
    show(dim(f"Enter keeps: {fact['choices'][usual]['label']}"))
    while True:
        typed = read_line() or usual
        try:
            return _setting(base, name, numbered.get(typed, typed))
        except InputError as error:
            if not at_a_terminal():
                raise
            show(bold(str(error)))


def _ask_all(base: Book, given: dict[str, str]) -> dict[str, str]:
    from adjudicator.cli.terminal.asking import StoppedError

    answers = dict(given)
    try:
        for name in base.parameters:
            answers[name] = given.get(name) or _ask(base, name)
    except StoppedError:
        say("The rest keep their usual values, which you can change in code.yaml.")
    return answers


def init(
    path: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    title: Annotated[str | None, typer.Option(help="The name that rulings will show.")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="PARAMETER=VALUE", help="Set a parameter without being asked.")
    ] = None,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Start a club's own rules on top of a code."""
    from adjudicator.rulebook.starter import refuse_to_overwrite, start_club

    base = load(laws)
    refuse_to_overwrite(path)
    given = {}
    for typed, _, value in (setting.partition("=") for setting in settings or []):
        name = resolve(typed, {name: name for name in base.parameters}, f"parameter of {base.id}")
        given[name] = _setting(base, name, value)
    chosen = base.parameters | (given if as_json else _ask_all(base, given))
    title = " ".join((title or "").split()) or f"{path.resolve().name} house rules"
    files = start_club(path, base, "".join(filter(str.isprintable, title)), chosen)
    if as_json:
        print_json({"code": load(path).id, "extends": base.id, "parameters": chosen, "files": list(map(str, files))})
        return
    folder = str(path if path.is_absolute() or len(path.parts) > 1 else f"./{path}")
    say(f"\nStarted {path} on top of {base.title}.")
    say(f"Write your rules in:   {path / 'house-rules.yaml'}")
    say(f"Then check them:       {command_line(['check', folder])}")
    say(f"And rule by them:      {command_line(['codes', '--use', folder])}")
