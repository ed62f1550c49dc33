"""The page leaves out the same answers as the Python engine, in codes where much is impossible."""

from adjudicator import decide
from adjudicator.phone.payload import book_part
from adjudicator.table.interview import menu
from tests.engine.test_chained_against_brute_force import ChainedCode
from tests.phone.test_agreement import NOT_ON_THE_PAGE


def test_they_offer_and_carry_the_same_answers(script, tmp_path):
    for code in filter(lambda code: code.points, (ChainedCode(seed, tmp_path) for seed in range(25))):
        steps = [decide(code.book, "it")]
        for step in steps:
            picks = menu(code.book, step.question) if step.question else []
            steps += [decide(code.book, "it", step.facts | pick.facts) for pick in picks]
        replies = script(
            "(compiled, asked) => { const book = new Book(compiled); return asked.map((f) => decide(book, 'it', f)); }",
            book_part(code.book),
            [step.facts for step in steps],
        )
        for step, reply in zip(steps, replies, strict=True):
            assert reply == {key: value for key, value in step.to_json().items() if key not in NOT_ON_THE_PAGE}
