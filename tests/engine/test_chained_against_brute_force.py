"""Codes whose decisions call each other, held against playing out every interview."""

import json
import random
from functools import cache
from itertools import product

import pytest

from adjudicator import Book, InputError, decide
from adjudicator.engine.asked import Asked
from adjudicator.engine.boxes import NotProvedError
from adjudicator.engine.consequences import consequences
from adjudicator.engine.reaching import can_cite
from adjudicator.engine.routes import Atlas
from adjudicator.engine.shortlist import Shortlist
from adjudicator.engine.shut_out import shut_out
from adjudicator.rulebook.compiler import compile_code
from adjudicator.table.interview import menu

SEEDS = range(100)


class ChainedCode:
    """Each rule overrides those before it, and cites a law of its own."""

    def __init__(self, seed, folder):
        self.dice = dice = random.Random(seed)
        self.values = {f"f{n}": ["yes", "no"] if n < 3 else list("abc"[: dice.randint(2, 3)]) for n in range(5)}
        self.impossible = [self.box(self.values, 2) for _ in range(dice.randint(1, 3))]
        self.decisions = {f"d{n}": self.decision(n) for n in range(4)}
        screen = {"ask": "?", "type": "yes-no", "screen": "rare", "yes": "So"}
        code = {
            "format": 1,
            "id": "random",
            "title": "Random",
            "irregularities": {"it": {"title": "It", "decision": "d0"}},
            "facts": {f: screen if "yes" in v else {"ask": "?", "choices": v} for f, v in self.values.items()},
            "impossible": [{"when": when, "why": "No."} for when in self.impossible],
            "decisions": self.decisions,
        }
        (folder / "code.yaml").write_text(json.dumps(code))
        self.book = Book(compile_code([folder]), [folder])
        self.every = [dict(zip(self.values, each, strict=True)) for each in product(*self.values.values())]
        self.points = [point for point in self.every if not any(self.holds(box, point) for box in self.impossible)]

    def box(self, facts, size):
        chosen = {fact: self.values[fact] for fact in self.dice.sample(list(facts), size)}
        return {fact: self.dice.sample(each, self.dice.randint(1, len(each) - 1)) for fact, each in chosen.items()}

    def decision(self, number):
        dice, rules = self.dice, []
        ask = sorted(dice.sample(list(self.values), 2))
        for position in range(3):
            later = dice.sample(range(number + 1, 4), min(3 - number, dice.randint(0, 2)))
            given = [{f: dice.choice(self.values[f]) for f in dice.sample(list(self.values), 1)} for _ in later]
            rule = {"id": f"r{number}-{position}", "law": f"{number + 1}{position}", "say": "So."}
            rule["when"] = self.box(ask, dice.randint(1, 2)) if position else {}
            rule["overrides"] = [each["id"] for each in rules]
            rule["then"] = [{"decision": f"d{n}", "with": each} for n, each in zip(later, given, strict=True)]
            rule["follow-ups"] = [{"when": "Soon", "say": "Call.", "law": "9", "irregularity": "it", "keep": ask}]
            rules.append(rule)
        return {"ask": ask, "rules": rules}

    @staticmethod
    def holds(box, point):
        return all(point[fact] in values for fact, values in box.items())

    def allows(self, answers):
        return any(answers.items() <= point.items() for point in self.points)

    def winner(self, name, point):
        return [rule for rule in self.decisions[name]["rules"] if self.holds(rule["when"], point)][-1]

    def cited(self, point, name="d0", given=()):
        rule = self.winner(name, point | dict(given))
        later = (self.cited(point, call["decision"], dict(given) | call["with"]) for call in rule["then"])
        return {rule["law"]}.union(*later)

    def refuses_the_truth(self, truth):
        """Each call asks as if the table had not answered the facts that it was given. Is a true answer refused?"""
        book, answers, pending = self.book, {}, [("d0", {})]
        while pending:
            name, given = pending.pop()
            boxes = [each["box"] for each in book.compiled["impossible"] if given.keys().isdisjoint(each["box"])]
            while not (now := Shortlist(book, book.decisions[name], book.point(answers | given), boxes)).settled:
                fact = now.next_fact(now.open_facts)
                answers[fact] = truth[fact]
                if not self.allows(answers):
                    return truth | given in self.points
            rule = self.winner(name, truth | given)
            if rule["id"] != now.winners[0]["id"]:
                return False
            pending += [(call["decision"], given | call["with"]) for call in reversed(rule["then"])]
        return False


@pytest.fixture(scope="module")
def chained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chained")
    codes = cache(lambda seed: ChainedCode(seed, folder))
    return lambda seeds: (code for code in map(codes, seeds) if code.points)


def test_nothing_that_is_offered_is_refused(chained):
    for code in chained(SEEDS):
        pending, follow_ups = [{}], set()
        while pending:
            step = decide(code.book, "it", pending.pop())
            follow_ups.update(frozenset(each.facts.items()) for each in step.follow_ups)
            if step.question:
                assert len(step.question.choices) > 1
                pending += [step.facts | pick.facts for pick in menu(code.book, step.question)]
        assert all(code.allows(dict(facts)) for facts in follow_ups)


def test_the_proof_finds_each_code_that_shuts_out_a_true_answer(chained):
    verdicts = []
    for code in chained(SEEDS):
        flaws = shut_out(atlas := Atlas(code.book), Asked(atlas))
        verdicts.append((any(map(code.refuses_the_truth, code.every)), bool(flaws)))
        for flaw in flaws:
            assert code.allows({fact: flaw.facts[fact] for fact in flaw.clash})
            with pytest.raises(InputError, match="contradict"):
                decide(code.book, "it", flaw.facts)
    assert (True, False) not in verdicts
    # It also counts answers that are typed before their turn, which this listing does not try.
    assert verdicts.count((True, True)) >= 5
    assert verdicts.count((False, False)) >= len(verdicts) / 2


def test_a_law_can_be_reached_just_when_some_answers_lead_to_it(chained):
    for code in chained(SEEDS[:50]):
        atlas, rulings = Atlas(code.book), [(point, code.cited(point)) for point in code.points]
        for facts in ({}, {"f0": "yes"}, {"f1": "no", "f4": "a"}):
            reached = set().union(*(laws for point, laws in rulings if facts.items() <= point.items()))
            laws = [rule["laws"][0] for rule in code.book.rules]
            assert {law for law in laws if can_cite(atlas, "it", facts, law)} == reached


def test_answers_are_barred_just_when_they_lie_in_one_consequence(chained):
    for code in chained(SEEDS[:50]):
        boxes = consequences([each["box"] for each in code.book.compiled["impossible"]], code.book.full)
        for values in product(*([None, *each] for each in code.values.values())):
            answers = {fact: value for fact, value in zip(code.values, values, strict=True) if value}
            point = code.book.point(answers)
            barred = any(all(point.get(fact, 0) & mask for fact, mask in box.items()) for box in boxes)
            assert barred != code.allows(answers)


def test_the_search_for_consequences_gives_up_at_its_limit():
    chain = [{f"f{n}": 1, f"f{n + 1}": 2} for n in range(20)]
    full = {f"f{n}": 3 for n in range(21)}
    assert len(consequences(chain, full)) == 210
    with pytest.raises(NotProvedError):
        consequences(chain, full, limit=100)
