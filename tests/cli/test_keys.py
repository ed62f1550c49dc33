"""The interview at a real terminal."""

import pytest


def test_from_what_happened_to_a_pause_and_on_to_the_ruling(terminal):
    table = terminal().sees("What happened?").press("1", "Any of these?")
    table.press("h", "Ask when.").press("\r", "Any of these?").press("1", "Is play over?")
    table.press("?", "why it matters").press("w", "where each answer leads").press("\r", "? keys")
    table.press("y", "Was anyone damaged?").press("b", "Is play over?").press("n", "How many points")
    table.press("9", "How many revokes?").press("1", "or another digit").press("\r", "Come back: After play ends")
    assert "Let play go on" in table.text
    table.press("\r", "You judge").press("n", "The score stands.")
    assert "Let play go on" not in table.text
    table.press("l", "Damage is made good.").press("\r", "next table").press("\r", "What happened?")
    assert table.ends("\x1b") == 0


def test_typing_filters_the_first_screen(terminal):
    table = terminal().sees("What happened?").press("reneg", "Enter picks")
    assert "Exposed card" not in table.text
    table.press("\r", "Any of these?")


def test_not_knowing_pauses_and_the_answer_can_come_later(terminal):
    table = terminal("rule", "revoke").sees("Any of these?").press("u", "When you have found out")
    table.press("\r", "Any of these?").press("2\r", "It is too late.")


def test_seats_and_a_follow_up(terminal):
    table = terminal("rule", "exposed-card").sees("Read out").press("s", "Which seat?")
    table.press("s", "South's card").press("1", "South is next to play").press("1", "Read out")
    assert "South's card" in table.text
    assert table.ends("q") == 0


def test_another_irregularity_keeps_her_answers(terminal):
    table = terminal("rule", "exposed-card", "call=lift").sees("picks the card up")
    table.press("o", "What happened?").press("3", "the partner's card")


def test_a_search_result_starts_its_interview_once_its_facts_are_confirmed(terminal, edited):
    (edited() / "search").mkdir()
    situation = "{title: Too late, irregularity: revoke, law: 1B, facts: {late: yes}, phrases: noticed next day}"
    (edited() / "search" / "all.yaml").write_text(f"situations: [{situation}]")
    for key, then in (("1", "It is too late."), ("2", "Any of these?")):
        table = terminal("search", "noticed", "next", "day", "--laws", str(edited())).sees("start its interview")
        table.press("1", "Is this right?").press(key, then)


@pytest.mark.parametrize("arguments", [[], ["rule", "revoke"]])
def test_ctrl_c_ends_quietly(terminal, arguments):
    assert terminal(*arguments).sees("Revoke").ends("\x03") == 130


def test_an_open_ruling_waits_on_the_first_screen_and_one_key_resumes_it(terminal, run):
    table = terminal().sees("What happened?").press("1\r", "Any of these?").press("1", "Is play over?")
    table.press("n", "How many points").press("1", "Come back").press("t", "Table and board")
    table.press("4 12\r", "table 4, board 12").press("p", "Pair or player:").press("Ann\r", "Note:")
    table.press("\r", "next table")
    table.press("x", "Table 4, board 12: Revoke. After play ends").press("0", "You judge").press("y", "is adjusted")
    assert "Still open" not in table.press("x", "What happened?").text
    (entry,) = run("log", "list", "--json").json["entries"]
    assert (entry["table"], entry["state"], entry["facts"]["damaged"]) == ("4", "closed", "yes")


def test_another_call_to_the_same_board_shows_what_is_in_force(terminal):
    table = terminal().sees("What happened?").press("2\r", "Read out").press("1", "next table")
    table.press("a", "Table and board").press("4\r", "leave this table")
    assert "leaves the card down" in table.text


def test_a_tall_screen_starts_at_its_top_and_an_unseen_answer_only_turns_the_page(terminal):
    table = terminal("rule", "exposed-card", height=8).sees("MORE BELOW")
    table.press("1", "back to the top").press("1", "leaves the card down")


def test_a_question_can_be_left_for_another_table(terminal):
    table = terminal().sees("What happened?").press("1\r", "Any of these?").press("1", "Is play over?")
    table.press("x", "Still open").press("0", "Is play over?")


def test_a_ruling_resumed_after_its_pause_does_not_read_out_the_first_visit_again(terminal, run):
    run("rule", "revoke", "late=no", "last=no", "over=no", "stock=9", "revokes=1", "--table", "1", "--json")
    table = terminal("log", "resume", "1").sees("You judge").press("y", "The score is adjusted.")
    assert "Let play go on" not in table.text
    assert "Let play go on" in table.press("m", "adjudicator rule").text


def test_words_that_begin_with_a_digit_are_a_search(terminal, run):
    run("search", "revoke", "--laws", "duplicate-2017")  # its index is then ready
    table = (
        terminal("--laws", "duplicate-2017").sees("What happened?").press("1", "happened? 1").press("4 cards", "cards")
    )
    assert "Revoke" not in table.sees("Enter picks").text
    assert (table.ends("\x1b"), run("log", "list", "--json").json["entries"]) == (0, [])


def test_going_back_from_a_ruling_leaves_it_in_the_log_unless_she_voids_it(terminal, run):
    def entries():
        return [(each["state"], each["facts"]) for each in run("log", "list", "--json").json["entries"]]

    table = terminal().sees("What happened?")
    for key, state in (("b", "closed"), ("2", "void")):
        table.press("1\r", "Any of these?").press("2\r", "It is too late.").press(
            "b", "The log keeps what you read out"
        )
        assert entries()[-1] == ("closed", {"late": "yes", "last": "no"})
        table.press("b", "This ruling is in the log").press(key, "What happened?")
        assert entries()[-1] == (state, {"late": "yes", "last": "no"})


def test_closing_a_ruling_that_waits_asks_first_and_a_changed_rule_is_shown(terminal, run, edited):
    facts = ["late=no", "last=no", "over=no", "stock=9", "revokes=1"]
    run("rule", "revoke", *facts, "--table", "1", "--json", "--laws", edited())
    edited("value: 3", "value: 4", file="code.yaml")
    table = terminal("--laws", str(edited())).sees("Still open").press("0", "The rule has changed")
    assert "three points" in table.text
    table.press("c", "not finished").press("1", "Still open").press("0", "rule again").press("r", "four points")
    assert "Still open" not in table.press("c", "not finished").press("2", "What happened?").text


def test_two_directors_changes_are_settled_from_the_first_screen(terminal, run, tmp_path):
    other, file = {"ADJUDICATOR_HOME": str(tmp_path / "other")}, tmp_path / "log.json"
    run("rule", "revoke", "late=yes", "--table", "1")
    run("log", "export", file)
    run("log", "import", file, **other)
    run("log", "amend", 1, "--who", "Ann")
    run("log", "amend", 1, "--who", "Bob", **other)
    run("log", "export", file, **other)
    run("log", "import", file)
    table = terminal().sees("changed in two ways").press("0", "1 Ann 2 Bob").press("1", "What happened?")
    assert ("Still open" in table.text, run("log", "show", 1, "--json").json["who"]) == (False, "Ann")
