import json
import os
import shlex
import subprocess
import sys

import pytest

PAUSED = ["late=no", "last=no", "over=no", "stock=9", "revokes=2"]


def test_a_step_as_json(run):
    step = run("rule", "revoke", *PAUSED, "--json").json
    assert (step["status"], step["code"], step["irregularity"]) == ("paused", "sample", "revoke")
    assert step["lines"][0]["effects"] == [{"kind": "award-points", "points": 6, "to": "non-offenders"}]
    assert step["question"]["choices"][0] == {"value": "yes", "label": "Yes", "laws": []}


@pytest.mark.parametrize(
    "arguments",
    [["rule", "revok"], ["rule", "revoke", "late=perhaps"], ["rule", "revoke", "late=no", "no"], ["rule", "--nope"],
     ["rule", "revoke", "--laws", "nowhere"], ["law", "[/bold]99"], ["irregularities", "x"], ["check", "."],
     ["search", " "], ["chart", "nothing"], ["nonsense"]],
)  # fmt: skip
def test_bad_input_is_status_2_in_words_and_in_json(run, arguments):
    plain, as_json = run(*arguments), run(*arguments, "--json")
    assert (plain.returncode, plain.out, as_json.returncode) == (2, "", 2)
    assert as_json.json == {"status": "error", "error": plain.err.strip()}


def test_through_a_pipe_it_reads_numbers_and_stops_at_the_first_pause(run):
    done = run("rule", "revoke", stdin="1\r\n2\n\n9\n2\n1\n")
    assert done.returncode == 0
    assert "1  None of these" in done.out
    assert "The offender pays six points." in done.out
    assert "Come back: After play ends" in done.out
    assert "\x1b" not in done.out
    assert max(map(len, done.out.splitlines()[:-1])) <= 60


def test_the_last_line_repeats_the_ruling(run):
    first = run("rule", stdin="1\n3\n").out
    again = run(*shlex.split(first.splitlines()[-1])[1:]).out
    assert "It is the last trick." in again
    assert first.endswith(again)


def test_running_out_of_answers_is_status_3(run):
    done = run("rule", "revoke", stdin="1\n")
    assert done.returncode == 3
    assert "over=yes|no" in done.err


def test_a_number_that_is_no_choice_is_status_2(run):
    assert run("rule", "revoke", stdin="7\n1\n").returncode == 2


def test_options_come_with_their_consequences(run):
    assert "You may leave South's card down." in run("rule", "exposed", "card", "seat=s").out


def test_markup_in_a_code_stays_text(run, edited):
    folder = edited("say: It is too late.", 'say: "[bold]Late[/nope] :smile:"')
    assert "[bold]Late[/nope] :smile:" in run("rule", "revoke", "late=yes", "--laws", folder).out


@pytest.mark.parametrize(
    "arguments", [["rule", "revoke", "last=yes"], ["law"], ["search", "revoke"], ["chart", "revoke"]]
)
def test_output_is_utf_8_whatever_the_console_says(run, arguments):
    assert run(*arguments, PYTHONIOENCODING="ascii").stdout == run(*arguments).stdout != b""


