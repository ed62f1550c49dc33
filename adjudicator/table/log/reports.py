"""An event's report and an appeal form, as sections that any format can show."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from adjudicator.table.log.entries import Effect, Entry, Ruling, local
from adjudicator.table.log.store import key

_CHANGING_THE_SCORE = ("transfer-tricks", "award-points", "limit-points", "adjust-score", "artificial-score",
                       "penalize", "cancel-board", "pay", "forfeit")  # fmt: skip
BLANK_TO_FILL = ""

_COLUMNS = {
    "rulings": ("log_entry", "time", "table", "board", "who", "title", "state", "ruling", "note"),
    "score_changes": ("log_entry", "table", "board", "change", "note"),
    "commonest_irregularities": ("title", "calls"),
    "repeated_offences": ("who", "title", "times"),
}
_HEADINGS = {"log_entry": "Entry", "title": "Irregularity"}

Row = dict[str, int | str]


class Section(NamedTuple):
    title: str
    headings: list[str]  # empty for rows of a label and a value
    rows: list[list[str]]


def words(ruling: Ruling) -> str:
    return " ".join(
        f"{line['say']} ({line['law']})" for line in ruling["lines"] if line["kind"] == "say" or line["effects"]
    )


def _changes_the_score(effect: Effect) -> bool:
    return effect["kind"] in _CHANGING_THE_SCORE or effect == {"kind": "settle-claim", "outcome": "changed"}


def score_change(entry: Entry) -> str:
    lines = entry["ruling"]["lines"]
    changes = [line["say"] for line in lines if any(map(_changes_the_score, line["effects"]))]
    changes += [entry["ruling"]["result"]] * bool(changes and entry["ruling"]["result"])
    pending = " Not final: the ruling is still open." * (
        entry["state"] == "open" and entry["ruling"]["status"] != "ruling"
    )
    return " ".join(changes) + pending if changes and entry["state"] != "void" else ""


def _score_changes(entries: list[Entry]) -> Iterator[tuple[Entry, str]]:
    """The same ruling twice on one board may be one call logged twice, so the scorer is warned."""
    first: dict[tuple[str, ...], int] = {}
    for entry in entries:
        if text := score_change(entry):
            same = first.setdefault((key(entry["table"]), key(entry["board"]), text), entry["id"])
            doubled = same != entry["id"] and entry["table"]
            yield entry, f"{text} Entry {same} says the same: check that it is not one call." if doubled else text


def _kind(entry: Entry) -> Row:
    return {"irregularity": entry["ruling"]["irregularity"], "title": entry["ruling"]["title"]}


def _about(entry: Entry) -> Row:
    place = {"table": entry["table"], "board": entry["board"], "who": entry["who"], "note": entry["note"]}
    return {"log_entry": entry["id"], "time": entry["time"], **place, **_kind(entry)}


def _largest_first(entries: list[Entry], alike: Callable[[Entry], Hashable]) -> list[list[Entry]]:
    groups: dict[Hashable, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(alike(entry), []).append(entry)
    return sorted(groups.values(), key=len, reverse=True)


def event_tables(entries: list[Entry]) -> dict[str, list[Row]]:
    """The report as data. Void entries are left out."""
    entries = [entry for entry in entries if entry["state"] != "void"]
    commonest = _largest_first(entries, lambda entry: entry["ruling"]["irregularity"])
    named = [entry for entry in entries if entry["who"]]
    repeats = _largest_first(named, lambda entry: (key(entry["who"]), entry["ruling"]["irregularity"]))
    return {
        "rulings": [_about(each) | {"state": each["state"], "ruling": words(each["ruling"])} for each in entries],
        "score_changes": [_about(entry) | {"change": text} for entry, text in _score_changes(entries)],
        "commonest_irregularities": [_kind(same[0]) | {"calls": len(same)} for same in commonest],
        "repeated_offences": [
            {"who": same[-1]["who"], **_kind(same[0]), "times": len(same)} for same in repeats if same[1:]
        ],
    }


def event_report(entries: list[Entry]) -> list[Section]:
    return [
        Section(
            name.replace("_", " ").capitalize(),
            [_HEADINGS.get(column, column.capitalize()) for column in _COLUMNS[name]],
            [
                [local(str(row[column])) if column == "time" else str(row[column]) for column in _COLUMNS[name]]
                for row in rows
            ],
        )
        for name, rows in event_tables(entries).items()
    ]


def entry_sections(entry: Entry) -> list[Section]:
    ruling = entry["ruling"]
    about = {"Event": entry["event"], "Time": local(entry["time"]), "Table": entry["table"], "Board": entry["board"]}
    about |= {
        "Who": entry["who"],
        "Irregularity": ruling["title"],
        "Code": ruling["code_title"],
        "State": entry["state"],
    }
    about |= {"Result": ruling["result"], "Note": entry["note"], "Amended": ruling["amended_because"]}
    earlier = [[local(each["time"]), words(each)] for each in entry["earlier"] if words(each) != words(ruling)]
    return [
        Section(f"Entry {entry['id']}", [], [[label, text] for label, text in about.items() if text]),
        Section("Facts found", [], [["-", reason] for reason in ruling["reasons"]]),
        Section(
            "Ruling", [], [[line["kind"].capitalize(), f"{line['say']} ({line['law']})"] for line in ruling["lines"]]
        ),
        Section("Come back", [], [["-", text] for text in ruling["come_back"]]),
        Section("Earlier rulings", [], earlier),
    ]


def appeal_form(entry: Entry) -> list[Section]:
    blanks = ("Hands, auction and play", "Appealing side", "Reasons for the appeal", "The other side's comments",
              "Time that it was lodged", "Decision", "Signed")  # fmt: skip
    sections = [section for section in entry_sections(entry) if section.title != "Come back"]
    return [*sections, Section("Appeal", [], [[label, BLANK_TO_FILL] for label in blanks])]
