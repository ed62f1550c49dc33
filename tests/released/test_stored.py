"""What users stored with a release opens whole. The log, training and phone tests open their own samples here."""

import shutil
from pathlib import Path

from adjudicator import decide, load
from adjudicator.lookup.search import Searcher
from adjudicator.rulebook.checking import check
from adjudicator.training.compiling import training_faults
from adjudicator.training.loading import load_bank

STORED = Path(__file__).parent / "stored"


def test_a_code_in_format_1_with_its_cases_search_and_training():
    report = check(STORED / "code-1")
    assert (report.failures, training_faults(report.book), report.cases) == ([], [], 1)
    assert Searcher(report.book).search("found it the next day", 1)[0].facts == {"late": "yes"}
    assert load_bank(report.book)["lessons"][0]["title"] == "Revokes"


def test_a_clubs_rules_in_format_1():
    report = check(STORED / "club-1")
    assert (report.failures, report.cases) == ([], 2)
    facts = {"revoke-stage": "played-on", "held-suit-led": "yes", "lone-player": "nobody", "both-sides-revoked": "no"}
    effects = [effect.to_json() for effect in decide(load(STORED / "club-1"), "revoke", facts).effects]
    assert {"kind": "award-points", "points": 3, "to": "non-offenders"} in effects


def test_settings_in_format_1(run, tmp_path):
    shutil.copy(STORED / "settings-1.json", tmp_path / "settings.json")
    assert (
        run("irregularities", "--json", ADJUDICATOR_HOME=str(tmp_path), ADJUDICATOR_LAWS="").json["code"]
        == "euchre-1888"
    )


def test_events_in_format_1(run, tmp_path):
    shutil.copy(STORED / "events-1.json", tmp_path / "events.json")
    shown = run("event", "--event", "Cup", "--laws", "duplicate-2017", "--json", ADJUDICATOR_HOME=str(tmp_path))
    assert shown.json["form"] == "teams"
