"""What a record in an overlay takes from the one that it changes."""

from adjudicator.engine.effects import AMOUNT, KINDS
from adjudicator.rulebook import schema

HOUSE_RULE = "House rule"
SAME = "same"  # as a verdict, the rule's own first line


def inherit_record(old: schema.Record, written: object, short_for: str) -> object:
    """The written fields over the old ones. Readings and choices are added to those there are."""
    if isinstance(written, str) and short_for:
        written = {short_for: written}
    if not isinstance(written, dict):
        return written
    inherited = old.model_dump(by_alias=True, exclude_unset=True)
    merged = inherited | written
    if isinstance(readings := written.get("readings"), list | dict):
        merged["readings"] = inherited.get("readings", []) + (readings if isinstance(readings, list) else [readings])
    if isinstance(written.get("choices"), dict):
        merged["choices"] = inherited.get("choices", {}) | written["choices"]
    if "help" in written and "test" not in written:
        merged.pop("test", None)
    return merged


def _beyond_the_words(rule: schema.Rule) -> list[dict[str, str]]:
    """A rule's effects, less the amounts that its words take from placeholders."""
    words = (rule.say or rule.do).lower()
    return [
        {
            name: value
            for name, value in effect.items()
            if KINDS.get(effect.get("kind", ""), {}).get(name) != AMOUNT or f"{{{name}" not in words
        }
        for effect in rule.penalty
    ]


def inherit_rule(old: schema.Rule, change: schema.Rule, *, overlaid: bool) -> schema.Rule:
    """Raises ValueError when the old words would announce a penalty that the rule no longer gives."""
    given = change.model_fields_set
    rule = old.model_copy(update={name: getattr(change, name) for name in given - {"add_lines", "add_then"}})
    if not given & {"say", "do"} and (old.say or old.do) and _beyond_the_words(rule) != _beyond_the_words(old):
        raise ValueError(f"This changes the penalty, so give a new `say` too. It now reads: {old.say or old.do}")
    if given & {"say", "do", "law", "penalty"} and "authority" not in given:
        rule.authority = ""
    if "say" in given and "penalty" in given and "do" not in given:
        rule.do = ""
    if overlaid and given & {"say", "do", "penalty"}:
        # The inherited verdict may now be untrue, so the overlay's own words take its place.
        if "verdict" not in given:
            rule.verdict = SAME if old.verdict or rule.penalty or change.overrides else ""
        if "so_far" not in given:
            rule.so_far = SAME if old.so_far else ""
        if "more" not in given:
            rule.more = ""
        if "penalty" in given and "board" not in given:
            rule.model_fields_set.discard("board")
    rule.also = rule.also + change.add_lines
    rule.then = rule.then + change.add_then
    return rule


def displaced_by(rule: schema.Rule, beaten: list[schema.Rule]) -> list[str]:
    """The deciding laws of the rules that give way, unless the new rule still cites them."""
    return [law for law in dict.fromkeys(old.law[0] for old in beaten if old.law) if law not in rule.law]
