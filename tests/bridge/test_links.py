"""Hand viewer links, LIN as it is pasted, and the names that `review` is given."""

import json
from urllib.parse import quote, quote_plus

import pytest
from games import outcome

from adjudicator.cli.main import run

VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
SOUTH, WEST, NORTH, EAST = "SAT9876H432DAKQCK", "S54HJT9DJT9CAQJT6", "SKQJHAKQD432C5432", "S32H8765D8765C987"
CARDS = ["HJ", "HA", "H5", "H2", "HK", "S2", "H3", "H9", "D5", "DA", "D9", "D2"]
LIN = (
    f"pn|Al,Bo & Co,Cy,Di|st||md|1{SOUTH},{WEST},{NORTH},|rh||ah|Board 7|sv|b|mb|1S!|an|5+ (100%) #1|mb|p|mb|4S|"
    f"mb|p|mb|p|mb|p|{''.join(f'pc|{card}|' for card in CARDS)}mc|11|"
)
HANDS = f"{VIEWER}s={SOUTH}&w={WEST}&n={NORTH}&e={EAST}&d=s&v=b&b=7&a=1sp4sppp&p={''.join(CARDS)}&c=11"
WHOLE = f"{VIEWER}lin={quote(LIN)}"
ON_A_SERVER = f"{VIEWER}bbo=y&myhand=M-123-456"
BOARD = ("7", [], [("revoke", 1, 2)], 11, 13, 710)

LINKS = {
    "plain": f"{VIEWER}lin={LIN}",
    "whole": WHOLE,
    "lower-case escapes": WHOLE.replace("%7C", "%7c"),
    "part": f"{VIEWER}lin={quote(LIN, safe='|')}",
    "twice": f"{VIEWER}lin={quote(quote(LIN))}",
    "plus for a space": f"{VIEWER}lin={quote_plus(LIN)}",
    "among other parameters": f"{VIEWER}bbo=y&lin={quote(LIN[:-1])}&k=s",
    "no address": f"lin={quote(LIN)}",
    "only the game": quote(LIN),
    "no scheme": WHOLE.removeprefix("https://"),
    "through a redirect": f"https://mail.example/?url={quote(WHOLE, safe='')}&data=05%7C01%7C",
    "hands": HANDS,
    "hands in lower case": HANDS.lower(),
    "three hands": HANDS.replace(f"&e={EAST}", ""),
    "tens": HANDS.replace("JT", "J10"),
    "names and remarks": HANDS.replace("a=1sp", "sn=Al B&a=1S!(5 (or 6) &n=sa)%7Bgood%20bid%7DP"),
    "spaced calls": HANDS.replace("1sp4sppp", "1S%20P+4S P P P"),
    "a contract alone": HANDS.replace("1sp4sppp", "-4ss"),
    "another order": f"{VIEWER}{'&'.join(reversed(HANDS.partition('?')[2].split('&')))}",
    "hands from a web page": HANDS.replace("&", "&amp;"),
    "hands through a redirect": f"https://mail.example/?url={quote(HANDS, safe='')}&data=05",
}


def found(boards):
    return [(board.record.board, *outcome(board)) for board in boards]


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        run(["review", *arguments, "--laws", "duplicate-2017", "--json"])
        return json.loads(capsys.readouterr().out)

    return command


@pytest.mark.parametrize("form", LINKS)
def test_each_form_in_a_file_and_as_an_argument(review, command, form):
    assert found(review(LINKS[form])) == [BOARD]
    assert [(each["board"], each["score_ns"]) for each in command(LINKS[form])["boards"]] == [("7", 710)]


@pytest.mark.parametrize("link", [WHOLE, WHOLE.removesuffix("%7C"), HANDS])
@pytest.mark.parametrize(
    "around",
    [
        "Dear director,\n\nPlease look at {0} when you can.\nThanks\nAl",
        "It is {0}.",
        "<{0}>",
        "[board 7]({0})",
        '<a href="{0}">{0}</a>',
        "[InternetShortcut]\nURL={0}\nIconIndex=0",
        '7,"{0}",Al',
    ],
)
def test_a_link_among_other_text(review, link, around):
    assert found(review(around.format(link))) == [BOARD]


@pytest.mark.parametrize("link", [WHOLE, HANDS, LIN])
@pytest.mark.parametrize("width", range(72, 80))
def test_a_link_that_mail_has_broken_into_lines(review, link, width):
    assert found(review("\n".join(link[start : start + width] for start in range(0, len(link), width)))) == [BOARD]


