"""Reading the facts that a caller gives, and refusing those that cannot be so."""

from collections.abc import Iterable, Mapping

from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.boxes import Box, drop_avoidable, find_point, narrow
from adjudicator.engine.errors import InputError, fold, shorten, suggest
from adjudicator.engine.records import Impossible
from adjudicator.engine.step import UNKNOWN

_SPELLINGS = {"y": "yes", "true": "yes", "n": "no", "false": "no"}


def read_key(book: Book, typed: str) -> str:
    key = fold(typed)
    *scopes, fact = key.split(".")
    if fact not in book.facts:
        hint = suggest(fact, book.facts) or " `adjudicator irregularities NAME` lists an irregularity's facts."
        raise InputError(f"There is no fact called {shorten(typed)} in {book.id}.{hint}")
    if fact in book.parameters:
        raise InputError(f"{fact} is a parameter of {book.id}, set to {book.parameters[fact]}. A ruling cannot set it.")
    if scopes and not book.facts[fact]["scoped"]:
        raise InputError(f"{shorten(typed)}: {fact} has one answer for the whole ruling. Did you mean {fact}?")
    for scope in scopes:
        if scope not in book.scopes:
            raise InputError(f"{shorten(typed)}: nothing is asked as {shorten(scope)}.{suggest(scope, book.scopes)}")
    return key


def read_value(book: Book, key: str, typed: object) -> str:
    values = book.values(key)
    text = fold(str(typed)) if isinstance(typed, str | int) else ""
    if text in values or text == UNKNOWN:
        return text
    kind = book.facts[fact_of(key)]["type"]
    if kind == "yes-no" and text in _SPELLINGS:
        return _SPELLINGS[text]
    # Directors write seats and suits by their initials.
    by_initial = [value for value in values if value[0] == text]
    if kind == "wording" and len(by_initial) == 1:
        return by_initial[0]
    if kind == "count":
        raise InputError(f"{key} cannot be {shorten(str(typed))}. Give a number from {values[0]} to {values[-1]}.")
    raise InputError(f"{key} cannot be {shorten(str(typed))}.{suggest(text, values)} It takes: {', '.join(values)}.")


def read_facts(book: Book, typed: Iterable[tuple[str, object]]) -> dict[str, str]:
    """Typed facts under their own names and values."""
    facts: dict[str, str] = {}
    for name, given in typed:
        key = read_key(book, str(name))
        value = read_value(book, key, given)
        if facts.setdefault(key, value) != value:
            raise InputError(f"{key} is given twice, as {facts[key]} and as {value}.")
    return facts


def scope_of(key: str) -> str:
    return key.rpartition(".")[0]


def key_in(book: Book, scope: str, fact: str) -> str:
    """The name under which a call made in this scope finds its answer to a fact."""
    return f"{scope}.{fact}" if scope and book.facts[fact]["scoped"] else fact


def in_scopes(book: Book, impossible: list[Impossible], scopes: Iterable[str]) -> list[tuple[Box, Impossible]]:
    """Each impossible combination as it stands in each scope."""
    found = [(entry["box"], entry) for entry in impossible]
    for scope in sorted(set(scopes) - {""}):
        for entry in impossible:
            box = {key_in(book, scope, fact): mask for fact, mask in entry["box"].items()}
            if box != entry["box"]:
                found.append((box, entry))
    return found


def _clash(book: Book, facts: Mapping[str, str], boxes: list[Box]) -> bool:
    left = drop_avoidable(narrow(boxes, book.point(facts)), (), book.full)
    return find_point({}, left, book.full) is None


def is_possible(book: Book, answers: Mapping[str, str]) -> bool:
    facts = {**book.parameters, **answers}
    barred = in_scopes(book, book.linked(map(fact_of, facts), ()), map(scope_of, facts))
    return not _clash(book, facts, [box for box, _ in barred])


def refuse_impossible(book: Book, facts: Mapping[str, str]) -> None:
    """Raise when no completion of the facts is possible, naming the fewest facts that clash."""
    barred = in_scopes(book, book.linked(map(fact_of, facts), ()), map(scope_of, facts))
    boxes = [box for box, _ in barred]
    if not _clash(book, facts, boxes):
        return
    culprits = dict(facts)
    for key in facts:
        rest = {other: value for other, value in culprits.items() if other != key}
        if _clash(book, rest, boxes):
            culprits = rest
    point = book.point(culprits)
    direct = [entry["why"] for box, entry in barred if narrow([box], point) == [{}]]
    nearby = [entry["why"] for box, entry in barred if narrow([box], point) not in ([], [box])]
    named = " and ".join(f"{key}={value}" for key, value in culprits.items())
    raise InputError(f"These facts contradict each other: {named}. {' '.join(dict.fromkeys(direct or nearby))}")
