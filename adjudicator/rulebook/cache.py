"""Compiled books and indexes on disk, keyed by what they were made from. A missing or damaged one only costs time."""

import contextlib
import hashlib
import json
import os
import zlib
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

from adjudicator.rulebook.folders import PACKAGE, home, read_bytes
from adjudicator.rulebook.writing import write_whole

MOST_BYTES_KEPT = 100_000_000

T = TypeVar("T")


def fingerprint(sources: list[Path], *packages: str) -> str:
    """Changes with the source files, and with the packages that compile them."""
    compiler = [path for package in packages for path in sorted((PACKAGE / package).glob("*.py"))]
    digest = hashlib.sha256()
    for path in sources + compiler:
        digest.update(os.fsencode(path.name) + b"\0" + read_bytes(path) + b"\0")
    return digest.hexdigest()[:32]


def _folder() -> Path:
    return Path(os.environ.get("ADJUDICATOR_CACHE") or home() / "cache")


def _store(key: str, compiled: object) -> None:
    """A checksum line, then JSON."""
    folder = _folder()
    body = json.dumps(compiled, separators=(",", ":")).encode()
    with contextlib.suppress(OSError):
        write_whole({folder / f"{key}.compiled": b"%d\n%s" % (zlib.crc32(body), body)})
        newest_first = sorted(folder.glob("*.compiled"), key=os.path.getmtime, reverse=True)
        for path, total in zip(newest_first, accumulate(map(os.path.getsize, newest_first)), strict=True):
            if total > MOST_BYTES_KEPT:
                path.unlink()


def cached(key: str, build: Callable[[], T]) -> T:
    """What the wheel or the cache holds under a key, or else what `build` makes."""
    for folder in (PACKAGE / "compiled", _folder()):
        with contextlib.suppress(OSError, ValueError):
            checksum, _, body = (folder / f"{key}.compiled").read_bytes().partition(b"\n")
            if body and int(checksum) == zlib.crc32(body):
                found: T = json.loads(body)
                return found
    built = build()
    _store(key, built)
    return built
