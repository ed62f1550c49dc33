"""The mutants that no case notices. The prover plays no part.

python -m tests.mutation.survivors [CODE [TOPIC...]]
"""

import copy
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from adjudicator import InputError, load
from adjudicator.engine.book import fact_of
from adjudicator.rulebook.cases import differences, read_cases, run_case
from adjudicator.rulebook.folders import built_in_codes
from tests.mutation.mutants import mutants
from tests.mutation.witnesses import routes, witness

LEAST_CAUGHT = 0.95


@dataclass
class Tally:
    caught: Counter = field(default_factory=Counter)
    missed: Counter = field(default_factory=Counter)
    harmless: int = 0
    survivors: list = field(default_factory=list)

    @property
    def share(self):
        return self.caught.total() / (self.caught.total() + self.missed.total())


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


def mutate(book, topics=()):
    """An overlay answers for its own rules, with its own cases."""
    # A case that already fails would seem to catch everything.
    steps = [(case, run_case(book, case)) for _, case in read_cases(book) if _agrees(book, case)]
    ways_in = routes(book)
    tally = Tally()
    for name, decision in book.decisions.items():
        rules, reaching = decision["rules"], _reaching(decision, steps)
        for position, rule in enumerate(rules):
            file = Path(rule["place"].partition(":")[0])
            if file.parts[0] != book.id or (topics and file.stem not in topics):
                continue
            likeliest = sorted(reaching, key=lambda pair: rule["id"] not in pair[1].rules)
            for mutant in mutants(book, rules, position):
                found = witness(book, ways_in[name], rules, mutant)
                if found is None:
                    tally.harmless += 1
                    continue
                mutated = with_rules(book, name, mutant.rules)
                cases = [case for case, step in likeliest if not mutant.shows or rule["id"] in step.rules]
                if all(_agrees(mutated, case) for case in cases):
                    tally.missed[mutant.kind] += 1
                    facts = " ".join(f"{fact}={value}" for fact, value in found[1].items())
                    hint = (
                        f"cases: {', '.join(case.id for case in cases[:3])}" if mutant.shows else f"{found[0]} {facts}"
                    )
                    tally.survivors.append(f"{rule['place']} {rule['id']}: {mutant.edit}\n    {hint}")
                else:
                    tally.caught[mutant.kind] += 1
    return tally


def main(code=None, *topics):
    shares = []
    for name in [code] if code else built_in_codes():
        tally = mutate(load(name), topics)
        if code:
            print(*tally.survivors, sep="\n")
        made = tally.caught + tally.missed
        kinds = ", ".join(f"{kind} {tally.caught[kind]}/{made[kind]}" for kind in sorted(made))
        print(f"{name}: {tally.share:.1%} of {made.total()} caught ({kinds}); {tally.harmless} change no ruling")
        shares.append(tally.share)
    return f"The cases must catch {LEAST_CAUGHT:.0%}." if min(shares) < LEAST_CAUGHT else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
