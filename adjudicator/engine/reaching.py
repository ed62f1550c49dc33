"""Whether some answers lead an interview to a provision."""

from collections.abc import Mapping

from adjudicator.engine.citations import is_under
from adjudicator.engine.records import Rule
from adjudicator.engine.routes import Atlas, Climb, below, by_site


def laws_of(rule: Rule) -> list[str]:
    return rule["laws"] + [law for follow_up in rule["follow_ups"] for law in follow_up["laws"]]


def can_cite(atlas: Atlas, irregularity: str, answers: Mapping[str, str], law: str) -> bool:
    """Whether a ruling on these answers and some more cites a law, or a provision under it.

    A follow-up's own interview is another call. A late ruling counts only if these answers make the call late, or the
    interview's own questions can: the offer beside them is for another situation.
    """
    book, known = atlas.book, atlas.book.point(answers)
    own, *late = atlas.entrances(irregularity)
    at_hand = {*known, *own.region.inside, *book.askable(own.site.frame.name)}
    entrances = [own, *(entrance for entrance in late if entrance.region.inside.keys() <= at_hand)]
    climb = Climb(by_site(entrances), lambda region: atlas.has_point(region, known))
    return any(
        any(climb.routes(site, region))
        for site in below(entrance.site for entrance in entrances)
        for rule in site.rules
        if any(is_under(cited, law) for cited in laws_of(rule))
        for region in site.wins[rule["id"]]
    )
