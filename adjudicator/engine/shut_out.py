"""The proof that no call is denied an answer that it needs.

A call's `given` and `without` say that the table's answers to those facts are about something else. But `impossible`
still ties those answers to others. If that rules out an answer that the call asks for, the interview cannot offer it.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, product

from adjudicator.engine.answers import in_scopes, scope_of
from adjudicator.engine.asked import Asked
from adjudicator.engine.book import fact_of
from adjudicator.engine.boxes import Box, bits
from adjudicator.engine.consequences import consequences
from adjudicator.engine.routes import ANYWHERE, Atlas, Climb, Link, Passed, Region, Route, Site


@dataclass(frozen=True)
class ShutOut:
    irregularity: str
    decision: str
    caller: str  # the rule whose call sets the facts apart
    apart: list[str]
    key: str  # the answer that is shut out
    clash: list[str]  # the answers that rule it out
    facts: dict[str, str]  # a counterexample


class _Search:
    """For an interview that takes all the answers of a barred box but one, and then asks for that one."""

    def __init__(self, atlas: Atlas, asked: Asked, key: str, box: Box, apart: frozenset[str]) -> None:
        self.atlas, self.asked, self.box, self.apart = atlas, asked, box, apart
        self.others = {other: mask for other, mask in box.items() if other != key}
        self.key = key
        self.climb = Climb(asked.entrances, self.allows, self._leaves_open)
        self._supplies: dict[tuple[Link, str], bool] = {}
        self._supplied: dict[tuple[Site, str], bool] = {}

    @cached_property
    def culprits(self) -> list[str]:
        """The facts set apart by way of which the box is barred."""
        each_alone = [fact for fact in self.apart if self.atlas.has_point(ANYWHERE, self.box, frozenset([fact]))]
        return sorted(each_alone or self.apart)

    def allows(self, region: Region) -> bool:
        """She can come this way with the other answers, and on the call's own terms the last may be true."""
        return self.atlas.has_point(region, self.box, self.apart) and self.atlas.has_point(region, self.others)

    def example(self, region: Region) -> Box | None:
        """The box with one value for each of the other answers, such that both of those things are so."""
        for values in product(*map(bits, self.others.values())):
            taken = dict(zip(self.others, values, strict=True))
            if self.atlas.has_point(region, self.box | taken, self.apart) and self.atlas.has_point(region, taken):
                return self.box | taken
        return None

    def _leaves_open(self, link: Link) -> bool:
        """A rule that turns on the answer itself, and on whose own terms it is ruled out, has settled the point."""
        caller = link.caller
        turns_on_it = all(self.key in region.inside for region in caller.wins[link.rule])
        return not turns_on_it or self.atlas.has_point(ANYWHERE, self.box, caller.frame.apart)

    def _asking(self, site: Site, key: str, region: Region) -> Iterator[Region]:
        """The parts of a region in which a site, or one below it, asks a fact."""
        yield from filter(self.allows, region.parts(self.asked.at(site).get(key, [])))
        for rule in site.rules:
            for called in (called for called in site.calls[rule["id"]] if key in self.asked.within(called)):
                for part in filter(self.allows, region.parts(site.wins[rule["id"]])):
                    yield from self._asking(called, key, part)

    def _beside(self, link: Link, key: str, region: Region) -> Iterator[Region]:
        """The parts of a region in which a caller asks a fact, or another of its rule's calls does."""
        own = filter(self.allows, region.parts(self.asked.at(link.caller).get(key, [])))
        siblings = (called for called in link.caller.calls[link.rule] if called is not link.called)
        return chain(own, *(self._asking(called, key, region) for called in siblings))

    def _is_beside(self, link: Link, key: str) -> bool:
        if (link, key) not in self._supplies:
            self._supplies[link, key] = any(any(self._beside(link, key, each)) for each in link.caller.wins[link.rule])
        return self._supplies[link, key]

    def _is_above(self, site: Site, key: str) -> bool:
        """Whether a fact may be answered on the way to a site, taking each step alone."""
        if (site, key) not in self._supplied:
            doors = self.climb.entrances.get(site, [])
            self._supplied[site, key] = any(key in self.asked.opening[door] for door in doors) or any(
                self._is_beside(link, key) or self._is_above(link.caller, key) for link in self.climb.callers(site)
            )
        return self._supplied[site, key]

    def _answered(self, site: Site, route: Route, missing: list[str]) -> Route | None:
        """The route, narrowed to where these facts are asked too."""
        if not missing:
            return route if self.example(route.region) else None
        key, *rest = missing
        beside = (self._beside(link, key, route.region) for link in route.passed if self._is_beside(link, key))
        narrowed = (route._replace(region=part) for part in chain(self._asking(site, key, route.region), *beside))
        return next(filter(None, (self._answered(site, each, rest) for each in narrowed)), None)

    def route(self, site: Site, region: Region) -> Route | None:
        """A route to a site, within the region in which the site asks for the last answer."""
        elsewhere = [key for key in self.others if not any(self._asking(site, key, region))]

        def promising(above: Site, passed: Passed) -> bool:
            return all(
                self._is_above(above, key) or any(self._is_beside(link, key) for link in passed) for key in elsewhere
            )

        for route in self.climb.routes(site, region, promising):
            missing = [key for key in self.others if key not in self.asked.opening[route.entrance]]
            if found := self._answered(site, route, missing):
                return found
        return None


