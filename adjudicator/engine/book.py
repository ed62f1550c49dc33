"""A compiled law code, with the look-ups that are worked out on first use."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any

from adjudicator.engine.boxes import Box
from adjudicator.engine.errors import fold, resolve
from adjudicator.engine.records import Compiled, Fact, Impossible, Rule

SEATS = ("north", "east", "south", "west")  # clockwise


def fact_of(key: str) -> str:
    """The fact behind `SCOPE.FACT`."""
    return key.rpartition(".")[2]


class _FullMasks(dict[str, int]):
    def __init__(self, facts: Mapping[str, Fact]) -> None:
        self.facts = facts

    def __missing__(self, key: str) -> int:
        self[key] = (1 << len(self.facts[fact_of(key)]["choices"])) - 1
        return self[key]


class Book:
    """A law code, ready for `decide`. Get one from `adjudicator.load`."""

    def __init__(self, compiled: Compiled, folders: list[Path]) -> None:
        self.folders = folders  # from the base code to this one
        self.folder = folders[-1]
        self.compiled = compiled
        self.id = compiled["id"]
        self.title = compiled["title"]
        self.provisions = compiled["provisions"]
        self.irregularities = compiled["irregularities"]
        self.facts = compiled["facts"]
        self.decisions = compiled["decisions"]
        self.parameters = MappingProxyType(compiled["parameters"])  # what is remembered below depends on them
        self.full: Mapping[str, int] = _FullMasks(self.facts)
        self.memo: dict[object, Any] = {}  # results that depend on the book alone
        self._bits: dict[tuple[str, str], int] = {}
        self._askable: dict[str, list[str]] = {}
        self._linked: dict[tuple[tuple[str, ...], frozenset[str]], list[Impossible]] = {}
        self._reach: dict[str, list[str]] = {}

    def __repr__(self) -> str:
        return f"<Book {self.id}>"

    def locate(self, place: str) -> str:
        """A record's `code/file:line` as a path."""
        code, _, rest = place.partition("/")
        return str(self.folders[self.compiled["chain"].index(code)] / rest)

    def values(self, key: str) -> list[str]:
        return list(self.facts[fact_of(key)]["choices"])

    def point(self, answers: Mapping[str, str]) -> Box:
        for key, value in [answer for answer in answers.items() if answer not in self._bits]:
            self._bits[key, value] = 1 << self.values(key).index(value)
        return {answer[0]: self._bits[answer] for answer in answers.items()}

    def allowed(self, key: str, mask: int) -> list[str]:
        return [value for position, value in enumerate(self.values(key)) if mask >> position & 1]

    @cached_property
    def irregularity_names(self) -> dict[str, str]:
        aliases = {fold(alias): name for name, entry in self.irregularities.items() for alias in entry["aliases"]}
        return aliases | {name: name for name in self.irregularities}

    def irregularity(self, typed: str) -> str:
        """The id for a typed name or alias."""
        hint = "`adjudicator irregularities` lists them."
        return (
            typed
            if typed in self.irregularities
            else resolve(typed, self.irregularity_names, f"irregularity in {self.id}", hint)
        )

    @property
    def rules(self) -> list[Rule]:
        return [rule for decision in self.decisions.values() for rule in decision["rules"]]

    @cached_property
    def scopes(self) -> set[str]:
        return {call["scope"] for rule in self.rules for call in rule["then"] if call["scope"]}

    @cached_property
    def _impossible_by_fact(self) -> dict[str, list[int]]:
        index: dict[str, list[int]] = {}
        for position, impossible in enumerate(self.compiled["impossible"]):
            for fact in impossible["box"]:
                index.setdefault(fact, []).append(position)
        return index

    def is_linked(self, key: str) -> bool:
        return fact_of(key) in self._impossible_by_fact

    def linked(self, facts: Iterable[str], known: Iterable[str] | None = None) -> list[Impossible]:
        """The impossible combinations that bear on these facts, directly or through others, nearest first.

        Given the only other facts that are `known`, those that an open fact can always escape are left out.
        """
        start = tuple(fact for fact in facts if fact in self._impossible_by_fact)
        idle = frozenset() if known is None else self.yielding.difference(start, known)
        if (start, idle) not in self._linked:
            found: dict[int, Impossible] = {}
            queue = list(start)
            for fact in queue:
                for position in self._impossible_by_fact[fact]:
                    if position not in found and idle.isdisjoint(self.compiled["impossible"][position]["box"]):
                        found[position] = self.compiled["impossible"][position]
                        queue += [other for other in found[position]["box"] if other not in queue]
            self._linked[start, idle] = list(found.values())
        return self._linked[start, idle]

    @cached_property
    def yielding(self) -> frozenset[str]:
        return frozenset(name for name in self._impossible_by_fact if self.facts[name]["yielding"])

    def starts(self, irregularity: str) -> list[str]:
        """The decision that an irregularity starts from, and that of its late ruling."""
        late = self.compiled["late_rulings"].get(irregularity)
        own = self.irregularities[irregularity]["decision"]
        return [own, late["decision"]] if late and late["decision"] != own else [own]

    def reach(self, decision: str) -> list[str]:
        """A decision and all that it can lead to."""
        if decision not in self._reach:
            calls = [call for rule in self.decisions[decision]["rules"] for call in rule["then"]]
            later = [name for call in calls for name in self.reach(call["decision"])]
            self._reach[decision] = list(dict.fromkeys([decision, *later]))
        return self._reach[decision]

    def askable(self, decision: str) -> list[str]:
        """Every fact that a decision, or one that it leads to, may ask."""
        if decision not in self._askable:
            asked = (fact for name in self.reach(decision) for fact in self.decisions[name]["ask"])
            self._askable[decision] = [fact for fact in dict.fromkeys(asked) if fact not in self.parameters]
        return self._askable[decision]

    @cached_property
    def wording_facts(self) -> list[str]:
        return [name for name, fact in self.facts.items() if fact["type"] == "wording"]

    @cached_property
    def seat_facts(self) -> list[str]:
        return [name for name in self.wording_facts if tuple(self.facts[name]["choices"]) == SEATS]
