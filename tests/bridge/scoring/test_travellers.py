"""Travellers as clubs save them. In each text, " / " ends a line."""

import json
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from adjudicator.bridge.records.files import lines_of
from adjudicator.bridge.records.pbn import games, score_table
from adjudicator.bridge.scoring.imps import imps
from adjudicator.bridge.scoring.travellers import read_travellers
from adjudicator.cli.main import run

TABLE = '[Board "1"] / [ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"] / 1 4 4H S 10 / 2 5 4H S 9'


def points(document):
    assert "error" not in document, document
    return [[each["ns"] for each in board["results"]] for board in document["boards"]]


def notes(document):
    return " ".join(note for board in document["boards"] for note in board["notes"])


# Each holds +420, +450 and -50.
@pytest.mark.parametrize(
    "text",
    [
        "score / 420 / +450 / -50",
        "Results /  / Score / 420,00 / 450.0 / (50)",
        "\ufeffTuesday pairs\r\n\r\nBoard;NS score;EW score\r\n;420;\r\n;;\r\n;450;\r\n;;50\r\n",
        "sep=; / Brd #;N/S Pair;Score (N/S) / 01;1;420 / 1,0;2;450 / Board 1;3;50-",
        "Bd|Pr|N-S|E-W / 1|1|420|0 / |2|450|- / |3|0|50",
        "Board,NS,EW,Contract,By,Tricks,N/S,E/W / 1,10,8,4H,S,10,420, / 1,20,7,4H,S,11,450, / 1,30,9,4H,S,9,,50",
        "Board,NS,EW,Contract,By,Tricks / 1,110,210,4H,S,10 / 1,101,201,4H,S,11 / 1,120,220,4H,S,9",
        "NS,EW,NS,EW,NS,EW / 1,4,420,,2,2 / 2,5,450,,4,0 / 3,6,,50,0,4",
        "Pair,N/S,E/W,N/S,E/W / 1,420,-420,2,2 / 2,450,-450,4,0 / 3,-50,50,0,4",
        "Pairs,,Score,,MPs, / NS,EW,NS,EW,NS,EW / 1,4,420,,2,2 / 2,5,450,,4,0 / 3,6,,50,0,4 / Total,,870,50,6,6",
        "Pair,+,- / 1,420, / 2,450, / 3,,50",
        "NS No,N/S +,N/S - / 1,420, / 2,450, / 3,,-50",
        '"Board\nNo.","NS\nScore",Notes / 1,420,"slow,\nbut fine" / 1,450, / 1,\u221250,',
        "Board,Result / 1,420 / 1,450 / 1,-50",
        "Board,Result / 1,4HS= / 1,4H+1 N / 1,4H S -1",
        "Board,Contract,Dec / 1,4H=,S / 1,4♥+1,North / 1,4H-1,S",
        "Board,Ctr,Decl.,+/- / 1,4H,S,0 / 1,4H,S,1 / 1,4H,S,-1",
        "Board,Contract,By,Result / 1,4H,S,= / 1,4H,S,1 / 1,4H,S,-1",
        "Board,Contract,By,Result / 1,4H,S,'= / 1,4H,S,=\"+1\" / 1,4H,S,'-1",
        "Board,Contract,By,Result / 1,4H,S,4 / 1,4H,S,5 / 1,4H,S,-1",
        "Board,Contract,By,Result / 1,4H,S,10.0 / 1,4H,S,11.0 / 1,4H,S,-1.0",
        "Board,Contract,By,Made,Down / 1,4H,S,4, / 1,4H,S,5,0 / 1,4H,S,0,1",
        "Board,Contract,By,Made / 1,4H,S,10 / 1,4H,S,11 / 1,4H,S,9",
        "Board,Contract,By,Tricks,Result / 1,4H,S,10,= / 1,4H,S,11,+1 / 1,4H,S,9,-1",
        "Board,Contract,By,Tricks,Result / 1,4H,S,10,420 / 1,4H,S,11,450 / 1,4H,S,9,-50",
        "Board,Level,Suit,Dbl,By,Tricks / 1,4,H,,S,10 / 1,4,H,no,S,11 / 1,4,H,,S,9",
        "Spiel;Paar NS;Paar OW;Kontrakt;von;Stiche / 1;1;4;4♥;S;10 / 1;2;5;4♥;N;11 / 1;3;6;4♥;S;9",
        "N° donne;Contrat;Déclarant;Résultat;Score NS;Score EO / 1;4♥;S;=;420; / ;4♥;S;+1;450; / ;4♥;S;-1;;50",
        "Board 8, dealer West / Contract,By,Tricks / 4H,S,10 / 4H,S,11 / 4H,S,9",
        "Board,Vul,Contract,By,Tricks / 2,Love all,4H,S,10 / ,,4H,S,11 / ,,4H,S,9",
        "Board,Pair,Score / 1,1,420 / 1,2,450 / Board,Pair,Score / 1,3,-50 / 1,4,Bye / Printed on Tuesday,,",
        "# ours / Date,Board,Score,Points,% / 2026-01-05 19:10,1,420,2,50 / 2026-01-05 19:30,1,450,4,100 / ,1,-50,0,0",
        "ID,Section,Board,PairNS,PairEW,Declarer,Erased,NS/EW,Contract,Result / 1,1,1,1,4,1,True,S,4 S x,-3 / "
        "2,1,1,1,4,1,False,S,4 H,= / 3,1,1,2,5,2,False,S,4 H,+1 / 4,1,1,3,6,3,False,S,4 H,-1",
        '[Board "1"] / [ScoreTable "-Score_NS\\5R;Score_EW\\5R"] / "420" - "450" - / - "50"',
    ],
)
def test_an_ordinary_traveller(tmp_path, text):
    (tmp_path / "t").write_bytes(text.replace(" / ", "\n").encode())
    [traveller] = read_travellers(tmp_path / "t", None)
    assert ([each.ns for each in traveller.results], traveller.notes) == ([{420: 1}, {450: 1}, {-50: 1}], [])


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-8-sig"])
def test_encodings_and_thousands(scored_file, encoding):
    text = "Étui\tRésultat / 1\t1.430 / 1\t1\u00a0100 / 1\t(1,100) / 1\t1'440,00"
    assert points(scored_file(text, encoding=encoding)) == [[4, 2, 0, 6]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Board No,Pair,Score / 1,1,420 / 1,2,450 / 2,1,-100 / 2,2,620", [[0, 2], [0, 2]]),
        ("Board,Score / 1,420 / 2,100 / 1,450 / 2,50", [[0, 2], [2, 0]]),
        ("Board,Score / 1, / ,420 / ,450 / 2, / ,100 / ,50", [[0, 2], [2, 0]]),
        ("Board 1 / Pair,Score / 1,420 / 2,450 /  / Board 2 / Pair,Score / 1,100 / 2,50", [[0, 2], [2, 0]]),
        ("Section,Board,Pair,Score / A,1,1,420 / B,1,1,100 / a,1,2,450 / B,1,2,50", [[0, 2], [2, 0]]),
        ("Board,Score / Session 1 / 1,420 / 1,450 / Session 2 / 1,100 / 1,50", [[0, 2], [2, 0]]),
        ("Group,Score / a,420 / ,170 / b,-50 / ,-100", [[5, 1, 5, 1]]),
        ("Group,Score / ,420 / x,-50 / ,170 / x,-100", [[5, 5, 1, 1]]),
        ("Score,Frequency / 420,2 / 170,1", [[3, 0]]),
        ("board,score / 1,420 / 1,170 / 1,-50 / 1,A6040", [[5.6667, 3, 0.3333, 3.6]]),
        ("Pair,NS Score,EW Score / 1,420, / 2,,50 / 3,A+,A- / 4,450,", [[3, 0.3333, 3.6, 5.6667]]),
        ("NS Score,EW Score / 420, / ,50 / 40,60 / ,Ave- / 50%,50%", [[6.5, 1.5, 3.2, 4.8, 4]]),
        ("Board,Contract,By,Result,Remarks / 1,4H,S,=, / 1,PASS,N,, / 1,,,,40%-60% / 1,,,,Not played", [[5, 1, 2.4]]),
        (f"{TABLE} / 3 6 3D* E 7", [[4, 0, 2]]),
        (f"{TABLE} / 3 6 PO - -", [[4, 0, 2]]),
        (f"{TABLE} / 3 6 A A A", [[3.5, 0.5, 2]]),
        (f"{TABLE} / 3 - - - -", [[2, 0]]),
        (f"{TABLE} /  / {TABLE}", [[2, 0]]),
        (f'[Event "Noon"] / {TABLE} /  / [Event "Night"] / {TABLE}', [[2, 0], [2, 0]]),
        ('[ScoreTable "Score_NS;Percentage_NS;Percentage_EW"] / 420 50 50 / 450 100 0 / - ^60 ^40', [[0.5, 3.5, 2.4]]),
        ('[ScoreTable "Score_NS;Score_EW"] / 420 - / 170 - / ^450 ^-140', [[2, 0, 4]]),
    ],
)
def test_boards_groups_and_averages(scored_file, text, expected):
    assert points(scored_file(text)) == expected


