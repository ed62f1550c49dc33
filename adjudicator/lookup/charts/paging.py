"""Sharing a chart out among sheets. The first holds all of it or, failing that, the likeliest questions."""

from dataclasses import dataclass
from graphlib import TopologicalSorter

from adjudicator.engine.book import Book
from adjudicator.engine.citations import is_under
from adjudicator.lookup.charts.shapes import Chart, Entry, Node
from adjudicator.lookup.charts.sheet import Sheet, Signposts

SCALES = (1.3, 1.2, 1.1, 1.05, 1)
CAN_WAIT = 0.25  # what waits for a named moment, such as the end of play, can be looked up then
ANOTHER_LAW = 0.4
FURTHER_ON = 0.7

LOOK_IT_UP = "Use the adjudicator, or its own chart."
# Page numbers are not known yet, so these take as much room as the real words can.
ROOMIEST = Signposts(lambda _: "88", lambda _: "→ 188, page 88", lambda _: LOOK_IT_UP)


@dataclass(frozen=True)
class Plan:
    tops: list[Node]
    questions: set[Node]
    scale: float


def _next_verdicts(node: Node) -> list[Entry]:
    own = [entry for entry in node.entries if entry.kind == "verdict"]
    return own or [entry for to in {branch.to for branch in node.branches} for entry in _next_verdicts(to)]


def _likelihoods(book: Book, chart: Chart) -> dict[Node, float]:
    """Authors list the likeliest answer first, except for yes and no."""
    later_first = TopologicalSorter({node: [branch.to for branch in node.branches] for node in chart.nodes})
    moments = {f"{moment['when']}:" for moment in book.compiled["moments"].values()}
    share = dict.fromkeys(chart.nodes, 0.0) | {chart.root: 1.0}
    claims = {}
    for node in reversed([*later_first.static_order()]):
        laws = [law for entry in _next_verdicts(node) for law in entry.laws]
        at_home = not laws or any(is_under(law, own) for law in laws for own in chart.laws)
        claims[node] = share[node] * (1 if at_home else ANOTHER_LAW)
        waits = any(entry.kind == "wait" and entry.text in moments for entry in node.entries)
        for rank, branch in enumerate(node.branches):
            weight = FURTHER_ON / (1 + rank**2 / 4 * (len(node.branches) > 2)) if node.question else 1
            share[branch.to] += share[node] * weight * (CAN_WAIT if waits else 1)
    return claims


def plan_sheets(book: Book, chart: Chart, width: float, height: float) -> list[Plan]:
    def sheet(tops: list[Node], questions: set[Node]) -> Sheet:
        return Sheet(book, chart, tops, questions, ROOMIEST)

    def fits(tops: list[Node], questions: set[Node], scale: float = 1) -> bool:
        return sheet(tops, questions).draw(width / scale, height / scale) <= height / scale

    def plan(tops: list[Node], questions: set[Node]) -> Plan:
        """The type shrinks only for one question that is too long for a page by itself."""
        scale = next((each for each in SCALES if fits(tops, questions, each)), None)
        return Plan(tops, questions, scale or height / sheet(tops, questions).draw(width, height))

    def filled(tops: list[Node], questions: set[Node], refused: set[Node]) -> set[Node]:
        while candidates := [node for node in sheet(tops, questions).onward if node in left - refused]:
            node = max(candidates, key=likelihood.__getitem__)
            if fits(tops, questions | {node}):
                questions = questions | {node}
            else:
                refused.add(node)
        # A question whose every answer is on another sheet only costs her a second jump.
        onward = sheet(tops, questions).onward
        idle = {node for node in questions - {*tops} if all(branch.to in onward for branch in node.branches)}
        return filled(tops, questions - idle, refused | idle) if idle else questions

    left = {node for node in chart.nodes if node.question}
    if fits([chart.root], left):
        return [plan([chart.root], left)]
    likelihood = _likelihoods(book, chart)
    plans: list[Plan] = []
    waiting = [chart.root]
    while waiting:
        tops = waiting[:1]
        questions = filled(tops, left.intersection(tops), set())
        for top in waiting[1:]:
            if top not in questions and fits([*tops, top], questions | {top}):
                tops.append(top)
                questions = filled(tops, questions | {top}, set())
        plans.append(plan(tops, questions))
        left -= questions
        waiting = [node for node in dict.fromkeys([*waiting, *sheet(tops, questions).onward]) if node in left]
    return plans
