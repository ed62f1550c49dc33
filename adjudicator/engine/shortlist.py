"""One decision with some facts known: which rules can still win, and which facts can change that."""

from functools import cached_property
from itertools import combinations, product

from adjudicator.engine.amounts import counts_in, evaluate
from adjudicator.engine.book import Book
from adjudicator.engine.boxes import Box, bits, drop_avoidable, find_point, meet, narrow
from adjudicator.engine.records import Decision, Rule


class Shortlist:
    def __init__(self, book: Book, decision: Decision, known: Box, impossible: list[Box]) -> None:
        self.book = book
        self.rules = decision["rules"]
        self.known = known
        self.open_facts = [fact for fact in decision["ask"] if fact not in known]
        self.impossible = drop_avoidable(narrow(impossible, known), self.open_facts, book.full)
        self.when = [narrow(rule["when"], known) for rule in self.rules]
        self._decisive: dict[str, bool] = {}

    def point(self, inside: Box, outside: list[Box]) -> Box | None:
        """Possible answers that lie in one box and outside the others."""
        return find_point(inside, outside + self.impossible, self.book.full)

    def exceptions(self, position: int) -> list[Box]:
        return [box for other in self.rules[position]["overridden_by"] for box in self.when[other]]

    def wins_within(self, position: int, within: Box) -> bool:
        boxes = (meet(box, within) for box in self.when[position])
        return any(box is not None and self.point(box, self.exceptions(position)) is not None for box in boxes)

    @cached_property
    def contenders(self) -> list[int]:
        """The rules that win under some completion of the answers."""
        return [position for position in range(len(self.rules)) if self.wins_within(position, {})]

    @cached_property
    def winners(self) -> list[Rule]:
        """The rule, or the rules of one any-of group, known to win. Empty while that is open."""
        if len({self.rules[position]["outcome"] for position in self.contenders}) != 1:
            return []
        return [self.rules[position] for position in self.contenders if self.point({}, self.when[position]) is None]

    def possible(self, fact: str) -> list[int]:
        return [bit for bit in bits(self.book.full[fact]) if self.point({fact: bit}, []) is not None]

    def counts(self, rules: list[Rule], within: Box | None = None) -> list[dict[str, int]]:
        """Each possible set of values for the counts in these rules' amounts."""
        facts = counts_in(*(amount for rule in rules for amount in rule["amounts"]))
        fixed = self.known | (within or {})
        tables = []
        for masks in product(*(bits(fixed.get(fact, self.book.full[fact])) for fact in facts)):
            point = dict(zip(facts, masks, strict=True))
            if self.point(point, []) is not None:
                tables.append({fact: int(self.book.allowed(fact, bit)[0]) for fact, bit in point.items()})
        return tables

    def _amounts_turn_on(self, fact: str, rules: list[Rule]) -> bool:
        amounts = [amount for rule in rules for amount in rule["amounts"]]
        if fact not in counts_in(*amounts):
            return False
        seen: dict[tuple[int, ...], list[int]] = {}
        for counts in self.counts(rules):
            rest = tuple(value for name, value in counts.items() if name != fact)
            results = [evaluate(amount, counts) for amount in amounts]
            if seen.setdefault(rest, results) != results:
                return True
        return False

    @cached_property
    def settled(self) -> bool:
        """Whether every completion of the answers gives the same result."""
        amounts = [amount for rule in self.winners for amount in rule["amounts"]]
        if not amounts:
            return bool(self.winners)
        return len({tuple(evaluate(amount, counts) for amount in amounts) for counts in self.counts(self.winners)}) == 1

    def _winning_boxes(self, fact: str, bit: int) -> list[tuple[str, Box, list[Box]]]:
        value = {fact: bit}
        return [
            (self.rules[position]["outcome"], box, narrow(self.exceptions(position), value))
            for position in self.contenders
            for box in narrow(self.when[position], value)
        ]

    def _twin(self, fact: str) -> str:
        return fact if fact in self.open_facts else f"twin.{fact}"

    def can_change(self, fact: str) -> bool:
        """Whether two completions that differ only in this fact give different results."""
        if fact not in self._decisive:
            self._decisive[fact] = self._can_change(fact)
        return self._decisive[fact]

    def _can_change(self, fact: str) -> bool:
        if self.winners:
            return self._amounts_turn_on(fact, self.winners)
        # Values that no box tells apart need trying only once.
        boxes = [box for when in (*self.when, self.impossible) for box in when if fact in box]
        kinds = {tuple(bool(box[fact] & bit) for box in boxes): bit for bit in bits(self.book.full[fact])}
        sides = [(self._winning_boxes(fact, bit), narrow(self.impossible, {fact: bit})) for bit in kinds.values()]
        for (first, barred_first), (second, barred_second) in combinations(sides, 2):
            # A fact that this decision never asks may differ between the two completions.
            apart = [{self._twin(name): mask for name, mask in box.items()} for box in barred_second]
            for (outcome, box, beaten), (other_outcome, other_box, other_beaten) in product(first, second):
                both = meet(box, other_box) if outcome != other_outcome else None
                outside = [*beaten, *other_beaten, *barred_first, *apart]
                if both is not None and find_point(both, outside, self.book.full) is not None:
                    return True
        return False

    def in_contention(self, fact: str) -> bool:
        """Whether a rule that can still win, or an exception to one, turns on a fact that is still open."""
        if self.winners:
            tested = fact in counts_in(*(amount for rule in self.winners for amount in rule["amounts"]))
        else:
            boxes = (box for position in self.contenders for box in self.when[position] + self.exceptions(position))
            tested = any(fact in box for box in boxes)
        return tested and len(self.possible(fact)) > 1

    def may_matter(self, fact: str) -> bool:
        """A fact tied to another may change the result only along with it."""
        return self.can_change(fact) or (any(fact in box for box in self.impossible) and self.in_contention(fact))

    def next_fact(self, among: list[str]) -> str | None:
        """The first fact that can change the result or, where coupled facts leave none, that is still in play."""
        decisive = next((fact for fact in among if self.can_change(fact)), None)
        return decisive or next((fact for fact in among if self.in_contention(fact)), None)
