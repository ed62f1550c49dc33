"""Chapter 3 of PBN 2.1, clause by clause, with the clauses elsewhere that it leans on."""

import pytest
from games import GAME, REVOKE, outcome

from adjudicator.bridge.records.pbn import games, score_table
from adjudicator.bridge.records.pbn_tags import LONGEST_COMMENT

AUCTION = "1S Pass 4S Pass\nPass Pass"
DEAL = "N:KQJ.AKQ.432.5432 32.8765.8765.987 AT9876.432.AKQ.K 54.JT9.JT9.AQJT6"
LEGAL = GAME.replace("^R S2", "H6")
CLEAN = ([], [], 11, 11, 650)
NEXT = LEGAL.replace('"7"', '"8"')


def parsed(text):
    return list(games(text.splitlines(keepends=True)))


def problems(boards):
    (board,) = boards
    assert (board.findings, board.score_ns) == ([], None)
    return " ".join(board.record.problems)


def numbered(boards):
    return [(board.record.board, *outcome(board)) for board in boards]


@pytest.mark.parametrize(
    "edits",
    [
        pytest.param(('[Board "7"]', '%[Board "9"] {\n[Board "7"]'), id="2.4 an escaped line"),
        pytest.param(("H9 HK", "% HA HA\nH9 HK"), id="2.4 an escaped line in a section"),
        pytest.param(('[Board "7"]\n', "", "*\n", '*\n[Board "7"]\n'), id="3.1 tags in any order"),
        pytest.param(
            ('[Play "W"]', '[TimeTable "Seat;Time"]\nN 1S\n"a ] ; { b" X\n[Play "W"]'), id="3.1 other sections"
        ),
        pytest.param((AUCTION, "1S\tPass\v4S\n  Pass Pass\nPass"), id="3.2 any white space"),
        pytest.param(("Café", r"a \"b\" ] [ { ; % c\\"), id="3.2 escapes and marks in a string"),
        pytest.param((AUCTION, "1S!Pass=1=4S$3Pass!?Pass Pass"), id="3.2 annotations end themselves"),
        pytest.param(("DA\n*", "DA*"), id="3.2 an asterisk ends itself"),
        pytest.param(("^R S2", "^RS2"), id="3.2 an irregularity ends itself"),
        pytest.param(('[Result "11"]', '[ Result"11"\t]'), id="3.3 white space in a tag"),
        pytest.param(('"S"]\n[Contract "4S"]\n', '"S"][Contract "4S"] '), id="3.3 several tags on a line"),
        pytest.param(('[Vulnerable "All"]', '[\nVulnerable\n\n "All"\n]'), id="3.3 a tag over several lines"),
        pytest.param(('[Auction "S"]\n', '[Auction\n"S"] '), id="3.3 a section on its tag's line"),
        pytest.param(('[Result "11"]', '[RESULT "3"]\n[Result "11"]'), id="3.3 names are case sensitive"),
        pytest.param(("[Event", '[Annotator "A;B"]\n[Event'), id="3.3 a list in a value"),
        pytest.param(('"4S"', '"?"', 'Declarer "S"', 'Declarer ""'), id="3.4 unknown and empty values"),
        pytest.param(("*\n", '*\n[Board "7"]\n'), id="3.4 a tag repeated"),
        pytest.param(("*\n", '*\n[Board "8"]\n'), id="3.4 a tag repeated with another value"),
        pytest.param(("*\n", '*\n[Event "Other"]\n[Board "8"]\n'), id="3.4 two tags repeated"),
        pytest.param(
            ("[Auction", '[Declarer "E"]\n[Contract "1C"]\n[Result "2"]\n[Auction'), id="3.4 a result repeated"
        ),
        pytest.param(("[Declarer", '[Deal "N:- - - -"]\n[Declarer'), id="3.4 a deal repeated"),
        pytest.param(("[Play", '[Auction "S"]\n7NT AP\n[Play'), id="3.4 a section repeated"),
        pytest.param(("*\n", "*\n" + GAME), id="3.4 every tag repeated"),
        pytest.param(
            ("[Board", '[Site "Bath, GBR"]\n[Date "19??.??.??"]\n[West "Roe, A.;Doe, B."]\n[Board'),
            id="3.4.1 to 3.4.8 event, site, date and players",
        ),
        pytest.param(('[Dealer "S"]\n', ""), id="3.4.9 the dealer from the auction"),
        pytest.param(
            (DEAL, "W:45.9TJ.JT9.6TJQA KQJ.AKQ.432.5432 32.8765.8765.987 AT9876.432.AKQ.K"),
            id="3.4.11 any first seat and order of ranks",
        ),
        pytest.param(("KQJ.AKQ.432.5432", "-", "54.JT9.JT9.AQJT6", "-"), id="3.4.11 hands not given"),
        pytest.param(("[Declarer", '[Scoring "IMP;Butler-2"]\n[Declarer'), id="3.4.12 scoring"),
        *(
            pytest.param(('"11"', f'"{result}"'), id=f"3.4.15 {result}")
            for result in ("NS 11", "EW 2", "NS 11 EW 2", "EW 2 NS 11")
        ),
        pytest.param(('[Auction "S"]\n', '[Auction "N"]\n- - '), id="3.5 hyphens before the dealer"),
        pytest.param((AUCTION, "1S Pass *"), id="3.5 an auction cut short"),
        pytest.param((AUCTION, "1S Pass +"), id="3.5 an auction to be continued"),
        pytest.param((AUCTION, "1S Pass 4S AP"), id="3.5.1 all pass"),
        pytest.param((AUCTION, "1S Pass 4S Pass AP"), id="3.5.1 all pass after a pass"),
        pytest.param((AUCTION, "1S $25 !! =1= Pass =1= $3 $10 ? 4S AP"), id="3.5.2 annotations in any order"),
        pytest.param((AUCTION, "1S! Pass? 4S!! Pass?? Pass!? Pass?!"), id="3.5.3 the six suffixes"),
        pytest.param((AUCTION, "1S =32= Pass 4S =32= AP =10="), id="3.5.4 note references"),
        pytest.param(("[Play", '[Note "1:2S {weak"]\n[Note "2:7NT"]\n[Play'), id="3.5.5 several notes"),
        pytest.param(("\nPass Pass", '\n[Note "1:weak"]\nPass Pass'), id="3.5.5 a note among the calls"),
        pytest.param(("HJ HA H5 H2\n", "HJ HA\nH5\nH2 "), id="3.6 tricks are counted by cards"),
        pytest.param(
            ('"W"]\nHJ HA H5 H2\nH9 HK ^R S2 H3\nD9 D2 D5 DA', '"N"]\nHA H5 H2 HJ\nHK ^R S2 H3 H9\nD2 D5 DA D9'),
            id="3.6 columns that start from another seat",
        ),
        pytest.param(("DA\n*", "DA\n- - - SA\n*"), id="3.6.1 cards not played"),
        pytest.param(("DA\n*", "DA\n-- -- -- SA\n*"), id="3.6.1 a run of hyphens is one token"),
        pytest.param(("HJ HA", "HJ $200 !! =1= HA =1= ? $9"), id="3.6.2 annotations in any order"),
        pytest.param(("HJ HA H5 H2\nH9 HK", "HJ! HA? H5!! H2??\nH9!? HK?!"), id="3.6.3 the six suffixes"),
        pytest.param(("HJ HA", "HJ =10= HA=10="), id="3.6.4 note references"),
        pytest.param(("[Play", '[Note "1:a"]\n[Play', "*\n", '*\n[Note "1:b"]\n'), id="3.6.5 notes of both kinds"),
        pytest.param(("1S Pass", "1S $0 $13 $255 Pass", "HJ", "HJ $14 $10"), id="3.7 glyphs"),
        pytest.param(("1S Pass", '1S ; 7NT { [Board "9"]\nPass'), id="3.8 a comment to the line's end"),
        pytest.param(("1S Pass", "1S{ a { b ; c }Pass"), id="3.8 braces do not nest"),
        pytest.param(("1S Pass", "1S { a\n% b } Pass"), id="3.8 no escape in a comment"),
        pytest.param(("[Declarer", '{ a\n\n[Board "8"]\n \n"b \\S }\n[Declarer'), id="3.8 blank lines and tags in one"),
        pytest.param(("[Event", f"{{\n\n{NEXT}\n}}\n[Event"), id="3.8 a whole game in one"),
        pytest.param(("[Event", "{ md|3SA| https://x/handviewer.html?myhand=1 } [Event"), id="3.8 one before any tag"),
        pytest.param(
            (DEAL, DEAL.lower(), '"S"', '"s"', '"All"', '"all"', '"4S"', '"4s"', AUCTION, "1s pass 4s ap", "HJ", "hj"),
            id="3.11 lower case",
        ),
        pytest.param(("[Auction", '[Score "NS 0 EW -650"]\n[Auction'), id="4.2.1 a score for each side"),
    ],
)
def test_the_same_game(review, edits):
    assert numbered(review(GAME, *edits)) == [("7", *REVOKE)]


