"""Routes: the answers that lead from an irregularity to a call.

There are too many to list, so one is sought by climbing from the call through its callers.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from adjudicator.engine.answers import in_scopes, scope_of
from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.boxes import Box, NotProvedError, drop_avoidable, find_point, meet, narrow
from adjudicator.engine.frame import Frame
from adjudicator.engine.records import Rule

MOST_SITES = 100_000
MOST_CLIMBS = 20_000


class Region(NamedTuple):
    """The answers that lie in one box and outside the others."""

    inside: Box
    outside: list[Box]

    def meet(self, other: Region) -> Region | None:
        inside = meet(self.inside, other.inside)
        if inside is None:
            return None
        return Region(inside, [box for box in self.outside + other.outside if meet(inside, box) is not None])

    def parts(self, others: Iterable[Region]) -> Iterator[Region]:
        """What this region shares with each of the others."""
        return filter(None, map(self.meet, others))


ANYWHERE = Region({}, [])


@dataclass(eq=False)
class Site:
    """A decision as it is called: calls that ask and decide alike share a site."""

    frame: Frame
    callers: list[Link] = field(default_factory=list)
    calls: dict[str, list[Site]] = field(default_factory=dict)  # by rule

    def as_typed(self, boxes: Iterable[Box]) -> list[Box]:
        """What conditions ask of the table, once the facts that the callers gave are put in."""
        return [{self.frame.key(fact): mask for fact, mask in box.items()} for box in narrow(boxes, self.given)]

    @cached_property
    def given(self) -> Box:
        return self.frame.book.point(self.frame.given)

    @cached_property
    def when(self) -> list[list[Box]]:
        return [self.as_typed(rule["when"]) for rule in self.frame.decision["rules"]]

    @cached_property
    def wins(self) -> dict[str, list[Region]]:
        """Where each rule wins. One that the given facts leave no chance is left out."""
        found = {}
        for rule, when in zip(self.frame.decision["rules"], self.when, strict=True):
            beaten = [box for other in rule["overridden_by"] for box in self.when[other]]
            if when and {} not in beaten:
                found[rule["id"]] = [Region(box, beaten) for box in when]
        return found

    @cached_property
    def rules(self) -> list[Rule]:
        return [rule for rule in self.frame.decision["rules"] if rule["id"] in self.wins]


class Link(NamedTuple):
    """One call: the rule that makes it, and the two sites."""

    caller: Site
    rule: str
    called: Site


Passed = tuple[Link, ...]  # first one first


@dataclass(frozen=True, eq=False)
class Entrance:
    irregularity: str
    site: Site
    region: Region


class Route(NamedTuple):
    entrance: Entrance
    region: Region
    passed: Passed


class Atlas:
    """Every site of a code. Parameters are left open, so what is shown holds however a club sets them."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.sites: dict[tuple[object, ...], Site] = {}
        self._linked = cache(book.is_linked)
        self._verdicts: dict[tuple[object, ...], bool] = {}
        self._bearing: dict[str, set[str]] = {}
        self._barred: dict[tuple[frozenset[str], frozenset[str]], list[Box]] = {}

    def _site(self, frame: Frame) -> Site:
        if frame.name not in self._bearing:
            asked = [*self.book.askable(frame.name), *self.book.parameters]
            self._bearing[frame.name] = {*asked, *(fact for entry in self.book.linked(asked) for fact in entry["box"])}
        bearing = self._bearing[frame.name]
        given = frozenset(item for item in frame.given.items() if item[0] in bearing)
        key = (frame.name, frame.scope, given, frame.without & bearing, bool(frame.naming), frame.role("offender"))
        if key not in self.sites:
            if len(self.sites) > MOST_SITES:
                raise NotProvedError
            site = self.sites[key] = Site(frame)
            for rule in site.rules:
                site.calls[rule["id"]] = [self._site(frame.call(call)) for call in rule["then"]]
                for called in site.calls[rule["id"]]:
                    called.callers.append(Link(site, rule["id"], called))
        return self.sites[key]

    def entrances(self, irregularity: str) -> list[Entrance]:
        """The way in to an irregularity's own decision, and then those to its late ruling."""
        entry, late = self.book.irregularities[irregularity], self.book.compiled["late_rulings"].get(irregularity)
        implied = self.book.point(entry["facts"])
        ways = [(entry["decision"], Region(implied, self.book.compiled["late_call"]["when"] if late else []))]
        if late:
            boxes = (meet(implied, box) for box in late["when"])
            ways += [(late["decision"], Region(box, [])) for box in boxes if box is not None]
        return [Entrance(irregularity, self._site(Frame(self.book, {}, name)), region) for name, region in ways]

    def point(self, region: Region, within: Box, ignoring: frozenset[str] = frozenset()) -> Box | None:
        """Possible answers in a region and a box. An `impossible` entry that names a fact in `ignoring` is let by."""
        book, inside = self.book, meet(region.inside, within)
        if inside is None:
            return None
        keys = frozenset(filter(book.is_linked, {*inside}.union(*region.outside)))
        if (keys, ignoring) not in self._barred:
            linked = book.linked(sorted(map(fact_of, keys)), ())
            linked = [entry for entry in linked if entry["in_any_call"] or ignoring.isdisjoint(entry["box"])]
            boxes = [box for box, _ in in_scopes(book, linked, map(scope_of, keys))]
            self._barred[keys, ignoring] = drop_avoidable(boxes, keys, book.full)
        return find_point(inside, region.outside + self._barred[keys, ignoring], book.full)

    def has_point(self, region: Region, within: Box, ignoring: frozenset[str] = frozenset()) -> bool:
        """Most of a route's conditions are met easily. What is left recurs, so its verdict is kept."""
        if (whole := region.meet(Region(within, []))) is None:
            return False
        inside, linked = whole.inside, self._linked
        outside = [{key: mask for key, mask in box.items() if inside.get(key, -1) & ~mask} for box in whole.outside]
        named: Box = {}
        for key, mask in (test for box in outside for test in box.items()):
            named[key] = named.get(key, 0) | mask
        escapes = {key for key in named if not linked(key) and inside.get(key, self.book.full[key]) & ~named[key]}
        outside = [box for box in outside if escapes.isdisjoint(box)]
        tested = set().union(*outside)
        inside = {key: mask for key, mask in inside.items() if key in tested or linked(key)}
        problem = (frozenset(inside.items()), frozenset(frozenset(box.items()) for box in outside), ignoring)
        if problem not in self._verdicts:
            self._verdicts[problem] = self.point(Region(inside, outside), {}, ignoring) is not None
        return self._verdicts[problem]


