"""A place in a code's files."""

from typing import NamedTuple

from adjudicator.rulebook.reader import Document, Trail


class Location(NamedTuple):
    """`location / "when"` goes one key in."""

    document: Document
    code: str
    trail: Trail = ()

    def __truediv__(self, key: str | int) -> "Location":
        return Location(self.document, self.code, (*self.trail, key))

    def __str__(self) -> str:
        return self.document.place(self.trail)

    def in_code(self) -> str:
        """`code/file:line`, for a compiled book that may be moved. `Book.locate` finds the file again."""
        return f"{self.code}/{self.document.path.name}:{self.document.line(self.trail)}"