@pytest.mark.parametrize("between", ["\n", " \t\n", "\n\n\n", "\n% two\n", "\n{ two }\n\n"])
def test_3_a_semi_empty_line_starts_a_game(review, between):
    boards = review(GAME + between + NEXT)
    assert numbered(boards) == [("7", *REVOKE), ("8", *CLEAN)]
    assert boards[1].record.line == (GAME + between).count("\n") + 1


def test_3_a_game_takes_nothing_from_the_one_before(review):
    first = '[Vulnerable "All"]\n[Result "3"]\n\n'
    (board,) = review(first + '[Board "2"]\n[Declarer "S"]\n[Contract "4S"]\n')
    assert (board.record.vulnerability, board.tricks_played) == (None, None)
    for own in ('[Board "8"]', '[Event "Evening"]\n[Board "7"]', '[Dealer "N"]'):
        _, board = review(f'{GAME}\n{own}\n[Declarer "S"]\n[Contract "4S"]\n[Result "10"]\n')
        assert (board.record.hands, board.tricks_played, board.score_ns) == ([None] * 4, 10, None)


def test_3_a_file_may_hold_no_games(review):
    assert review('% PBN 2.1\n{ [Board "1"] }\n\n[Event "x"]\n\n[Event ""]\n[Board ""]\n[Deal "?"]\n') == []


