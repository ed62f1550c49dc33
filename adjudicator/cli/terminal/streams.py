"""The standard streams. Whatever is printed goes through here or `display`, and so loses its control characters."""

import io
import json
import os
import sys
from typing import cast

from adjudicator.engine.wording import without_controls


def prepare() -> None:
    """Output is UTF-8 everywhere, so that a suit survives being redirected on Windows."""
    for stream in (sys.stdout, sys.stderr):
        cast(io.TextIOWrapper, stream).reconfigure(encoding="utf-8", errors="replace")


def at_a_terminal() -> bool:
    return os.isatty(0) and sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def read_line(longest: int = 1000) -> str:
    """The next line typed or piped, or nothing when there is nobody to ask."""
    return sys.stdin.buffer.readline(longest).decode("utf-8-sig", "replace") if sys.stdin else ""


def say(text: str, end: str = "\n") -> None:
    print(without_controls(text), end=end, flush=True)


def warn(message: str) -> None:
    print(without_controls(message), file=sys.stderr)


def show_count(count: int, what: str) -> None:
    """The next line printed takes its place."""
    print(f"\r{count:,} {what}\r", end="", file=sys.stderr, flush=True)


def print_json(document: object, indent: int | None = 2) -> None:
    print(json.dumps(document, indent=indent), flush=True)
