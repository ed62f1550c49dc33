"""Exporting a log, and merging another's export into this one."""

import json
import os
from datetime import UTC
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, cast

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, PlainSerializer, ValidationError

from adjudicator.engine.errors import InputError
from adjudicator.rulebook.saved_text import decode
from adjudicator.table.log.entries import Entry, Ruling
from adjudicator.table.log.store import Store

FORMAT = 1
KIND = "adjudicator-log"
MOST_BYTES = 500_000_000

_Time = Annotated[
    AwareDatetime,
    Field(gt="1971-01-01T00:00:00Z", lt="9000-01-01T00:00:00Z"),
    PlainSerializer(lambda time: time.astimezone(UTC).isoformat(timespec="microseconds")),
]


def _has_kind(effect: dict[str, int | str]) -> dict[str, int | str]:
    if not isinstance(effect.get("kind"), str):
        raise ValueError("an effect needs a kind")
    return effect


class _Spoken(BaseModel):
    kind: str
    say: str
    law: str
    effects: list[Annotated[dict[str, int | str], AfterValidator(_has_kind)]]


class _Ruling(BaseModel):
    time: _Time
    code: str
    code_title: str
    irregularity: str
    title: str
    status: Literal["question", "paused", "ruling"]
    facts: dict[str, str]
    laws: list[str]
    reasons: list[str]
    lines: list[_Spoken]
    come_back: list[str]
    result: str
    amended_because: str


class _Entry(BaseModel):
    uid: Annotated[str, Field(pattern=r"^[\w-]{8,64}$")]
    time: _Time
    updated: _Time
    event: str
    table: str
    board: str
    who: str
    note: str
    state: Literal["open", "closed", "void"]
    laws_path: str
    table_result: str
    ruling: _Ruling
    earlier: list[_Ruling]


class Merged(NamedTuple):
    added: int
    updated: int
    unchanged: int


def exported(entries: list[Entry]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "kind": KIND,
        "entries": [{k: v for k, v in entry.items() if k != "id"} for entry in entries],
    }


def read_export(path: Path) -> list[Entry]:
    if not os.path.isfile(path) or path.stat().st_size > MOST_BYTES:
        raise InputError(f"{path} is not a file of at most {MOST_BYTES:,} bytes.")
    try:
        document = json.loads(decode(path.read_bytes()).replace("\0", ""))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: This is not a log's export: {error.msg}.") from None
    except (RecursionError, ValueError):
        document = None
    if not (isinstance(document, dict) and document.get("kind") == KIND and isinstance(document.get("entries"), list)):
        raise InputError(f"{path} is not a log's export. `adjudicator log export` writes one.")
    if document.get("format") != FORMAT:
        raise InputError(f"{path} is not in format {FORMAT}, which is the one that this release reads.")
    entries = []
    for number, written in enumerate(document["entries"], start=1):
        try:
            entries.append(cast(Entry, {"id": 0, **_Entry.model_validate(written).model_dump()}))
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{path}: entry {number}, {'.'.join(map(str, first['loc']))}: {first['msg']}.") from None
    return entries


def _is_carried_on(old: Ruling, by: Ruling) -> bool:
    return old["status"] != "ruling" and old["facts"].items() <= by["facts"].items()


def _merged(ours: Entry, theirs: Entry) -> Entry:
    """The later change wins. A ruling or a note that only the other copy has is kept."""
    older, newer = sorted((ours, theirs), key=lambda entry: (entry["updated"], json.dumps({**entry, "id": 0})))
    every = [*older["earlier"], *newer["earlier"]]
    every += [] if _is_carried_on(older["ruling"], newer["ruling"]) else [older["ruling"]]
    by_time = {ruling["time"]: ruling for ruling in every if ruling["time"] != newer["ruling"]["time"]}
    note = newer["note"] if older["note"] in newer["note"] else " / ".join(filter(None, [newer["note"], older["note"]]))
    return {**newer, "id": ours["id"], "note": note, "earlier": [by_time[time] for time in sorted(by_time)]}


def merge(store: Store, entries: list[Entry]) -> Merged:
    """All of them, or none."""
    added = updated = 0
    with store.transaction(writing=True) as log:
        for theirs in entries:
            ours = next(iter(list(log.find({"uid": theirs["uid"]}))), None)
            if ours is None:
                log.put(theirs)
                added += 1
            elif (merged := _merged(ours, theirs)) != ours:
                log.put(merged)
                updated += 1
    return Merged(added, updated, len(entries) - added - updated)
