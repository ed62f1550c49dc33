import re

import pytest

from adjudicator import InputError, decide, load

ORDINARY = {"late": "no", "last": "no", "over": "no"}
TWO_REVOKES = {**ORDINARY, "stock": "9", "revokes": "2"}


def said(step):
    return [line.say for line in step.lines]


def test_a_screen_lists_its_exceptions(sample):
    question = decide(sample, "revoke").question
    assert (question.fact, question.screen) == ("late", "rare")
    assert [item.text for item in question.screen_items] == ["It was late", "It was the last trick"]


def test_one_rule_of_a_group_ends_the_questions_and_each_known_one_is_given(sample):
    assert said(decide(sample, "revoke", {"last": "yes"})) == ["It is the last trick."]
    both = decide(sample, "revoke", {"last": "yes", "late": "yes"})
    assert (said(both), both.unused) == (["It is too late.", "It is the last trick."], [])


def test_an_amount_uses_counts_and_parameters(sample):
    step = decide(sample, "revoke", TWO_REVOKES)
    assert step.lines[0].say == "The offender pays six points."
    assert step.effects[0].points == 6
    assert step.effects[0].to_json() == {"kind": "award-points", "points": 6, "to": "non-offenders"}


def test_a_count_is_asked_only_while_it_can_change_the_amount(sample):
    assert decide(sample, "revoke", {**ORDINARY, "stock": 4}).question.fact == "revokes"
    assert decide(sample, "revoke", {**ORDINARY, "stock": 1}).lines[0].say == "The offender pays one point."


def test_a_wait_pauses_after_all_that_can_be_done_now(sample):
    step = decide(sample, "revoke", TWO_REVOKES)
    assert (step.status, step.question.when, step.question.by) == ("paused", "After play ends", "director")
    assert (step.lines[-1].kind, step.lines[-1].say) == ("do", "Let play go on.")
    assert [(each.condition, each.say) for each in step.outcomes] == [
        ("There was damage.", "The score is adjusted."),
        ("There was no damage.", "The score stands."),
    ]


def test_a_moment_that_is_past_does_not_pause(sample):
    step = decide(sample, "revoke", {**ORDINARY, "over": "yes"})
    assert (step.status, step.laws, step.lines) == ("question", ["1"], [])
    assert step.question.examples[0].text == "A lost game."


def test_only_a_judgement_brings_the_right_of_appeal(sample):
    judged = decide(sample, "revoke", {**TWO_REVOKES, "damaged": "yes"})
    assert judged.laws == ["1A", "1", "3", "47E1"]
    assert (judged.lines[-2].authority, judged.lines[-2].because) == ("Our reading", ["There was damage"])
    assert "47E1" not in decide(sample, "revoke", {"last": "yes", "damaged": "yes"}).laws


def test_unknown_pauses_and_is_never_a_choice(sample):
    step = decide(sample, "revoke", {"late": "unknown"})
    assert (step.status, step.question.fact, step.facts) == ("paused", "late", {"late": "unknown"})
    assert [choice.value for choice in step.question.choices] == ["yes", "no"]


def test_unknown_does_not_pause_when_it_cannot_matter(sample):
    step = decide(sample, "revoke", {"late": "unknown", "last": "yes"})
    assert (step.status, step.unused) == ("ruling", ["late"])


def test_a_fact_that_may_yet_matter_is_not_unused(sample):
    assert decide(sample, "revoke", {"damaged": "no", "call": "lift"}).unused == ["call"]


def test_what_is_impossible_is_not_asked(sample):
    assert decide(sample, "revoke", {"over": "no"}).question.fact == "last"


def test_a_second_card_has_its_own_answer_names_effects_and_follow_up(sample):
    asking = decide(sample, "two-cards", {"seat": "N", "call": "lift"})
    assert asking.question.fact == "second.call"
    assert asking.question.choices[0].consequence == "You may leave South's card down."
    step = decide(sample, "two-cards", {**asking.facts, "second.call": "leave"})
    assert said(step) == ["North picks the card up.", "South leaves the card down."]
    assert step.effects[0].whose == "partner"
    assert step.follow_ups[0].facts == {"seat": "south"}


