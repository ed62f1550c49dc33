import json
import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from adjudicator import InputError, load
from adjudicator.training.loading import load_bank
from adjudicator.training.progress import mastery, next_incident, note_answer
from adjudicator.training.store import Store, learners

NOW = datetime(2027, 1, 1, tzinfo=UTC)


@pytest.fixture
def bank(course):
    return load_bank(load(course()))


def store(learner="me", reports=None):
    return Store(learner, "sample", pytest.fail if reports is None else reports.append)


def answer(store, incident, share, now=NOW):
    with store.changing() as record:
        note_answer(record, incident, share, now)


def test_the_course_starts_at_its_first_lesson_and_a_weak_point_returns(bank):
    def comes_next(minutes):
        return next_incident(bank, store().record, bank["incidents"], [], NOW + timedelta(minutes=minutes), Random(0))

    first = comes_next(0)
    answer(store(), first, 0)
    assert [incident["rule"] for incident in (first, comes_next(0), comes_next(5))] == [
        "revoke.during",
        "card.left",
        "revoke.during",
    ]


def test_a_rule_is_known_after_two_right_answers_and_fades(bank):
    for minutes in (0, 15):
        answer(store(), bank["incidents"][0], 1, NOW + timedelta(minutes=minutes))
    today, next_year = (mastery(bank, store().record, NOW + timedelta(days=days))[0] for days in (0.5, 365))
    assert (today.topic, today.right, today.mastered, today.due) == ("Revokes", 2, 1, 0)
    assert (next_year.mastered, next_year.due) == (0, 1)


def test_learners_are_kept_apart_and_two_windows_lose_nothing(bank):
    one, other = store("Ann"), store("ANN")
    for each in (one, other, store("../Bob")):
        answer(each, bank["incidents"][0], 1)
    assert store("ann").record["tallies"]["revoke"]["asked"] == 2
    assert learners() == ["../bob", "ann"]


def test_progress_survives_a_change_to_the_rules(bank, course, edited):
    answer(store(), bank["incidents"][0], 1)
    edited("id: revoke.during", "id: revoke.in-play")
    changed = load_bank(load(edited("[revoke.during, ", "[revoke.in-play, ")))
    assert mastery(changed, store().record, NOW)[0].asked == 1
    assert "revoke.during" in store().record["cards"]


def test_format_1_opens_whole(bank):
    kept = store()
    kept.path.parent.mkdir(parents=True)
    kept.path.write_bytes((Path(__file__).parents[1] / "released" / "stored" / "training-1.json").read_bytes())
    assert mastery(bank, store().record, NOW)[0][:3] == ("Revokes", 3, 2)
    assert store().record["exams"][0]["percent"] == 70


@pytest.mark.parametrize(
    "text", ["", "{", "[]", '{"format": 1}', '{"format": 1, "codes": {"a": {"cards": {"r": {}}}}}']
)
def test_a_damaged_store_is_reported_and_set_aside(bank, text):
    answer(kept := store(), bank["incidents"][0], 1)
    kept.path.write_text(text)
    answer(store(reports=(reports := [])), bank["incidents"][0], 1)
    assert ["damaged" in report for report in reports] == [True]
    assert [path.read_text() for path in kept.path.parent.glob("*damaged*")] == [text]


def test_a_newer_store_is_refused_untouched(bank):
    answer(kept := store(), bank["incidents"][0], 1)
    kept.path.write_text('{"format": 2}')
    with pytest.raises(InputError, match="has format 2"):
        store()
    assert kept.path.read_text() == '{"format": 2}'


def test_a_home_that_cannot_be_written_is_reported_once(bank, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ADJUDICATOR_HOME", str(tmp_path / "file"))
    unsaved = store(reports=(reports := []))
    for _ in range(2):
        answer(unsaved, bank["incidents"][0], 1)
    assert (len(reports), unsaved.record["tallies"]["revoke"]["asked"]) == (1, 2)


def test_an_answer_survives_a_killed_process(course):
    command = [sys.executable, "-m", "adjudicator", "train", "--laws", str(course())]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=os.environ) as drill:
        print("1\n1A", file=drill.stdin, flush=True)
        next(line for line in drill.stdout if "of 3." in line)
        drill.kill()
    assert json.loads(store().path.read_text())["codes"]["sample"]["tallies"]["revoke"]["asked"] == 1
