"""The proof that each decision has no gap, conflict or dead rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import Literal

from adjudicator.engine.book import Book
from adjudicator.engine.boxes import Box, NotProvedError, meet, narrow
from adjudicator.engine.shortlist import Shortlist

MOST_CONTEXTS = 2_000


@dataclass(frozen=True)
class Flaw:
    kind: Literal["gap", "conflict", "dead-rule", "not-proved"]
    decision: str
    rules: list[str]
    facts: dict[str, str]  # a counterexample, for a gap or a conflict


def contexts(book: Book) -> dict[str, list[dict[str, str]]]:
    """For each decision that an interview can reach, every set of facts that `given` can have fixed on the way."""
    found: dict[str, list[dict[str, str]]] = {}
    roots = [start for name in book.irregularities for start in book.starts(name)] + [book.compiled["after_judgement"]]
    pending: list[tuple[str, dict[str, str]]] = [(root, {}) for root in roots if root]
    bearing: dict[str, set[str]] = {}
    seen = set()
    while pending:
        name, given = pending.pop()
        if name not in bearing:
            asked = book.askable(name)
            bearing[name] = {*asked, *(fact for entry in book.linked(asked, ()) for fact in entry["box"])}
        given = {fact: value for fact, value in given.items() if fact in bearing[name]}
        context = (name, frozenset(given.items()))
        if context in seen or len(found.setdefault(name, [])) > MOST_CONTEXTS:
            continue
        seen.add(context)
        found[name].append(given)
        fixed = book.point(given)
        for rule in book.decisions[name]["rules"]:
            if narrow(rule["when"], fixed):
                pending += [(call["decision"], given | call["given"]) for call in rule["then"]]
    return found


def _example(shortlist: Shortlist, found: Box) -> dict[str, str]:
    book = shortlist.book
    masks = {fact: found.get(fact, book.full[fact]) for fact in shortlist.open_facts} | shortlist.known
    return {fact: book.allowed(fact, mask)[0] for fact, mask in masks.items()}


def _overlap(shortlist: Shortlist, one: int, other: int) -> Box | None:
    exceptions = shortlist.exceptions(one) + shortlist.exceptions(other)
    for box, other_box in product(shortlist.when[one], shortlist.when[other]):
        both = meet(box, other_box)
        if both is not None and (found := shortlist.point(both, exceptions)) is not None:
            return found
    return None


def _gaps_and_conflicts(name: str, shortlist: Shortlist) -> Iterator[Flaw]:
    rules = shortlist.rules
    gap = shortlist.point({}, [box for when in shortlist.when for box in when])
    if gap is not None:
        yield Flaw("gap", name, [], _example(shortlist, gap))
    for one, other in combinations(shortlist.contenders, 2):
        ranked = one in rules[other]["overridden_by"] or other in rules[one]["overridden_by"]
        if ranked or rules[one]["outcome"] == rules[other]["outcome"]:
            continue
        if (found := _overlap(shortlist, one, other)) is not None:
            yield Flaw("conflict", name, [rules[one]["id"], rules[other]["id"]], _example(shortlist, found))


def prove_decision(book: Book, name: str, givens: list[dict[str, str]]) -> list[Flaw]:
    """Parameters are left open, so the proof holds however a club sets them."""
    decision = book.decisions[name]
    linked = [entry["box"] for entry in book.linked(decision["ask"], ())]
    near = {*decision["ask"], *(fact for box in linked for fact in box)}
    distinct = {tuple(sorted(item for item in given.items() if item[0] in near)) for given in givens}
    flaws: dict[tuple[str, ...], Flaw] = {}
    alive: set[int] = set()
    try:
        if len(givens) > MOST_CONTEXTS:
            raise NotProvedError
        for given in map(dict, sorted(distinct)):
            impossible = [box for box in linked if given.keys().isdisjoint(box)]
            shortlist = Shortlist(book, decision, book.point(given), impossible)
            alive.update(shortlist.contenders)
            for flaw in _gaps_and_conflicts(name, shortlist):
                flaws.setdefault((flaw.kind, *flaw.rules), flaw)
    except NotProvedError:
        return [*flaws.values(), Flaw("not-proved", name, [], {})]
    dead = [rule["id"] for position, rule in enumerate(decision["rules"]) if position not in alive]
    return [*flaws.values(), *(Flaw("dead-rule", name, [rule], {}) for rule in dead)]


def prove(book: Book) -> list[Flaw]:
    """Calls form no cycle, so with no flaw in any decision every interview ends in exactly one ruling."""
    reached = contexts(book)
    return [flaw for name in book.decisions for flaw in prove_decision(book, name, reached.get(name, [{}]))]
