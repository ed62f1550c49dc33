"""Whole boards through the page's interview and log, held against the laptop's."""

import base64
from functools import cache

import pytest

from adjudicator.phone.payload import book_part
from tests.scenarios.boards import BOARDS, FOLDER, read
from tests.scenarios.boards.expectations import check_board
from tests.scenarios.boards.runner import played


@pytest.fixture(scope="module")
def on_the_phone(script):
    runner = base64.b64encode((FOLDER / "runner.js").read_bytes()).decode()
    script(
        "async (address) => Object.assign(window, await import(address), { books: {} }) && 0",
        f"data:text/javascript;base64,{runner}",
    )

    @cache
    def send(book):
        script("(compiled) => { books[compiled.id] = new Book(compiled); return 0; }", book_part(book))

    def play(book, acts):
        send(book)
        return script("(code, acts) => played(books[code], acts)", book.id, acts)

    return play


@pytest.mark.parametrize("name", BOARDS)
def test_the_board_comes_out_as_on_the_laptop(on_the_phone, name, tmp_path, monkeypatch):
    monkeypatch.setenv("ADJUDICATOR_HOME", str(tmp_path))
    book, acts = read(name)
    transcript = on_the_phone(book, acts)
    check_board(acts, transcript)
    for theirs, ours in zip(transcript, played(book, acts), strict=True):
        assert theirs == ours
