"""The README's transcript and the docs' examples are run as they are written."""

import re
import shlex
from pathlib import Path

import pytest

from tests.released.surface import commands as every_command

ROOT = Path(__file__).resolve().parent.parent
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))
EVERYWHERE = ("--laws", "--json")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def commands(block):
    return [shlex.split(line)[2:] for line in block.splitlines() if line.startswith("$ adjudicator")]


@pytest.fixture
def new_user(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home = {"ADJUDICATOR_HOME": str(tmp_path / "home"), "ADJUDICATOR_LAWS": "", "COLUMNS": "80"}
    return lambda arguments, stdin="": run(*arguments, stdin=stdin, **home)


def test_the_readmes_transcript_is_true(new_user):
    [transcript] = blocks(README, "console")
    [command] = commands(transcript)
    assert transcript.split("\n...\n")[1] in new_user(command, "1\n1\n3\n").out


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.stem)
def test_each_command_works(new_user, page):
    for command in commands("".join(blocks(page, "console"))):
        done = new_user(command, "1\n" * 20 if command[0] == "rule" else "")
        assert done.returncode == 0, (command, done.err)


def test_a_secretary_gets_a_working_house_rule(new_user, tmp_path):
    page = ROOT / "docs" / "house-rules.md"
    start, *rest = commands("".join(blocks(page, "console")))
    new_user(start)
    with (tmp_path / "friday" / "house-rules.yaml").open("a") as file:
        file.write(blocks(page, "yaml")[0])
    assert [new_user(command).returncode for command in rest] == [0] * len(rest)
    facts = ["revoke-stage=played-on", "held-suit-led=yes", "lone-player=nobody", "both-sides-revoked=no"]
    ruling = " ".join(new_user(["rule", "revoke", *facts]).out.replace("│", " ").split())
    assert "three points" in ruling
    assert "in place of" in ruling


def test_the_python_example_rules(capsys):
    exec(blocks(ROOT / "docs" / "programs.md", "python")[0])
    assert "47E1" in capsys.readouterr().out


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize(("name", "command"), list(every_command())[1:], ids=lambda each: getattr(each, "name", None))
def test_each_command_and_flag_is_in_the_manual(name, command):
    pages = [page.read_text(encoding="utf-8") for page in PAGES]
    about = "".join(
        text for text in pages if re.search(rf"(`|adjudicator ){name.removeprefix('adjudicator ')}\b", text)
    )
    assert about, f"No page shows `{name}`."
    flags = [each.opts for each in command.params if each.opts[0].startswith("--") and each.opts[0] not in EVERYWHERE]
    assert [each[0] for each in flags if not any(re.search(rf"{flag}\b", about) for flag in each)] == []
