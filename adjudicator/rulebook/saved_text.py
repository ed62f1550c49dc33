"""Text as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")

# Word processors and web pages leave no-break spaces, joined files a byte-order mark, DOS an end-of-file mark, and
# a crash padding.
_STRAY = {0xA0: " ", 0xFEFF: None, 0x1A: None, 0: None}


def _reader(stream: BinaryIO, sample: bytes) -> io.TextIOWrapper:
    import chardet

    found = chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=len(sample) + 1)
    return io.TextIOWrapper(stream, found["encoding"] or "cp1252", errors="replace")


def decode(raw: bytes) -> str:
    raw = raw.removeprefix(codecs.BOM_UTF8)
    return _reader(io.BytesIO(raw), raw).read().translate(_STRAY)


def read_lines(stream: io.BufferedReader, longest: int) -> Iterator[str | None]:
    """Each line as soon as it arrives. One that is too long is None, and is never held whole."""
    with _reader(stream, stream.peek()) as text:
        while line := text.readline(longest + 1):
            yield None if len(line) > longest else line.translate(_STRAY)
            while len(line) >= longest and not line.endswith("\n"):
                line = text.readline(longest)