def test_3_1_no_tag_is_mandatory(review):
    (board,) = review(f'[Deal "{DEAL}"]')
    assert (outcome(board), len(board.record.hands[3])) == (([], [], None, None, None), 13)


def test_3_2_a_string_loses_its_escapes():
    (game,) = parsed('[Board "a \\"b\\" c\\\\"]\n[ScoreTable "Names\\20L;-Score_NS\\4R"]\n"O\\"Neil; {Jo}" 420 "" ^60')
    assert game.tags["Board"] == 'a "b" c\\'
    assert score_table(game) == [{"Names": 'O"Neil; {Jo}', "Score_NS": "420"}, {"Names": "", "Score_NS": "^60"}]


def test_3_4_a_repeat_that_differs_is_noted(review):
    assert review(GAME + '[Result "11"]')[0].record.notes == review(GAME)[0].record.notes
    assert "The Result tag comes again on line 17" in review(GAME + '[Result "9"]')[0].record.notes[0]


def test_3_4_4_an_unknown_board_has_no_number(review):
    assert review(GAME, '"7"', '"?"')[0].record.board == ""


@pytest.mark.parametrize(
    ("value", "score"),
    [("None", 450), ("Love", 450), ("-", 450), ("NS", 650), ("EW", 450), ("All", 650), ("Both", 650), ("?", None)],
)
def test_3_4_10_vulnerable(review, value, score):
    (board,) = review(LEGAL, '"All"', f'"{value}"')
    assert (board.record.problems, board.score_ns, bool(board.record.notes)) == ([], score, score is None)


def test_3_4_11_voids(review):
    (board,) = review('[Deal "E:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]')
    assert [{card[0] for card in hand} for hand in board.record.hands] == [{"C"}, {"S"}, {"H"}, {"D"}]


