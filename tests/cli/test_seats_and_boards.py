"""Seats, the board and the event at a real terminal."""

import pytest


@pytest.fixture
def table(terminal, seated):
    return terminal("--laws", str(seated.folder), height=24).sees("What happened?")


@pytest.fixture
def board(run, seated):
    return lambda: run("log", "board", "--table", 4, "--board", 12, "--json", "--laws", seated.folder).json


def with_a_penalty_card(table):
    table.press("t4 12\r", "Table 4, board 12").press("1\r", "Who led?").press("e", "How was it led?")
    table.press("1", "Any of these?").press("1", "South chooses").press("2", "Which suit?")
    return table.press("h", "East has a penalty card. West leads.")


def test_a_call_names_its_players_and_keeps_its_detail_one_key_away(table):
    text = with_a_penalty_card(table).text
    assert "Wrong lead · East · South declares · table 4, board 12" in text
    assert "first chance" not in text
    assert "first chance" in table.press("m", "adjudicator rule wrong-lead").text


def test_the_board_offers_the_next_call_and_an_entry_closes_when_nothing_is_left(table, board, run):
    with_a_penalty_card(table).press("a", "East has a penalty card in hearts")
    assert [(each["kind"], each["seat"], each["suit"]) for each in board()["in_force"]] == [
        ("penalty-card", "east", "hearts")
    ]
    table.sees("1 West is on lead").press("1\r", "Is East's card still down?").press("y", "East picks it up")
    assert "West is on lead" not in table.press("a", "What happened?").text
    assert (board()["declarer"], board()["in_force"]) == ("south", [])
    assert run("log", "list", "--status", "open", "--json").json["entries"] == []


@pytest.mark.parametrize(("key", "left"), [("y", 2), ("n", 1)])
def test_the_board_answers_a_special_case_once_she_confirms_it(table, board, key, left):
    with_a_penalty_card(table).press("a", "What happened?").press("2\r", "Who led?")
    table.press("e", "How was it led?").press("1", "still down?").press(key, "Any of these?")
    assert ("A card was already down" in table.text) == (key == "n")
    table.press("1", "chooses").press("2", "Which suit?").press("s", "West leads")
    assert ("Both cards stay down" in table.text, len(board()["in_force"])) == (key == "y", left)


def test_going_back_undoes_a_correction_to_the_board(table, board):
    with_a_penalty_card(table).press("a", "What happened?").press("2\r", "Who led?").press("e", "How was it led?")
    table.press("1", "still down?").press("n", "Any of these?")
    assert board()["in_force"] == []
    table.press("b", "still down?")
    assert len(board()["in_force"]) == 1


def test_declarers_seat_is_asked_in_place_of_a_question_and_the_form_once(table, run, seated):
    table.press("3\r", "Who dropped it?").press("w", "Who is declarer?").press("s", "form of scoring")
    table.press("2", "It costs an IMP").press("\r", "What happened?")
    table.press("3\r", "Who dropped it?").press("\r", "Whose card?").press("1", "It costs an IMP")
    assert run("event", "--laws", seated.folder, "--json").json["form"] == "teams"
    run("event", "--form", "pairs", "--laws", seated.folder)
    ruled = run("rule", "dropped", "offender=defender", "--table", 1, "--laws", seated.folder, "--json").json
    assert (ruled["verdict"], len(ruled["from_the_log"])) == ("It costs a point. (Law 3)", 2)
    assert run("rule", "dropped", "offender=defender", "--laws", seated.folder, "--json").json["status"] == "question"


def test_several_special_cases_are_ticked_at_once(table):
    table.press("1\r", "Who led?").press("\r", "How was it led?").press("1", "Any of these?")
    table.press("3", "those are all").press("4", "✓ A card was already down").press("\r", "The lead stands")


def test_a_rare_answer_and_then_a_way_out_are_behind_one_key(table):
    table.press("1\r", "Who led?").press("\r", "Something else")
    assert "Face down" not in table.text
    table.press("0", "Face down").press("0", "we hold no rule").press("\x1b", "How was it led?")


def test_the_board_knows_a_new_declarer(table, board):
    table.press("t4 12\r", "Table 4").press("1\r", "Who led?").press("e", "How was it led?").press("1", "Any of")
    table.press("1", "chooses").press("1", "South is dummy").press("a", "North declares")
    assert board()["declarer"] == "north"


@pytest.mark.parametrize(
    ("changes", "cards", "open_entries"),
    [
        ([["void", 2]], ["hearts"], [1]),
        ([["amend", 2, "lead-option=leave"]], ["hearts"], [1]),
        ([["amend", 2, "--board", 13]], ["hearts"], [1, 2]),
        ([["amend", 2, "lead-option=leave"], ["amend", 2, "lead-option=forbid"]], [], [2]),
        ([["amend", 1, "suit=clubs"]], [], [2]),
    ],
)
def test_a_change_reopens_or_closes_the_cards_own_entry(run, tmp_path, monkeypatch, changes, cards, open_entries):
    monkeypatch.setenv("ADJUDICATOR_HOME", str(tmp_path))
    place, seats = ["--table", 4, "--board", 12], ["offender-seat=east", "declarer-seat=south", "suit=hearts"]
    dropped = ["exposure-time=play", "defender-exposure=dropped", "exposed-cards=honour", "other-penalty-cards=none"]
    on_lead = ["restricted-lead=not-made", "penalty-cards=one-major", "leader-penalty-card=none", "lead-option=require"]
    run("rule", "exposed-card", *seats, *dropped, *place, "--laws", "duplicate-2017")
    run("rule", "lead-restriction", *seats, *on_lead, *place, "--laws", "duplicate-2017")
    for change in changes:
        run("log", *change)
    in_force = run("log", "board", *place, "--json", "--laws", "duplicate-2017").json["in_force"]
    assert [each["suit"] for each in in_force if each["kind"] == "penalty-card"] == cards
    assert (
        sorted(each["id"] for each in run("log", "list", "--status", "open", "--json").json["entries"]) == open_entries
    )