@pytest.mark.parametrize("arguments", [["law"], ["law", "--json"], ["rule", "revoke", "--json"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, "-m", "adjudicator", *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_batch_goes_on_after_bad_lines(run):
    good = json.dumps({"irregularity": "revoke", "facts": {"last": "yes"}})
    other = json.dumps({"laws": "euchre-1888", "irregularity": "revoke"})
    bad = [
        "{",
        "[]",
        "[" * 50_000,
        " " * 100_000 + good,
        '{"irregularity": 1}',
        '{"irregularity": "revoke", "fact": {}}',
    ]
    done = run("rule", "--batch", stdin="\ufeff" + "\r\n".join([good, *bad, other]))
    statuses = [json.loads(line)["status"] for line in done.out.splitlines()]
    assert (done.returncode, statuses) == (0, ["ruling", *["error"] * len(bad), "question"])


@pytest.mark.parametrize(("encoding", "end"), [("utf-16", "\r\n"), ("utf-16-le", "\n"), ("cp1252", "\r")])
def test_a_batch_is_read_however_it_was_saved(encoding, end):
    requests = (json.dumps({"irregularity": "revoke"}) + "\xa0" + end) * 2
    command = [sys.executable, "-m", "adjudicator", "rule", "--batch", "--laws", "nap"]
    done = subprocess.run(command, input=requests.encode(encoding), capture_output=True, check=True)
    assert [json.loads(line)["status"] for line in done.stdout.splitlines()] == ["question"] * 2


def test_a_step_sent_back_is_ruled_under_the_folder_that_it_came_from(run, edited, sample):
    dearer = edited("value: 3", "value: 5", file="code.yaml")
    facts = {"late": "no", "last": "no", "over": "no", "stock": "9", "revokes": "1"}
    sent_back = json.dumps({"irregularity": "revoke", "code": "sample", "laws": ["1A"], "facts": facts})
    other = json.dumps({"irregularity": "revoke", "laws": str(sample.folder)})
    listed = json.dumps({"irregularity": "revoke", "laws": ["whist"]})
    done = run("rule", "--batch", "--laws", dearer, stdin="\n".join([sent_back, listed, other, sent_back]))
    first, second, _, last = map(json.loads, done.out.splitlines())
    assert first["lines"][0]["effects"][0]["points"] == 5
    assert second["status"] == "error"
    assert "Two codes here have the id sample" in last["error"]


def test_an_option_before_the_command_is_not_dropped(run):
    assert "Put --event after the command" in run("--event", "Friday", "rule", "revoke").err
    assert run("rule", "revoke", "--json", ADJUDICATOR_EVENT="Friday").returncode == 0


def test_a_batch_answers_each_line_at_once_and_takes_a_follow_up_as_it_is():
    command = [sys.executable, "-m", "adjudicator", "rule", "--batch"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as batch:

        def ask(request):
            print(json.dumps(request), file=batch.stdin, flush=True)
            return json.loads(batch.stdout.readline())

        step = ask({"irregularity": "oloot"})
        while step["status"] == "question":
            values = [choice["value"] for choice in step["question"]["choices"]]
            answer = next(value for value in ("no", "leave", values[0]) if value in values)
            step = ask({"irregularity": "oloot", "facts": {**step["facts"], step["question"]["fact"]: answer}})
        again = next(each for each in step["follow_ups"] if each["irregularity"] == "lead-restriction")
        assert ask(again)["question"]["by"] == "declarer"


def test_the_code_is_the_flag_then_the_environment_then_the_saved_choice(run, tmp_path):
    def code(*arguments, laws=""):
        return run("rule", "revoke", "--json", *arguments, ADJUDICATOR_HOME=str(tmp_path), ADJUDICATOR_LAWS=laws).json

    assert code()["code"] == "duplicate-2017"
    run("codes", "--use", "Euchre 1888", ADJUDICATOR_HOME=str(tmp_path))
    assert json.loads((tmp_path / "settings.json").read_text()) == {"format": 1, "laws": "euchre-1888"}
    assert code()["code"] == "euchre-1888"
    assert code(laws="duplicate-2017")["code"] == "duplicate-2017"
    assert code("--laws", "euchre-1888", laws="duplicate-2017")["code"] == "euchre-1888"
    (tmp_path / "settings.json").write_text("{")
    assert "settings.json is damaged" in code()["error"]


def test_codes_and_irregularities(run):
    assert {"duplicate-2017", "euchre-1888", "sample"} <= {code["id"] for code in run("codes", "--json").json["codes"]}
    assert run("irregularities", "--json").json["irregularities"][0]["id"] == "revoke"
    assert "second.call = leave | lift" in run("irregularities", "two-cards").out


def test_check_exit_statuses(run, edited):
    assert run("check").returncode == 0
    assert run("check", "--strict").returncode == 1
    gap = run("check", edited("when: {call: lift}", "when: {call: leave}"))
    assert (gap.returncode, "facts: {call: lift}" in gap.out) == (1, True)
    assert run("check", edited("decisions:", "decisions")).returncode == 2


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("rule --laws eu", ["euchre-1888", "euchre-club"]),
        ("rule ex", ["exposed-card"]),
        ("rule revoke la", ["late=", "last="]),
        ("rule renege last=no late=", ["late=yes", "late=no"]),
        ("rule --laws euchre-1888 revoke lone-hand=y", ["lone-hand=yes"]),
    ],
)
def test_shell_completion(run, line, offered):
    words = {"COMP_WORDS": f"adjudicator {line}", "COMP_CWORD": str(len(line.split()))}
    assert run(_ADJUDICATOR_COMPLETE="complete_bash", **words).out.split() == offered
