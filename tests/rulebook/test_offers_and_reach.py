"""No offered answer is refused, no true one is shut out, and a search result's interview can reach its law."""

import pytest

from adjudicator import InputError, decide, load
from adjudicator.rulebook.checking import check
from adjudicator.table.interview import menu

CODE = """\
format: 1
id: pairs
title: Pairs
names:
  offender: {plain: the offender, fact: seat, words: [North, South]}
provisions: {"1": A slip., "2": A revoke., 2A: With a card down., 2B: With none., "3": A lead.}
irregularities:
  slip: {title: Slip, decision: slip}
  lead: {title: Lead, decision: lead}
facts:
  seat: {ask: "Where?", type: wording, choices: [north, south]}
  who: {ask: "Who?", choices: [dummy, defender]}
  card-down: {ask: "A penalty card?", type: yes-no, screen: rare, yes: A card was down}
  twelve: {ask: "Trick twelve?", type: yes-no, screen: rare, yes: It was trick twelve}
impossible:
  - {when: {who: dummy, card-down: yes}, why: Dummy has no penalty cards.}
decisions:
  slip:
    ask: [who]
    rules:
      - {id: slip.defender, when: {who: defender}, law: "1", then: revoke}
      - {id: slip.dummy, when: {who: dummy}, law: "1", then: CALL}
  revoke:
    ask: [card-down, twelve]
    rules:
      - {id: revoke.plain, law: 2B, say: One trick.}
      - {id: revoke.free, overrides: revoke.plain, when: [{card-down: yes}, {twelve: yes}], law: 2A, say: No trick.}
  lead:
    rules:
      - id: lead
        law: "3"
        say: Lead again.
        follow-ups:
          {when: Later, say: Call., law: "3", irregularity: slip, facts: {who: dummy}, keep: [card-down, twelve]}
"""
ANOTHER_PLAYER = "{decision: revoke, given: {who: defender}}"
BY_SEAT = ("{who: dummy, card-down: yes}", "{seat: north, card-down: yes}")


@pytest.fixture
def code(tmp_path):
    def write(call="revoke", *edits, situation=""):
        text = CODE.replace("CALL", call)
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "code.yaml").write_text(text)
        (tmp_path / "search").mkdir(exist_ok=True)
        (tmp_path / "search" / "all.yaml").write_text(f"situations: [{situation}]")
        return tmp_path

    return write


def faults(folder):
    return [str(failure).replace(f"{folder}/", "") for failure in check(folder).failures]


@pytest.mark.parametrize(
    ("call", "edits", "facts"),
    [
        (ANOTHER_PLAYER, [], {"who": "dummy"}),
        ("{decision: revoke, without: seat}", [BY_SEAT], {"who": "dummy", "seat": "north"}),
    ],
)
def test_a_call_does_not_offer_what_the_tables_answers_rule_out(code, call, edits, facts):
    question = decide(load(code(call, *edits)), "slip", facts).question
    assert [item.fact for item in question.screen_items] == ["twelve"]


def test_none_of_these_is_offered_only_where_it_can_be_true(code):
    three = ("  twelve:", '  last: {ask: "Last?", type: yes-no, screen: rare, yes: It was last}\n  twelve:')
    asked = ("[card-down, twelve]\n", "[card-down, twelve, last]\n")
    tested = ("[{card-down: yes}, {twelve: yes}]", "[{card-down: yes, twelve: no}, {last: yes, twelve: no}]")
    barred = ("{who: dummy, card-down: yes}", "{card-down: no, twelve: no, last: no}")
    book = load(code("revoke", three, asked, tested, barred))
    step = decide(book, "slip", {"who": "dummy"})
    none = menu(book, step.question)[0].facts
    assert len(none) < 3
    assert decide(book, "slip", step.facts | none).status in ("question", "ruling")


def test_a_follow_up_asks_afresh_where_a_kept_answer_would_be_refused(code):
    book = load(code())
    for kept, carried in [("no", {"card-down": "no"}), ("yes", {})]:
        (follow_up,) = decide(book, "lead", {"card-down": kept, "twelve": "no"}).follow_ups
        assert follow_up.facts == {**carried, "twelve": "no", "who": "dummy"}