def test_each_link_is_a_board_of_its_own(review):
    boards = review(f"{WHOLE}\n{HANDS}\n{LIN}\n\n{HANDS.replace('b=7', 'b=8')} {WHOLE}\n")
    assert found(boards) == [BOARD] * 3 + [("8", *BOARD[1:]), BOARD]
    assert [board.record.line for board in boards] == [1, 2, 3, 5, 5]


def test_a_link_in_the_chat_is_not_a_board(review):
    assert found(review(LIN.replace("mb|4S|", f"\nnt|see {HANDS}|\nnt|or {ON_A_SERVER}|mb|4S|"))) == [BOARD]


@pytest.mark.parametrize(
    "link", [ON_A_SERVER, f"{VIEWER}linurl=https://club.example/7.lin", "https://tinyurl.bridgebase.com/abc123"]
)
def test_a_link_to_a_server_gets_a_message(review, command, tmp_path, link):
    (tmp_path / "link.txt").write_text(f"Look:\n{link}\n")
    assert "only names a game on a server" in command(link)["error"]
    assert command("link.txt")["error"].startswith("link.txt:2: This link holds no cards")
    bad, good = review(f"{link}\n{HANDS}")
    assert ("on a server" in bad.record.problems[0], found([good])) == (True, [BOARD])


@pytest.mark.parametrize(
    ("edits", "problem"),
    [
        ((SOUTH, "SAxxxxxHxxxDAKQCK"), "s='saxxxxxhxxxdakqck' cannot be read"),
        (("&d=s", ""), "who is the dealer"),
        (("4sppp", "4zppp"), "is not a call"),
        (("HJHA", "HJH1"), "'h1' is not a card"),
        (("&v=b", "&v=b&v=n"), "gives v= twice"),
        (("c=11", "c=14"), "not a number of tricks"),
    ],
)
def test_a_part_that_cannot_be_read_is_named(review, edits, problem):
    (board,) = review(HANDS, *edits)
    assert (problem in board.record.problems[0], board.findings, board.score_ns) == (True, [], None)


def test_a_link_that_shows_part_of_a_board_has_no_finding(review):
    for link in (f"s={SOUTH}&d=n&a=3cp?", "s=sa2&w=sk3&n=sq4&e=sj5", "lin=md|1SA2,SK3,SQ4,SJ5|"):
        assert [outcome(board) for board in review(VIEWER + link)] == [([], [], None, None, None)]


@pytest.mark.parametrize("rest", ["mc|-1|pg||", "mc||", "mb|-|pg||", ""])
def test_an_unplayed_board(review, rest):
    unplayed = LIN[: LIN.index("mb|")] + rest
    assert found(review(f"{unplayed}\n{LIN}")) == [("7", [], [], None, None, None), BOARD]


def test_a_heading_ahead_of_its_deal_belongs_to_that_deal(review):
    bare = LIN.replace("ah|Board 7|sv|b|", "")
    boards = review(f"ah|Board 7|sv|b|{bare}\nah|Board 8|sv|o|{bare}")
    assert [(board.record.board, board.score_ns) for board in boards] == [("7", 710), ("8", 510)]


def test_calls_with_no_deal_and_cards_taken_back_are_problems(review):
    boards = review(f"qx|o1|{LIN}\nqx|o2|mb|1S|mb|p|\nqx|o3|{LIN}up|2|")
    assert [bool(board.record.problems) for board in boards] == [False, True, True]


def test_patterns_are_expanded_without_a_shell(command, tmp_path):
    (tmp_path / "Pairs [A]" / "folder.lin").mkdir(parents=True)
    for name in ("b.lin", "a.lin", "a1.lin", "a[1].lin", "c.txt", "Pairs [A]/d.lin"):
        (tmp_path / name).write_text(LIN)

    def files(typed):
        return [board["file"].replace("\\", "/") for board in command(typed)["boards"]]

    assert files("*.lin") == ["a.lin", "a1.lin", "a[1].lin", "b.lin"]
    assert files("?.lin") == ["a.lin", "b.lin"]
    assert files("a[1].lin") == ["a[1].lin"]
    assert files("Pairs [A]/*.lin") == ["Pairs [A]/d.lin"]
    assert command("*.lin", "*.pbn")["error"] == "No file matches '*.pbn'."
    assert "[ab].lin cannot be read" in command("[ab].lin")["error"]
