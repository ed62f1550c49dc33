from itertools import product

import pytest

from adjudicator import InputError
from adjudicator.bridge.scoring.contracts import score_ns
from adjudicator.bridge.scoring.entered_scores import read_result, read_score
from adjudicator.bridge.table import Contract, board_vulnerability, read_vulnerability
from adjudicator.cli.main import run


@pytest.mark.parametrize(
    ("result", "vul", "points"),
    [("4HX S 10", "ns", 790), ("3NTE+1", "none", -430), ("1CXXN+6", "both", 2630), ("7NTXXS 0", "ns", -7600),
     ("2SXW-4", "ns", 800), ("6DN=", "ew", 920), ("2HXS=", "none", 470), ("4HX-1 S", "none", -100),
     ("4hx-1s", "ns", -200), ("3NS=", "none", 400), ("3NN+1", "none", 430), ("3 NT by West, one down", "ew", 100),
     ("S 4H+1", "none", 450), ("4♥\ufe0f* (E) \u22122", "none", 300), ("4 spades doubled by N making", "none", 590),
     ("2H S made 4", "none", 170), ("2H S making ten", "none", 170), ("3 no trumps E down 2", "both", 200),
     ("1D rdbl W 7 tricks", "none", -230), ("3SA S =", "none", 400), ("4S N 2 off", "none", -100),
     ("passed out", "ns", 0), ("All Pass", "ns", 0), ("P.O.", "ns", 0), ("1,430", "ns", 1430), ("\u201350", "ns", -50)],
)  # fmt: skip
def test_a_result(result, vul, points):
    assert read_score(result, read_vulnerability(vul)) == points


def test_every_contract_score_against_endplay():
    types = pytest.importorskip("endplay.types")
    for level, strain, doubled, tricks, vulnerable in product(range(1, 8), "CDHSN", range(3), range(14), (False, True)):
        theirs = types.Contract(f"{level}{strain.replace('N', 'NT')}N{'x' * doubled}")
        theirs.result = tricks - 6 - level
        expected = theirs.score(types.Vul.both if vulnerable else types.Vul.none)
        assert score_ns(Contract(level, strain, doubled), 0, tricks, (vulnerable, vulnerable)) == expected


@pytest.mark.parametrize(
    ("name", "boards", "spellings"),
    [("none", (1, 8, 11, 14), "love all|Love-All|nobody|neither vul|not vulnerable|-|none vul"),
     ("ns", (2, 5, 12, 15), "N/S|N-S vul|North-South|NS game|vul: NS|N/S only"),
     ("ew", (3, 6, 9, 16), "E\u2013W|east west vulnerable|EW vul."),
     ("both", (4, 7, 10, 13), "game all|All|both vul|both sides vulnerable")],
)  # fmt: skip
def test_vulnerability_by_its_names_and_by_the_board(name, boards, spellings):
    found = {board_vulnerability(board + later) for board in boards for later in (0, 16, 32)}
    assert found | set(map(read_vulnerability, spellings.split("|"))) == {read_vulnerability(name)}


@pytest.mark.parametrize("typed", ["vul", "yes", "game", "we are"])
def test_a_vulnerability_that_names_no_side_is_refused(typed):
    with pytest.raises(InputError, match="is not a vulnerability"):
        read_vulnerability(typed)


@pytest.mark.parametrize(
    ("percentages", "spellings"),
    [((60, 40), "A+|Ave+|avg +|average plus|A+/A-|A+~A-|Ave+/Ave-|A+-|A+A-|60/40|60-40|60%|60%-40%|60% / 40%|A6040"),
     ((50, 50), "A|A=|ave|Average|50%|50/50|A5050|A/A"),
     ((40, 60), "A-|Ave\u2212|average minus|40%|40/60"),
     ((60, 60), "A+/A+|A++|60/60|A6060"),
     ((60, 50), "A+/A|60/50|A6050|A+="),
     ((65, 55), "65%/55%|A6555")],
)  # fmt: skip
def test_an_artificial_score(percentages, spellings):
    for typed in spellings.split("|"):
        result = read_result(typed, None)
        assert (result.ns.percent, result.ew.percent) == percentages, typed


