import random
from collections import Counter

import pytest
from boards import Board
from games import GAME, REVOKE, outcome

from adjudicator.bridge import double_dummy
from adjudicator.bridge.records.review import review_record
from adjudicator.bridge.records.sources import read_records


def test_a_revoke_is_transferred_while_its_damage_is_still_to_be_judged(review):
    (board,) = review(GAME)
    assert outcome(board) == REVOKE
    assert (board.findings[0].step.question.by, board.findings[0].assumed["revoke-raised-late"]) == ("director", "no")


def test_she_can_change_when_it_was_raised(review):
    (board,) = review(GAME, facts={"revoke-raised-late": "yes", "revoke-raised-when": "after-round"})
    assert (board.tricks_after, "64B5" in board.findings[0].step.laws) == (11, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_encoding_line_ends_and_title(review, encoding, ending):
    text = f"Tuesday pairs [draft]\n\n{GAME} \n{GAME}".replace("\n", ending)
    assert list(map(outcome, review(text, encoding=encoding))) == [REVOKE] * 2


@pytest.mark.parametrize(
    "edits",
    [
        ("4S Pass\nPass Pass", '4S! =1= $3 {a\n\ncomment} AP ; more\n[Note "1:weak"]'),
        ('[Auction "S"]\n', '[Auction "W"]\n- - - '),
        ("D9 D2 D5 DA", "D5 DA D9 D2"),
        ('"11"', '"EW 2"'),
        ('[Declarer "S"]\n[Contract "4S"]\n', ""),
        ("^R S2", "^Rs2"),
        ("32.8765.8765.987", "-", "D9 D2 D5 DA", "D9 D2 D5 DA\nHT HQ H6 H4"),
    ],
)
def test_other_ways_of_writing_the_same_game(review, edits):
    assert outcome(review(GAME, *edits)[0]) == REVOKE


def test_inherited_tags_and_a_second_table_with_no_deal(review):
    second = GAME[GAME.index("[Declarer") :]
    third = GAME.replace('"7"', '"#"').replace('"All"', '"#"')
    boards = review(f"{GAME}\n{second}\n{third}")
    assert [(board.record.board, *outcome(board)) for board in boards] == [("7", *REVOKE)] * 3


@pytest.mark.parametrize(
    ("edits", "problem"),
    [
        (("^R S2", "S2"), "may be a recording error"),
        (("^R S2", "^R H6"), "marked as a revoke, but"),
        (("D9 D2", "D8 D2"), "W plays D8, without holding it"),
        (("D5 DA", "H5 DA"), "H5 is played twice"),
        (('"11"', '"13"'), "cannot end with 13"),
        (('Contract "4S"', 'Contract "4H"'), "The auction ends in 4S"),
        (('[Result "11"]', '[Result "11"]\n[Score "NS 420"]'), "the result scores 650"),
        (("D9 D2", "D9 Z2"), "'Z2' is not a card"),
        (("54.JT9", "5A.JT9"), "The deal holds SA twice"),
        (('[Contract "4S"]', '[Contract "4S]'), "The Contract tag on line 7 cannot be read"),
        (("Pass Pass\n", "Pass Pass {never closed\n"), "never closed"),
    ],
)
def test_a_record_that_contradicts_itself_gets_no_ruling_and_loses_no_other(review, edits, problem):
    bad, good = review(GAME.replace(*edits) + "\n" + GAME)
    assert problem in " ".join(bad.record.problems)
    assert (bad.findings, bad.tricks_after, bad.score_ns, outcome(good)) == ([], None, None, REVOKE)


def test_a_wrong_count_is_a_problem_and_starts_an_interview(review):
    (board,) = review(GAME, "432.5432 32.8765.8765.987", "432.543 32.8765.8765.9872")
    assert board.record.problems == ["N has 12 cards and E has 14 cards."]
    assert (board.findings[0].step.irregularity, board.findings[0].step.status) == ("wrong-number-of-cards", "question")


@pytest.mark.parametrize(
    ("auction", "irregularity", "seat", "law"),
    [
        ("1S ^I 1H 4S AP", "insufficient-bid", 3, "27A1"),
        ("1S 1H 4S AP", "insufficient-bid", 3, "27A1"),
        ("1S ^S 4S AP", "call-out-of-rotation", 0, "29A"),
        ("1S Pass X Pass 4S AP", "inadmissible-call", 0, "36"),
    ],
)
def test_findings_in_the_auction(review, auction, irregularity, seat, law):
    (board,) = review(GAME, "1S Pass 4S Pass\nPass Pass", auction, "^R S2", "H6", "\nD9 D2 D5 DA", "")
    assert outcome(board)[:2] == ([], [(irregularity, seat, None)])
    assert any(cited.startswith(law) for cited in board.findings[0].step.laws)


def test_a_lead_out_of_turn_is_found_where_the_format_can_show_it(review):
    legal = GAME.replace("^R S2", "H6")
    assert review(legal)[0].findings == []
    assert outcome(review(legal, "D5 DA", "D5 ^L DA")[0])[1] == [("lead-out-of-turn", 2, 3)]
    board = Board(random.Random(1))
    board.tricks[0] = board.tricks[0][2:] + board.tricks[0][:2]
    first = review(board.lin())[0].findings[0]
    assert (first.step.irregularity, first.sighting.trick, first.step.facts["wrong-lead"]) == (
        "lead-out-of-turn",
        1,
        "opening",
    )


def test_an_inadmissible_double_in_lin_is_found_and_leaves_no_score(review):
    (board,) = review(Board(random.Random(1)).lin(), "mb|p|mb|p|mb|p|", "mb|p|mb|d|mb|p|mb|p|mb|p|")
    assert (board.record.problems, board.findings[0].step.irregularity, board.score_ns) == (
        [],
        "inadmissible-call",
        None,
    )


def test_a_revoke_in_the_last_recorded_trick_is_not_taken_as_established(review):
    (board,) = review(GAME, "D9 D2 D5 DA\n", "")
    assert (board.findings[0].step.question.fact, board.tricks_after) == ("since-revoke", None)


@pytest.mark.parametrize("form", ["pbn", "lin"])
def test_mangled_records_never_crash(review, form):
    dice = random.Random(7)
    outcomes = Counter()
    for _ in range(400):
        text = getattr(Board(dice, revoke_chance=0.02), form)()
        start = dice.randrange(len(text))
        noise = dice.choice(["", "^L ", "^S ", "^R ", "- ", "|", '"', "{", "\n\n", "9", "X ", "SA ", "²"])
        for board in review(text[:start] + noise + text[start + dice.randint(0, 8) :]):
            outcomes[bool(board.record.problems)] += 1
            assert not (board.record.problems and board.score_ns is not None)
    assert min(outcomes[True], outcomes[False]) > 10


def test_the_real_files(bridge, shared):
    found = {
        path.name: [review_record(bridge, each) for each in read_records(path)]
        for path in (shared / "records").glob("*.[pl]*n")
    }
    assert len(found) == 19
    for name, boards in {
        "realbridge21.pbn": 299,
        "vugraph_usbf10.lin": 30,
        "bbo_qx_first.lin": 12,
        "bb97_swapped_declarer.pbn": 32,
    }.items():
        assert [outcome(board)[:2] for board in found[name] if board.score_ns is not None] == [([], [])] * boards
    for name in ("olympiad96_holes.pbn", "trials00_garbled.pbn"):
        assert not any(board.findings for board in found[name])
        assert any(board.record.problems for board in found[name])
    assert [board.record.board for board in found["euro01_insufficient.pbn"] if board.findings] == ["3", "20"]
    twice = next(board for board in found["youth98_revokes.pbn"] if board.findings)
    assert (twice.tricks_played - twice.tricks_after, "64B2" in twice.findings[0].step.laws) == (2, True)


@pytest.mark.skipif(not double_dummy.is_available(), reason="the dd extra is absent")
def test_double_dummy_evidence(review):
    # Declarer has twelve top tricks and the club ace to lose. The ruff takes one of the twelve.
    (board,) = review(GAME)
    assert double_dummy.revoke_evidence(board) == double_dummy.Evidence(2, with_revoke=11, without_revoke=12)
    assert double_dummy.claim_evidence(board).at_claim == 11


def test_the_command(run, tmp_path):
    (tmp_path / "game.pbn").write_text(GAME, encoding="utf-8")
    (tmp_path / "empty.pbn").write_text("Nothing here")
    arguments = ["review", tmp_path / "game.pbn", "--laws", "duplicate-2017"]
    (board,) = run(*arguments, "--json").json["boards"]
    assert (board["board"], board["score_ns"], board["findings"][0]["seat"], board["findings"][0]["trick"]) == (
        "7",
        710,
        "E",
        2,
    )
    assert "♠ 3[2]" in run(*arguments).out
    for bad in (
        [tmp_path / "empty.pbn"],
        [tmp_path / "missing.pbn"],
        [tmp_path],
        ["--board", "9"],
        ["--laws", "euchre-1888"],
    ):
        assert run(*arguments, *bad, "--json").json["status"] == "error"


def test_an_endless_auction_or_play_is_a_problem_of_that_board_alone(bridge, tmp_path):
    board = Board(random.Random(1))
    endless = [board.pbn().replace("Pass Pass Pass", "1C " * 5_000), board.pbn() + "SA " * 5_000 + "\n\n", board.pbn()]
    (tmp_path / "a.pbn").write_text("".join(endless))
    (tmp_path / "b.lin").write_text(board.lin() + "mb|1C|" * 5_000 + board.lin())
    reviews = [review_record(bridge, record) for path in sorted(tmp_path.iterdir()) for record in read_records(path)]
    assert ["at most 400" in " ".join(each.record.problems) for each in reviews] == [True, True, False, True, False]
