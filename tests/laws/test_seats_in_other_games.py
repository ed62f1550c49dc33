import pytest

from adjudicator import decide, load


@pytest.mark.parametrize("code", ["euchre-club", "euchre-1888", "whist", "auction-1912"])
def test_who_revoked_says_nothing_of_who_dealt_or_declares(code):
    # A seating statement that covers every value of a fact would hold in every call.
    assert decide(load(code), "revoke", {"offender-seat": "west"}).seats == {"offender-seat": "west"}


@pytest.mark.parametrize("code", ["euchre-1888", "auction-1912"])
def test_another_revoke_may_be_another_players(code):
    book = load(code)
    answers = {"offender-seat": "west", "revoke-stage": "played-on", "held-suit-led": "yes", "offender": "declarer"}
    answers |= {"lone-hand": "no", "revokes": "1", "opposing-revokes": "0"}
    step = decide(book, "revoke", {fact: value for fact, value in answers.items() if fact in book.facts})
    (another,) = step.follow_ups
    assert another.irregularity == "revoke"
    assert "offender-seat" not in another.facts
