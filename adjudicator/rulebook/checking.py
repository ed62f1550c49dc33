"""`check`: validate a code, prove it and run its cases."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError
from adjudicator.engine.proof import prove
from adjudicator.engine.routes import Atlas
from adjudicator.rulebook.cases import differences, inherited_cases, read_cases, run_case
from adjudicator.rulebook.coverage import Covered, coverage
from adjudicator.rulebook.flaws import explain, shut_out_answers
from adjudicator.rulebook.folders import files_in
from adjudicator.rulebook.lint import idle, lint
from adjudicator.rulebook.loading import load
from adjudicator.rulebook.problems import Problem
from adjudicator.rulebook.schema import Case
from adjudicator.rulebook.situations import read_search, situation_faults, unreached


@dataclass
class Report:
    book: Book
    cases: int = 0
    failures: list[Problem] = field(default_factory=list)
    rulings_changed: list[str] = field(default_factory=list)  # inherited cases that an overlay rules otherwise
    warnings: list[Problem] = field(default_factory=list)
    coverage: list[Covered] = field(default_factory=list)


def _run_cases(report: Report) -> set[str]:
    """Returns the rules that the cases applied."""
    applied: set[str] = set()
    first_seen: dict[str, str] = {}
    for place, case in read_cases(report.book):
        report.cases += 1
        try:
            step = run_case(report.book, case)
            applied.update(step.rules)
            faults = list(differences(report.book, case.expect, step))
        except InputError as error:
            faults = [str(error).rstrip(".")]
        if first_seen.setdefault(case.id, place) != place:
            faults.append(f"its id is already used at {first_seen[case.id]}")
        if faults:
            report.failures.append(Problem(place, f"Case {case.id} fails: {'; '.join(faults)}."))
    return applied


def _faults(book: Book, case: Case) -> list[str]:
    try:
        # Citing its own rules as well changes no ruling.
        expect = case.expect.model_copy(update={"no_other_laws": False})
        return list(differences(book, expect, run_case(book, case)))
    except InputError as error:
        return [str(error).rstrip(".")]


def _ruled(book: Book, case: Case) -> object:
    try:
        step = run_case(book, case)
    except InputError as error:
        return str(error)
    return step.status, step.question and step.question.fact, step.rules, Counter(map(repr, step.effects))


def _changed_rulings(book: Book) -> list[str]:
    """What this overlay rules otherwise. What a code beneath it had already changed is not its doing."""
    failing = [(case, faults) for _, case in inherited_cases(book) if (faults := _faults(book, case))]
    if not failing:
        return []
    base = load(book.folders[-2])
    return [
        f"{case.id}: {'; '.join(faults)}."
        for case, faults in failing
        if not _faults(base, case) or _ruled(base, case) != _ruled(book, case)
    ]


def _situations(atlas: Atlas) -> list[Problem]:
    """An overlay answers for the reach of its own situations. It may well take a law out of an inherited interview."""
    book, situations = atlas.book, read_search(atlas.book)[1]
    faults = list(situation_faults(book, situations))
    faulty = {fault.place for fault in faults}
    own = {str(path) for path in files_in(book, "search") if path.is_relative_to(book.folder / "search")}
    sound = [(place, each) for place, each in situations if place.rpartition(":")[0] in own and place not in faulty]
    return [*faults, *unreached(atlas, sound)]


def check(folder: Path) -> Report:
    """Raises `InputError` when the code or its cases cannot be read at all."""
    book = load(folder)

    def located(problems: list[Problem]) -> list[Problem]:
        return [problem._replace(place=book.locate(problem.place)) for problem in problems]

    def own(problems: list[Problem]) -> list[Problem]:
        """An overlay may leave inherited rules and facts with nothing to do. That is no fault of theirs."""
        return [problem for problem in problems if problem.place.startswith(f"{book.id}/")]

    flaws = prove(book)
    dead = [explain(book, flaw) for flaw in flaws if flaw.kind == "dead-rule"]
    unsound = [explain(book, flaw) for flaw in flaws if flaw.kind != "dead-rule"]
    atlas = Atlas(book)
    unsound += shut_out_answers(atlas)
    report = Report(book, failures=located(unsound + own([*dead, *idle(book)]) + lint(book)))
    report.failures += _situations(atlas)
    applied = _run_cases(report)
    report.rulings_changed = _changed_rulings(book)
    unexercised = [rule for rule in book.rules if rule["id"] not in applied]
    warnings = [Problem(rule["place"], f"No case exercises {rule['id']}.") for rule in unexercised]
    report.coverage = coverage(book)
    for citation in (each.citation for each in report.coverage if each.status == "unaccounted"):
        message = f"No rule cites {citation}, and it is not marked `no-ruling`."
        warnings.append(Problem(book.provisions[citation]["place"], message))
    report.warnings = located(own(warnings))
    return report
