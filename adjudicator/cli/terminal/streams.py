"""The standard streams, whatever their encoding."""

import codecs
import io
import json
import os
import sys
from pathlib import Path

from adjudicator.engine.errors import InputError

_PLAIN = dict(zip("✓·…–—‘’“”♠♥♦♣›×", "+-.--''\"\"SHDC>x", strict=True))  # noqa: RUF001


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    from unicodedata import normalize

    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = error.object[error.start : error.end]
    nearest = (_PLAIN.get(char) or normalize("NFKD", char).encode("ascii", "ignore").decode() or "?" for char in text)
    return "".join(nearest), error.end


def prepare() -> None:
    """A console that is not UTF-8 gets the nearest ASCII, never an error."""
    codecs.register_error("nearest-ascii", _nearest_ascii)
    if sys.stdin is None:
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
    for stream, errors in ((sys.stdout, "nearest-ascii"), (sys.stderr, "nearest-ascii"), (sys.stdin, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", errors="replace", newline="")
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
