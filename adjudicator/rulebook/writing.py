"""Writing files: whole or not at all, and never over someone's work."""

import hashlib
import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

from adjudicator.engine.errors import InputError
from adjudicator.rulebook.folders import home, log_path

MOST_COMPARED = 500_000_000
ANY_TEXT = ".txt"
_DATABASE = b"SQLite format 3\0"

Format = TypeVar("Format", bound=str)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Every file is drafted before any is replaced, so a full disk or a crash leaves the old ones whole.

    They take their places in the order given. An `OSError` names the file, and leaves no draft or new folder behind.
    """
    with ExitStack() as undo:
        drafts = {}
        try:
            for path, content in files.items():
                target = path.resolve()
                for folder in reversed([each for each in target.parents if not each.exists()]):
                    folder.mkdir(exist_ok=True)
                    undo.callback(_remove, folder)
                drafts[path] = draft = target.with_name(f".{os.urandom(6).hex()}.draft")
                undo.callback(_remove, draft)
                with draft.open("xb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                if target.is_file():
                    shutil.copymode(target, draft)
            for path, draft in drafts.items():
                draft.replace(path.resolve())
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        undo.pop_all()


def _receipt(kind: str, content: bytes) -> Path:
    return home() / "written" / hashlib.sha256(kind.encode() + b"\0" + content).hexdigest()[:32]


def _refuse_to_replace(path: Path, content: bytes, kind: str, force: bool, ours: Callable[[bytes], bool]) -> None:
    log = log_path().resolve()
    if path.resolve() in (log, Path(f"{log}-journal")):
        raise InputError(f"{path} is the log itself. Name another file.")
    if not path.exists():
        return
    if not path.is_file():
        raise InputError(f"{path} is a folder or a device. Name a file.")
    with path.open("rb") as file:
        old = file.read(min(path.stat().st_size, MOST_COMPARED))
    if old.startswith(_DATABASE):
        raise InputError(f"{path} is a database, and may be a log. Name another file.")
    if not (old in (b"", content) or ours(old) or force or _receipt(kind, old).exists()):
        raise InputError(
            f"{path} already exists, and is not as `adjudicator {kind}` wrote it. "
            "Name another file, or replace it with --force."
        )


def write_for_her(
    files: Mapping[Path, bytes], kind: str, *, force: bool = False, ours: Callable[[bytes], bool] | None = None
) -> None:
    """Write files that she named, for the command `kind`. Raises `InputError`, and then nothing is changed.

    An existing file is replaced only if it is as this command left it. `ours` tells that from its content. Without
    `ours`, a receipt is kept for each file written.
    """
    try:
        for path, content in files.items():
            _refuse_to_replace(path, content, kind, force, ours or (lambda _: False))
        write_whole(files)
    except OSError as error:
        raise InputError(f"{error.filename or path} cannot be written: {error.strerror}.") from None
    if ours is None:
        with suppress(OSError):  # the next write then asks for --force
            write_whole({_receipt(kind, content): b"" for content in files.values()})


def format_for(path: Path, by_suffix: Mapping[str, Format], chosen: Format | None, otherwise: Format) -> Format:
    """The format that a file's name promises. A name that promises another, or one that we do not write, is refused."""
    suffix = path.suffix.lower()
    if not suffix or (suffix == ANY_TEXT and chosen):
        return chosen or otherwise
    if suffix not in by_suffix:
        raise InputError(f"{path}: this cannot be written as {suffix}. End the name in {', '.join(by_suffix)}.")
    if chosen not in (None, by_suffix[suffix]):
        raise InputError(f"{path}: a {suffix} file holds {by_suffix[suffix]}, but --format says {chosen}.")
    return by_suffix[suffix]
