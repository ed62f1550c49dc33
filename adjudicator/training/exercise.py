"""One story with its ruling, the wrong rulings to set beside it, and what to learn from it."""

import re
from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.citations import find_citation, law_of
from adjudicator.engine.frame import Frame
from adjudicator.engine.step import Line, Step
from adjudicator.training.bank import Bank, Incident
from adjudicator.training.rulings import (
    Neighbour,
    attainable,
    effects_of,
    heart,
    key_line,
    neighbours,
    with_nothing_special,
)
from adjudicator.training.scenes import Props, Telling, tell

WRONG_CHOICES = 3
MOST_NEIGHBOURS = 6


class Option(NamedTuple):
    text: str
    laws: list[str]
    why_wrong: str = ""  # empty for the right ruling


def _words(lines: list[Line]) -> str:
    return " ".join(line.say for line in lines)


class Exercise:
    def __init__(self, book: Book, bank: Bank, incident: Incident, dice: Random) -> None:
        self.book = book
        self.bank = bank
        self.incident = incident
        self.dice = dice
        telling = Telling(incident["story"], "", incident["facts"])
        if incident["scene"]:
            telling = tell(bank["scenes"][incident["scene"]], incident["ways"], Props(bank["props"], dice))
        self.step = with_nothing_special(book, incident["irregularity"], telling.facts)
        self.key = key_line(book, self.step) or self.step.lines[0]
        self.call = telling.call or dice.choice(bank["calls"].get(incident["irregularity"], [""]))
        # A scene is written with plain evidence for each judgement. A case may be a close call, so it says how it went.
        judged = [each.text for each in self.step.answers if book.facts[fact_of(each.fact)]["by"] == "director"]
        findings = [] if incident["scene"] else judged
        self.story = telling.story + "".join(f" You judge: {text.rstrip('.')}." for text in findings)
        self.is_given_away = bool(findings)
        lines = heart(book, self.step)
        self.right = Option(_words(lines), [line.laws[0] for line in lines])
        self._neighbours = neighbours(book, self.step, Random(dice.random()))
        self._met: list[Neighbour] = []

    def neighbours(self) -> Iterator[Neighbour]:
        for position in range(MOST_NEIGHBOURS):
            if position == len(self._met):
                if (found := next(self._neighbours, None)) is None:
                    return
                self._met.append(found)
            yield self._met[position]

    @cached_property
    def _attainable(self) -> set[str] | None:
        return attainable(self.book, self.step)

    def false_lines(self, other: Step) -> list[Line]:
        """The heart of another ruling, if it is certainly wrong here. Words alone never show that: effects must."""
        lines = heart(self.book, other)
        said = {line.say for line in self.step.lines}
        if not lines or all(line.say in said for line in lines):
            return []
        if {line.say for line in heart(self.book, self.step)} <= {line.say for line in other.lines}:
            return []  # it says all that the right ruling says
        if all("adjust-score" in (effect.kind for effect in each.effects) for each in (self.step, other)):
            return []  # two ways of adjusting a score overlap too much
        entry = self.book.irregularities[self.step.irregularity]
        nearby = {law_of(self.book, law) for law in self.step.laws + entry["laws"]}
        if any(
            law_of(self.book, line.laws[0]) not in nearby for line in lines if line.say not in said and not line.effects
        ):
            return []  # a ruling on some other matter would fool nobody
        theirs, ours = effects_of(other), effects_of(self.step)
        beyond = {effect.kind for effect in other.effects if effect not in self.step.effects}
        if ours and ours <= theirs and beyond == {"cancel-call"}:
            return []  # it only adds that a call which the story never made is cancelled
        if theirs:
            return lines if self._attainable is not None and theirs.keys() - self._attainable else []
        return lines if ours and other.status == "ruling" and any(map(self._rivals, lines)) else []

    def _rivals(self, line: Line) -> bool:
        """Whether a line comes from the decision that gave the key line, and so denies it."""
        rules = ({rule["id"] for rule in decision["rules"]} for decision in self.book.decisions.values())
        return line.rule != self.key.rule and any({line.rule, self.key.rule} <= ids for ids in rules)

    def _with_names(self, text: str) -> str:
        """A myth that said "the offender" beside choices that say "West" would give itself away."""
        frame = Frame(self.book, self.step.facts, self.book.irregularities[self.step.irregularity]["decision"])
        named = {name["plain"].lower(): frame.words_for(role) for role, name in self.book.compiled["names"].items()}
        for words in sorted(named, key=len, reverse=True):
            # A bare word such as "dummy" may mean the hand and not the player.
            if " " in words and named[words].lower() != words:
                text = re.sub(rf"(?i)\b{re.escape(words)}\b", named[words].replace("\\", ""), text)
        return re.sub(r"(^|\. )[a-z]", lambda start: start[0].upper(), text)

    def myths(self, rules: list[str]) -> list[Option]:
        myths = [myth for rule in rules for myth in self.bank["myths"].get(rule, [])]
        return [
            Option(self._with_names(myth["say"]), self.key.laws, myth["why"])
            for myth in self.dice.sample(myths, len(myths))
        ]

    @cached_property
    def wrong(self) -> list[Option]:
        """One myth if there is one, then neighbouring rulings that differ from each other too, then more myths."""
        myths = self.myths([self.key.rule]) or self.myths(self.step.rules)
        found = {option.text: option for option in myths[:1]}
        outcomes = []
        for neighbour in self.neighbours():
            lines = self.false_lines(neighbour.step)
            if lines and effects_of(neighbour.step) not in outcomes:
                outcomes.append(effects_of(neighbour.step))
                why = f"That would need another fact: {neighbour.instead.text.rstrip('.')}."
                found.setdefault(_words(lines), Option(_words(lines), lines[-1].laws, why))
            if len(found) == WRONG_CHOICES:
                break
        return list((found | {option.text: option for option in myths}).values())[:WRONG_CHOICES]

    @cached_property
    def options(self) -> list[Option]:
        """Empty when no ruling is certainly wrong. The learner then only names the law."""
        return self.dice.sample([self.right, *self.wrong], len(self.wrong) + 1) if self.wrong else []

    def is_the_law(self, typed: str) -> bool:
        """The number of the deciding law is enough, and so is any provision that the ruling cites."""
        citation = find_citation(self.book, typed)
        deciding = {law_of(self.book, law) for line in heart(self.book, self.step) for law in line.laws}
        return citation is not None and (law_of(self.book, citation) in deciding or citation in self.step.laws)

    def turning_point(self) -> tuple[Neighbour, list[Line]] | None:
        """The nearest fact that changes the ruling, with the lines that it would have brought."""
        said = {line.say for line in self.step.lines}
        changed = [
            (each, [line for line in heart(self.book, each.step) if line.say not in said]) for each in self.neighbours()
        ]
        changed.sort(key=lambda pair: effects_of(pair[0].step) == effects_of(self.step))
        return next((pair for pair in changed if pair[1]), None)