def test_3_4_13_declarer_and_dummy_swapped(review):
    (board,) = review(LEGAL[: LEGAL.index("[Play")], 'Declarer "S"', 'Declarer "^N"')
    assert (outcome(board), board.record.declarer, board.record.swapped) == (CLEAN, 0, True)


@pytest.mark.parametrize(("contract", "score"), [("4S", 650), ("4SX", 990), ("4sxx", 1480), ("3NT", 660), ("Pass", 0)])
def test_3_4_14_contract(review, contract, score):
    blank = ('Declarer "S"', 'Declarer ""', '"11"', '""') if contract == "Pass" else ()
    (board,) = review(LEGAL[: LEGAL.index("[Auction")], '"4S"', f'"{contract}"', *blank)
    assert (board.record.problems, board.score_ns) == ([], score)


def test_3_4_15_an_agreed_result_is_not_the_tricks_won(review):
    (board,) = review(LEGAL, '"11"', '"^NS 9"')
    assert (outcome(board), "agreed at 9" in board.record.notes[0]) == (([], [], None, None, None), True)


@pytest.mark.parametrize("result", ["3", "NS 3", "EW 0", "EW 0 NS 3"])
@pytest.mark.parametrize("ending", ["", "- - - +", "+ - - SA"])
def test_3_4_15_and_3_6_a_partial_result_is_not_scored(review, result, ending):
    (board,) = review(LEGAL, '"11"', f'"{result}"', "*", ending)
    assert (outcome(board), "no final result" in board.record.notes[0]) == (([], [], None, None, None), True)


def test_3_4_15_a_result_that_cannot_be_partial_is_final(review):
    assert outcome(review(LEGAL, "*", "")[0]) == CLEAN
    assert review(LEGAL, '"11"', '"3"')[0].score_ns == -700


def test_3_5_four_passes(review):
    (board,) = review('[Dealer "E"]\n[Auction "E"]\nAP')
    assert (len(board.record.calls), board.score_ns) == (4, 0)


def test_3_5_1_doubles(review):
    (board,) = review('[Vulnerable "None"]\n[Result "7"]\n[Auction "W"]\n1NT X XX AP')
    assert (str(board.record.contract), board.record.declarer, board.score_ns) == ("1NTXX", 3, -560)


@pytest.mark.parametrize(
    ("calls", "found"),
    [
        ("1H ^I 1C", [("insufficient-bid", 0)]),
        ("^S 1H", [("call-out-of-rotation", 0)]),
        ("1H ^S 2H", [("call-out-of-rotation", 1)]),
        ("1H ^S ^I 1C", [("call-out-of-rotation", 1)]),
        ("1H ^S ^S 2H", [("call-out-of-rotation", 2)]),
        ("1H^S^S^I1C", [("call-out-of-rotation", 2)]),
    ],
)
def test_3_9_irregular_calls(review, calls, found):
    (board,) = review(f'[Dealer "W"]\n[Auction "W"]\n{calls} AP')
    assert outcome(board)[:2] == ([], [(*each, None) for each in found])


def test_3_9_a_lead_out_of_turn_runs_clockwise_from_its_mark(review):
    (board,) = review(LEGAL, "HJ HA H5", "HJ HA ^L H5")
    assert outcome(board)[:2] == ([], [("lead-out-of-turn", 1, 1)])
    assert [seat for seat, _ in board.play.tricks[0]] == [1, 2, 3, 0]


ENDING = '[Deal "N:A.2.2. K.A.3. 2.3.4. Q.4.5."]\n[Contract "S"]\n[Play "E"]\n'


@pytest.mark.parametrize("play", ["", "HA H3 H4 H2\nD3 D4 D5 D2\nSK S2 SQ SA", "HA H3 - -\n*"])
@pytest.mark.parametrize("trumps", ["S", "NT"])
def test_3_10_an_end_position_is_no_wrong_count(review, play, trumps):
    (board,) = review(ENDING + play, '"S"', f'"{trumps}"')
    assert outcome(board) == ([], [], None, None, None)
    assert board.record.notes == ["This is an end position of 3 cards, so it has no score."]


