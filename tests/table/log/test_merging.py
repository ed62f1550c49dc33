"""A merge is a union: its order does not matter, a second changes nothing, and nobody's work is undone."""

import json
import random
from itertools import permutations
from pathlib import Path

import pytest

from adjudicator import decide
from adjudicator.table.log.amending import ruled_again, settled
from adjudicator.table.log.entries import Place
from adjudicator.table.log.exchange import exported, merge, records_in
from adjudicator.table.log.recorder import Recorder
from adjudicator.table.log.records import fold
from adjudicator.table.log.store import Store
from tests.scenarios.log import SCENARIOS, in_short

PAUSED = {"late": "no", "last": "no", "over": "no", "stock": "9", "revokes": "2"}


@pytest.mark.parametrize("name", SCENARIOS)
def test_each_scenario_folds_the_same_in_any_order(name):
    records, expected = SCENARIOS[name]
    for order in permutations(records):
        assert in_short(fold(order), expected) == expected


def export(store):
    return records_in(json.dumps(exported(store, store.find({}))).encode(), Path("export.json"))


def held(store):
    return {entry["uid"]: entry | {"id": 0} for entry in store.find({})}


def sides(entry, field):
    return next((each["sides"] for each in entry["conflicts"] if each["field"] == field), [entry[field]])


class Director:
    """With a plain model beside her log: the acts that she knows of, and for each act those that its author knew."""

    def __init__(self, path, book, acts):
        self.store, self.book, self.acts, self.knows = Store(path), book, acts, set()

    def did(self, entry, field, value):
        self.acts.append({"uid": entry["uid"], "field": field, "value": value, "knew": set(self.knows)})
        self.knows.add(len(self.acts) - 1)

    def rules(self):
        recorder = Recorder(self.book, Place("Friday", "1"), pytest.fail)
        recorder.store = self.store
        recorder.save(decide(self.book, "revoke", PAUSED))
        self.did(recorder.entries[0], "ruling", recorder.entries[0]["ruling"])

    def edits(self, dice):
        entry = dice.choice(self.store.find({}))
        act, text = dice.choice(["note", "who", "amend", "amend", "void", "closed", "settle"]), f"#{len(self.acts)}"
        if act in ("note", "who"):
            changes = {act: text}
        elif act == "settle" and entry["conflicts"]:
            changes = settled(entry, dice.choice([1, 2]))
        elif entry["state"] == "void" or act == "settle":
            return
        elif act == "amend":
            changes = ruled_again(entry, self.book, {"revokes": dice.choice("123")}, "", text)
        else:
            changes = {"state": act}
        self.store.change(entry["id"], lambda _: changes)
        for field, value in changes.items():
            self.did(entry, field, value)

    def has_lost_nothing(self):
        known = [(number, self.acts[number]) for number in sorted(self.knows)]
        for uid, entry in held(self.store).items():
            acts = [(number, act) for number, act in known if act["uid"] == uid]
            assert (entry["state"] == "void") == any(act["value"] == "void" for _, act in acts)
            for field in ("note", "who", "ruling"):
                own = [(number, act) for number, act in acts if act["field"] == field]
                last = [act["value"] for number, act in own if not any(number in other["knew"] for _, other in own)]
                if field == "ruling":
                    shown, on_record = sides(entry, field), [entry["ruling"], *entry["earlier"]]
                    assert {each["facts"]["revokes"] for each in shown} == {each["facts"]["revokes"] for each in last}
                    assert {act["value"]["facts"]["revokes"] for _, act in own} == {
                        each["facts"]["revokes"] for each in on_record
                    }
                elif own:
                    before = [each["was"] for each in entry["earlier_details"] if each["field"] == field]
                    assert set(sides(entry, field)) == set(last)
                    assert {*before, *last} == {act["value"] for _, act in own}


@pytest.mark.parametrize("seed", range(12))
def test_random_edits_exports_and_imports_among_three_logs(sample, tmp_path, seed):
    dice, acts, files = random.Random(seed), [], []
    directors = [Director(tmp_path / f"{name}.sqlite3", sample, acts) for name in "abc"]
    for _ in range(70):
        she, chance = dice.choice(directors), dice.random()
        if chance < 0.15 and she.knows:
            files.append((export(she.store), set(she.knows)))
        elif (chance < 0.4 or not she.knows) and files:
            records, knew = dice.choice(files)
            merge(she.store, records)
            she.knows |= knew
            before = held(she.store)
            assert (merge(she.store, records)[:2], held(she.store)) == ((0, 0), before)
            she.has_lost_nothing()
        elif she.knows and chance < 0.97:
            she.edits(dice)
        else:
            she.rules()
    files += [(export(she.store), set(she.knows)) for she in directors]
    for she in directors:
        for records, knew in dice.sample(files, len(files)):
            merge(she.store, records)
            she.knows |= knew
        she.has_lost_nothing()
    assert held(directors[0].store) == held(directors[1].store) == held(directors[2].store)
