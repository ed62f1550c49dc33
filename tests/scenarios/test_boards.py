import pytest

from tests.scenarios.boards import BOARDS, read
from tests.scenarios.boards.expectations import check_board
from tests.scenarios.boards.runner import played


@pytest.mark.parametrize("name", BOARDS)
def test_the_board_comes_out_right(name, tmp_path, monkeypatch):
    monkeypatch.setenv("ADJUDICATOR_HOME", str(tmp_path))
    book, acts = read(name)
    check_board(acts, played(book, acts))


@pytest.mark.parametrize(
    "wrong",
    [
        {"verdict": "West has a penalty card"},
        {"not said": "face up"},
        {"not asked": "Who led?"},
        {"in force": []},
        {"in force": [{"kind": "penalty-card", "suit": "spades"}]},
        {"stops at": "option"},
    ],
)
def test_a_wrong_expectation_fails(wrong, tmp_path, monkeypatch):
    monkeypatch.setenv("ADJUDICATOR_HOME", str(tmp_path))
    book, [first, *_] = read("seated/card-picked-up")
    with pytest.raises(AssertionError, match=f"Act 1: {next(iter(wrong))}"):
        check_board([first | {"expect": wrong}], played(book, [first]))
