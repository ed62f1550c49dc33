"""The mutants that no case notices. The prover plays no part.

python -m tests.mutation.survivors [CODE [TOPIC...]] [--sample N] [--seed S]
"""

import copy
import random
import sys
from argparse import ArgumentParser
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from math import sqrt
from pathlib import Path

from adjudicator import InputError, load
from adjudicator.engine.book import fact_of
from adjudicator.rulebook.cases import differences, read_cases, run_case
from adjudicator.rulebook.folders import built_in_codes
from tests.mutation.mutants import mutants
from tests.mutation.witnesses import Witnesses

LEAST_CAUGHT = 0.95
DEVIATIONS = 2.33  # a sample fails a code that meets the mark at most once in 100 seeds


@dataclass
class Tally:
    caught: Counter = field(default_factory=Counter)
    missed: Counter = field(default_factory=Counter)
    harmless: int = 0
    survivors: list = field(default_factory=list)

    @property
    def made(self):
        return self.caught + self.missed

    def falls_short(self, *, sampled):
        """A sample must be clearly under the mark."""
        made = self.made.total()
        allowance = DEVIATIONS * sqrt(made * LEAST_CAUGHT * (1 - LEAST_CAUGHT)) + 1 if sampled else 0
        return self.caught.total() < LEAST_CAUGHT * made - allowance

    def __str__(self):
        made = self.made
        kinds = ", ".join(f"{kind} {self.caught[kind]}/{made[kind]}" for kind in sorted(made))
        share = (
            f"{self.caught.total() / made.total():.1%} of {made.total()} caught ({kinds})" if made else "none counted"
        )
        return f"{share}; {self.harmless} change no ruling"


def _agrees(book, case):
    try:
        return next(differences(book, case.expect, run_case(book, case)), None) is None
    except InputError:
        return False


def with_rules(book, name, rules):
    """A copy that keeps what the book has worked out about its other decisions."""
    mutated = copy.copy(book)
    mutated.decisions = book.decisions | {name: book.decisions[name] | {"rules": rules}}
    mutated.compiled = book.compiled | {"decisions": mutated.decisions}
    mutated.memo = {key: value for key, value in book.memo.items() if key[0] != name}
    return mutated


def _reaching(decision, steps):
    ids = {rule["id"] for rule in decision["rules"]}
    return [
        (case, step)
        for case, step in steps
        if ids.intersection(step.rules) or (step.question and fact_of(step.question.fact) in decision["ask"])
    ]


def every_mutant(book, topics=()):
    """Each with its decision's name. An overlay answers for its own rules."""
    for name, decision in book.decisions.items():
        for position, rule in enumerate(decision["rules"]):
            file = Path(rule["place"].partition(":")[0])
            if file.parts[0] == book.id and (not topics or file.stem in topics):
                yield from ((name, mutant) for mutant in mutants(book, decision["rules"], position))


def mutate(book, chosen):
    """Hold mutants against the code's own cases."""
    # A case that already fails would seem to catch everything.
    steps = [(case, run_case(book, case)) for _, case in read_cases(book) if _agrees(book, case)]
    reaching = cache(lambda name: _reaching(book.decisions[name], steps))
    witnesses, tally = Witnesses(book), Tally()
    for name, mutant in chosen:
        if (witness := witnesses.find(name, mutant)) is None:
            tally.harmless += 1
            continue
        rule, mutated = book.decisions[name]["rules"][mutant.position], with_rules(book, name, mutant.rules)
        likeliest = sorted(reaching(name), key=lambda pair: rule["id"] not in pair[1].rules)
        cases = [case for case, step in likeliest if not mutant.shows or rule["id"] in step.rules]
        if all(_agrees(mutated, case) for case in cases):
            tally.missed[mutant.kind] += 1
            hint = f"cases: {', '.join(case.id for case in cases[:3])}" if mutant.shows else witness
            tally.survivors.append(f"{rule['place']} {rule['id']}: {mutant.edit}\n    {hint}")
        else:
            tally.caught[mutant.kind] += 1
    return tally


def main(arguments=None):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("code", nargs="?")
    parser.add_argument("topics", nargs="*")
    parser.add_argument("--sample", type=int, metavar="N", help="try N mutants, drawn from all the codes together")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    asked = parser.parse_args(arguments)
    if asked.sample is not None and asked.sample < 1:
        parser.error("--sample must be 1 or more")
    books = [load(name) for name in ([asked.code] if asked.code else built_in_codes())]
    chosen = [(book, each) for book in books for each in every_mutant(book, asked.topics)]
    if not chosen:
        parser.error("no rule is in those topics")
    sampled = asked.sample is not None and asked.sample < len(chosen)
    if sampled:
        chosen = [chosen[at] for at in sorted(random.Random(asked.seed).sample(range(len(chosen)), asked.sample))]
    tallies, whole = {}, Tally()
    for book in books:
        tally = tallies[book.id] = mutate(book, [each for of, each in chosen if of is book])
        whole = Tally(whole.caught + tally.caught, whole.missed + tally.missed, whole.harmless + tally.harmless)
        if asked.code or tally.falls_short(sampled=sampled):
            print(*tally.survivors, sep="\n")
        print(f"{book.id}: {tally}", flush=True)
    if books[1:]:
        tallies["all the codes"] = whole
        print(f"In all: {whole}")
    short = [name for name, tally in tallies.items() if tally.falls_short(sampled=sampled)]
    return f"The cases must catch {LEAST_CAUGHT:.0%}, and do not in {', '.join(short)}." if short else 0


if __name__ == "__main__":
    sys.exit(main())
