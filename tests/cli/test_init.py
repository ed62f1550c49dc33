import re
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from adjudicator import load
from adjudicator.rulebook.checking import check
from adjudicator.rulebook.folders import built_in_codes, case_files, code_file, yaml_files
from adjudicator.rulebook.json_schema import json_schema
from adjudicator.rulebook.starter import start_club


def errors_in(path, kind):
    document = YAML(typ="safe").load(path)
    return [error.message for error in Draft202012Validator(json_schema(kind)).iter_errors(document)]


@pytest.mark.parametrize("code", ["euchre-club", "spin"])
def test_a_new_club_passes_check_with_no_case_ruled_otherwise(code, tmp_path):
    base = load(code)
    start_club(tmp_path, base, 'The "Crown": #1', base.parameters)
    report = check(tmp_path)
    assert (report.failures, report.warnings, report.rulings_changed) == ([], [], [])
    assert (report.book.title, report.cases) == ('The "Crown": #1', 2)


def test_what_a_federation_rules_otherwise_is_not_laid_at_its_clubs_door(tmp_path):
    federation = tmp_path / "federation"
    federation.mkdir()
    (federation / "code.yaml").write_text("format: 1\nid: league\ntitle: League\nextends: euchre-club\n")
    shutil.copy(Path(__file__).parents[1] / "released/stored/club-1/house-rules.yaml", federation)
    base = load(federation)
    start_club(tmp_path / "club", base, "Crown", base.parameters)
    assert (bool(check(federation).rulings_changed), check(tmp_path / "club").rulings_changed) == (True, [])


@pytest.mark.parametrize("code", ["euchre-club", "spin"])
def test_the_example_change_passes_check_and_the_schema(code, tmp_path):
    base = load(code)
    start_club(tmp_path, base, "Crown", base.parameters)
    rules = tmp_path / "house-rules.yaml"
    rules.write_text(re.sub(r"(?m)^# (rules:|  )", r"\1", rules.read_text()))
    assert check(tmp_path).failures == []
    assert errors_in(rules, "topic") + errors_in(tmp_path / "code.yaml", "code") == []


def test_it_asks_for_the_parameters(run, tmp_path):
    done = run("init", tmp_path / "My Club", stdin="5\n")
    assert "What does a revoke cost?" in done.out
    book = load(tmp_path / "My Club")
    assert (book.id, book.parameters) == ("my-club", {"fine": "5"})


def test_with_nobody_to_ask_the_usual_values_are_kept(run, tmp_path):
    assert run("init", tmp_path / "a").returncode == 0
    assert load(tmp_path / "a").parameters == {"fine": "3"}
    assert run("init", tmp_path / "b", "--set", "fine=1", "--json").json["parameters"] == {"fine": "1"}


def test_a_bad_answer_writes_nothing_and_nothing_is_overwritten(run, tmp_path):
    assert run("init", tmp_path / "new", stdin="99\n").returncode == 2
    assert not (tmp_path / "new").exists()
    (tmp_path / "notes.txt").write_text("Mine")
    assert "already in use" in run("init", tmp_path).err


@pytest.mark.parametrize("made", [False, True])
def test_a_full_disk_leaves_no_half_made_folder(run, tmp_path, made):
    folder = tmp_path / "clubs" / "friday"
    if made:
        folder.mkdir(parents=True)
    before = list(tmp_path.rglob("*"))
    done = run("init", folder, "--set", "fine=1", most_bytes=3000)
    assert done.returncode == 2
    assert "cannot be written: File too large." in " ".join(done.err.split())
    assert list(tmp_path.rglob("*")) == before


def test_a_clubs_folder_works_in_every_command(run, tmp_path):
    club = tmp_path / "club"
    run("init", club, "--laws", "euchre-1888")
    assert run("search", "phone", "rang", "--laws", club, "--json").json["results"][0]["irregularity"] == "phone-rang"
    assert "House rule H1" in run("rule", "phone", "rang", "--laws", club, stdin="1\n").out
    assert "Phones are kept silent" in run("law", "H1", "--laws", club).out
    assert "switch your phone off" in " ".join(run("chart", "phone-rang", "--laws", club).out.split())
    paper = run("train", "--paper", 2, "--topic", "phone-rang", "--laws", club, "--json").json
    assert [question["laws"] for question in paper["questions"]] == [["H1"], ["H1"]]


def test_the_rules_of_an_irregularity_are_listed_as_a_house_rule_would_write_them(run):
    first = run("irregularities", "revoke", "--rules", "--json").json["rules"][0]
    assert first["penalty"] == ['{kind: award-points, points: "min(fine * revokes, stock)", to: non-offenders}']


@pytest.mark.parametrize("code", ["euchre-club", "duplicate-2017-ebu", "loo"])
def test_the_schema_takes_our_own_files(code):
    folder = built_in_codes()[code]
    kinds = {path: "code" if path == code_file(folder) else "topic" for path in yaml_files(folder)}
    for path, kind in (kinds | dict.fromkeys(case_files(folder, code), "cases")).items():
        assert errors_in(path, kind) == [], path


def test_the_schema_catches_a_misspelt_field(edited):
    assert errors_in(edited() / "play.yaml", "topic") == []
    assert errors_in(edited("scoped: yes", "scopd: yes") / "play.yaml", "topic")
