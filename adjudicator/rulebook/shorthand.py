"""The short ways to write a decision, spelt out as the rules that they stand for."""

from collections.abc import Iterator

from adjudicator.rulebook import schema
from adjudicator.rulebook.location import Location

NOTHING = "nothing"

Spelt = tuple[Location, schema.Rule]


def _calls(calls: list[schema.Call]) -> list[schema.Call]:
    return [call for call in calls if call.decision != NOTHING]


def _rule(name: str, outcome: schema.Outcome, when: schema.When) -> schema.Rule:
    written = {field: getattr(outcome, field) for field in outcome.model_fields_set - {"title"}}
    return schema.Rule(id=name).model_copy(update=written | {"id": outcome.id or name, "when": when})


def passage_rule(name: str, passage: schema.Passage) -> schema.Rule:
    return _rule(name, passage, [])


def option_rules(location: Location, name: str, fact: schema.Fact) -> Iterator[Spelt]:
    """What a fact's choices say of their own outcomes."""
    for value, choice in fact.choices.items():
        if choice.outcome or choice.then:
            outcome = choice.outcome or schema.Outcome.model_construct(then=_calls(choice.then))
            yield location / "choices" / value, _rule(f"{fact.decision or name}.{value}", outcome, [{name: [value]}])


def decision_rules(location: Location, name: str, decision: schema.Decision) -> Iterator[Spelt]:
    """Its rules, then its table of answers. Under `match: first`, each gives way to those before it."""
    spelt = [(location / "rules" / position, rule) for position, rule in enumerate(decision.rules)]
    for fact, table in decision.by_answer.items():
        for values, calls in table.items():
            allowed = [value.strip() for value in values.split(" or ")]
            rule = schema.Rule.model_construct(id=f"{name}.{allowed[0]}", when=[{fact: allowed}], then=_calls(calls))
            spelt.append((location / "by-answer" / fact / values, rule))
    for position, (here, rule) in enumerate(spelt):
        later = [other.id for _, other in spelt[position + 1 :] if not rule.any_of or other.any_of != rule.any_of]
        if decision.match == "first" and later:
            rule = rule.model_copy(update={"overrides": rule.overrides + later})
        yield here, rule


def otherwise_rule(name: str, calls: list[schema.Call]) -> schema.Rule:
    return schema.Rule.model_construct(id=f"{name}.otherwise", then=_calls(calls))
