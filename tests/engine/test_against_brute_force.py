"""The prover and the interview, held against a plain listing of every set of answers."""

import json
import random
from itertools import combinations, product

import pytest

from adjudicator import Book, InputError, decide
from adjudicator.engine.boxes import NotProvedError, find_point
from adjudicator.engine.proof import prove
from adjudicator.rulebook.compiler import compile_code


class RandomCode:
    def __init__(self, seed, folder, *, ranked):
        dice = random.Random(seed)
        self.values = {f"f{n}": list("abcd"[: dice.randint(2, 4)]) for n in range(dice.randint(2, 4))}

        def box(facts):
            return {fact: dice.sample(self.values[fact], dice.randint(1, len(self.values[fact]) - 1)) for fact in facts}

        def some_facts(least):
            return dice.sample(list(self.values), dice.randint(least, 2))

        self.rules = []
        for n in range(dice.randint(2, 7)):
            rule = {"id": f"r{n}", "law": "1", "say": f"Rule {n}."}
            rule["when"] = [{}] if ranked and not n else [box(some_facts(1)) for _ in range(dice.randint(1, 2))]
            if n in (3, 4) and dice.random() < 0.6:
                rule["any-of"] = "group"
            earlier = [other for other in self.rules if self.outcome(other) != self.outcome(rule)]
            rule["overrides"] = [other["id"] for other in earlier if ranked or dice.random() < 0.4]
            self.rules.append(rule)
        self.impossible = [box(some_facts(2)) for _ in range(dice.randint(0, 2))]
        code = {
            "format": 1,
            "id": "random",
            "title": "Random",
            "irregularities": {"it": {"title": "It", "decision": "it"}},
            "facts": {fact: {"ask": "?", "choices": values} for fact, values in self.values.items()},
            "impossible": [{"when": when, "why": "No."} for when in self.impossible],
            "decisions": {"it": {"ask": list(self.values), "rules": dice.sample(self.rules, len(self.rules))}},
        }
        (folder / "code.yaml").write_text(json.dumps(code))
        self.book = Book(compile_code([folder]), [folder])
        every = (dict(zip(self.values, each, strict=True)) for each in product(*self.values.values()))
        self.points = [point for point in every if not self.holds(self.impossible, point)]

    @staticmethod
    def outcome(rule):
        return rule.get("any-of", rule["id"])

    @staticmethod
    def holds(when, point):
        return any(all(point[fact] in values for fact, values in box.items()) for box in when)

    def beats(self, rule, other):
        between = (each for each in self.rules if each["id"] in rule["overrides"])
        return any(each is other or self.beats(each, other) for each in between)

    def winners(self, point):
        applying = [rule for rule in self.rules if self.holds(rule["when"], point)]
        return [rule for rule in applying if not any(self.beats(other, rule) for other in applying)]

    def completions(self, facts):
        return [point for point in self.points if facts.items() <= point.items()]


@pytest.mark.parametrize("seed", range(120))
def test_the_prover_finds_exactly_the_real_flaws(seed, tmp_path):
    code = RandomCode(seed, tmp_path, ranked=False)
    expected = {("dead-rule", rule["id"]) for rule in code.rules}
    for point in code.points:
        winners = code.winners(point)
        expected -= {("dead-rule", rule["id"]) for rule in winners}
        expected |= set() if winners else {("gap",)}
        rivals = (pair for pair in combinations(winners, 2) if code.outcome(pair[0]) != code.outcome(pair[1]))
        expected |= {("conflict", one["id"], other["id"]) for one, other in rivals}
    flaws = prove(code.book)
    assert {(flaw.kind, *sorted(flaw.rules)) for flaw in flaws} == expected
    for flaw in flaws:
        if flaw.kind != "dead-rule":
            winners = {rule["id"] for rule in code.winners(flaw.facts)}
            assert flaw.facts in code.points
            assert winners >= set(flaw.rules) if flaw.kind == "conflict" else not winners


@pytest.mark.parametrize("seed", range(40))
def test_every_partial_answer_is_refused_ruled_or_asked_about_rightly(seed, tmp_path):
    code = RandomCode(seed, tmp_path, ranked=True)
    for values in product(*([None, *each] for each in code.values.values())):
        facts = {fact: value for fact, value in zip(code.values, values, strict=True) if value}
        points = code.completions(facts)
        if not points:
            with pytest.raises(InputError, match="contradict"):
                decide(code.book, "it", facts)
            continue
        step = decide(code.book, "it", facts)
        certain = set.intersection(*({rule["id"] for rule in code.winners(point)} for point in points))
        assert set(step.rules) == certain
        assert (step.status == "ruling") == bool(certain)
        if step.question:
            assert [choice.value for choice in step.question.choices] == sorted({p[step.question.fact] for p in points})
            assert len(step.question.choices) > 1
            assert step.question.fact == (first_decisive(code, points) or step.question.fact)
        else:
            needed = {fact: value for fact, value in facts.items() if fact not in step.unused}
            assert decide(code.book, "it", needed).rules == step.rules


def first_decisive(code, points):
    for fact in code.values:
        results = {}
        for point in points:
            rest = tuple(value for other, value in point.items() if other != fact)
            results.setdefault(rest, set()).add(code.outcome(code.winners(point)[0]))
        if any(len(outcomes) > 1 for outcomes in results.values()):
            return fact
    return None


def test_the_search_gives_up_at_its_step_limit():
    facts = [f"f{n}" for n in range(8)]
    every_point = [dict(zip(facts, bits, strict=True)) for bits in product((1, 2), repeat=8)]
    full = dict.fromkeys(facts, 3)
    assert find_point({}, every_point, full) is None
    with pytest.raises(NotProvedError):
        find_point({}, every_point, full, limit=50)
