"""`folds.json` written out as whole records, for the laptop's fold and the phone's."""

import json
from pathlib import Path

WRITTEN = json.loads((Path(__file__).parent / "folds.json").read_text(encoding="utf-8"))


def _time(minute):
    return f"2026-01-09T20:{minute:02}:00.000000+00:00"


def _ruling(name):
    short = WRITTEN["rulings"][name]
    return {
        "time": _time(short["minute"]),
        "code": "sample",
        "code_title": "Sample laws",
        "irregularity": "revoke",
        "title": name,
        "status": short["status"],
        "facts": short["facts"],
        "laws": ["1"],
        "reasons": [],
        "lines": [{"kind": "say", "say": say, "law": "Law 1", "effects": []} for say in short["says"]],
        "come_back": [],
        "result": "",
        "amended_because": "",
    }


def _record(short):
    carried = {"time": _time(0), "earlier": list(map(_ruling, short["carried"]))} if "carried" in short else None
    return {
        "id": short["id"] * 8,
        "entry": "0" * 32,
        "time": _time(short["minute"]),
        "set": {field: _ruling(value) if field == "ruling" else value for field, value in short["set"].items()},
        "replaces": {field: [name * 8 for name in names] for field, names in short.get("replaces", {}).items()},
        "why": "",
        "carried": carried,
    }


def in_short(entry, expected):
    """The fields of a folded entry that a scenario speaks of, written as it writes them."""

    def named(value):
        return value if isinstance(value, str) else value["title"]

    short = entry | {
        "ruling": named(entry["ruling"]),
        "earlier": list(map(named, entry["earlier"])),
        "earlier_details": [[each["field"], each["was"]] for each in entry["earlier_details"]],
        "conflicts": [[each["field"], *map(named, each["sides"])] for each in entry["conflicts"]],
    }
    return {field: short[field] for field in expected}


SCENARIOS = {each["name"]: (list(map(_record, each["records"])), each["entry"]) for each in WRITTEN["scenarios"]}
