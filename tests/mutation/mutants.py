"""Small wrong edits to a compiled decision."""

import re
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import product

from adjudicator.engine.amounts import counts_in, evaluate, formula
from adjudicator.engine.boxes import bits
from adjudicator.engine.citations import is_under

NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
UNITS = "trick|point|matchpoint|IMP|minute|hour|day|counter|stake|board|victory point"
AMOUNT_IN_WORDS = re.compile(rf"\b(\d+(?=%)|(?:\d+|{'|'.join(NUMBERS)})(?= (?:{UNITS})s?\b))", re.IGNORECASE)


@dataclass
class Mutant:
    kind: str
    position: int  # of the edited rule
    edit: str
    rules: list
    # An edit to what a rule says shows only where the rule wins, and there only within these boxes.
    shows: list = field(default_factory=list)


def _with(rules, position, **changes):
    return [{**rule, **changes} if index == position else rule for index, rule in enumerate(rules)]


def _replaced(items, position, *new):
    return [*items[:position], *new, *items[position + 1 :]]


def _conditions(book, rules, position):
    when = rules[position]["when"]

    def mutant(kind, edit, index, *boxes):
        return Mutant(kind, position, edit, _with(rules, position, when=_replaced(when, index, *boxes)))

    for index, box in enumerate(when):
        tests = {fact: f"{fact}: {', '.join(book.allowed(fact, mask))}" for fact, mask in box.items()}
        if len(when) > 1:
            yield mutant("drop", f"drop the alternative {{{'; '.join(tests.values())}}}", index)
        for fact, mask in box.items():
            yield mutant("drop", f"drop {tests[fact]}", index, {name: box[name] for name in box if name != fact})
            if others := book.full[fact] & ~mask:
                yield mutant("flip", f"flip {tests[fact]}", index, box | {fact: others})
            if book.facts[fact]["type"] == "count":
                for wider in {(mask | mask << 1) & book.full[fact], mask | mask >> 1} - {mask}:
                    edit = f"stretch {tests[fact]} to take in {book.allowed(fact, wider & ~mask)[0]}"
                    yield mutant("amount", edit, index, box | {fact: wider})


def _overrides(rules, position):
    """The compiled ranking is transitive, so an override is taken out of its reduction, which is then closed again."""
    direct = {
        index: set(rule["overridden_by"]).difference(
            *(rules[above]["overridden_by"] for above in rule["overridden_by"])
        )
        for index, rule in enumerate(rules)
    }
    beaten = dict.fromkeys(rules[index]["outcome"] for index in direct if position in direct[index])
    for outcome in beaten:
        above = {
            index: over - {position} if rules[index]["outcome"] == outcome else over for index, over in direct.items()
        }
        for index in TopologicalSorter(above).static_order():
            above[index] = above[index].union(*(above[other] for other in above[index]))
        ranked = [{**rule, "overridden_by": sorted(above[index])} for index, rule in enumerate(rules)]
        yield Mutant("override", position, f"stop overriding {outcome}", ranked)


def _one_more(amount):
    """The amount with each of its numbers in turn raised by one."""
    if isinstance(amount, int):
        yield amount + 1
    elif isinstance(amount, list):
        for side in (1, 2):
            yield from (_replaced(amount, side, raised) for raised in _one_more(amount[side]))


def _where_unequal(book, amount, other):
    facts = counts_in(amount)
    settings = book.point(book.parameters)
    values = (bits(settings.get(fact) or book.full[fact]) for fact in facts)
    boxes = (dict(zip(facts, masks, strict=True)) for masks in product(*values))
    tables = ((box, {fact: int(book.allowed(fact, bit)[0]) for fact, bit in box.items()}) for box in boxes)
    return [box for box, counts in tables if evaluate(amount, counts) != evaluate(other, counts)]


def _amounts(book, rules, position):
    rule = rules[position]
    for index, line in enumerate(rule["lines"]):

        def edited(amounts, index=index, line=line, **changes):
            return _with(rules, position, amounts=amounts, lines=_replaced(rule["lines"], index, line | changes))

        for place, penalty in enumerate(line["penalty"]):
            for name, amount in penalty["amounts"].items():
                for raised in list(_one_more(amount)) or [["+", amount, 1]]:
                    wrong = penalty | {"amounts": penalty["amounts"] | {name: raised}}
                    amounts = [raised if each == amount else each for each in rule["amounts"]]
                    mutated = edited(amounts, penalty=_replaced(line["penalty"], place, wrong))
                    edit = f"{name}: {formula(amount)} becomes {formula(raised)}"
                    yield Mutant("amount", position, edit, mutated, _where_unequal(book, amount, raised))
        for found in AMOUNT_IN_WORDS.finditer(line["text"]):
            text = f"{line['text'][: found.start()]}99{line['text'][found.end() :]}"
            edit = f'change the number in "{" ".join(line["text"][found.start() :].split()[:2])}"'
            yield Mutant("amount", position, edit, edited(rule["amounts"], text=text), [{}])


def _neighbour(book, law, cited):
    """The nearest other provision, as a slip of the pen would give."""
    order = list(book.provisions)
    start = order.index(law)
    nearest = (
        order[at] for step in range(1, len(order)) for at in (start + step, start - step) if 0 <= at < len(order)
    )
    return next(
        other for other in nearest if other not in cited and not is_under(other, law) and not is_under(law, other)
    )


def _citations(book, rules, position):
    rule = rules[position]
    for law in rule["laws"]:
        wrong = _neighbour(book, law, rule["laws"])

        def swapped(laws, law=law, wrong=wrong):
            return [wrong if each == law else each for each in laws]

        lines = [line | {"laws": swapped(line["laws"])} for line in rule["lines"]]
        mutated = _with(rules, position, laws=swapped(rule["laws"]), lines=lines)
        yield Mutant("citation", position, f"cite {wrong} for {law}", mutated, [{}])


def mutants(book, rules, position):
    yield from _conditions(book, rules, position)
    yield from _overrides(rules, position)
    yield from _amounts(book, rules, position)
    yield from _citations(book, rules, position)
