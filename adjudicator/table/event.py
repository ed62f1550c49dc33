"""What holds for a whole event, such as its form of scoring, in `events.json`."""

import json
from collections.abc import Mapping
from pathlib import Path

from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError
from adjudicator.rulebook.folders import home
from adjudicator.rulebook.writing import write_whole
from adjudicator.table.log.entries import key

FORMAT = 1


def _path() -> Path:
    return home() / "events.json"


def _events() -> dict[str, dict[str, str]]:
    try:
        document = json.loads(_path().read_bytes())
        if document["format"] == FORMAT:
            return {name: dict(facts) for name, facts in document["events"].items()}
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise InputError(f"{_path()} is damaged, or from a newer release. Delete it, and you will be asked afresh.")


def event_facts(book: Book, event: str) -> dict[str, str]:
    held = _events().get(key(event), {})
    return {fact: held[fact] for fact in book.compiled["event"] if held.get(fact) in book.values(fact)}


def remember(book: Book, event: str, facts: Mapping[str, str]) -> None:
    """Keep those of the facts that hold for a whole event."""
    lasting = {fact: facts[fact] for fact in book.compiled["event"] if facts.get(fact) in book.values(fact)}
    if lasting and not lasting.items() <= (events := _events()).get(key(event), {}).items():
        events[key(event)] = events.get(key(event), {}) | lasting
        try:
            write_whole({_path(): json.dumps({"format": FORMAT, "events": events}, indent=1).encode()})
        except OSError as error:
            raise InputError(f"{_path()} cannot be written: {error.strerror}.") from None
