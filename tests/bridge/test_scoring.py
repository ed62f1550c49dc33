from fractions import Fraction
from itertools import product

import pytest

from adjudicator import InputError
from adjudicator.bridge.records.files import lines_of
from adjudicator.bridge.records.pbn import games, score_table
from adjudicator.bridge.scoring.comparisons import imps, matchpoints
from adjudicator.bridge.scoring.contracts import score_ns
from adjudicator.bridge.scoring.entered_scores import read_result, read_score
from adjudicator.bridge.scoring.travellers import read_travellers
from adjudicator.bridge.table import Contract, read_vulnerability


def points(typed, **options):
    return [float(ns) for ns, _ in matchpoints([read_result(each, None) for each in typed.split()], **options)[1]]


@pytest.mark.parametrize(
    ("result", "vul", "score"),
    [("4HX S 10", "ns", 790), ("3NTE+1", "none", -430), ("1CXXN+6", "both", 2630), ("7NTXXS 0", "ns", -7600),
     ("2SXW-4", "ns", 800), ("6DN=", "ew", 920), ("2HXS=", "none", 470)],
)  # fmt: skip
def test_contract_scores(result, vul, score):
    assert read_score(result, read_vulnerability(vul)) == score


def test_every_contract_score_against_endplay():
    types = pytest.importorskip("endplay.types")
    for level, strain, doubled, tricks, vulnerable in product(range(1, 8), "CDHSN", range(3), range(14), (False, True)):
        theirs = types.Contract(f"{level}{strain.replace('N', 'NT')}N{'x' * doubled}")
        theirs.result = tricks - 6 - level
        expected = theirs.score(types.Vul.both if vulnerable else types.Vul.none)
        assert score_ns(Contract(level, strain, doubled), 0, tricks, (vulnerable, vulnerable)) == expected


def test_the_imp_scale_at_its_edges():
    assert [imps(each) for each in (0, 10, 20, 420, 430, -1490, -1500, 3990, 4000)] == [
        0,
        0,
        1,
        9,
        10,
        -16,
        -17,
        23,
        24,
    ]


def test_the_published_matchpoint_rulings():
    # sc-matchpoints-with-ties
    assert points("1430 690 680 680 680 660 660 650 -100 -100 -200") == [20, 18, 14, 14, 14, 9, 9, 6, 3, 3, 0]
    # wbf-09-weighted-matchpoints
    field = points("400@1/3,-50@1/3,420@1/6,-50@1/6 420 400 170 150 -50 420 420 420 400 -50 -50")
    assert field[:6] == pytest.approx([8 + 1 / 2, 18 + 5 / 6, 12 + 1 / 3, 9, 7, 2 + 1 / 2])
    # sc-weighted-effect-on-field
    field = points("110 50 -50 -110 110@60,-50@40 110 110 110 110 50 50 -50 -110")
    assert field[:4] == pytest.approx([19.4, 10.8, 5.4, 1])
    # sc-neuberg-six-of-seven
    assert points("140 170 170 150 100 50", expected=7)[:2] == pytest.approx([4.83, 10.67], abs=0.005)


@pytest.mark.parametrize(
    ("command", "key", "value"),
    [
        ("imps 620@2/3,-100@1/3 --other 140", "imps_ns", 4.6667),  # wbf-08-weighted-imps
        ("imps -50@30,-50@30,-50@20,400@20 --other -300", "imps_ns", 7.2),  # sc-weighted-imps-unplayed-board
        (
            "damage --actual -500 --without-error 100 --without-infraction -100 --other 50",
            "non_offenders",
            -11,
        ),  # wbf-06
        (
            "damage --actual -500 --without-error 100 --without-infraction -100 --other 50",
            "offenders_scored_against",
            -4,
        ),
        (
            "damage --actual -500 --without-error -420 --without-infraction -100 --other -170",
            "non_offenders",
            0,
        ),  # wbf-07
        ("damage --actual 9 --without-error 2 --without-infraction 8", "adjusted", False),
        ("artificial A-", "percent", 40),  # sc-scored-under-wrong-board
        ("artificial A- --imps", "imps", -3),
        ("artificial A+ --session 64 --top 20", "matchpoints", 12.8),
        ("artificial A+ --session 45", "percent", 60),
        ("artificial A+ --imps --assigned 7", "imps", 7),
        ("imps 620~-100 --other 140 --knockout", "imps_ns", 2),
        ("imps -480", "imps_ns", -10),
        ("contract 4HX S 10 --vul ns", "score_ns", 790),
        ("contract 3NT E -1 --vul ns", "score_ns", 50),
    ],
)
def test_the_command(run, command, key, value):
    assert run("score", *command.split(), "--json").json[key] == value