@pytest.mark.parametrize("typed", ["60% of 420 + 40% of -50", "60% 4H= S, 40% 4H-1 S", "3/5 of +420 and 2/5 of -50"])
def test_a_weighted_score_in_words(typed):
    assert read_result(typed, (False, False)).ns == read_result("420@60,-50@40", None).ns


@pytest.mark.parametrize(
    ("typed", "labels"),
    [("420 passed out -50", ["420", "passed out", "-50"]),
     ("4H S 10 4H S -1 -50 3NT+1 E", ["4H S 10", "4H S -1", "-50", "3NT+1 E"]),
     ("420, 170, average plus", ["420", "170", "average plus"]),
     ("50% -50 Ave 1430 A 60/40 A+ A-", ["50%", "-50", "Ave", "1430", "A", "60/40", "A+", "A-"]),
     ("420 not played 170 bye", ["420", "170"]),
     ("-50@50,4hs=@50 170", ["-50@50,4hs=@50", "170"])],
)  # fmt: skip
def test_the_shell_may_split_a_result_into_words(score, typed, labels):
    assert [each["result"] for each in score(f"matchpoints {typed} --vul none")["boards"][0]["results"]] == labels


@pytest.mark.parametrize(
    ("command", "key", "value"),
    [("contract 4HX S 10 --vul ns", "score_ns", 790), ("contract 3NT E -1 --vul ns", "score_ns", 50),
     ("contract 4HX-1 S --vul 'love all'", "score_ns", -100), ("contract 4HXS-1 --vul 'game all'", "score_ns", -200),
     ("contract 3 NT by south one down --vul ew", "score_ns", -50), ("contract 2H S +1", "score_ns", 140),
     ("contract passed out", "score_ns", 0), ("imps passed out --other '4H= S' --vul none", "imps_ns", -9),
     ("imps Ave+", "imps_ns", 3), ("imps 60/40", "imps_ew", -3), ("artificial Ave+", "percent", 60),
     ("artificial average minus", "percent", 40), ("artificial plus", "percent", 60), ("artificial 50%", "percent", 50),
     ("artificial A+/A- --imps", "other_side", {"imps": -3}), ("artificial A+ --session 64,5%", "percent", 64.5)],
)  # fmt: skip
def test_every_command_takes_them(score, command, key, value):
    assert score(command)[key] == value


@pytest.mark.parametrize(
    ("command", "cause"),
    [("contract 8H S 10 --vul ns", "not a contract"), ("contract 4H S 14 --vul ns", "not a possible result"),
     ("contract 7H S +1 --vul ns", "not a possible result"), ("contract 4H Q 10 --vul ns", "not a contract"),
     ("contract 4H S 10", "vulnerability"), ("contract 4H-1", "no declarer"), ("contract 4H S", "no result"),
     ("contract 1NT S made 7", "7 tricks or 13"), ("matchpoints 420", "two or more"),
     ("matchpoints 425 100", "not a bridge score"), ("matchpoints 420@50,170@40 100", "90%"),
     ("matchpoints 100/50 420", "split score or percentages"), ("matchpoints 420 4H S 14", "not a possible result"),
     ("matchpoints 420 170 --flie x", "no option '--flie'"), ("matchpoints 420 170 50 --expected 2", "more than"),
     ("artificial B", "not an average"), ("imps 55%", "no value in IMPs"), ("imps NP", "has no score"),
     ("damage --actual nan --without-error 1 --without-infraction 1", "not a number"),
     ("damage --actual 4HS= --without-error 100 --without-infraction 100 --other 50", "--side")],
)  # fmt: skip
def test_a_refusal_names_its_cause(score, command, cause):
    assert cause in score(command)["error"]


@pytest.mark.parametrize("command", ["contract", "matchpoints", "butler", "imps", "artificial", "damage"])
def test_the_short_help_flag(capsys, command):
    assert run(["score", command, "-h"]) == 0
    assert "--laws" in capsys.readouterr().out


def test_a_code_for_another_game_cannot_be_named_for_scoring(score):
    assert "not with whist" in score("contract 4H S 10 --vul ns", "whist")["error"]
