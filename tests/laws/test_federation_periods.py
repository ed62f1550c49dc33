"""Under the EBU every ruling goes by the time for rulings, and no interview quotes the Laws' default period."""

import json
import random

import pytest

from adjudicator import decide, load

# A fouled board and a wrongly recorded score are the White Book's only exceptions (8.79.3).
ASKS_ABOUT_SCORE_QUERIES = "score-query-time"


@pytest.fixture(scope="module")
def ebu():
    return load("duplicate-2017-ebu")


def test_no_question_or_line_quotes_the_default_period(ebu, bridge):
    def quoting(book):
        records = [*book.rules, *book.facts.values()]
        return [record["place"] for record in records if "30 minutes" in json.dumps(record)]

    assert quoting(bridge)
    assert quoting(ebu) == []


def test_nothing_but_a_score_is_changed_once_the_time_for_rulings_is_over(ebu):
    dice = random.Random(79)
    for irregularity in list(ebu.compiled["late_rulings"]) * 15:
        step = decide(ebu, irregularity, {"ruling-request-time": "too-late"})
        while step.question:
            answer = {step.question.fact: dice.choice(step.question.choices).value}
            step = decide(ebu, irregularity, step.facts | answer)
        if ASKS_ABOUT_SCORE_QUERIES not in step.facts:
            assert not step.effects, (irregularity, step.facts)
