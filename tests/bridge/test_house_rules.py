"""A club that changes Law 64 changes what `review` and `rule --tricks` count."""

import json

import pytest

from adjudicator.cli.main import run

# East holds a heart, and ruffs tricks two and four. The defence wins six tricks in all.
TWICE = """[Vulnerable "None"]
[Deal "N:KQJ.AKQ.432.5432 432.8765.876.987 AT9876.432.AKQ.K 5.JT9.JT95.AQJT6"]
[Declarer "S"]
[Contract "4S"]
[Result "7"]
[Play "W"]
HJ HA H5 H2
H9 HK ^R S2 H3
CA C2 C7 CK
HT HQ ^R S3 H4
D9 D2 D6 DA
DT D3 D7 DK
*
"""
# East also discards twice on diamonds, holding one.
FOUR_TIMES = TWICE.replace("D3 D7", "D3 ^R C8").replace("*", "DJ D4 ^R C9 DQ\nS5 SJ S4 S6\n*")

CLUB = """format: 1
id: club
title: Club
extends: duplicate-2017
provisions: {H1: A revoke costs one trick and so does each repeat.}
rules:
  - {id: revoke-transfer.two, law: H1, penalty: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]}
  - {id: revoke-cost.repeat, law: H1, say: Every revoke counts here., then: [several-revokes]}
  - id: revoke-tally.repeat
    law: H1
    say: The repeat costs {tricks:trick}.
    penalty: [{kind: transfer-tricks, tricks: "min(1, tally-tricks-won)", to: non-offenders}]
  - id: several-revokes.both-won
    law: H1
    penalty: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]
"""


@pytest.fixture
def command(capsys):
    def command(*arguments):
        run([*map(str, arguments), "--json"])
        return json.loads(capsys.readouterr().out)

    return command


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    (folder / "code.yaml").write_text(CLUB)
    return folder


@pytest.fixture
def reviewed(command, tmp_path):
    def reviewed(text, laws, *options):
        (tmp_path / "board.pbn").write_text(text)
        (board,) = command("review", tmp_path / "board.pbn", "--laws", laws, *options)["boards"]
        assert board["problems"] == []
        return board

    return reviewed


def test_review_counts_repeats_where_the_club_does(reviewed, club):
    # By the Laws, two tricks for the first ruff and one for the first discard. The club takes one for each of the four.
    assert reviewed(FOUR_TIMES, "duplicate-2017")["tricks_after"] == 7 + 3
    board = reviewed(FOUR_TIMES, club)
    assert (board["findings"][0]["facts"]["revokes-counted"], board["tricks_after"]) == ("4", 7 + 4)


def test_the_rules_say_whether_a_repeat_in_one_suit_is_counted_at_all(reviewed, club):
    assert "revokes-counted" not in reviewed(TWICE, "duplicate-2017")["findings"][0]["facts"]
    assert reviewed(TWICE, club)["findings"][0]["facts"]["revokes-counted"] == "2"


def test_rule_gives_the_score_that_follows_from_the_clubs_penalty(reviewed, command, club):
    result = ("--contract", "4S", "--declarer", "S", "--tricks", "7", "--vul", "none")
    once = TWICE[: TWICE.index("HT HQ")] + "*"
    for text, laws, after, score in (
        (once, "duplicate-2017", 9, -50),
        (once, club, 8, -100),
        (FOUR_TIMES, "duplicate-2017", 10, 420),
        (FOUR_TIMES, club, 11, 450),
    ):
        facts = [f"{fact}={value}" for fact, value in reviewed(text, laws)["findings"][0]["facts"].items()]
        corrected = command("rule", "revoke", *facts, *result, "--laws", laws)["result"]
        assert (corrected["tricks_after"], corrected["score_ns"]) == (after, score)


def test_no_score_is_given_beside_the_adjusted_score_that_replaces_it(reviewed):
    board = reviewed(TWICE, "duplicate-2017", "--fact", "repeat-revoke-damage=yes")
    assert (board["tricks_played"], board["tricks_after"], board["score_ns"]) == (7, None, None)
