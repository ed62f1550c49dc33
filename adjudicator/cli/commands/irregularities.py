"""`adjudicator irregularities`."""

from typing import Annotated, Any

import typer

from adjudicator.cli.commands.options import AsJson, Laws, complete_irregularity
from adjudicator.cli.terminal.streams import print_json
from adjudicator.engine.amounts import written
from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.citations import cite
from adjudicator.engine.errors import InputError
from adjudicator.engine.frame import Frame
from adjudicator.engine.outline import fact_keys
from adjudicator.rulebook.loading import load


def _entry(book: Book, name: str) -> dict[str, Any]:
    entry = book.irregularities[name]
    return {
        "id": name,
        "title": entry["title"],
        "summary": entry["summary"],
        "aliases": entry["aliases"],
        "laws": entry["laws"],
        "see_also": entry["see_also"],
    }


def _facts(book: Book, name: str) -> list[dict[str, Any]]:
    entry = Frame(book, {}, book.irregularities[name]["decision"])
    listed = []
    for key, frame in (fact_keys(book, name) | dict.fromkeys(book.wording_facts, entry)).items():
        fact = book.facts[fact_of(key)]
        choices = [{"value": value, "label": frame.word(each["label"])} for value, each in fact["choices"].items()]
        text = frame.ask(fact_of(key))
        listed.append({"fact": key, "text": text, "type": fact["type"], "by": fact["by"], "choices": choices})
    return listed


def _rules(book: Book, name: str) -> list[dict[str, Any]]:
    """Each rule's first line, as a house rule would write it."""
    decisions = dict.fromkeys(decision for start in book.starts(name) for decision in book.reach(start))
    return [
        {"id": rule["id"], "laws": line["laws"], "say": line["text"], "penalty": list(map(written, line["penalty"]))}
        for decision in decisions
        for rule in book.decisions[decision]["rules"]
        for line in rule["lines"][:1]
    ]


def _values(fact: dict[str, Any]) -> str:
    values = [choice["value"] for choice in fact["choices"]]
    return f"{values[0]} to {values[-1]}" if fact["type"] == "count" else " | ".join(values)


def irregularities(
    name: Annotated[
        list[str] | None, typer.Argument(help="An irregularity to describe.", autocompletion=complete_irregularity)
    ] = None,
    rules: Annotated[bool, typer.Option("--rules", help="List its rules, whose ids a house rule can change.")] = False,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """List a code's irregularities, or one irregularity's facts and their values."""
    book = load(laws)
    chosen = book.irregularity(" ".join(name)) if name else None
    entries = [_entry(book, each) for each in ([chosen] if chosen else book.irregularities)]
    if rules and not chosen:
        raise InputError("--rules needs an irregularity, as in: adjudicator irregularities revoke --rules")
    facts = _facts(book, chosen) if chosen else []
    listed = _rules(book, chosen) if chosen and rules else []
    if as_json:
        print_json(
            {"code": book.id, "irregularities": entries}
            | ({"facts": facts} if chosen else {})
            | ({"rules": listed} if rules else {})
        )
        return
    from adjudicator.cli.terminal.display import bold, dim, heading, indented, page, plain

    parts = [heading(book, entries[0]["title"] if chosen else "Irregularities"), plain("")]
    for entry in entries:
        about = f"{entry['summary'] or entry['title']}  "
        parts += [bold(entry["id"]), indented(plain(about) + dim(cite(book, entry["laws"])))]
    if chosen and entries[0]["aliases"]:
        parts.append(indented(plain(f"Also called: {', '.join(entries[0]['aliases'])}")))
    for rule in listed:
        penalty = [indented(dim(f"penalty: [{', '.join(rule['penalty'])}]"))] * bool(rule["penalty"])
        parts += [
            plain(""),
            bold(rule["id"]) + dim(f"  {cite(book, rule['laws'])}"),
            indented(plain(rule["say"])),
            *penalty,
        ]
    for fact in [] if rules else facts:
        note = " (only changes the wording)" if fact["type"] == "wording" else ""
        parts += [plain(""), bold(fact["fact"]) + plain(f" = {_values(fact)}"), indented(plain(fact["text"] + note))]
    page(*parts)
