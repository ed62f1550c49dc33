"""Matchpoints and IMPs under each code. The figures are those of the sources named, or are worked by hand."""

import pytest

from adjudicator import decide, load
from adjudicator.bridge.scoring.imps import imps


def column(document, key="ns"):
    return [each[key] for board in document["boards"] for each in board["results"]]


def test_the_imp_scale_at_its_edges():
    scale = {0: 0, 10: 0, 20: 1, 420: 9, 430: 10, -1490: -16, -1500: -17, 3990: 23, 4000: 24}
    assert {each: imps(each) for each in scale} == scale


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        # sc-matchpoints-with-ties
        ("1430 690 680 680 680 660 660 650 -100 -100 -200", [20, 18, 14, 14, 14, 9, 9, 6, 3, 3, 0]),
        # wbf-09-weighted-matchpoints
        (
            "400@1/3,-50@1/3,420@1/6,-50@1/6 420 400 170 150 -50 420 420 420 400 -50 -50",
            [8.5, 18.8333, 12.3333, 9, 7, 2.5],
        ),
        # sc-weighted-effect-on-field
        ("110 50 -50 -110 110@60,-50@40 110 110 110 110 50 50 -50 -110", [19.4, 10.8, 5.4, 1]),
        # sc-neuberg-six-of-seven
        ("140 170 170 150 100 50 --expected 7", [4.8333, 10.6667]),
        # White Book 4.2.1.2
        ("650 650@30,-100@70 -100 -100 -200 -790", [9.7, 6.9, 5.7, 5.7, 2, 0]),
    ],
)
def test_published_matchpoints(score, typed, points):
    assert column(score(f"matchpoints {typed}"))[: len(points)] == points


@pytest.mark.parametrize(
    ("typed", "ns", "ew"),
    [("420 170 A+", [3.5, 0.5, 2.4], [0.5, 3.5, 1.6]),
     ("420 170 NP", [3.5, 0.5], [0.5, 3.5]),
     ("420 170 450~140 --per-win 1", [1, 0, 2], [0, 1, 2]),
     ("420 170 vs -50 -100", [5, 1, 5, 1], [1, 5, 1, 5]),
     ("420 170 vs 110", [3.5, 0.5, 2.4], [0.5, 3.5, 2.4]),
     ("420 170 --expected 6 --small-groups", [6.5, 5.5], [5.5, 6.5])],
)  # fmt: skip
def test_both_directions(score, typed, ns, ew):
    document = score(f"matchpoints {typed}")
    assert (column(document), column(document, "ew")) == (ns, ew)


@pytest.mark.parametrize(
    ("under", "typed", "last"),
    [("", "420 420 170 -50 vs 110 140", [20, 80]),
     ("ebu", "420 420 170 -50 vs 110 140", [55, 65]),
     ("ebu", "420 420 170 -50 vs 110 140 --no-small-groups", [20, 80]),
     ("ebu", "420 170 -50 vs 110 140", [18.75, 81.25]),
     ("ebu", "50 50 50 50 50 50 vs 90 110 110", [50, 65, 65]),
     ("ebu", "50 50 50 50 50 vs 90 110 140", [11.9048, 50, 88.0952]),
     ("ebu", "420 170 -50 vs 110", [60]),
     ("acbl", "420 170 -50 vs 110 140", [87.5 + 25 / 6, 50, 12.5 - 25 / 6, 55, 65]),
     ("acbl", "420 170 -50 vs 110 140 --small-groups", [18.75, 81.25]),
     ("acbl", "50 50 50 50 vs 90 110 140", [50, 60, 70]),
     ("acbl", "50 100 150 vs 90 110 140", [50, 60, 70, 50, 60, 70]),
     ("acbl", "420 170 -50 vs 110", [60]),
     ("acbl", "420 170 A", [65, 55, 50]),
     ("acbl", "420 170", [100, 0])],
)  # fmt: skip
def test_small_groups(score, under, typed, last):
    assert column(score(f"matchpoints {typed}", under), "ns_percent")[-len(last) :] == pytest.approx(last, abs=1e-4)


def test_the_acbls_scale_and_rounding(score):
    document = score("matchpoints 420 170 -50 A+", "acbl")
    assert (document["boards"][0]["top"], column(document)) == (3, [2.83, 1.5, 0.17, 1.8])
    # Four scores of five: 0.125 and 3.875 both go up.
    assert column(score("matchpoints 50 100 150 200 A", "acbl")) == [0.13, 1.38, 2.63, 3.88, 2]
    assert column(score("matchpoints 420 170 --per-win 2", "acbl")) == [2, 0]


