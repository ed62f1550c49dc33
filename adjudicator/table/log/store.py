"""The log in SQLite. Every change is one transaction, on disk before it is acknowledged."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar

from adjudicator.engine.errors import InputError
from adjudicator.rulebook.folders import log_path
from adjudicator.rulebook.writing import write_whole
from adjudicator.table.log.entries import Entry, key
from adjudicator.table.log.first_release import carried_over
from adjudicator.table.log.records import Changes, Record, differing, fold, record_after

PATIENCE = 3.0  # seconds to wait for another process's lock

_COLUMNS = {"id": "id", "uid": "uid", "event": "event", "table": "table_name", "board": "board", "state": "state"}
_COLUMNS["unsettled"] = "unsettled"

Wanted = Mapping[str, str | int]


class LogError(InputError):
    """The log cannot be used. A ruling goes on without it."""


def _parsed(text: str, what: str) -> Any:
    with suppress(ValueError, TypeError):
        if isinstance(document := json.loads(text), dict):
            return document
    raise sqlite3.DatabaseError(f"{what} is damaged")


class Transaction:
    """`records` is the log. `entries` holds their folds, so that it can be searched quickly."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def find(self, wanted: Wanted, *, newest: int | None = None) -> list[Entry]:
        """In the order of their numbers, or the few most recently given, newest first."""
        tests = " AND ".join(f"{_COLUMNS[name]} = ?" for name in wanted) or "1"
        order = "id" if newest is None else f"time DESC LIMIT {int(newest)}"
        values = [key(value) if isinstance(value, str) and name != "uid" else value for name, value in wanted.items()]
        rows = self.connection.execute(f"SELECT id, entry FROM entries WHERE {tests} ORDER BY {order}", values)
        return [_parsed(text, f"entry {number}") | {"id": number} for number, text in rows]

    def records_of(self, uid: str) -> list[Record]:
        rows = self.connection.execute("SELECT record FROM records WHERE entry = ? ORDER BY id", [uid])
        return [_parsed(text, f"a record of entry {uid}") for (text,) in rows]

    def add(self, records: Iterable[Record]) -> dict[str, Entry]:
        """Returns the entries that gained a record, by uid."""
        changed = {}
        for record in records:
            row = (record["entry"], record["id"], json.dumps(record))
            if self.connection.execute("INSERT OR IGNORE INTO records VALUES (?, ?, ?)", row).rowcount:
                changed[record["entry"]] = True
        return {uid: self._refold(uid) for uid in changed}

    def _refold(self, uid: str) -> Entry:
        entry = fold(self.records_of(uid))
        place = (key(entry["event"]), key(entry["table"]), key(entry["board"]))
        unsettled = bool(entry["conflicts"]) and entry["state"] != "void"
        cursor = self.connection.execute(
            "INSERT OR REPLACE INTO entries VALUES ((SELECT id FROM entries WHERE uid = ?), ?, ?, ?, ?, ?, ?, ?, ?)",
            (uid, uid, *place, entry["state"], json.dumps(entry), entry["time"], unsettled),
        )
        return {**entry, "id": cursor.lastrowid or 0}


def _carry_over(log: Transaction) -> None:
    try:
        records = [carried_over(entry) for entry in log.find({})]
    except KeyError as error:
        raise sqlite3.DatabaseError(f"an entry has no {error}") from None
    log.add(records)


# The schema's version is the number of these that have run. Add to the end, and never edit one that is released.
MIGRATIONS: list[tuple[str | Callable[[Transaction], None], ...]] = [
    (
        "CREATE TABLE entries (id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, event TEXT NOT NULL,"
        " table_name TEXT NOT NULL, board TEXT NOT NULL, state TEXT NOT NULL, entry TEXT NOT NULL)",
        "CREATE INDEX by_state ON entries (state)",
        "CREATE INDEX by_place ON entries (event, table_name, board)",
    ),
    (
        "CREATE TABLE records (entry TEXT NOT NULL, id TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (entry, id))",
        "ALTER TABLE entries ADD COLUMN time TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE entries ADD COLUMN unsettled INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX by_time ON entries (time)",
        "CREATE INDEX by_unsettled ON entries (unsettled) WHERE unsettled = 1",
        _carry_over,
    ),
]