def test_sessions_are_named(scored_file):
    text = "Date,Section,Board,Score / May 1,A,1,420 / ,,,450 / ,B,1,100 / ,,,50"
    assert [(each["session"], each["board"]) for each in scored_file(text)["boards"]] == [
        ("Section A", "1"),
        ("Section B", "1"),
    ]


@pytest.mark.parametrize(
    ("rows", "options", "datums"),
    [("1,,4S,N,10 / 2,,4S,N,10 / 19,,4S,E,10", "", [420, 620, -620]),
     ("1,,4S,N,10 / 2,,4S,N,10", "--vul none", [420, 620]),
     ("2,,4S,N,10", "--vul none", [420]),
     ("1,both,4S,N,10 / ,,4S,N,10 / 8,,4S,N,10", "", [620, 420]),
     ("2,-,4S,N,10", "--vul both", [420]),
     ("x,,4S,N,10 / y,,4S,N,10", "--vul ns", [620, 620])],
)  # fmt: skip
def test_where_the_vulnerability_comes_from(scored_file, rows, options, datums):
    document = scored_file(f"board,vul,contract,by,tricks / {rows}", options, "butler")
    assert [board["datum"] for board in document["boards"]] == datums


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("score / 420 / four", 3, "'four' is not a bridge score"),
        ("Lot,Pair,Score / p,1,420 / q,2,450 / r,1,100", 4, "pair '1' already has a result"),
        ("NS,EW,Score / 1,7,420 / 2,7,450", 3, "East-West pair '7'"),
        ("Names,Score / Ann & Bob,420 / Cy & Di,450 / Ann & Bob,100", 4, "'Ann & Bob' already has"),
        ("Pairs,Score / 1 v 4,420 / 2 v 5,450 / 1 v 6,100", 4, "pair '1'"),
        ("Board,Score / 1,420 / 1,450 / 2,50 / 2,100 / 1,100 / 1,200", 6, "comes again"),
        ("Pair,Score,To / 1,420,NS / 2,50,EW", 3, "direction"),
        ("Board,Contract,By,Result / 1,4H,S,10 / 1,4H,S,1", 3, "1 or 11 tricks"),
        ("Table,Score / 1,420 / 2,450 / 1,100", 4, "Table '1'"),
        ("Jako,Score / 1,420 / 1,450 / 2,100 / 2,50", 4, "'Jako' is not known"),
        ("Flight,Pair,Score / A,1,420 / ,2,450 / B,3,100 / ,4,50", 4, "'Flight' is not known"),
        ("Score,Adjusted / 420, / 450,170", 3, "'Adjusted' is not known"),
        ("Score,Fouled? / 420,no / 450,yes", 3, "'Fouled?' is not known"),
        ("Score,Theirs / 420, / 170,50", 3, "'Theirs' is not known"),
        ("Pair,Dir,Score / 1,NS,420 / 2,EW,-420", 3, "direction"),
        ("Score / 420 / 450 / Score / 100 / 50", 5, "may be another board"),
        ("Board,Score / ,420 / 2,100 / 2,50", 2, "no board"),
        ("Board,Score / 1,420 / 1, / 1,50", 3, "no score"),
        ("Board,Pair,Score / 1,1,420 / 1,2,", 3, "no score"),
        ("Board,Score / 1,420 / 1,450 / 2,50", 4, "two or more"),
        ("Board,Contract,By,Result / 1,1NT,S,1 / 1,1NT,S,2 / 1,1NT,S,-1", 2, "7 or 8 tricks"),
        ("Board,Contract,By,Result / 1,4H,S,+1 / 1,4H,S,1", 3, "1 or 11 tricks"),
        ("Board,Contract,By,Tricks / 1,4H,S,4 / 1,4H,S,5", 2, "4 or 10 tricks"),
        ("Board,Contract,By,Tricks,Result / 1,4H,S,10,= / 1,4H,S,10,+1", 3, "two different results"),
        ("Board,Contract,By,Tricks,Score / 1,4H,S,10,420 / 1,4H,E,10,420", 3, "sign"),
        ("Board,Contract,Tricks / 1,4H,10", 2, "no declarer"),
        ("Contract,By,Tricks / 4H,S,10 / 4H,S,9", 2, "vulnerability"),
        ("Board,Vul,Score / 1,NS,620 / 1,EW,420", 3, "vulnerability changes"),
        ("Board,Vul,Score / 1,N,620 / 1,N,420", 2, "may mean no"),
        ("Donne;Contrat;Déclarant;Levées / 1;4C;S;10 / 1;3SA;S;9", 2, "clubs or hearts"),
        ("N/S,E/W / 420, / ,-50", 3, "their loss or North-South's"),
        ("Score NS,Score EW / 420,420 / 170,", 2, "do not agree"),
        ("Score,Note / 420,A+/A- / 170,", 2, "the one that counts"),
        ("Contract,Score / NP,420 / ,170", 2, "has a result too"),
        ('Score,Note / 420,"slow / 170, / 100,', 2, "quotation mark"),
        ("Board,Score / 1,1,430", 2, "more cells"),
        ("Score,NS Score / 420,420", 1, "same meaning"),
        (f"{TABLE} / 3 6 4H S", 5, "short"),
        (f"{TABLE} / 3 6 4H S 14", 5, "not a possible result"),
        (f"{TABLE} / 1 6 4H S 11", 5, "already has a result"),
        (f"{TABLE} /  / {TABLE} / 3 6 4H S 11", 8, "already has a score table"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line(scored_file, tmp_path, text, line, cause):
    error = scored_file(text).get("error", "")
    assert error.startswith(f"{tmp_path / 't'}:{line}:"), error
    assert cause in error


@pytest.mark.parametrize("command", ["matchpoints", "butler"])
@pytest.mark.parametrize(
    ("text", "said"),
    [("Board,Contract,By,Tricks,N/S,E/W / 1,4H,S,10,420, / 1,4H,S,10,,50", "t:3: The written score, -50"),
     ("Board,Contract,By,Tricks,Score / 2,4H,S,10,420 / 2,4H,S,10,620", "North-South vulnerable is +620"),
     ("Contract,Score / Pass,50 / ,100", "disagrees with 'Pass'"),
     ("Contract,By,Tricks,Score / 4P,S,10,420 / ,,,100", "could not be checked"),
     ("Score,Kibitzer / 420,Ann / 170,Bob", "'Kibitzer' is not known"),
     ("Score,Note / 420,fouled? / 170,", "is not applied"),
     ("Score / 420 / 170 / NP", "t:4: This table's board was not played"),
     ("Score / 420 / 60", "write 60%")],
)  # fmt: skip
def test_what_is_reported(scored_file, command, text, said):
    assert said in notes(scored_file(text, command=command))


@pytest.mark.parametrize(
    ("text", "name"),
    [('<?xml version="1.0"?> / <USEBIO Version="1.2">', "USEBIO"), ('{"acbl_board_top": "4"}', "ACBL"),
     ("<html><table>", "web page"), ("PK\x03\x04", "workbook"), ("qx|o1|md|3SAK|", "LIN"),
     ('[Board "1"] / [Contract "4H"]', "no score table"), ("Board,Score", "no results"), ("420 / 170", "no header")],
)  # fmt: skip
def test_another_kind_of_file_is_named(scored_file, text, name):
    assert name in scored_file(text)["error"]


@pytest.mark.parametrize("last", ["450", "four"])
def test_a_name_cannot_act_on_the_terminal(tmp_path, capsys, last):
    (tmp_path / "t").write_text(
        f"board,pair,score,\x1b[1m\n\x1b[2Jx,\x1b[3J,420,a\n\x1b[2Jx,\x9b2J,{last},b\n", "utf-8"
    )
    run(["score", "matchpoints", "--file", str(tmp_path / "t"), "--laws", "duplicate-2017"])
    shown = "".join(capsys.readouterr())
    assert "420" in shown or "four" in shown
    assert not {"\x1b", "\x9b"} & {*shown}


def test_real_score_tables_give_their_own_figures(score, shared):
    path = shared / "records" / "okbridge_matchpoints.pbn"
    published = [Fraction(row["MP_NS"]) for game in games(lines_of(path)) for row in score_table(game)]
    found = [each["ns_percent"] for board in score(f"matchpoints --file {path}")["boards"] for each in board["results"]]
    assert found == pytest.approx(published, abs=0.0501)  # the file rounds some to one place
    path = shared / "records" / "ruter_club_butler.pbn"
    rows = [row for game in games(lines_of(path)) for row in score_table(game)]
    results = [each for traveller in read_travellers(path, None) for each in traveller.results]
    assert len(rows) > 100
    for row, result in zip(rows, results, strict=True):
        assert imps(min(result.ns) - int(row["ButlerDatum"])) == int(row["IMP_NS"])


WITH_CONTRACTS = "Board,Contract,By,Tricks,NS Score,EW Score,{} / 1,4H,S,10,420,,, / 1,4H,S,9,,50,, / 1,{}"


@pytest.mark.parametrize(
    ("headings", "row"),
    [("NS %,EW %", ",,,0,0,60,40"), ("NS MP,EW MP", ",,,0,0,2.4,1.6"), ("NS IMPs,EW IMPs", "-,,0,0,,2,-2")],
)
def test_a_zero_with_no_contract_is_in_doubt(scored_file, headings, row):
    error = str(scored_file(WITH_CONTRACTS.format(headings, row))["error"])
    assert ":4: " in error
    assert "may be a pass-out" in error


@pytest.mark.parametrize(
    ("row", "expected"),
    [("Pass,,,0,0,,", [4, 0, 2]), (",,,Pass,,,", [4, 0, 2]), (",,,0,0,,passed out", [4, 0, 2]),
     ("60%/40%,,,0,0,,", [3.5, 0.5, 2.4]), ("NP,,,0,0,,", [3.5, 0.5])],
)  # fmt: skip
def test_a_zero_that_is_explained(scored_file, row, expected):
    assert points(scored_file(WITH_CONTRACTS.format("MP,Note", row), under="ebu")) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "Score,By / 420,N / 140,E / 170,S / 400,W",
        "Score,By / 420,N / 50,S",
        "Score,By / 420,N / -50,W",
        "Score,By / 420,N / 400,W",
        "Score,Contract,By / 420,4H,N / 140,3S,E",
        "Score,Contract / 420,4H N / 140,3S E",
    ],
)
def test_a_sign_is_held_against_declarer_alone(scored_file, text):
    error = str(scored_file(text)["error"])
    assert ":3: " in error
    assert "The sign may be declarer's" in error


