"""Everything in a code that rests on a commentary, a minute or a reading of ours, and not on the law's own words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from adjudicator.engine.book import Book
from adjudicator.engine.frame import Frame
from adjudicator.engine.lines import line_text


@dataclass(frozen=True)
class AdoptedReading:
    laws: list[str]
    authority: str
    text: str
    shown_in: Literal["law", "help", "ruling"]
    code: str  # the one, among a code and those that it extends, whose file holds it


def _found(book: Book) -> Iterator[AdoptedReading]:
    def code(place: str) -> str:
        return place.partition("/")[0]

    for citation, provision in book.provisions.items():
        for each in provision["readings"]:
            yield AdoptedReading([citation], each["authority"], each["text"], "law", code(provision["place"]))
    for name, decision in book.decisions.items():
        frame = Frame(book, {}, name)
        for fact in (book.facts[asked] for asked in decision["ask"]):
            if fact["authority"]:
                text = frame.word(fact["help"] or fact["ask"])
                yield AdoptedReading(fact["laws"], fact["authority"], text, "help", code(fact["place"]))
        for rule in decision["rules"]:
            for line in rule["lines"]:
                if line["authority"]:
                    # A line whose amounts vary is shown with the smallest counts, as an example.
                    text = line_text(frame, line, frame.shortlist.counts([rule])[:1])
                    yield AdoptedReading(line["laws"], line["authority"], text, "ruling", code(rule["place"]))


def readings(book: Book) -> list[AdoptedReading]:
    """Each once, in the order of the laws."""
    order = {citation: position for position, citation in enumerate(book.provisions)}
    once: dict[tuple[str, str], AdoptedReading] = {}
    for each in _found(book):
        once.setdefault((each.authority, each.text), each)
    return sorted(once.values(), key=lambda each: [order.get(law, 0) for law in each.laws[:1]])
