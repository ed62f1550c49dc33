"""Where an interview may ask the facts that `impossible` ties to others."""

from adjudicator.engine.amounts import counts_in
from adjudicator.engine.routes import Atlas, Entrance, Region, Site, by_site


class Asked:
    def __init__(self, atlas: Atlas) -> None:
        book = self.book = atlas.book
        self._at: dict[Site, dict[str, list[Region]]] = {}
        self._within: dict[Site, set[str]] = {}
        self._known: dict[Site, set[str]] = {}
        lateness = [fact for box in book.compiled["late_call"]["when"] for fact in box]
        carried = {name: {*book.parameters, *book.wording_facts, *lateness} for name in book.irregularities}
        for follow_up in (follow_up for rule in book.rules for follow_up in rule["follow_ups"]):
            carried[follow_up["irregularity"]].update(follow_up["facts"], follow_up["keep"])
        # What may be known at each entrance. A call can turn out to be late after any of its ordinary questions.
        self.opening: dict[Entrance, set[str]] = {}
        for name in book.irregularities:
            own, *late = atlas.entrances(name)
            self.opening[own] = {*carried[name], *own.region.inside}
            self.opening |= {each: {*carried[name], *each.region.inside, *self.within(own.site)} for each in late}
        self.entrances = by_site(self.opening)

    def at(self, site: Site) -> dict[str, list[Region]]:
        """Each fact that a site may ask, with where: while the answers before it leave a rule that tests it in play."""
        if site not in self._at:
            frame, ask = site.frame, site.frame.decision["ask"]
            screens = [self.book.facts[fact]["screen"] or position for position, fact in enumerate(ask)]
            turn = {frame.key(fact): screens.index(screen) for fact, screen in zip(ask, screens, strict=True)}
            found = self._at[site] = {}
            for rule in site.rules:
                counts = [frame.key(fact) for fact in counts_in(*rule["amounts"]) if fact not in frame.given]
                for box, beaten in site.wins[rule["id"]]:
                    for key in filter(self.book.is_linked, (*box, *counts)):
                        if key not in turn or key in self.book.parameters:
                            continue
                        earlier = {other for other in turn if turn[other] < turn[key]}
                        inside = {other: mask for other, mask in box.items() if other in earlier}
                        region = Region(inside, [each for each in beaten if each.keys() <= earlier])
                        if region not in found.setdefault(key, []):
                            found[key].append(region)
        return self._at[site]

    def within(self, site: Site) -> set[str]:
        """What a site, or one below it, may ask."""
        if site not in self._within:
            called = (called for calls in site.calls.values() for called in calls)
            self._within[site] = set(self.at(site)).union(*map(self.within, called))
        return self._within[site]

    def around(self, site: Site) -> set[str]:
        """What may be answered, by any route, in an interview that makes this call."""
        if site not in self._known:
            known = self._known[site] = set(self.within(site))
            known.update(*(self.opening[each] for each in self.entrances.get(site, ())))
            known.update(*(self.around(link.caller) for link in site.callers))
        return self._known[site]