def test_3_10_a_revoke_in_an_end_position(review):
    text = ENDING + "HA H3 H4 ^R SA\nD3 D4 D5 D2\nSK S2 SQ H2"
    assert "who is declarer" in problems(review(text))
    (board,) = review('[Declarer "N"]\n' + text)
    assert outcome(board) == ([], [("revoke", 0, 11)], None, None, None)
    assert [effect.fields["tricks"] for effect in board.findings[0].step.effects] == [1]


def test_4_8_inheritance():
    tags = ['[Event "A"] [Site "##B"]', "", '[Event "#"]', '[Site "C"]', '[Room "#"]']
    found = parsed("\n\n".join(f'[Board "{number}"] {each}' for number, each in enumerate(tags)))
    assert [game.tags["Site"] for game in found] == ["B", "B", "B", "C", "C"]
    assert (found[2].tags["Event"], found[4].tags["Room"]) == ("A", "")


@pytest.mark.parametrize(
    ("edits", "problem"),
    [
        (("AT9876.432", "AT9876.\n432"), "The Deal tag on line 5 cannot be read"),
        ((AUCTION, "1S-Pass-4S AP"), "'1S-PASS-4S' is not a call"),
        ((AUCTION, "1S - 4S AP"), "'4S' comes after '-'"),
        ((AUCTION, "1S* Pass 4S AP"), "comes after '*'"),
        ((AUCTION, "1S AP 4S"), "'4S' comes after 'AP'"),
        ((AUCTION, "1S [alert] Pass 4S AP"), "is not a call"),
        (('Auction "S"', 'Auction "N"'), "does not start with the dealer"),
        (('Auction "S"', 'Auction ""'), "must name the seat"),
        (('Play "W"', 'Play "?"'), "must name the seat"),
        (("D9 D2", "* D9 D2"), "D9 comes after '*'"),
        (("HJ HA", "^L HJ HA"), "HJ is marked as a lead out of turn, but is not one"),
        (('"11"', '"NS 11 EW 3"'), "There are 13 tricks"),
        (('"11"', '"NS 10 EW 2"'), "do not come to 13"),
        (('"11"', '"NS 10 EW 2"', "*", ""), "fits neither"),
        (('"11"', '"NS 11 NS 2"'), "each with its own"),
        (('"4S"', '"S"'), "is not a contract"),
    ],
)
def test_what_the_standard_forbids_is_a_problem_and_is_never_guessed_at(review, edits, problem):
    assert problem in problems(review(LEGAL, *edits))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(GAME + NEXT, id="no blank line between games"),
        pytest.param((GAME + "\n" + NEXT).replace("\n", "\n\n"), id="double spacing"),
        pytest.param(GAME.replace("[Declarer", "\n[Declarer") + "\n" + NEXT, id="a stray blank line"),
        pytest.param(GAME.replace("*\n", "") + "\nBoard 8\n" + NEXT + "\nPrinted on Tuesday", id="headings"),
        pytest.param((GAME + "\n" + NEXT).replace('"7"', "“7”").replace("Café", 'The "Big" Cup'), id="other quotes"),
        pytest.param((GAME + "\n" + NEXT).replace("[Board", "[board").replace('"11"', '"+1"'), id="by hand"),
    ],
)
def test_games_as_people_save_them(review, text):
    assert numbered(review(text)) == [("7", *REVOKE), ("8", *CLEAN)]


def test_an_open_comment_does_not_swallow_the_games_up_to_the_next_one(review):
    bad, *good = review(GAME + "{ open\n\n" + NEXT + "\n" + NEXT + "{ closed }\n")
    assert "The comment on line 17 is never closed" in problems([bad])
    assert list(map(outcome, good)) == [CLEAN] * 2


def test_comments_and_tags_are_whole_wherever_they_fall_in_a_long_file():
    game = '[Board\n"1"]\n{ a\n\n[Board "2"] }\n[Contract "1S"]\n\n'
    count = 3 * LONGEST_COMMENT // len(game)
    found = parsed(game * count)
    assert [(each.line, each.tags) for each in found] == [
        (1 + 7 * number, {"Board": "1", "Contract": "1S"}) for number in range(count)
    ]