def test_averages_split_scores_fouled_groups_and_both_scales(run):
    def rows(typed):
        return [
            (each["ns"], each["ew"])
            for each in run("score", "matchpoints", *typed.split(), "--json").json["boards"][0]["results"]
        ]

    assert rows("420 170 A+") == [(3.5, 0.5), (0.5, 3.5), (2.4, 1.6)]
    assert rows("420 170 450~140 --per-win 1") == [(1, 0), (0, 1), (2, 2)]
    assert rows("420 170 vs -50 -100") == [(5, 1), (1, 5), (5, 1), (1, 5)]
    assert points("420 170", expected=6, small_groups=True) == [6.5, 5.5]


@pytest.mark.parametrize(
    "command",
    ["contract 8H S 10 --vul ns", "contract 4H S 14 --vul ns", "contract 7H S +1 --vul ns", "contract 4H Q 10 --vul ns",
     "contract 4H S 10", "matchpoints 420", "matchpoints 425 100", "matchpoints 420@50,170@40 100", "artificial B",
     "damage --actual nan --without-error 1 --without-infraction 1"],
)  # fmt: skip
def test_what_is_impossible_is_status_2(run, command):
    assert run("score", *command.split()).returncode == 2


@pytest.mark.parametrize(
    "text",
    [
        "score\n420\n-1100\n",
        "\ufeffTuesday pairs\r\n\r\nBoard;NS score;EW score\r\n;420;\r\n;;\r\n;;1100\r\n",
        'Contract\tBy\tTricks\tVul\n4H\tS\t10\tnone\n"4HX"\tN\t-4\tNS\n',
        'Score, Note\n+420, made\n"-1,100", "oh, dear"\n',
    ],
)
def test_a_traveller_from_csv(tmp_path, text):
    (tmp_path / "board.csv").write_text(text, encoding="utf-8")
    assert [each.ns for each in read_travellers(tmp_path / "board.csv", None)[""]] == [{420: 1}, {-1100: 1}]


def test_a_bad_row_is_named(tmp_path):
    (tmp_path / "board.csv").write_text("score\n420\nfour\n")
    with pytest.raises(InputError, match=r"board\.csv:3: 'four' is not a bridge score"):
        read_travellers(tmp_path / "board.csv", None)


def test_the_score_tables_of_the_real_files(shared):
    path = shared / "records" / "okbridge_matchpoints.pbn"
    tables = [score_table(game) for game in games(lines_of(path)) if "ScoreTable" in game.tags]
    for table, results in zip(tables, read_travellers(path, None).values(), strict=True):
        top, found = matchpoints(results)
        assert [100 * ns / top for ns, _ in found] == pytest.approx(
            [Fraction(row["MP_NS"]) for row in table],
            abs=0.0501,  # the file rounds some to one place
        )
    path = shared / "records" / "ruter_club_butler.pbn"
    rows = [row for game in games(lines_of(path)) if "ScoreTable" in game.tags for row in score_table(game)]
    results = [each for board in read_travellers(path, None).values() for each in board]
    assert len(rows) > 100
    for row, result in zip(rows, results, strict=True):
        assert imps(next(iter(result.ns)) - int(row["ButlerDatum"])) == int(row["IMP_NS"])


def test_a_spreadsheets_ways_of_writing_a_score(tmp_path):
    (tmp_path / "a.csv").write_text('score;board\n(50);1\n50-;\n"1,430";\n(1.100);\n')
    assert [[*each.ns] for each in read_travellers(tmp_path / "a.csv", None)["1"]] == [[-50], [-50], [1430], [-1100]]


@pytest.mark.parametrize(("laws", "imps_for_plus"), [("duplicate-2017", 3), ("duplicate-2017-ebu", 2)])
def test_an_average_at_imp_pairs_is_the_codes(run, laws, imps_for_plus):
    butler = run("score", "butler", "420", "420", "-50", "A+", "--laws", laws, "--json").json
    assert butler["boards"][0]["results"][-1]["ns"] == imps_for_plus
    assert run("score", "artificial", "A-", "--imp-pairs", "--laws", laws, "--json").json["imps"] == -imps_for_plus
    assert run("score", "artificial", "A+", "--imps", "--laws", laws, "--json").json["imps"] == 3


def test_a_code_for_another_game_cannot_be_named_for_scoring(run):
    assert "not with whist" in run("score", "contract", "4H", "S", "10", "--vul", "ns", "--laws", "whist").err
