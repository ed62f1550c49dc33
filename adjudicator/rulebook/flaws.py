"""What the proofs find, each put in words with its place and a counterexample."""

from collections.abc import Mapping

from adjudicator.engine.asked import Asked
from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.boxes import NotProvedError
from adjudicator.engine.misseated import misseated
from adjudicator.engine.proof import Flaw
from adjudicator.engine.routes import Atlas
from adjudicator.engine.shut_out import ShutOut, shut_out
from adjudicator.rulebook.problems import Problem


def _case(book: Book, name: str, story: str, start: str, answers: Mapping[str, str]) -> str:
    """A case to paste under `cases:`, with the expected ruling left for the law book to supply."""
    facts = ", ".join(f"{fact}: {value}" for fact, value in answers.items() if fact not in book.parameters)
    settings = ", ".join(f"{fact}: {value}" for fact, value in answers.items() if fact in book.parameters)
    return (
        f"  - id: {name}\n"
        f"    story: {story}\n"
        "    source: Found by check. Take the expected ruling from the law book.\n"
        f"    {start}\n" + f"    parameters: {{{settings}}}\n" * bool(settings) + f"    facts: {{{facts}}}\n"
        "    expect: {laws: [], effects: []}"
    )


def _counterexample(book: Book, flaw: Flaw, story: str) -> str:
    entries = [
        name for name, entry in book.irregularities.items() if entry["decision"] == flaw.decision and not entry["facts"]
    ]
    start = f"irregularity: {entries[0]}" if entries else f"decision: {flaw.decision}"
    return _case(book, "-".join([flaw.kind, *(flaw.rules or [flaw.decision])]), story, start, flaw.facts)


def explain(book: Book, flaw: Flaw) -> Problem:
    decision = book.decisions[flaw.decision]
    places = {rule["id"]: rule["place"] for rule in decision["rules"]}
    if flaw.kind == "gap":
        story = f"No rule of {flaw.decision} covers these facts."
        return Problem(decision["place"], f"Gap. {story}", _counterexample(book, flaw, story))
    if flaw.kind == "conflict":
        one, other = flaw.rules
        story = f"Both {one} and {other} apply, and neither overrides the other."
        message = f"Conflict. {story} The second is at {book.locate(places[other])}. Give one of them `overrides`."
        return Problem(places[one], message, _counterexample(book, flaw, story))
    if flaw.kind == "dead-rule":
        message = f"Dead rule. {flaw.rules[0]} never wins: whenever it applies it is overridden or impossible."
        return Problem(places[flaw.rules[0]], message)
    return Problem(decision["place"], f"Not proved. {flaw.decision} is too large to search. Split it.")


def _explain_shut_out(book: Book, flaw: ShutOut) -> Problem:
    answer, *clash = (f"{key}={flaw.facts[key]}" for key in (flaw.key, *flaw.clash))
    story = f"{flaw.decision} asks for {answer}, and `impossible` rules that out after {' and '.join(clash)}."
    named = {*map(fact_of, [flaw.key, *flaw.clash]), *flaw.apart}
    tying = (each for each in book.linked([fact_of(flaw.key)]) if each["box"].keys() & flaw.apart)
    entry = min(tying, key=lambda each: (each["in_any_call"], len(each["box"].keys() - named)))
    message = (
        f"Shut out. {story} But {flaw.caller} calls it with {' and '.join(flaw.apart)} set apart, so the answer may be "
        f"true. Give {fact_of(flaw.key)} in the call's `given`, or narrow the entry at {book.locate(entry['place'])}. "
        "If that entry is true in this call too, mark it `in-any-call: yes`."
    )
    place = next(rule["place"] for rule in book.rules if rule["id"] == flaw.caller)
    name = f"shut-out-{flaw.caller}-{flaw.key}"
    return Problem(place, message, _case(book, name, story, f"irregularity: {flaw.irregularity}", flaw.facts))


def shut_out_answers(atlas: Atlas) -> list[Problem]:
    book = atlas.book
    if not book.compiled["impossible"]:
        return []
    try:
        asked, places = Asked(atlas), {rule["id"]: rule["place"] for rule in book.rules}
        wrong_seat = [
            Problem(
                places[rule],
                f"{rule} calls {decision} about another player, and it asks {fact}, which `seating` ties to the "
                "offender's own seat. Pass the answer in `given`, or make the call a follow-up.",
            )
            for decision, fact, rule in dict.fromkeys(misseated(atlas, asked))
        ]
        return wrong_seat + [_explain_shut_out(book, flaw) for flaw in shut_out(atlas, asked)]
    except NotProvedError:
        message = "Not proved. `impossible` and the calls' `given` are too tangled to search. Use fewer of either."
        return [Problem(book.compiled["impossible"][-1]["place"], message)]
