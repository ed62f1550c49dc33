import pytest


@pytest.fixture(autouse=True)
def _an_empty_log(tmp_path, monkeypatch):
    monkeypatch.setenv("ADJUDICATOR_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("ADJUDICATOR_EVENT", raising=False)