@pytest.mark.parametrize(
    ("under", "typed", "datum", "gains"),
    [("ebu", "630 600 600 150 -100 vs 100 100 100 --drop 1", 410, [6, 5, 5, -6, -11]),  # White Book 4.2.4
     ("ebu", "630 600 600 150 -100 A+ A A- --drop 1", 410, [6, 5, 5, -6, -11, 2, 0, -2]),
     ("", "630 600 600 150 -100 vs 100 100 100 --drop 1", 450, [5, 4, 4, -7, -11]),
     ("", "630 600 600 150 -100 --drop 1 --expected 8", 410, [6]),
     ("", "420 420 -50 A+", 260, [4, 4, -7, 3]),
     ("ebu", "-100 -110", -110, [0, 0]),
     ("", "420@50,-50@50 420 420", 340, [-3.5]),
     ("ebu", "420@50,-50@50 420 420", 340, [-4]),
     ("ebu", "110 vs 420 170 -50 --drop 1", 110, [2])],
)  # fmt: skip
def test_butler(score, under, typed, datum, gains):
    document = score(f"butler {typed}", under)
    assert (document["boards"][0]["datum"], column(document)[: len(gains)]) == (datum, gains)


def test_the_ebu_gives_a_sessions_boards_one_top(scored_file):
    text = "session,board,score / 1,1,420 / ,,170 / ,,-50 / ,2,100 / ,,50 / 2,1,100 / ,,50"
    assert [board["top"] for board in scored_file(text)["boards"]] == [4, 2, 2]
    assert column(scored_file(text, under="ebu")) == [4, 2, 0, 3.5, 0.5, 2, 0]


DAMAGE = "damage --actual {} --without-error {} --without-infraction {} --other {}".format


@pytest.mark.parametrize(
    ("under", "command", "key", "value"),
    [("", "imps 620@2/3,-100@1/3 --other 140", "imps_ns", 4.6667),  # wbf-08-weighted-imps
     ("", "imps -50@30,-50@30,-50@20,400@20 --other -300", "imps_ns", 7.2),  # sc-weighted-imps-unplayed-board
     ("", "imps 1430@25,680@40,650@20,-100@15 --other 650", "imps_ns", 1.7),
     ("ebu", "imps 1430@25,680@40,650@20,-100@15 --other 650", "imps_ns", 2),  # White Book 4.1.1.4
     ("ebu", "imps 1430@25,680@40,650@20,-100@15 --other 650", "imps_ew", -2),
     ("", "imps 620~-100 --other 140 --knockout", "imps_ns", 2),
     ("", "imps A+/A --knockout", "imps_ns", 1.5),
     ("ebu", "imps A+/A --knockout", "imps_ew", -2),  # White Book 8.90.3
     ("", "imps -480", "imps_ns", -10),
     ("", DAMAGE(-500, 100, -100, 50), "non_offenders", -11),  # wbf-06
     ("", DAMAGE(-500, 100, -100, 50), "offenders_scored_against", -4),
     ("", DAMAGE(-500, -420, -100, -170), "non_offenders", 0),  # wbf-07
     ("ebu", DAMAGE(100, 300, 420, 420), "non_offenders", -5),  # White Book 4.1.3.3
     ("", DAMAGE("4SXN-1", "4SXN-2", "4HE=", "4HW=") + " --side ew --vul none", "non_offenders", -5),
     ("", DAMAGE(100, "300@50,100@50", 420, 420), "non_offenders", -2.5),
     ("ebu", DAMAGE(100, "300@50,100@50", 420, 420), "non_offenders", -3),
     ("", "damage --actual 9 --without-error 2 --without-infraction 8", "adjusted", False),
     ("", "damage --actual 5 --without-error 2 --without-infraction 8", "non_offenders", 8),
     ("", "artificial A-", "percent", 40),  # sc-scored-under-wrong-board
     ("", "artificial A- --imps", "imps", -3),
     ("", "artificial A- --imp-pairs", "imps", -3),
     ("ebu", "artificial A- --imp-pairs", "imps", -2),
     ("ebu", "artificial A+ --imps --session 4.5", "imps", 5),
     ("", "artificial A+ --session 64 --top 20", "matchpoints", 12.8),
     ("acbl", "artificial A+ --session 64.37 --top 12", "matchpoints", 7.72),
     ("", "artificial A+ --session 45", "percent", 60),
     ("", "artificial A+ --imps --assigned 7", "imps", 7)],
)  # fmt: skip
def test_one_tables_score(score, under, command, key, value):
    assert score(command, under)[key] == value


def test_a_club_sets_its_own_and_the_ruling_agrees(score, tmp_path):
    (tmp_path / "code.yaml").write_text(
        "format: 1\nid: club\ntitle: Club\nextends: duplicate-2017-acbl\n"
        "parameters: {matchpoints-a-win: 2, small-group-percent: 55, small-group-step: 20, matchpoint-decimals: 1}\n"
    )
    assert column(score("matchpoints 420 170 -50 vs 110 140", tmp_path)) == [7.3, 4, 0.7, 3.6, 5.2]
    said = " ".join(line.say for line in decide(load(tmp_path), "scoring-method").lines)
    assert "average 55%, with 20 per cent" in said
