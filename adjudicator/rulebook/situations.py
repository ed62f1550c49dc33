"""Reading and checking a code's `search` folder."""

from collections.abc import Iterator

from adjudicator.engine.answers import read_facts
from adjudicator.engine.book import Book
from adjudicator.engine.boxes import NotProvedError
from adjudicator.engine.citations import cite
from adjudicator.engine.decide import decide
from adjudicator.engine.errors import InputError
from adjudicator.engine.reaching import can_cite
from adjudicator.engine.routes import Atlas
from adjudicator.engine.step import UNKNOWN
from adjudicator.rulebook.folders import files_in
from adjudicator.rulebook.problems import Problem
from adjudicator.rulebook.schema import SearchFile, Situation
from adjudicator.rulebook.validation import read_each

MOST_HINTS = 3


def read_search(book: Book) -> tuple[dict[str, list[str]], list[tuple[str, Situation]]]:
    """The vocabulary, and each situation with its place."""
    vocabulary: dict[str, list[str]] = {}
    situations = []
    for document, file in read_each(SearchFile, files_in(book, "search")):
        for concept, phrases in file.vocabulary.items():
            vocabulary.setdefault(concept, []).extend(phrases)
        situations += [(document.place(("situations", index)), each) for index, each in enumerate(file.situations)]
    return vocabulary, situations


def situation_faults(book: Book, situations: list[tuple[str, Situation]]) -> Iterator[Problem]:
    for place, situation in situations:
        for law in situation.law:
            if law not in book.provisions:
                yield Problem(place, f"There is no provision {law}.")
        if situation.irregularity or situation.facts:
            try:
                unused = decide(book, situation.irregularity, situation.facts).unused
            except InputError as error:
                yield Problem(place, str(error))
            else:
                yield from (Problem(place, f"{fact} does not matter to {situation.irregularity}.") for fact in unused)


def _out_of_reach(atlas: Atlas, situation: Situation) -> str:
    """What is wrong, if the interview that a situation opens cannot end in its deciding law."""
    book, law = atlas.book, situation.law[0]
    name = book.irregularity(situation.irregularity)
    facts = {key: value for key, value in read_facts(book, situation.facts.items()).items() if value != UNKNOWN}
    if can_cite(atlas, name, facts, law):
        return ""
    if facts and can_cite(atlas, name, {}, law):
        typed = " ".join(f"{key}={value}" for key, value in facts.items())
        return f"With {typed}, no answers to {name} lead to {cite(book, [law])}. Change the facts or the law."
    others = [other for other in book.irregularities if can_cite(atlas, other, {}, law)]
    hint = f"Open {' or '.join(others[:MOST_HINTS])}, or leave" if others else "Leave"
    return f"No answers to {name} lead to {cite(book, [law])}. {hint} `irregularity` out to show the law's text."


def unreached(atlas: Atlas, situations: list[tuple[str, Situation]]) -> Iterator[Problem]:
    """The situations whose law is out of reach. They must have no other fault."""
    for place, situation in situations:
        try:
            if situation.irregularity and (fault := _out_of_reach(atlas, situation)):
                yield Problem(place, f"Out of reach. {fault}")
        except NotProvedError:
            yield Problem(place, f"Not proved. {situation.irregularity} has too many routes to search.")
