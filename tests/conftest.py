import gc
import json
import os
import shutil
from pathlib import Path

import pytest

import adjudicator
from tests.running import run_command

gc.set_threshold(100_000)  # as the command does: a book is many small objects with no cycles

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "tests" / "sample"


def pytest_xdist_auto_num_workers():
    """One more than the cores, as the terminal and the browser spend time waiting."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ADJUDICATOR_HOME", str(tmp_path_factory.mktemp("home")))
        # Every test, in every worker, shares what is compiled.
        base = tmp_path_factory.getbasetemp()
        patch.setenv("ADJUDICATOR_CACHE", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"))
        patch.setenv("PYTHONPATH", str(ROOT))
        patch.setenv("COLUMNS", "60")
        for name in ("ADJUDICATOR_LAWS", "FORCE_COLOR", "NO_COLOR", "PAGER", "LINES"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="session")
def sample():
    return adjudicator.load(SAMPLE)


@pytest.fixture(scope="session")
def seated():
    return adjudicator.load(ROOT / "tests" / "seated")


@pytest.fixture(scope="session")
def bridge():
    return adjudicator.load("duplicate-2017")


@pytest.fixture
def edited(tmp_path):
    """A copy of the sample code with one piece of text replaced."""

    def edit(old="", new="", file="play.yaml"):
        folder = tmp_path / "club"
        if not folder.exists():
            shutil.copytree(SAMPLE, folder)
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        return folder

    return edit


@pytest.fixture
def run():
    """The real command in its own process, on the sample code unless told otherwise."""

    def run(*arguments, stdin="", most_bytes=None, **environment):
        environment = {**os.environ, "ADJUDICATOR_LAWS": str(SAMPLE), **environment}
        done = run_command(list(map(str, arguments)), stdin.encode(), environment, most_bytes)
        done.out, done.err = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.err
        done.json = json.loads(done.out) if "--json" in arguments else None
        return done

    return run


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not (folder / "rulings").is_dir():
        pytest.skip("../shared is absent")
    return folder
