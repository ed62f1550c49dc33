import random

import pytest

from adjudicator import InputError, decide, load
from adjudicator.engine.amounts import evaluate
from adjudicator.rulebook import compiler
from adjudicator.rulebook.amount_parser import parse_amount


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(sample, edited, encoding, ending):
    folder = edited()
    for path in folder.iterdir():
        path.write_bytes(path.read_text(encoding="utf-8").replace("\n", ending).encode(encoding))
    assert load(folder).compiled == sample.compiled


def test_yml_capitals_and_editors_leavings_change_nothing(sample, edited):
    folder = edited("when: {last: yes}", "when: {Last: Yes}")
    (folder / "code.yaml").rename(folder / "code.yml")
    (folder / "._play.yaml").write_bytes(b"\0\5\26\7")
    assert repr(load(folder).compiled).replace("code.yml", "code.yaml") == repr(sample.compiled)


def test_a_code_is_compiled_once_and_again_after_an_edit(edited, monkeypatch, tmp_path):
    monkeypatch.setenv("ADJUDICATOR_CACHE", str(tmp_path / "cache"))
    compiled = []
    real = compiler.compile_code
    monkeypatch.setattr(compiler, "compile_code", lambda folder: compiled.append(folder) or real(folder))
    load(edited())
    load(edited())
    assert len(compiled) == 1
    book = load(edited("It is too late.", "It is far too late."))
    assert decide(book, "revoke", {"late": "yes"}).lines[0].say == "It is far too late."


@pytest.mark.parametrize(
    "damage", [lambda raw: b"", lambda raw: raw[:200], lambda raw: raw.replace(b'"3"', b'"4"'), lambda raw: b"{}"]
)
def test_a_damaged_cache_is_rebuilt(sample, edited, monkeypatch, tmp_path, damage):
    monkeypatch.setenv("ADJUDICATOR_CACHE", str(tmp_path / "cache"))
    load(edited())
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(damage(kept.read_bytes()))
    assert load(edited()).compiled == sample.compiled


def test_a_home_that_cannot_be_written_stops_nothing(sample, edited, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ADJUDICATOR_HOME", str(tmp_path / "file" / "home"))
    monkeypatch.delenv("ADJUDICATOR_CACHE")
    assert load(edited()).compiled == sample.compiled


def test_an_unknown_code_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean euchre-1888"):
        load("eucher-1888")


@pytest.mark.parametrize(
    ("text", "value"),
    [("2 + 3 * tricks-won", 14), ("(2 + 3) * 2", 10), ("9 - 3 - 1", 5), ("min(9, max(1, 2), tricks-won)", 2)],
)
def test_amounts(text, value):
    assert evaluate(parse_amount(text), {"tricks-won": 4}) == value


def test_a_mangled_file_loads_or_is_refused_with_a_place(edited):
    dice = random.Random(1)
    path = edited() / "play.yaml"
    text = path.read_text(encoding="utf-8")
    messages = []
    for _ in range(200):
        start = dice.randrange(len(text))
        mangled = text[:start] + dice.choice(["", *":{}[],-\"'\n #"]) + text[start + dice.randint(0, 12) :]
        path.write_text(mangled, encoding="utf-8")
        try:
            compiler.compile_code([path.parent])
        except InputError as error:
            messages.append(str(error))
    assert len(messages) > 100
    assert all(message.startswith(str(path.parent)) for message in messages)
