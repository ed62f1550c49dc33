"""A ruling in the auction never frees a player whom an earlier ruling has told to pass."""

import re

import pytest

from adjudicator import decide, load

FREEDOM = re.compile(
    r"nobody (has to )?pass|(bid|call) freely|any legal call|choose any|bid anything|may call again|is free (to|after)",
    re.IGNORECASE,
)
SAVING = re.compile(
    r"unless already (told to pass|barred)|already had to pass still must|earlier duty to pass remains", re.IGNORECASE
)
AUCTION_LAWS = re.compile(r"(1[6-9]|[23][0-9])(?![0-9])")

# The interview has asked about the offender's duty to pass, or nobody can have one yet.
NONE_IN_FORCE = {
    "inadmissible-double.in-turn",
    "inadmissible-double.out-of-turn",
    "obliged-to-pass.stands",
    "exposed-card.before-auction",
}


@pytest.mark.parametrize("code", ["duplicate-2017", "duplicate-2017-ebu", "duplicate-2017-acbl"])
def test_every_freedom_to_call_leaves_an_earlier_duty_to_pass_in_force(code):
    freeing = [
        (rule["id"], line["text"])
        for rule in load(code).rules
        for line in filter(None, [*rule["lines"], rule["verdict"], rule["so_far"]])
        if FREEDOM.search(line["text"]) and AUCTION_LAWS.match(line["laws"][0])
    ]
    assert freeing
    assert {rule for rule, text in freeing if not SAVING.search(text)} <= NONE_IN_FORCE


@pytest.mark.parametrize(
    ("irregularity", "facts"),
    [
        ("insufficient-bid", {"insufficient-bid-slip-claimed": "no"}),
        ("insufficient-bid", {"insufficient-bid-slip-claimed": "yes", "call-unintended": "yes", "slip-for-pass": "no"}),
        *(
            ("call-out-of-rotation", {"rotation-call": call, "rotation-turn": turn})
            for call in ("bid", "double")
            for turn in ("rho", "partner", "lho-first", "lho-later")
        ),
        *(
            ("change-of-call", {"change-of-call-stage": stage, "second-call-state": "had-to-pass"})
            for stage in ("no-call-since", "next-player-called", "partner-called")
        ),
    ],
)
def test_a_barred_player_who_does_not_pass_bars_both_partners(bridge, irregularity, facts):
    step = decide(bridge, irregularity, {"offender-had-to-pass": "yes", "first-call-trouble": "none"} | facts)
    while step.question:
        assert step.question.by != "lho", "the next player has nothing to accept"
        step = decide(bridge, irregularity, step.facts | {step.question.fact: "no"})
    assert "37B2" in step.laws
    assert {"kind": "must-pass", "who": "both", "duration": "throughout"} in [each.to_json() for each in step.effects]
