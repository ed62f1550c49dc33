import json
import shlex

import pytest

from adjudicator.cli.main import run


@pytest.fixture
def score(capsys):
    """The JSON that a `score` command prints, under the base code or with `under` naming a federation."""

    def score(command, under=""):
        laws = f"duplicate-2017-{under}".rstrip("-") if under in ("", "ebu", "acbl") else str(under)
        status = run(["score", *shlex.split(command), "--laws", laws, "--json"])
        document = json.loads(capsys.readouterr().out)
        assert status == (2 if "error" in document else 0)
        return document

    return score


@pytest.fixture
def scored_file(score, tmp_path):
    """In `text`, " / " ends a line."""

    def scored_file(text, options="", command="matchpoints", under="", encoding="utf-8"):
        path = tmp_path / "t"
        path.write_bytes((text.replace(" / ", "\n") + "\n").encode(encoding))
        return score(f"{command} --file {shlex.quote(str(path))} {options}", under)

    return scored_file
