import re
import shutil
from functools import cache
from xml.etree import ElementTree

import pytest

from adjudicator import InputError, decide, load
from adjudicator.lookup.charts.building import build_chart
from adjudicator.lookup.charts.mermaid import to_mermaid
from adjudicator.lookup.charts.printing import LEAST_LEGIBLE, best_page, is_legible
from adjudicator.rulebook.folders import built_in_codes
from adjudicator.training.rulings import own_lines

needs_graphviz = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is absent")

COMMON = ["insufficient-bid", "call-out-of-rotation", "penalty-card", "lead-out-of-turn", "revoke", "fouled-board",
          "claim", "exposed-card", "inadmissible-call", "wrong-number-of-cards", "lead-restriction"]  # fmt: skip


def paths(chart, node, answers, entries):
    entries = [*entries, *node.entries]
    for entry in node.entries:
        if entry.kind == "special":
            answers = {item.fact: "no" for item in chart.special_cases[entry.part]} | answers
    if not node.branches:
        yield answers, entries
    for branch in node.branches:
        for answer in [{node.question.fact: value} for value in branch.values] if node.question else [{}]:
            yield from paths(chart, branch.to, answers | answer, entries)


@cache
def step_on(book, irregularity, facts=()):
    """A chart's paths share most of their steps."""
    return decide(book, irregularity, dict(facts))


def finished(book, irregularity, answers):
    """The interview on the path's answers. What the chart leaves to another chart gets its first answer."""
    step = step_on(book, irregularity)
    while step.question:
        allowed = [choice.value for choice in step.question.choices]
        value = answers.get(step.question.fact, "no" if step.question.screen else allowed[0])
        answer = (step.question.fact, value if value in allowed else allowed[0])
        step = step_on(book, irregularity, (*step.facts.items(), answer))
    return step


def says(entry, line):
    """A formula in square brackets stands for any amount."""
    if entry.laws != tuple(line.laws):
        return False
    return entry.text == line.say or re.fullmatch(
        re.sub(r"\\\[.*?\\\](\\ \w+)?", ".+", re.escape(entry.text)), line.say
    )


@pytest.mark.parametrize("code", [code for code in built_in_codes() if not code.startswith("duplicate-2017-")])
def test_every_path_of_a_chart_ends_as_decide_does(code):
    book = load(code)
    # Nothing in the drawing knows any law, so the largest code's common charts stand for its others.
    for irregularity in COMMON if code == "duplicate-2017" else book.irregularities:
        chart = build_chart(book, irregularity)
        for answers, entries in paths(chart, chart.root, {}, []):
            step = finished(book, irregularity, answers)
            pointers = [entry.part for entry in entries if entry.kind == "link"]
            elsewhere = {
                rule["id"] for part in pointers for name in book.reach(part) for rule in book.decisions[name]["rules"]
            }
            drawn = [entry for entry in entries if entry.kind in ("say", "do")]
            lines = own_lines(book, step)
            where = (irregularity, step.facts)
            assert all(any(says(entry, line) for line in step.lines) for entry in drawn), where
            assert all(line.rule in elsewhere or any(says(entry, line) for entry in drawn) for line in lines), where
            assert all({rule["id"] for rule in book.decisions[part]["rules"]} & {*step.rules} for part in pointers), (
                where
            )


def test_an_open_amount_is_drawn_as_its_formula(sample):
    texts = [entry.text for node in build_chart(sample, "revoke").nodes for entry in node.entries]
    assert "The offender pays [the least of (3 x revokes, stock)] points." in texts


def test_a_part_draws_its_special_cases(sample):
    def texts(**how):
        return [entry.text for node in build_chart(sample, "revoke", **how).nodes for entry in node.entries]

    assert ("It is too late." in texts(), "It is too late." in texts(part=True)) == (False, True)


def test_shared_branches_are_merged(bridge):
    assert build_chart(bridge, "revoke").shared()


@needs_graphviz
@pytest.mark.parametrize(
    ("irregularity", "paper"), [("revoke", "a4"), ("exposed-card", "letter"), ("insufficient-bid", "a4")]
)
def test_a_common_infraction_prints_legibly_on_one_page(bridge, irregularity, paper):
    chart = build_chart(bridge, irregularity, fits=lambda larger: is_legible(bridge, larger, paper))
    page = best_page(bridge, chart, paper)
    assert page.type_size >= LEAST_LEGIBLE
    assert ElementTree.fromstring(page.svg).tag.endswith("svg")
    assert sum(entry.kind == "say" for node in chart.nodes for entry in node.entries) >= 3


@needs_graphviz
def test_a_codes_words_stay_text(edited):
    book = load(edited("do: Let play go on.", r"""say: '<script>"&\N]|`'"""))
    chart = build_chart(book, "revoke")
    assert '<script>"&\\N]|`' in "".join(ElementTree.fromstring(best_page(book, chart, "a4").svg).itertext())
    assert not re.search(r"<script|`|\\N", to_mermaid(book, chart))


def test_without_graphviz_it_says_how_to_get_it(sample, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match="apt install graphviz"):
        best_page(sample, build_chart(sample, "revoke"), "a4")


def test_the_files_name_chooses_the_format(run, tmp_path):
    for name, start in (("a.mmd", "flowchart"), ("a.dot", "digraph"), ("a.txt", "Revoke")):
        run("chart", "renege", "-o", tmp_path / name)
        assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)
    assert run("chart", "revoke", "-o", tmp_path / "a.png").returncode == 2
