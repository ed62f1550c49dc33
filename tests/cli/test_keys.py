"""The interview at a real terminal, 60 columns wide."""

import os
import sys
import time

import pytest

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")

PATIENCE = 20  # seconds; only ever waited out by a failing test


class Terminal:
    def __init__(self, arguments, height):
        environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "PYTHONIOENCODING": "utf-8"}
        self.screen = pyte.Screen(60, height)
        self.stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(
            sys.executable, ["-m", "adjudicator", *arguments], env=environment, dimensions=(height, 60)
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).replace("│", " ").split())

    def sees(self, words):
        """Wait until the words are on the screen and the program wants a key."""
        give_up = time.monotonic() + PATIENCE
        while words not in self.text or self.child.getecho():
            assert time.monotonic() < give_up, "\n".join(self.screen.display)
            try:
                self.stream.feed(self.child.read_nonblocking(65536, 0.01))
            except pexpect.TIMEOUT:
                continue
        return self

    def press(self, keys, then_sees):
        self.child.send(keys)
        return self.sees(then_sees)

    def ends(self, keys):
        self.child.send(keys)
        assert b"Traceback" not in self.child.read()
        return self.child.wait()


@pytest.fixture
def terminal(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("ADJUDICATOR_HOME", str(tmp_path / "home"))
    opened = []

    def start(*arguments, height=40):
        opened.append(Terminal([*arguments, *["--laws", str(sample.folder)] * ("--laws" not in arguments)], height))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)


def test_from_what_happened_to_a_pause_and_on_to_the_ruling(terminal):
    table = terminal().sees("What happened?").press("1", "Any of these?")
    table.press("h", "Ask when.").press("\r", "Any of these?").press("1", "Is play over?")
    table.press("w", "where each answer leads").press("\r", "b back").press("y", "Was anyone damaged?")
    table.press("b", "Is play over?").press("n", "How many points").press("9", "How many revokes?")
    table.press("1", "or another digit").press("\r", "Come back: After play ends")
    assert "pays three points" in table.text
    table.press("\r", "Your judgement").press("n", "The score stands.")
    assert table.text.index("Already ruled") < table.text.index("pays three points") < table.text.index("Ruling")
    table.press("l", "Damage is made good.").press("\r", "next table").press("x", "What happened?")
    assert table.ends("\x1b") == 0


def test_typing_filters_the_first_screen(terminal):
    table = terminal().sees("What happened?").press("reneg", "Enter picks")
    assert "Exposed card" not in table.text
    table.press("\r", "Any of these?")


def test_not_knowing_pauses_and_the_answer_can_come_later(terminal):
    table = terminal("rule", "revoke").sees("Any of these?").press("u", "When you have found out")
    table.press("\r", "Any of these?").press("2", "It is too late.")


def test_seats_and_a_follow_up(terminal):
    table = terminal("rule", "exposed-card").sees("Read out every option").press("s", "Which seat?")
    table.press("s", "South's card").press("1", "South is next to play").press("1", "Read out every option")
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
    assert terminal(*arguments).sees("quit").ends("\x03") == 130


def test_an_open_ruling_waits_on_the_first_screen_and_one_key_resumes_it(terminal, run):
    table = terminal().sees("What happened?").press("1\r", "Any of these?").press("1", "Is play over?")
    table.press("n", "How many points").press("1", "Come back").press("t", "Table:").press("4\r", "Board:")
    table.press("12\r", "Pair or player:").press("\r", "Note:").press("\r", "next table")
    table.press("x", "Table 4, board 12: Revoke. After play ends").press("0", "Your judgement").press(
        "y", "is adjusted"
    )
    assert "Still open" not in table.press("x", "What happened?").text
    (entry,) = run("log", "list", "--json").json["entries"]
    assert (entry["table"], entry["state"], entry["facts"]["damaged"]) == ("4", "closed", "yes")


def test_another_call_to_the_same_board_recalls_what_is_in_force(terminal):
    table = terminal().sees("What happened?").press("2\r", "Read out").press("1", "another here").press("a", "Table:")
    table.press("4\r", "Board:").press("\r", "Pair or player:").press("\r", "Note:").press("\r", "At table 4")
    assert "leaves the card down" in table.press("1", "From the log").text


def test_a_screen_that_is_too_tall_starts_at_its_top(terminal):
    table = terminal("rule", "oloot", "opening-lead-fault=faced", "--laws", "duplicate-2017", height=24)
    table.sees("Any of these?").press("1", "MORE BELOW")
    assert "five options" in table.text
    table.press(" ", "leave the card down").press("5", "The lead is refused")


def test_an_answer_that_she_has_not_seen_only_turns_the_page(terminal):
    table = terminal("rule", "oloot", "opening-lead-fault=faced", "--laws", "duplicate-2017", height=24)
    table.sees("Any of these?").press("1", "MORE BELOW").press("5", "leave the card down").press("5", "is refused")


def test_a_question_can_be_left_for_another_table(terminal):
    table = terminal().sees("What happened?").press("1\r", "Any of these?").press("1", "Is play over?")
    table.press("x", "Still open").press("0", "Is play over?")


def test_a_reopened_ruling_does_not_read_out_the_first_visit_again(terminal, run, sample):
    facts = ["late=no", "last=no", "over=no", "stock=9", "revokes=1", "damaged=yes"]
    run("rule", "revoke", *facts, "--table", "1", "--json")
    text = terminal("log", "resume", "1").sees("The score is adjusted.").text
    assert text.index("Already ruled") < text.index("pays three points") < text.index("Ruling")


def test_an_interview_asks_only_for_the_seats_that_it_names_and_says_whose(terminal):
    table = terminal("rule", "hesitation", "--laws", "duplicate-2017").sees("seats").press("s", "who paused")
    table.press("1", "Where does declarer sit?").press("\r", "s seats")
    assert "What suit" not in table.text


def test_words_that_begin_with_a_digit_are_a_search(terminal, run):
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
        table.press("1\r", "Any of these?").press("2", "It is too late.").press("b", "The log keeps what you read out")
        assert entries()[-1] == ("closed", {"late": "yes"})
        table.press("b", "This ruling is in the log").press(key, "What happened?")
        assert entries()[-1] == (state, {"late": "yes"})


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