class Store:
    waited_in_vain: ClassVar[set[Path]] = set()  # she waits for a locked log once, and not at every answer

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or log_path()
        self.aside = self.path.with_name(f"{self.path.stem}-waiting")

    def _migrate(self, log: Transaction) -> None:
        connection = log.connection

        def version() -> int:
            found: int = connection.execute("PRAGMA user_version").fetchone()[0]
            if not 0 <= found <= len(MIGRATIONS):
                raise LogError(f"{self.path} is from a newer release (version {found}). It is left as it is.")
            return found

        if version() < len(MIGRATIONS):
            connection.execute("BEGIN IMMEDIATE")
            # Another process may have got there while this one waited for the lock.
            for step in (step for steps in MIGRATIONS[version() :] for step in steps):
                connection.execute(step) if isinstance(step, str) else step(log)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            connection.execute("COMMIT")

    def _take_in(self, log: Transaction, waiting: list[Path]) -> None:
        for path in waiting:
            with suppress(FileNotFoundError):  # another process has taken it
                log.add(_parsed(path.read_text(encoding="utf-8"), str(path))["records"])

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[Transaction]:
        """Closing without the commit rolls everything back."""
        try:
            waiting = sorted(self.aside.glob("*.json"), key=lambda path: path.name)
            if writing:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            patience = 0 if self.path in self.waited_in_vain else PATIENCE
            with closing(sqlite3.connect(self.path, timeout=patience, isolation_level=None)) as connection:
                log = Transaction(connection)
                self._migrate(log)
                connection.execute("BEGIN IMMEDIATE" if writing or waiting else "BEGIN")
                self._take_in(log, waiting)
                yield log
                connection.execute("COMMIT")
            for path in waiting:
                path.unlink(missing_ok=True)
        except (sqlite3.Error, OSError) as error:
            self.waited_in_vain.add(self.path)
            cause = error.strerror if isinstance(error, OSError) else error
            raise LogError(f"The log at {self.path} cannot be used: {cause}.") from None
        if writing:
            self.waited_in_vain.discard(self.path)

    def set_aside(self, records: list[Record]) -> None:
        """Keep records beside a log that cannot take them now. It takes them in when it is next opened."""
        name = f"{records[-1]['time'].replace(':', '')}-{records[-1]['id']}.json"
        write_whole({self.aside / name: json.dumps({"records": records}).encode()})

    def find(self, wanted: Wanted, *, newest: int | None = None) -> list[Entry]:
        if not (os.path.exists(self.path) or os.path.exists(self.aside)):
            return []
        with self.transaction(writing=False) as log:
            return log.find(wanted, newest=newest)

    def get(self, number: int) -> Entry:
        if not (found := self.find({"id": number})):
            raise InputError(f"The log has no entry {number}. `adjudicator log list` shows them.")
        return found[0]

    def records_of(self, entries: list[Entry]) -> list[Record]:
        if not entries:
            return []
        with self.transaction(writing=False) as log:
            return [record for entry in entries for record in log.records_of(entry["uid"])]

    def add(self, records: Iterable[Record]) -> dict[str, Entry]:
        with self.transaction(writing=True) as log:
            return log.add(records)

    def change(self, number: int, edit: Callable[[Entry], Changes], why: str = "") -> Entry:
        """Read and write under one lock, so that two windows cannot undo each other's changes."""
        self.get(number)
        with self.transaction(writing=True) as log:
            (entry,) = log.find({"id": number})
            if not (changes := differing(entry, edit(entry), [each["field"] for each in entry["conflicts"]])):
                return entry
            return log.add([record_after(log.records_of(entry["uid"]), changes, why)])[entry["uid"]]
