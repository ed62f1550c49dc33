"""No command destroys a file, and what it writes is what the name says."""

import os
import subprocess
import sys

import pytest

from adjudicator.table.command_line import command_line

WRITERS = {
    "report.html": ["log", "report", "-o"],
    "appeal.txt": ["log", "appeal", 1, "-o"],
    "export.json": ["log", "export"],
    "chart.dot": ["chart", "revoke", "-o"],
    "paper.html": ["train", "--laws", "nap", "--paper", 2, "-o"],
}
each_writer = pytest.mark.parametrize(("name", "command"), WRITERS.items())


@pytest.fixture(autouse=True)
def log(run, tmp_path, monkeypatch):
    monkeypatch.setenv("ADJUDICATOR_HOME", str(tmp_path / "home"))
    run("rule", "revoke", "late=yes", "--table", 1, "--note", "A long note. " * 200)
    return tmp_path / "home" / "log.sqlite3"


@each_writer
def test_a_file_is_replaced_only_if_it_is_ours_or_she_says_so(run, tmp_path, name, command):
    path = tmp_path / name
    assert run(*command, path).returncode == 0
    run("log", "amend", 1, "--who", "Ann")
    assert run(*command, path).returncode == 0
    path.write_text("The minutes")
    done = run(*command, path)
    assert (done.returncode, "--force" in done.err, path.read_text()) == (2, True, "The minutes")
    assert (run(*command, path, "--force").returncode, path.read_text() == "The minutes") == (0, False)


@each_writer
def test_the_log_is_never_written_over(run, tmp_path, log, name, command):
    before = log.read_bytes()
    os.link(log, tmp_path / name)
    assert [run(*command, path, "--force").returncode for path in (log, tmp_path / name)] == [2, 2]
    assert log.read_bytes() == (tmp_path / name).read_bytes() == before


@each_writer
def test_an_extension_that_cannot_be_honoured_is_refused(run, tmp_path, name, command):
    done = run(*command, tmp_path / "out.pdf")
    assert (done.returncode, ".pdf" in done.err, (tmp_path / "out.pdf").exists()) == (2, True, False)


def test_a_format_must_agree_with_the_name(run, tmp_path):
    assert run("log", "report", "--format", "csv", "-o", tmp_path / "report.html").returncode == 2


@each_writer
@pytest.mark.skipif(os.name == "nt", reason="needs a limit on a file's size")
def test_a_full_disk_leaves_the_old_file_whole(run, tmp_path, name, command):
    (folder := tmp_path / "out").mkdir()
    (folder / name).write_text("The old one")
    for path in (folder / name, folder / "new" / name):
        done = run(*command, path, "--force", most_bytes=500)
        assert (done.returncode, f"{path} cannot be written" in done.err) == (2, True)
    assert [(path.name, path.read_text()) for path in folder.iterdir()] == [(name, "The old one")]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [["log", "report"], ["law", "--json"]])
def test_output_to_a_full_disk_is_a_message(arguments):
    with open("/dev/full", "w") as full:
        done = subprocess.run([sys.executable, "-m", "adjudicator", *arguments], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"The output cannot be written: No space left on device.\n")


def test_an_export_is_replaced_only_by_one_that_holds_all_of_it(run, tmp_path):
    phone, path = {"ADJUDICATOR_HOME": str(tmp_path / "phone")}, tmp_path / "phone.json"
    run("rule", "revoke", "late=yes", "--table", 2, **phone)
    run("log", "export", path, **phone)
    before = path.read_bytes()
    for force in ([], ["--force"]):
        done = run("log", "export", path, *force)
        assert (done.returncode, "log import" in done.err, path.read_bytes()) == (2, True, before)
    run("log", "import", path)
    assert run("log", "export", path, "--json").json["exported"] == 2
    assert run("log", "export", path, "--event", "Another").returncode == 2


def test_control_characters_never_reach_the_terminal(run, edited, tmp_path):
    nasty = "x\x1b[2J\x9b\x07\u202e"
    laws = edited("It is too late.", '"Too late \\e[2J\\x9b."')
    ruled = run("rule", "revoke", "late=yes", "--laws", laws, "--table", nasty, "--event", nasty, "--note", nasty)
    commands = [
        *(["log", "report", "--format", form] for form in ("text", "csv", "html")),
        *(["chart", "revoke", "--laws", laws, "--format", form] for form in ("tree", "dot", "mermaid")),
        ["log", "show", 2],
        ["log", "list"],
        ["log", "export", tmp_path / f"{nasty}.json"],
        ["log", "import", nasty],
        ["rule", f"--{nasty}"],
        ["search", nasty],
    ]
    for done in [ruled, *(run(*command) for command in commands)]:
        assert done.out or done.err
        assert not set(nasty[1] + nasty[-3:]) & set(done.out + done.err), done.args


@pytest.mark.parametrize(
    ("folder", "written"),
    [
        ("whist", "whist"),
        (r"C:\Users\Ann\club", r'"C:\Users\Ann\club"'),
        ("/clubs/St John's (Friday) & co", '"/clubs/St John\'s (Friday) & co"'),
    ],
)
def test_a_printed_command_uses_the_only_quotes_that_cmd_knows(folder, written):
    assert command_line(["rule", "a.b=c", "--laws", folder]) == f"adjudicator rule a.b=c --laws {written}"
