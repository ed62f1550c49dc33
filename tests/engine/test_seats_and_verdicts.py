import shutil

import pytest

from adjudicator import InputError, decide, load
from adjudicator.rulebook.checking import check

PLAIN = {"lead": "faced", "told": "no", "dummy-seen": "no", "card-down": "no"}


@pytest.fixture
def club(seated, tmp_path):
    def write(text):
        (tmp_path / "code.yaml").write_text(f"format: 1\nid: club\ntitle: Club\nextends: '{seated.folder}'\n{text}")
        return load(tmp_path)

    return write


def test_the_short_forms_are_proved_like_any_rule(seated):
    assert check(seated.folder).failures == []


def test_special_cases_share_a_screen_though_one_matters_only_later(seated):
    step = decide(seated, "wrong-lead", {"lead": "faced"})
    assert [item.fact for item in step.question.screen_items] == ["told", "dummy-seen", "card-down"]
    assert decide(seated, "wrong-lead", PLAIN).question.fact == "option"
    assert decide(seated, "wrong-lead", PLAIN).unused == []


def test_the_first_match_wins_and_ends_the_questions(seated):
    assert decide(seated, "wrong-lead", {"lead": "faced", "told": "yes"}).verdict == "No penalty. (Law 1)"
    assert decide(seated, "wrong-lead", {"lead": "faced", "dummy-seen": "yes"}).question.fact == "told"


def test_a_seat_that_follows_is_derived_and_an_impossible_one_refused(seated):
    step = decide(seated, "wrong-lead", PLAIN | {"offender-seat": "e"})
    assert (step.seats["declarer-seat"], step.question.text) == ("south", "South chooses.")
    assert decide(seated, "dropped", {"offender-seat": "n", "declarer-seat": "n"}).status == "ruling"
    with pytest.raises(InputError, match="declarer's right"):
        decide(seated, "wrong-lead", PLAIN | {"offender-seat": "west", "declarer-seat": "south"})


def test_a_verdict_names_players_or_their_roles_and_the_board_gets_real_seats(seated):
    facts = PLAIN | {"option": "refuse"}
    assert decide(seated, "wrong-lead", facts).verdict.startswith("The leader has a penalty card.")
    step = decide(seated, "wrong-lead", facts | {"offender-seat": "east"})
    assert (step.verdict, step.unnamed) == ("East has a penalty card. West leads. (Law 1)", ["suit"])
    assert [(each["change"], each["seat"]) for each in step.lines[0].board] == [("starts", "east")]
    assert [line.more for line in step.lines] == [None, True]


def test_a_clubs_change_never_keeps_the_old_verdict(club):
    book = club("rules: [{id: lead.dummy-seen, say: Deal again.}]")
    step = decide(book, "wrong-lead", PLAIN | {"dummy-seen": "yes"})
    assert step.verdict == "Deal again. (House rule H1)"


def test_a_clubs_new_rule_needs_no_override_of_otherwise(club):
    rule = "{id: club.ignore, when: {card-down: no}, law: '1', say: Just one card.}"
    book = club(f"decisions: {{second-card: {{rules: [{rule}]}}}}")
    assert decide(book, "wrong-lead", PLAIN | {"option": "refuse"}).lines[-1].say == "Just one card."


def test_a_club_that_names_a_rule_since_renamed_means_the_same(seated, tmp_path):
    shutil.copytree(seated.folder, tmp_path / "base")
    (tmp_path / "base" / "renamed.yaml").write_text("renamed: {dropped.by-declarer: dropped.declarer}")
    rule = "{id: club.warn, when: {offender: declarer}, overrides: dropped.by-declarer, law: '3', say: A warning.}"
    (tmp_path / "code.yaml").write_text(
        f"format: 1\nid: club\ntitle: Club\nextends: base\ndecisions: {{dropped: {{rules: [{rule}]}}}}"
    )
    assert decide(load(tmp_path), "dropped", {"offender": "declarer"}).verdict == "A warning. (Law 3)"


def test_check_refuses_a_verdict_that_is_too_long(club, tmp_path):
    club(f"rules: [{{id: lead.dummy-seen, verdict: {'word ' * 24}}}]")
    assert ["26 words" in each.message for each in check(tmp_path).failures] == [True]


def test_a_follow_up_is_no_reason_to_ask_for_a_suit(club):
    follow_up = "{when: Later, say: Choose., law: '2', irregularity: lead-choice}"
    step = decide(club(f"rules: [{{id: lead.told, follow-ups: {follow_up}}}]"), "wrong-lead", PLAIN | {"told": "yes"})
    assert (len(step.follow_ups), step.unnamed) == (1, None)


@pytest.mark.parametrize(("call", "faults"), [("dropped", 0), ("{decision: dropped, naming: {offender: partner}}", 1)])
def test_check_fails_a_call_that_would_seat_the_wrong_player(club, tmp_path, call, faults):
    club(f"rules: [{{id: lead.told, add-then: [{call}]}}]")
    assert sum("about another player" in each.message for each in check(tmp_path).failures) == faults


def test_a_special_case_that_the_seats_rule_out_is_not_listed(club):
    book = club("decisions: {dropped: {special-cases: [dummy-seen, {fact: told, when: {offender: defender}}]}}")
    steps = (decide(book, "dropped", {"offender-seat": seat, "declarer-seat": "south"}) for seat in ("west", "south"))
    assert [[item.fact for item in step.question.screen_items] for step in steps] == [
        ["dummy-seen", "told"],
        ["dummy-seen"],
    ]


def test_a_club_that_overrides_a_rule_since_moved_down_means_the_same(club):
    rule = "{id: club.free, when: {offender: defender}, overrides: dropped.pairs, law: '3', say: It is free.}"
    book = club(f"decisions: {{dropped: {{rules: [{rule}]}}}}")
    assert decide(book, "dropped", {"offender": "defender"}).verdict == "It is free. (Law 3)"
