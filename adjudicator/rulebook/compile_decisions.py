"""Compiling a decision: how its rules rank, what it asks, and what it may call."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from adjudicator.engine import records
from adjudicator.engine.amounts import counts_in
from adjudicator.rulebook.compile_rules import compile_rule
from adjudicator.rulebook.context import Context
from adjudicator.rulebook.location import Location
from adjudicator.rulebook.source import WrittenDecision, WrittenRule

MOST_CALL_DEPTH = 50
SPECIAL_CASES = "special-cases"


def _rank(context: Context, written: list[WrittenRule], rules: list[records.Rule], otherwise: str) -> None:
    """Fill in `overridden_by`, transitively."""
    named: dict[str, list[int]] = {}
    for position, rule in enumerate(rules):
        for name in {rule["id"], rule["outcome"]}:
            named.setdefault(name, []).append(position)
    above: dict[int, set[int]] = {position: set() for position in range(len(rules))}
    for position, source in enumerate(written):
        for name in source.rule.overrides:
            if context.exists(source.location / "overrides", name, named, "rule or group in this decision"):
                for other in named[name]:
                    above[other].add(position)
    for position in named.get(otherwise, []):
        above[position] = set(above) - {position}
    try:
        for position in TopologicalSorter(above).static_order():
            above[position] = above[position].union(*(above[other] for other in above[position]))
            rules[position]["overridden_by"] = sorted(above[position])
            if any(rules[other]["outcome"] == rules[position]["outcome"] for other in above[position]):
                context.fault(
                    written[position].location, "A rule cannot be overridden by another of its own any-of group."
                )
    except CycleError as error:
        cycle = " overrides ".join(rules[position]["id"] for position in error.args[1])
        context.fault(written[error.args[1][0]].location / "overrides", f"Overrides go round in a circle: {cycle}.")


def _check_groups(context: Context, written: list[WrittenRule], rules: list[records.Rule]) -> None:
    shared: dict[str, object] = {}
    for position, rule in enumerate(rules):
        outcome = ([penalty for line in rule["lines"] for penalty in line["penalty"]], rule["then"])
        if shared.setdefault(rule["outcome"], outcome) != outcome:
            context.fault(
                written[position].location, f"The rules of {rule['outcome']} must have the same `penalty` and `then`."
            )


def facts_used(rule: records.Rule) -> list[str]:
    return [fact for box in rule["when"] for fact in box] + counts_in(*rule["amounts"])


def _credit_settings(context: Context, rule: records.Rule) -> None:
    """A ruling that turns on a parameter which an overlay has changed says who changed it."""
    setters = dict.fromkeys(context.source.set_by[fact] for fact in facts_used(rule) if fact in context.source.set_by)
    if setters and rule["lines"]:
        first = rule["lines"][0]
        first["authority"] = "; ".join(filter(None, [first["authority"], f"As set by {' and '.join(setters)}"]))


def _special_cases(context: Context, name: str, decision: WrittenDecision) -> list[records.SpecialCase]:
    cases: list[records.SpecialCase] = []
    for location, case in decision.special_cases:
        if context.exists(location, case.fact, context.facts, "fact"):
            fact = context.facts[case.fact]
            if fact["type"] != "yes-no" or not fact["choices"]["yes"]["means"]:
                context.fault(location, "A special case must be of type yes-no, with a `yes` statement to list.")
            fact["screen"] = fact["screen"] or name
            cases.append({"fact": case.fact, "when": context.boxes(location / "when", case.when) or [{}]})
    return cases


def _order(decision: WrittenDecision, rules: list[records.Rule], special: list[str]) -> list[str]:
    """The special cases come first, unless `ask` gives them another place."""
    used = [fact for rule in rules for fact in facts_used(rule)] if decision.ask_is_implied else []
    written = decision.ask if SPECIAL_CASES in decision.ask else [SPECIAL_CASES, *decision.ask]
    return [each for fact in written for each in (special if fact == SPECIAL_CASES else [fact])] + used


def compile_decision(context: Context, name: str, decision: WrittenDecision) -> records.Decision:
    location = decision.location
    rules = [compile_rule(context, written) for written in decision.rules]
    _rank(context, decision.rules, rules, decision.otherwise)
    _check_groups(context, decision.rules, rules)
    special = _special_cases(context, name, decision)
    order = dict.fromkeys(_order(decision, rules, [case["fact"] for case in special]))
    ask = [fact for fact in order if context.exists(location / "ask", fact, context.facts, "fact")]
    for position, rule in enumerate(rules):
        _credit_settings(context, rule)
        for fact in facts_used(rule):
            if context.facts[fact]["type"] == "wording":
                context.fault(
                    decision.rules[position].location, f"{fact} only changes the wording, so no rule can test it."
                )
            elif fact in context.source.parameters and fact not in ask:
                ask.append(fact)
            elif fact not in ask:
                context.fault(
                    decision.rules[position].location, f"{rule['id']} uses {fact}. Add it to the decision's `ask`."
                )
    wording = [name for name, fact in context.facts.items() if fact["type"] == "wording"] if decision.asking else []
    for fact, text in decision.asking.items():
        context.exists(location / "asking" / fact, fact, ask + wording, "fact in `ask`")
        context.text(location / "asking" / fact, text)
    title = decision.title or name.replace("-", " ").capitalize()
    return {
        "title": title,
        "ask": ask,
        "asking": decision.asking,
        "special_cases": special,
        "rules": rules,
        "place": location.in_code(),
    }


def check_calls(context: Context, locations: Mapping[str, Location], decisions: Mapping[str, records.Decision]) -> None:
    """Calls must end: they form no cycle and no very long chain."""
    calls = {
        name: [call["decision"] for rule in decision["rules"] for call in rule["then"] if call["decision"] in decisions]
        for name, decision in decisions.items()
    }
    depth: dict[str, int] = {}
    try:
        for name in TopologicalSorter(calls).static_order():
            depth[name] = 1 + max((depth[other] for other in calls[name]), default=0)
            if depth[name] == MOST_CALL_DEPTH + 1:
                context.fault(locations[name], f"Decisions may be chained at most {MOST_CALL_DEPTH} deep.")
    except CycleError as error:
        cycle = error.args[1][::-1]
        message = f"Decisions go round in a circle: {' then '.join(cycle)}. Make what recurs a follow-up."
        context.fault(locations[cycle[0]], message)
