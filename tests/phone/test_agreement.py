"""The page's interpreter, in real Chromium, held against the Python engine."""

import json
import random
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from adjudicator import decide, load
from adjudicator.engine.citations import parts
from adjudicator.lookup.search import Searcher
from adjudicator.phone.building import script
from adjudicator.phone.payload import payload
from adjudicator.rulebook.cases import read_cases
from adjudicator.rulebook.folders import built_in_codes

INTERVIEWS = {"duplicate-2017": 10_000}
INTERVIEWS_ELSEWHERE = 300
NOT_ON_THE_PAGE = ("outcomes", "unused")


@pytest.fixture
def interpreter(browser):
    tab = browser.new_page()

    def start(book):
        tab.set_content(
            "".join(
                f'<script type="text/plain" id="{name}-data">{part}</script>' for name, part in payload(book).items()
            )
        )
        done = set()
        tab.add_script_tag(content=script("engine/decide.js", done) + script("lookup/search.js", done))
        tab.evaluate("async () => { window.book = new Book(await unpack('book')); }")
        return tab

    yield start
    tab.close()


def steps_of(book):
    """Every step of every case and of the random interviews, each once."""
    steps = {}

    def step_for(irregularity, facts):
        key = (irregularity, *facts.items())
        if key not in steps:
            steps[key] = decide(book, irregularity, facts)
        return steps[key]

    for _, case in read_cases(book):
        if not case.parameters:
            step_for(case.irregularity, case.facts)
    dice = random.Random(9)
    for _ in range(INTERVIEWS.get(book.id, INTERVIEWS_ELSEWHERE)):
        seats = {fact: book.values(fact)[1] for fact in book.wording_facts[: dice.random() < 0.1]}
        step = step_for(dice.choice(list(book.irregularities)), seats)
        while question := step.question:
            value = "no" if question.screen and dice.random() < 0.7 else dice.choice(question.choices).value
            if dice.random() < 0.02:
                step_for(step.irregularity, step.facts | {question.fact: "unknown"})
            step = step_for(step.irregularity, step.facts | {question.fact: value})
    return list(steps.values())


@pytest.mark.parametrize("code", built_in_codes())
def test_they_agree_on_every_question_and_line(interpreter, code):
    book = load(code)
    tab = interpreter(book)
    steps = steps_of(book)
    for start in range(0, len(steps), 1000):
        batch = steps[start : start + 1000]
        requests = json.dumps([(step.irregularity, step.facts) for step in batch])
        replies = tab.evaluate(
            "(text) => JSON.stringify(JSON.parse(text).map(([name, facts]) => decide(book, name, facts)))", requests
        )
        for step, reply in zip(batch, json.loads(replies), strict=True):
            assert reply == {key: value for key, value in step.to_json().items() if key not in NOT_ON_THE_PAGE}


def test_it_refuses_what_the_engine_refuses(interpreter, sample):
    tab = interpreter(sample)
    refuses = (
        "(facts) => { try { decide(book, 'revoke', facts); } catch (error) { return error instanceof RangeError; } }"
    )
    for facts in ({"late": "yes", "over": "no"}, {"late": "perhaps"}, {"gone": "yes"}):
        assert tab.evaluate(refuses, facts)


def test_search_ranks_within_five_points_of_the_command_line(interpreter, bridge):
    labelled = YAML(typ="safe").load(Path(__file__).parents[1] / "benchmarks" / "tuning.yaml")
    laws, phrases = zip(*((str(law), phrase) for law in labelled for phrase in labelled[law]), strict=True)
    searcher = Searcher(bridge)
    ours = [[result.laws[0] for result in searcher.search(phrase, 3)] for phrase in phrases]
    theirs = interpreter(bridge).evaluate(
        "async (phrases) => { const searcher = new Searcher(book, await unpack('search'));"
        " return phrases.map((phrase) => searcher.search(phrase, 3).map((result) => result.laws[0])); }",
        phrases,
    )
    for first in (1, 3):
        hits = [
            sum(law in [parts(each)[0] for each in top[:first]] for law, top in zip(laws, found, strict=True))
            for found in (ours, theirs)
        ]
        assert abs(hits[0] - hits[1]) <= 0.05 * len(phrases)
