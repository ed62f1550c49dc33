"""Whether a mutant changes a ruling: the search for an interview that it rules otherwise."""

from collections import defaultdict

from adjudicator.engine.boxes import NotProvedError, meet
from adjudicator.engine.routes import Atlas, Climb, Region, by_site


def _exceptions(rules, position):
    return [box for other in rules[position]["overridden_by"] for box in rules[other]["when"]]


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


class Witnesses:
    def __init__(self, book):
        self.book, self.atlas = book, Atlas(book)
        entrances = by_site(entrance for name in book.irregularities for entrance in self.atlas.entrances(name))
        self.climb = Climb(entrances, lambda region: self.atlas.has_point(region, {}))
        self.sites = defaultdict(list)
        for site in self.atlas.sites.values():
            self.sites[site.frame.name].append(site)

    def _typed(self, route):
        point = self.atlas.point(route.region, {})
        tested = {*route.region.inside}.union(*route.region.outside)
        facts = (f"{key}={self.book.allowed(key, mask)[0]}" for key, mask in point.items() if key in tested)
        return " ".join([route.entrance.irregularity, *facts])

    def find(self, name, mutant):
        """An irregularity and facts on which the mutant rules otherwise, or None when it changes no ruling."""
        regions = [(boxes, outside) for boxes, outside in _regions(self.book.decisions[name]["rules"], mutant) if boxes]
        if regions and name == self.book.compiled["after_judgement"]:
            return "any ruling with a judgement in it"
        self.climb.climbs = 0
        try:
            for site in self.sites[name]:
                for boxes, outside in regions:
                    for box in site.as_typed(boxes):
                        for route in self.climb.routes(site, Region(box, site.as_typed(outside))):
                            return self._typed(route)
        except NotProvedError:
            return "too many routes to search, so it is counted"
        return None