def _could_be_true(atlas: Atlas, asked: Asked, site: Site, key: str, box: Box) -> bool:
    """Whether an answer fits the facts that the call was given. If not, it is rightly left out."""
    frame = site.frame
    given = Region({frame.key(fact): bit for fact, bit in site.given.items()}, [])

    def fits(keys: list[str]) -> bool:
        return atlas.has_point(given, {each: box[each] for each in keys})

    others = [other for other in box if other != key and fact_of(other) not in frame.apart]
    if not fits(others):
        # They are about something else, unless this call asks them too, or speaks of those seats as they are.
        seen = {*asked.within(site), *(() if frame.naming else atlas.book.wording_facts)}
        others = [other for other in others if other in seen]
    return fits([key, *others]) or not fits([])


def _described(search: _Search, site: Site, route: Route) -> ShutOut:
    book, region = search.atlas.book, route.region
    point = search.atlas.point(region, search.example(region) or {}, search.apart) or {}
    shown = {*search.box, *region.inside}.union(*region.outside)
    facts = {name: book.allowed(name, mask)[0] for name, mask in point.items() if name in shown}
    first = next(link for link in route.passed if not link.called.frame.apart.isdisjoint(search.culprits))
    irregularity = route.entrance.irregularity
    return ShutOut(irregularity, site.frame.name, first.rule, search.culprits, search.key, [*search.others], facts)


def _suspects(atlas: Atlas, asked: Asked) -> Iterator[tuple[Site, _Search]]:
    """Each site, with each barred box that holds one of its answers and is barred only by way of a fact set apart."""
    book = atlas.book
    impossible = [entry for entry in book.compiled["impossible"] if not entry["seating"]]  # see misseated.py
    tied = {fact for entry in impossible if not entry["in_any_call"] for fact in entry["box"]}

    @cache
    def barred(scopes: frozenset[str]) -> dict[str, list[frozenset[tuple[str, int]]]]:
        holding = defaultdict(list)
        for box in consequences([box for box, _ in in_scopes(book, impossible, scopes)], book.full):
            for key in box:
                holding[key].append(frozenset(box.items()))
        return holding

    @cache
    def search_for(key: str, box: frozenset[tuple[str, int]], apart: frozenset[str]) -> _Search | None:
        search = _Search(atlas, asked, key, dict(sorted(box)), apart)
        return search if atlas.has_point(ANYWHERE, search.box, apart) and search.example(ANYWHERE) else None

    for site in atlas.sites.values():
        if (apart := site.frame.apart & tied) and asked.at(site):
            known = asked.around(site)
            holding = barred(frozenset(map(scope_of, known)))
            for key in asked.at(site):
                boxes = (box for box in holding[key] if all(fact in known for fact, _ in box))
                searches = filter(None, (search_for(key, box, apart) for box in boxes))
                yield from ((site, each) for each in searches if _could_be_true(atlas, asked, site, key, each.box))


def shut_out(atlas: Atlas, asked: Asked) -> list[ShutOut]:
    """One flaw for each answer and each fact that shuts it out. Raises `NotProvedError` past the search's limits."""
    found: dict[tuple[str, ...], ShutOut] = {}
    for site, search in _suspects(atlas, asked):
        kind = (fact_of(search.key), *search.culprits)
        routes = (search.route(site, region) for region in asked.at(site)[search.key])
        if kind not in found and (route := next(filter(None, routes), None)):
            found[kind] = _described(search, site, route)
    return list(found.values())
