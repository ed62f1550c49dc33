"""Putting a question to a learner or a secretary: by key at a terminal, by line through a pipe."""

import re
from collections.abc import Sequence

from rich.console import RenderableType

from adjudicator.cli.terminal import streams
from adjudicator.cli.terminal.display import BLANK, bold, columns, dim, indented, show
from adjudicator.cli.terminal.streams import at_a_terminal
from adjudicator.engine.errors import InputError, shorten


class StoppedError(Exception):
    """She has pressed q, or the input has run out."""


def read_line(prompt: str = "> ") -> str:
    if at_a_terminal():
        streams.say(prompt, end="")
    line = streams.read_line(10_000)
    if not line or line.strip().lower() == "q":
        raise StoppedError
    return line.strip()


def _menu(question: str, options: Sequence[str | RenderableType]) -> tuple[list[str], list[RenderableType]]:
    keys = [str(number) for number in range(1, len(options) + 1)]
    return keys, [BLANK, bold(question), indented(columns(zip(keys, options, strict=True)))]


def _numbers(keys: list[str], *, many: bool) -> list[int]:
    while True:
        line = read_line()
        typed = re.findall(r"\d" if many and len(keys) < 10 else r"[^\s,]+", line)
        if typed and set(typed) <= set(keys) and (many or len(typed) == 1):
            return [int(key) - 1 for key in dict.fromkeys(typed)]
        complaint = f"{shorten(line)} is not one of the choices. Give a number from 1 to {len(keys)}."
        if line and not at_a_terminal():
            raise InputError(complaint)
        if line:
            show(dim(complaint))


def choose(
    question: str, options: Sequence[str | RenderableType], above: Sequence[RenderableType] | None = None
) -> int:
    """With `above`, it is a screen of its own, which starts with those parts."""
    keys, parts = _menu(question, options)
    if not at_a_terminal():
        show(*above or (), *parts)
        return _numbers(keys, many=False)[0]
    from adjudicator.cli.terminal.keys import QUIT, read_key, screen

    if above is None:
        show(*parts)
    key = read_key([*keys, QUIT]) if above is None else screen([*above, *parts], {QUIT: "stop"}, [*keys, QUIT])
    if key == QUIT:
        raise StoppedError
    return int(key) - 1


def choose_several(question: str, options: Sequence[str]) -> list[int]:
    keys, parts = _menu(f"{question} Type all their numbers.", options)
    show(*parts)
    return _numbers(keys, many=True)


def read_through(*parts: RenderableType) -> None:
    """Show a screen and let her finish it. Through a pipe there is nobody to wait for."""
    if not at_a_terminal():
        show(BLANK, *parts)
        return
    from adjudicator.cli.terminal.keys import ENTER, QUIT, screen

    if screen(parts, {ENTER: "go on", QUIT: "stop"}, [ENTER, QUIT]) == QUIT:
        raise StoppedError
