"""The rules that an entry was given under, which may have changed or gone since."""

from contextlib import suppress
from pathlib import Path

from adjudicator.engine.book import Book
from adjudicator.engine.decide import decide
from adjudicator.engine.errors import InputError
from adjudicator.rulebook.folders import built_in_codes
from adjudicator.rulebook.loading import load
from adjudicator.table.log.entries import Entry, ruling_of, unsays


def laws_path(book: Book) -> str:
    folder: Path = book.folder.resolve()
    return book.id if built_in_codes().get(book.id) == folder else str(folder)


def code_of(entry: Entry, in_use: Book | None = None) -> Book | None:
    """One from a phone, another machine or a folder since moved may be the code in use here."""
    code = entry["ruling"]["code"]
    if in_use and in_use.id == code and entry["laws_path"] == laws_path(in_use):
        return in_use
    for laws in (entry["laws_path"] or None, in_use.folder if in_use else None):
        with suppress(InputError):
            if (book := load(laws)).id == code:
                return book
    return None


def of_this_game(book: Book, entries: list[Entry]) -> list[Entry]:
    """A game is a base code with all that extend it. An entry whose code has gone may be of any."""
    same = dict.fromkeys(book.compiled["chain"], True)
    for entry in entries:
        if entry["ruling"]["code"] not in same:
            other = code_of(entry, book)
            same[entry["ruling"]["code"]] = other is None or other.compiled["chain"][0] == book.compiled["chain"][0]
    return [entry for entry in entries if same[entry["ruling"]["code"]]]


def in_dispute(entry: Entry) -> bool:
    return any(conflict["field"] == "ruling" for conflict in entry["conflicts"])


def what_changed(entry: Entry, book: Book | None) -> str:
    """Why these rules cannot go on from what was read out, or nothing if they can."""
    old = entry["ruling"]
    if book is None:
        return f"The rules of {old['code']} are no longer here."
    with suppress(InputError):
        new = ruling_of(book, decide(book, old["irregularity"], old["facts"]))
        finished_alike = old["status"] != "ruling" or (new["status"] == "ruling" and not unsays(old, new))
        if finished_alike and not unsays(new, old):
            return ""
    return "The rule has changed since this was read out."


def facts_that_fit(entry: Entry, book: Book, given: dict[str, str]) -> dict[str, str]:
    """The entry's answers, less any that the code no longer has, with those given now."""
    old = entry["ruling"]
    irregularity = book.irregularity(old["irregularity"])
    kept: dict[str, str] = {}
    for fact, value in old["facts"].items():
        with suppress(InputError):
            kept |= decide(book, irregularity, {fact: value}).facts
    return kept | given
