"""Whether a mutant changes a ruling: the search for an interview that it rules otherwise."""

from collections import deque
from dataclasses import dataclass

from adjudicator.engine.answers import in_scopes, key_in, scope_of
from adjudicator.engine.book import fact_of
from adjudicator.engine.boxes import find_point, meet, narrow

MOST_ROUTES = 150


@dataclass
class Route:
    """The answers that lead from an irregularity to a decision: those in one box and outside the others."""

    irregularity: str
    inside: dict
    outside: list
    scope: str
    given: dict


def _as_asked(book, route, boxes):
    return [
        {key_in(book, route.scope, fact): mask for fact, mask in box.items()}
        for box in narrow(boxes, book.point(route.given))
    ]


def _exceptions(rules, position):
    return [box for other in rules[position]["overridden_by"] for box in rules[other]["when"]]


def _point(book, inside, outside):
    keys = {*inside, *(key for box in outside for key in box)}
    impossible = in_scopes(book, book.linked(sorted(map(fact_of, keys))), map(scope_of, keys))
    return find_point(inside, outside + [box for box, _ in impossible], book.full)


def _onward(book, route, boxes, outside):
    """Each possible way to narrow a route to one of the boxes."""
    outside = route.outside + _as_asked(book, route, outside)
    for box in _as_asked(book, route, boxes):
        inside = meet(route.inside, box)
        if inside is not None and (point := _point(book, inside, outside)) is not None:
            yield inside, outside, point


def routes(book):
    """The ways into each decision. Past a limit, one that assumes nothing stands for the rest."""
    found = {name: [] for name in book.decisions}
    entries = book.irregularities.items()
    pending = deque((entry["decision"], Route(name, book.point(entry["facts"]), [], "", {})) for name, entry in entries)
    for name, late in book.compiled["late_rulings"].items():
        implied = book.point(book.irregularities[name]["facts"])
        pending += [(late["decision"], Route(name, implied | box, [], "", {})) for box in late["when"]]
    if closing := book.compiled["after_judgement"]:
        pending.append((closing, Route("any", {}, [], "", {})))
    while pending:
        name, route = pending.popleft()
        if len(found[name]) > MOST_ROUTES or route in found[name]:
            continue
        if len(found[name]) == MOST_ROUTES:
            route = Route("any", {}, [], "", {})
        found[name].append(route)
        rules = book.decisions[name]["rules"]
        for position, rule in enumerate(rules):
            ways = _onward(book, route, rule["when"], _exceptions(rules, position)) if rule["then"] else ()
            for inside, outside, _ in ways:
                for call in rule["then"]:
                    scope = ".".join(filter(None, (route.scope, call["scope"])))
                    onward = Route(route.irregularity, inside, outside, scope, route.given | call["given"])
                    pending.append((call["decision"], onward))
    return found


def _wins_only_under(rules, others, position):
    """Where a rule wins under one set of rules and not under the other, as boxes to be inside and outside."""
    when, beaten = rules[position]["when"], _exceptions(rules, position)
    other_when, other_beaten = others[position]["when"], _exceptions(others, position)
    if when != other_when:
        yield when, beaten + other_when
    new = [box for box in other_beaten if box not in beaten]
    yield [both for box in when for other in new if (both := meet(box, other)) is not None], beaten


def _regions(rules, mutant):
    if mutant.kind == "citation" or rules[mutant.position]["lines"] != mutant.rules[mutant.position]["lines"]:
        boxes = (meet(box, within) for box in rules[mutant.position]["when"] for within in mutant.shows)
        return [([box for box in boxes if box is not None], _exceptions(rules, mutant.position))]
    pairs = ((rules, mutant.rules), (mutant.rules, rules))
    return [region for pair in pairs for position in range(len(rules)) for region in _wins_only_under(*pair, position)]


def witness(book, ways_in, rules, mutant):
    """An irregularity and facts on which the mutant rules otherwise, or None when it changes no ruling."""
    regions = [(boxes, outside) for boxes, outside in _regions(rules, mutant) if boxes]
    for route in ways_in:
        for boxes, outside in regions:
            for inside, barred, point in _onward(book, route, boxes, outside):
                tested = {*inside, *(key for box in barred for key in box)}
                return route.irregularity, {key: book.allowed(key, point[key])[0] for key in point if key in tested}
    return None
