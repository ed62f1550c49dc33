"""The interview as a chart sees it: a closed decision is a pointer, and an open amount is its formula."""

import re
from collections.abc import Collection

from adjudicator.engine.amounts import formula
from adjudicator.engine.book import Book
from adjudicator.engine.frame import Frame
from adjudicator.engine.records import Amount, RuleLine
from adjudicator.engine.walk import Walk
from adjudicator.engine.wording import PLACEHOLDER
from adjudicator.lookup.charts.shapes import Entry

SHORTER_THAN_A_POINTER = 130  # characters


def _formula(amount: Amount, frame: Frame) -> str:
    """In words, with the counts that are known put in."""
    text = re.sub(
        r"[a-z][a-z0-9-]*\b(?!\()", lambda name: frame.value(name[0]) or name[0].replace("-", " "), formula(amount)
    )
    return text.replace("*", "x").replace("min(", "the least of (").replace("max(", "the most of (")


def _with_formulas(frame: Frame, line: RuleLine) -> str:
    amounts = {name: amount for penalty in line["penalty"] for name, amount in penalty["amounts"].items()}

    def replace(match: re.Match[str]) -> str:
        name = match[1].lower()
        if name not in amounts and name in frame.book.compiled["names"]:
            return match[0]
        return f"[{_formula(amounts.get(name, name), frame)}]" + (f" {match[2]}s" if match[2] else "")

    return frame.word(PLACEHOLDER.sub(replace, line["text"]))


def _pointer(frame: Frame, *, waits: bool) -> Entry:
    askable = frame.book.askable(frame.name)
    given = [frame.statement(fact, value).text for fact, value in frame.given.items() if fact in askable]
    names = frame.book.compiled["names"]
    swapped = [f"“{names[name]['plain']}” there is {frame.words_for(role)}" for name, role in frame.naming.items()]
    moment = frame.book.compiled["moments"].get(frame.wait)
    when = frame.word(moment["when"]) if moment else frame.wait
    when = when if waits else ""
    notes = "; ".join(given + swapped[:1])
    return Entry("link", f"{when and when + ': '}{frame.decision['title']}{notes and f' ({notes})'}", part=frame.name)


class ChartWalk(Walk):
    def __init__(self, book: Book, answers: dict[str, str], opened: Collection[str]) -> None:
        super().__init__(book, answers, answers)
        self.opened = opened
        self.entries: list[Entry] = []
        self.after_play: set[str] = set()  # the pointers that wait for a named moment
        self.stuck_in = ""

    def settle(self, frame: Frame, because: list[str]) -> bool:
        winners = frame.shortlist.winners
        words = sum(len(line["text"]) for rule in winners for line in rule["lines"])
        if frame.name not in self.opened and (not winners or words > SHORTER_THAN_A_POINTER):
            if frame.wait in self.book.compiled["moments"]:
                self.after_play.add(frame.name)
            self.entries.append(_pointer(frame, waits=frame.wait not in self.come_back))
            return True
        if not winners:
            self.stuck_in = frame.name
            return False
        lines, follow_ups = len(self.lines), len(self.follow_ups)
        if super().settle(frame, because):
            new = [(line.kind, line.say, line.laws, line.authority or "") for line in self.lines[lines:]]
        else:
            written = (line for rule in winners for line in rule["lines"])
            new = [(line["kind"], _with_formulas(frame, line), line["laws"], line["authority"]) for line in written]
            self.go_on(frame)
        new += [("later", f"{each.when}: {each.say}", each.laws, "") for each in self.follow_ups[follow_ups:]]
        self.entries += [Entry(kind, text, tuple(laws), authority) for kind, text, laws, authority in new]
        return True

    def close(self) -> None:
        """The closing words are a footnote: on every path they would keep branches from merging."""