def test_with_sets_the_calls_own_copy(edited):
    book = load(edited("scope: second,", "scope: second, given: {call: lift},"))
    step = decide(book, "two-cards", {"call": "leave", "second.call": "leave"})
    assert (said(step)[1], step.unused) == ("The partner picks the card up.", ["second.call"])


def test_the_same_call_runs_once(edited):
    book = load(edited("then: [card, ", "then: [card, card, "))
    assert len(decide(book, "two-cards", {"call": "leave", "second.call": "lift"}).effects) == 1


def test_typed_names_are_read_leniently(sample):
    step = decide(sample, "RENEGE", {"Last": True, "Seat": "North"})
    assert (step.irregularity, step.facts) == ("revoke", {"last": "yes", "seat": "north"})
    assert decide(sample, "Exposed card").irregularity == "exposed-card"


def test_changing_a_step_does_not_change_the_book(sample):
    decide(sample, "revoke", {"last": "yes"}).lines[0].laws.clear()
    assert decide(sample, "revoke", {"last": "yes"}).lines[0].laws == ["1B"]


@pytest.mark.parametrize(
    ("irregularity", "facts", "message"),
    [
        ("revok", {}, "no irregularity in sample called 'revok'. Did you mean revoke?"),
        ("revoke", {"damagd": "yes"}, "Did you mean damaged?"),
        ("revoke", {"call": "lfit"}, "Did you mean lift?"),
        ("revoke", {"revokes": 13}, "from 1 to 12"),
        ("revoke", {"revokes": True}, "from 1 to 12"),
        ("revoke", {"late": None}, "It takes: yes, no."),
        ("revoke", {"late": "yes", "LATE": "no"}, "given twice"),
        ("revoke", {"late": "yes", "last": "no", "over": "no"}, "late=yes and over=no. It is only late once play"),
        ("revoke", {"fine": "1"}, "is a parameter"),
        ("revoke", {"second.late": "no"}, "one answer for the whole ruling"),
        ("revoke", {"secnd.call": "lift"}, "Did you mean second?"),
        ("two-cards", {"over": "yes"}, "contradicts two-cards"),
    ],
)
def test_bad_input_is_refused(sample, irregularity, facts, message):
    with pytest.raises(InputError, match=re.escape(message)):
        decide(sample, irregularity, facts)


def test_a_gap_is_an_error_and_never_a_guess(edited):
    book = load(edited("when: {damaged: no}", "when: {damaged: yes}"))
    for answer in ("yes", "no"):
        with pytest.raises(InputError, match="no single ruling"):
            decide(book, "revoke", {**TWO_REVOKES, "damaged": answer})


def test_a_fact_tied_to_one_outside_the_decision_is_still_asked_in_its_turn(edited):
    tied = "  - {when: [{last: yes, damaged: yes}, {last: no, damaged: no}], why: Tied.}\n"
    book = load(edited("impossible:\n", f"impossible:\n{tied}"))
    assert decide(book, "revoke", {"late": "no"}).question.fact == "last"


def test_an_outcome_does_not_deny_each_special_case_in_turn(bridge):
    step = decide(bridge, "revoke", {"since-revoke": "played", "play-over": "unknown"})
    conditions = " ".join(outcome.condition for outcome in step.outcomes)
    yes, no = (choice["means"] for choice in bridge.facts["revoke-by-dummy"]["choices"].values())
    assert (yes in conditions, no in conditions) == (True, False)


def test_a_call_without_the_seat_uses_plain_words(edited):
    book = load(edited("naming: {offender: partner, partner: offender}", "without: seat"))
    step = decide(book, "two-cards", {"seat": "north", "call": "lift", "second.call": "leave"})
    assert [line.say for line in step.lines] == ["North picks the card up.", "The offender leaves the card down."]
    assert step.follow_ups[0].facts == {}
