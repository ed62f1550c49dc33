"""The log in SQLite. Every change is one transaction, on disk before it is acknowledged."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from adjudicator.engine.errors import InputError
from adjudicator.rulebook.folders import home
from adjudicator.table.log.entries import Entry, now

PATIENCE = 8.0  # seconds to wait for another process's lock

# The schema's version is the number of these that have run. Add to the end, and never edit one that is released.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE entries (id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, event TEXT NOT NULL,"
        " table_name TEXT NOT NULL, board TEXT NOT NULL, state TEXT NOT NULL, entry TEXT NOT NULL)",
        "CREATE INDEX by_state ON entries (state)",
        "CREATE INDEX by_place ON entries (event, table_name, board)",
    ),
]

_COLUMNS = {"id": "id", "uid": "uid", "event": "event", "table": "table_name", "board": "board", "state": "state"}


class LogError(InputError):
    """The log cannot be used. A ruling goes on without it."""


def key(text: str) -> str:
    """Free text as it is compared: "Table 04 " is the same table as "table 4"."""
    words = text.encode(errors="replace").decode().casefold().split()
    return " ".join(word.lstrip("0") or "0" if word.isdecimal() else word for word in words)


class Transaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def find(self, wanted: Mapping[str, str | int], *, newest: int | None = None) -> Iterator[Entry]:
        """Oldest first, or the `newest` few, newest first."""
        tests = " AND ".join(f"{_COLUMNS[name]} = ?" for name in wanted) or "1"
        order = "id" if newest is None else f"id DESC LIMIT {int(newest)}"
        values = [key(value) if isinstance(value, str) and name != "uid" else value for name, value in wanted.items()]
        for number, text in self.connection.execute(
            f"SELECT id, entry FROM entries WHERE {tests} ORDER BY {order}", values
        ):
            try:
                entry: Entry = json.loads(text)
                entry["id"] = number
            except (ValueError, TypeError):
                raise sqlite3.DatabaseError(f"entry {number} is damaged") from None
            yield entry

    def put(self, entry: Entry) -> Entry:
        row = (
            entry["uid"],
            key(entry["event"]),
            key(entry["table"]),
            key(entry["board"]),
            entry["state"],
            json.dumps(entry),
        )
        cursor = self.connection.execute(
            "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", (entry["id"] or None, *row)
        )
        return {**entry, "id": cursor.lastrowid or 0}


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "log.sqlite3"

    def _migrate(self, connection: sqlite3.Connection) -> None:
        def version() -> int:
            found: int = connection.execute("PRAGMA user_version").fetchone()[0]
            if not 0 <= found <= len(MIGRATIONS):
                raise LogError(f"{self.path} is from a newer release (version {found}). It is left as it is.")
            return found

        if version() < len(MIGRATIONS):
            connection.execute("BEGIN IMMEDIATE")
            # Another process may have got there while this one waited for the lock.
            for statements in MIGRATIONS[version() :]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            connection.execute("COMMIT")

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[Transaction]:
        """Closing without the commit rolls everything back."""
        try:
            if writing:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=PATIENCE, isolation_level=None)) as connection:
                self._migrate(connection)
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield Transaction(connection)
                connection.execute("COMMIT")
        except (sqlite3.Error, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise LogError(f"The log at {self.path} cannot be used: {cause}.") from None

    def find(self, wanted: Mapping[str, str | int], *, newest: int | None = None) -> list[Entry]:
        if not os.path.exists(self.path):
            return []
        with self.transaction(writing=False) as log:
            return list(log.find(wanted, newest=newest))

    def get(self, number: int) -> Entry:
        if not (found := self.find({"id": number})):
            raise InputError(f"The log has no entry {number}. `adjudicator log list` shows them.")
        return found[0]

    def add(self, entry: Entry) -> Entry:
        with self.transaction(writing=True) as log:
            return log.put(entry)

    def change(self, number: int, edit: Callable[[Entry], Entry]) -> Entry:
        """Read and write under one lock, so that two windows cannot undo each other's changes."""
        self.get(number)
        with self.transaction(writing=True) as log:
            return log.put({**edit(next(log.find({"id": number}))), "updated": now()})