def test_check_finds_a_true_answer_that_is_shut_out(code):
    folder = code(ANOTHER_PLAYER)
    assert faults(folder) == [
        "code.yaml:22: Shut out. revoke asks for card-down=yes, and `impossible` rules that out after who=dummy. "
        "But slip.dummy calls it with who set apart, so the answer may be true. Give card-down in the call's `given`, "
        "or narrow the entry at code.yaml:16. If that entry is true in this call too, mark it `in-any-call: yes`."
    ]
    assert "facts: {who: dummy, card-down: yes}" in check(folder).failures[0].counterexample
    with pytest.raises(InputError, match="contradict"):
        decide(load(folder), "slip", {"who": "dummy", "card-down": "yes"})


def test_a_hidden_seat_can_shut_an_answer_out(code):
    (fault,) = faults(code("{decision: revoke, without: seat}", BY_SEAT))
    assert "card-down=yes, and `impossible` rules that out after seat=north. But slip.dummy" in fault


def test_so_can_a_chain_of_entries(code):
    chain = "{who: dummy, twelve: no}, why: One.}\n  - {when: {twelve: yes, card-down: yes}"
    found = faults(code(ANOTHER_PLAYER, ("{who: dummy, card-down: yes}", chain)))
    assert any("card-down=yes, and `impossible` rules that out after who=dummy" in fault for fault in found)


@pytest.mark.parametrize(
    ("call", "edits"),
    [
        ("revoke", []),
        ("{decision: revoke, given: {who: dummy}}", []),
        ("{decision: revoke, given: {who: defender, card-down: no}}", []),
        (ANOTHER_PLAYER, [("penalty cards.}", "penalty cards., in-any-call: yes}")]),
        ("revoke", [("then: revoke}\n      - {id: slip.dummy", f"then: {ANOTHER_PLAYER}}}\n      - {{id: slip.dummy")]),
    ],
)
def test_an_answer_that_is_rightly_left_out_is_no_flaw(code, call, edits):
    assert faults(code(call, *edits)) == []


@pytest.mark.parametrize(
    ("situation", "fault"),
    [
        ("irregularity: slip, law: 2A", ""),
        ('irregularity: slip, law: ["2", "3"]', ""),
        ("irregularity: slip, law: 2A, facts: {who: dummy}", ""),
        ('law: "3"', ""),
        (
            "irregularity: slip, law: 2A, facts: {who: dummy, twelve: no}",
            "With who=dummy twelve=no, no answers to slip lead to Law 2A. Change the facts or the law.",
        ),
        (
            "irregularity: lead, law: 2B",
            "No answers to lead lead to Law 2B. Open slip, or leave `irregularity` out to show the law's text.",
        ),
    ],
)
def test_a_situations_deciding_law_must_be_within_reach(code, situation, fault):
    found = faults(code(situation=f"{{title: It, {situation}}}"))
    assert found == ([f"search/all.yaml:1: Out of reach. {fault}"] if fault else [])


def test_a_law_that_is_cited_downstream_is_out_of_reach_when_the_call_rules_it_out(code):
    folder = code(
        "{decision: revoke, given: {card-down: no, twelve: no}}",
        situation="{title: It, irregularity: slip, law: 2A, facts: {who: dummy}}",
    )
    assert "no answers to slip lead to Law 2A" in faults(folder)[0]


@pytest.mark.parametrize(("facts", "reached"), [("{}", False), ("{scored: yes}", True)])
def test_a_late_ruling_counts_only_for_a_situation_that_is_late(code, facts, reached):
    fact = ("facts:\n  seat", 'facts:\n  scored: {ask: "Scored?", type: yes-no, yes: It is scored}\n  seat')
    late = ("provisions:", "late-call: {fact: scored}\nlate-rulings: {slip: lead}\nprovisions:")
    folder = code("revoke", fact, late, situation=f'{{title: It, irregularity: slip, law: "3", facts: {facts}}}')
    assert (faults(folder) == []) == reached
