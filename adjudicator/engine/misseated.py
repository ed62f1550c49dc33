"""The proof that no call asks, of another player, a fact that `seating` ties to the offender's seat.

The geometry would be worked from the wrong seat, and a true answer could not be given.
"""

from collections import defaultdict
from collections.abc import Iterator

from adjudicator.engine.asked import Asked
from adjudicator.engine.book import SEATS, Book, fact_of
from adjudicator.engine.boxes import Box
from adjudicator.engine.frame import Frame
from adjudicator.engine.routes import Atlas


def _seats_away(book: Book, frame: Frame) -> int | None:
    """How far round the table the call's offender sits from the interview's, if that is known."""
    own, meant = (book.compiled["names"][role] for role in ("offender", frame.role("offender")))
    seat = meant["words"].get(SEATS[0], "").lower()
    return SEATS.index(seat) if meant["fact"] == own["fact"] not in frame.apart and seat in SEATS else None


def _holds_from(boxes: list[Box], seat_fact: str, away: int | None) -> bool:
    """Whether the seating is as true of that player, as "a defender" is of both."""
    if away is None:
        return False
    masks = [box[seat_fact] for box in boxes]
    return masks == [(mask << away | mask >> len(SEATS) - away) & (1 << len(SEATS)) - 1 for mask in masks]


def misseated(atlas: Atlas, asked: Asked) -> Iterator[tuple[str, str, str]]:
    """Each such decision and fact, with the rule whose call changed the player."""
    book = atlas.book
    seat_fact = book.compiled["names"]["offender"]["fact"] if "offender" in book.compiled["names"] else ""
    tied = defaultdict(list)
    for box in (
        entry["box"] for entry in book.compiled["impossible"] if entry["seating"] and seat_fact in entry["box"]
    ):
        for fact in box.keys() - set(book.seat_facts):
            tied[fact].append(box)
    for site in atlas.sites.values() if tied else ():
        away = _seats_away(book, site.frame)
        for fact in (fact for fact in map(fact_of, asked.at(site)) if fact in tied):
            if not _holds_from(tied[fact], seat_fact, away):
                link = site.callers[0]
                while _seats_away(book, link.caller.frame) != 0:
                    link = link.caller.callers[0]
                yield site.frame.name, fact, link.rule