def test_signs_that_fit_declarer(scored_file):
    assert points(scored_file("Score,By / 420,N / -140,E / 200,W / 0,")) == [[6, 0, 4, 2]]
    assert "cannot score +140" in notes(scored_file("NS score,By / 420,N / 140,E"))


def test_a_real_session_in_pbn_gives_what_its_program_published(score, shared):
    boards = ElementTree.parse(shared / "results" / "brian_pairs.xml").iter("BOARD")
    published = [sorted(float(each.text) for each in board.iter("NS_MATCH_POINTS")) for board in boards]
    found = points(score(f"matchpoints --file {shared / 'results' / 'brian_pairs.pbn'}", "ebu"))
    del found[20], published[20]  # it has an average, and this program does not use Neuberg's formula
    assert [sorted(board) for board in found] == [pytest.approx(board, abs=0.051) for board in published]


def test_a_real_acbl_game_gives_what_its_program_published(scored_file, shared):
    [section] = json.loads((shared / "results" / "acbl_club_game.json").read_text())["sessions"][0]["sections"]
    rows = [(board["board_number"], each) for board in section["boards"] for each in board["board_results"]]
    text = " / ".join(["Board,N-S,E-W", *(f"{board},{each['ns_score']},{each['ew_score']}" for board, each in rows)])
    found = [each for board in points(scored_file(text, under="acbl")) for each in board]
    assert found == [float(each["ns_match_points"]) for _, each in rows]


def test_a_real_bridgemate_table(score, shared):
    document = score(f"matchpoints --file {shared / 'results' / 'bridgemate_received_data.csv'}")
    assert ([sum(board) for board in points(document)], notes(document)) == ([110] * 27, "")
