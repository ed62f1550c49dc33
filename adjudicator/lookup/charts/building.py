"""Choosing what goes on a chart."""

from collections.abc import Callable, Iterable

from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite, law_of
from adjudicator.engine.decide import decide_from
from adjudicator.engine.errors import InputError
from adjudicator.lookup.charts.growing import Grower, TooManyBranchesError
from adjudicator.lookup.charts.shapes import Chart, Node, nodes_from

PAGE = 10_000  # the most `Chart.size` that one page might hold
MOST_STEPS = 5_000
MOST_STEPS_ON_A_PAGE = 600
MOST_REFUSALS = 8

LINK_NOTE = "A box marked “chart: NAME” is drawn by: adjudicator chart --part NAME"


def _footnotes(book: Book, root: Node) -> list[str]:
    nodes = nodes_from(root)
    notes: list[str] = []
    closing = book.compiled["after_judgement"]
    if closing and any(node.question and node.question.by == "director" for node in nodes):
        lines = decide_from(book, closing, {}).lines
        notes += [f"After a judgement: {line.say} ({cite(book, line.laws)})" for line in lines]
    return notes + [LINK_NOTE] * any(entry.part for node in nodes for entry in node.entries)


def _deciding_laws(book: Book, decisions: Iterable[str]) -> set[str]:
    rules = (rule for name in decisions for rule in book.decisions[name]["rules"])
    return {law_of(book, rule["laws"][0]) for rule in rules if rule["laws"]}


def build_chart(book: Book, start: str, *, part: bool = False, fits: Callable[[Chart], bool] | None = None) -> Chart:
    """The first decision, then as many of the likeliest as fit a page. A chained law stays a pointer.

    `start` is an irregularity or, with `part`, a decision, whose special cases are then drawn too.
    """
    entry = None if part else book.irregularities[start]
    root = entry["decision"] if entry else start
    title = entry["title"] if entry else book.decisions[start]["title"]
    own = {law_of(book, law) for law in entry["laws"]} if entry else _deciding_laws(book, [root])

    def attempt(opened: frozenset[str], most_steps: int) -> tuple[Chart, list[str]]:
        grower = Grower(book, root, opened, root if part else "", most_steps)
        top = grower.grow(dict(entry["facts"]) if entry else {})
        likeliest = sorted(grower.pointers, key=lambda name: -grower.pointers[name])
        special = {name: list(items.values()) for name, items in grower.special_cases.items()}
        return Chart(title, book.title, special, _footnotes(book, top), top), likeliest

    def belongs(name: str) -> bool:
        return not own or not book.askable(name) or not own.isdisjoint(_deciding_laws(book, book.reach(name)))

    opened = frozenset([root])
    try:
        chart, pointers = attempt(opened, MOST_STEPS)
    except TooManyBranchesError:
        raise InputError(f"{title} has too many branches to draw. The interview asks them one by one.") from None
    refused: set[str] = set()
    while len(refused) < MOST_REFUSALS:
        name = next((name for name in pointers if name not in refused and belongs(name)), None)
        if name is None:
            break
        try:
            larger, still_pointers = attempt(opened | {name}, MOST_STEPS_ON_A_PAGE)
        except TooManyBranchesError:
            refused.add(name)
            continue
        if larger.size() <= PAGE and (fits is None or fits(larger)):
            chart, pointers, opened = larger, still_pointers, opened | {name}
        else:
            refused.add(name)
    return chart