def below(sites: Iterable[Site]) -> Iterator[Site]:
    """These sites and all that they can lead to, nearest first."""
    found = dict.fromkeys(sites)
    queue = list(found)
    for site in queue:
        yield site
        for called in (called for calls in site.calls.values() for called in calls):
            if called not in found:
                found[called] = None
                queue.append(called)


def by_site(entrances: Iterable[Entrance]) -> dict[Site, list[Entrance]]:
    found: dict[Site, list[Entrance]] = {}
    for entrance in entrances:
        found.setdefault(entrance.site, []).append(entrance)
    return found


class Climb:
    """A search for routes from some entrances. Whatever region `allows` refuses, it must refuse every part of."""

    def __init__(
        self,
        entrances: Mapping[Site, list[Entrance]],
        allows: Callable[[Region], bool],
        usable: Callable[[Link], bool] = lambda _: True,
    ) -> None:
        self.entrances = entrances
        self.allows = allows
        self.usable = usable
        self.climbs = 0
        self._callers: dict[Site, list[Link]] = {}

    def callers(self, site: Site) -> list[Link]:
        """Those with a way to them on which each step, taken alone, is allowed. This cuts most dead ends short."""
        if site not in self._callers:
            self._callers[site] = [
                link
                for link in site.callers
                if self.usable(link)
                and self._is_open(link.caller)
                and any(map(self.allows, link.caller.wins[link.rule]))
            ]
        return self._callers[site]

    def _is_open(self, site: Site) -> bool:
        return bool(self.callers(site)) or any(self.allows(door.region) for door in self.entrances.get(site, ()))

    def routes(
        self,
        site: Site,
        region: Region,
        promising: Callable[[Site, Passed], bool] = lambda *_: True,
        passed: Passed = (),
    ) -> Iterator[Route]:
        """Each route to a site that lies within a region. No climb goes on from where it is not `promising`."""
        if not (promising(site, passed) and self.allows(region)):
            return
        self.climbs += 1
        if self.climbs > MOST_CLIMBS:
            raise NotProvedError
        for entrance in self.entrances.get(site, ()):
            if (whole := region.meet(entrance.region)) is not None and self.allows(whole):
                yield Route(entrance, whole, passed)
        for link in self.callers(site):
            for part in region.parts(link.caller.wins[link.rule]):
                yield from self.routes(link.caller, part, promising, (link, *passed))
