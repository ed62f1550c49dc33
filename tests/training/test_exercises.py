import re
from random import Random

import pytest

from adjudicator import decide, load
from adjudicator.rulebook.folders import built_in_codes
from adjudicator.training.called_to_the_table import enquiries
from adjudicator.training.compiling import training_faults
from adjudicator.training.exercise import Exercise
from adjudicator.training.loading import load_bank
from adjudicator.training.papers import set_paper
from adjudicator.training.spot_the_error import colleagues_ruling


def paper(book, questions, seed=1):
    bank = load_bank(book)
    return set_paper(book, bank, bank["incidents"], questions, seed)


def test_a_scene_keeps_its_draws_and_its_ruling_names_its_players(course):
    book = load(course())
    bank = load_bank(book)
    twice = next(incident for incident in bank["incidents"] if incident["ways"] == [0, 1, 0])
    for seed in range(10):
        exercise = Exercise(book, bank, twice, Random(seed))
        led, seat, played, other = re.fullmatch(
            r"(\w+) are .* (\w+) plays (\w+)\. .* (\w+) sighs\.", exercise.story
        ).groups()
        assert (led.lower() != played, led.istitle(), seat != other) == (True, True, True)
        assert exercise.right.text == f"{seat} pays six points."
        assert f"{seat} loses the game." in [option.text for option in exercise.wrong]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("stock: 9, ", "", "does not set stock"),
        ("{suit2}", "{sut2}", "Did you mean suit?"),
        ("{suit2}", "{suit4}", "needs 4 or more rows"),
        ("{suit2}", "{suit}", "not a prop's placeholder"),
        ("when: {revokes: 2}", "when: {revoke: 2}", "Did you mean revokes?"),
        ("rules: revoke.during", "rules: revoke.dring", "Did you mean revoke.during"),
        ("laws: [1A]", "laws: [1Z]", "no provision 1Z"),
        ("Count them.", "word " * 400, "a screen holds 22"),
    ],
)
def test_faulty_material_is_reported_with_its_place(course, old, new, message):
    (fault,) = training_faults(load(course(old, new)))
    assert re.search(r"all\.yaml:\d+$", fault.place)
    assert message in fault.message


@pytest.mark.parametrize("code", ["duplicate-2017", "euchre-1888"])
def test_a_paper_of_100_is_varied_balanced_and_repeatable(code):
    exercises = paper(load(code), 100)
    stories = [exercise.story for exercise in exercises]
    irregularities = [exercise.step.irregularity for exercise in exercises]
    assert len(set(stories)) == 100
    assert max(map(irregularities.count, irregularities)) <= 15
    assert sum(bool(exercise.incident["scene"]) for exercise in exercises) >= 20
    assert stories == [exercise.story for exercise in paper(load(code), 100)]
    assert stories != [exercise.story for exercise in paper(load(code), 100, seed=2)]


# The ACBL's few changes are of kinds that the EBU's cover, and its bank takes long to compile.
@pytest.mark.parametrize("code", [code for code in built_in_codes() if not code.endswith("acbl")])
def test_every_drill_is_sound_in_every_code(code):
    book = load(code)
    for exercise in paper(book, 30):
        step = decide(book, exercise.step.irregularity, exercise.step.facts)
        said = [line.say for line in step.lines]
        assert (step.status != "question", step.laws) == (True, exercise.step.laws)
        assert not re.search("[{}]", exercise.story + exercise.call)
        assert [option for option in exercise.options if not option.why_wrong] == [exercise.right] * bool(
            exercise.wrong
        )
        assert len({option.text for option in exercise.options}) == len(exercise.options)
        assert exercise.is_the_law(exercise.key.laws[0])
        assert not exercise.is_the_law("999")
        colleague = colleagues_ruling(exercise)
        assert [n for n, line in enumerate(colleague.lines) if line.text not in said] == [colleague.wrong_line] * (
            colleague.wrong_line is not None
        )
        replies = " ".join(enquiry.reply for enquiry in enquiries(exercise) if enquiry.deciding)
        plain = [answer.text for answer in step.answers if answer.value != "no" and answer.fact in step.facts]
        assert not replies or all(text.rstrip(".") in replies for text in plain)


def test_a_ruling_that_may_yet_come_true_is_not_offered_as_wrong(course, edited):
    adjusted = "say: The score is adjusted., penalty: [{kind: adjust-score, score: assigned}],"
    course()
    book = load(edited("say: The score is adjusted.,", adjusted))
    bank = load_bank(book)
    exercise = Exercise(book, bank, bank["incidents"][0], Random(0))
    assert exercise.step.status == "paused"
    assert exercise.false_lines(decide(book, "revoke", exercise.step.facts | {"damaged": "yes"})) == []
    assert exercise.false_lines(decide(book, "revoke", exercise.step.facts | {"revokes": "3"}))


def test_the_right_ruling_with_one_more_call_cancelled_is_not_offered_as_wrong(bridge):
    facts = {"change-of-call-stage": "no-call-since", "call-unintended": "no", "second-call-state": "not-made"}
    facts["first-call-trouble"] = "none"
    bank = load_bank(bridge)
    incident = next(incident for incident in bank["incidents"] if not incident["scene"] and incident["facts"] == facts)
    exercise = Exercise(bridge, bank, incident, Random(1))
    refused = facts | {"second-call-state": "made", "changed-call-option": "refuse"}
    assert exercise.false_lines(decide(bridge, "change-of-call", refused)) == []
    assert exercise.false_lines(decide(bridge, "change-of-call", facts | {"call-unintended": "yes"}))
