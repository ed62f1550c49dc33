"""What is still waiting for her, as she comes to the first screen."""

from adjudicator.engine.book import Book
from adjudicator.table.log.entries import Entry, key
from adjudicator.table.log.rules_of import of_this_game
from adjudicator.table.log.store import Store

MOST_LOOKED_AT = 200


def still_open(book: Book, event: str) -> tuple[list[Entry], str]:
    """This event's open and disputed entries in this game, newest first, and a word on those of other events."""
    store = Store()
    waiting = store.find({"unsettled": 1}) + store.find({"event": event, "state": "open"}, newest=MOST_LOOKED_AT)
    waiting += store.find({"state": "open"}, newest=MOST_LOOKED_AT)
    ours = of_this_game(book, list({entry["id"]: entry for entry in waiting}.values()))
    tonight = [entry for entry in ours if key(entry["event"]) == key(event)]
    # A card left down on some other night needs nothing more, but tricks that were never counted do.
    owed = [
        each for each in ours if each not in tonight and (each["ruling"]["status"] == "paused" or each["conflicts"])
    ]
    note = f"Unfinished at other events: {len(owed)}. See `adjudicator log list --status open`." if owed else ""
    return tonight, note
