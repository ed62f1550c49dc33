"""The mutation count can be trusted: its verdicts agree with ruling on every set of answers."""

from collections import Counter
from itertools import product

import pytest

from adjudicator import InputError, decide, load
from tests.mutation.mutants import mutants
from tests.mutation.survivors import Tally, every_mutant, main, mutate, with_rules
from tests.mutation.witnesses import Witnesses
from tests.rulebook.test_check import CASE, with_cases

ANSWERS = {
    **dict.fromkeys(("late", "last", "over", "damaged"), ("yes", "no")),
    **{"revokes": ("1",), "stock": ("2",), "call": ("leave", "lift"), "second.call": ("leave",)},
}


def every_ruling(book):
    rulings = []
    for name, *values in product(book.irregularities, *ANSWERS.values()):
        try:
            step = decide(book, name, dict(zip(ANSWERS, values, strict=True)))
            rulings.append((step.laws, [(line.say, line.effects) for line in step.lines]))
        except InputError:
            rulings.append(None)
    return rulings


def test_a_mutant_has_a_witness_just_when_it_changes_a_ruling(edited):
    book = load(edited("when: {late: yes}, law", "when: {late: yes, over: yes}, law"))
    sound, witnesses, verdicts = every_ruling(book), Witnesses(book), []
    for name, decision in book.decisions.items():
        for position in range(len(decision["rules"])):
            for mutant in mutants(book, decision["rules"], position):
                changes = every_ruling(with_rules(book, name, mutant.rules)) != sound
                assert changes == bool(witnesses.find(name, mutant)), mutant.edit
                verdicts.append(changes)
    assert set(verdicts) == {True, False}


def test_a_sharper_case_catches_a_swapped_citation(edited):
    def survives(case):
        book = load(with_cases(edited(), case))
        tally = mutate(book, every_mutant(book))
        return any("damage.no: cite" in survivor for survivor in tally.survivors)

    assert survives(CASE)
    assert not survives(CASE.replace('laws: ["1A"]', 'laws: ["1A", "3"]'))


@pytest.mark.parametrize(
    ("caught", "missed", "sample_fails", "whole_fails"),
    [(950, 50, False, False), (940, 60, False, True), (925, 75, True, True), (9, 1, False, True), (5, 5, True, True)],
)
def test_a_sample_fails_only_when_clearly_under_the_mark(caught, missed, sample_fails, whole_fails):
    tally = Tally(Counter(drop=caught), Counter(drop=missed))
    assert (tally.falls_short(sampled=True), tally.falls_short(sampled=False)) == (sample_fails, whole_fails)


def test_a_seed_repeats_its_sample_and_a_code_with_one_case_fails_it(edited, capsys):
    folder = str(with_cases(edited(), CASE))

    def sample(seed):
        assert "must catch 95%" in main([folder, "--sample", "20", "--seed", seed])
        return capsys.readouterr().out

    assert sample("1") == sample("1") != sample("2")
