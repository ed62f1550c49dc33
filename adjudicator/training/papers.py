"""A balanced, repeatable exam paper."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from adjudicator.engine.book import Book
from adjudicator.training.bank import Bank, Incident
from adjudicator.training.exercise import Exercise

CORE_WEIGHT = 4  # a lesson of the course comes up this many times as often as a rare irregularity
SCENE_SHARE = 0.5
DRAWS = 4
RULING_MARKS, LAW_MARKS = 2, 1


def draw(incidents: list[Incident], dice: Random) -> Incident:
    """Scenes and cases come up equally, and so do the rules that they turn on, however many ways lead to each."""
    scenes = [incident for incident in incidents if incident["scene"]]
    kind = (
        scenes
        if scenes and dice.random() < SCENE_SHARE
        else [incident for incident in incidents if not incident["scene"]] or scenes
    )
    rule = dice.choice(list(dict.fromkeys(incident["rule"] for incident in kind)))
    return dice.choice([incident for incident in kind if incident["rule"] == rule])


def _testing_exercise(book: Book, bank: Bank, incidents: list[Incident], dice: Random) -> Exercise:
    """Where a few draws can find one, a story that has wrong rulings to choose from and does not tell its answer."""
    for _ in range(DRAWS):
        exercise = Exercise(book, bank, draw(incidents, dice), dice)
        if not exercise.is_given_away and exercise.options:
            break
    return exercise


def _topics(bank: Bank, incidents: list[Incident], dice: Random) -> list[tuple[float, list[Incident]]]:
    by_irregularity: dict[str, list[Incident]] = {}
    for incident in incidents:
        by_irregularity.setdefault(incident["irregularity"], []).append(incident)
    topics = []
    for lesson in dice.sample(bank["lessons"], len(bank["lessons"])):
        own = [incident for name in lesson["irregularities"] for incident in by_irregularity.pop(name, [])]
        topics += [(CORE_WEIGHT if lesson["core"] else 1.0, own)] * bool(own)
    return topics


def _fresh(book: Book, bank: Bank, incidents: list[Incident], dice: Random) -> Iterator[Exercise]:
    """Each story once, with the topics in proportion, and no rule twice while there are others."""
    topics = _topics(bank, incidents, dice)
    asked: Counter[int] = Counter()
    rules: set[str] = set()
    while open_topics := [number for number, (_, left) in enumerate(topics) if left]:
        number = min(open_topics, key=lambda number: (asked[number] + 1) / topics[number][0])
        left = topics[number][1]
        asked[number] += 1
        exercise = _testing_exercise(
            book, bank, [incident for incident in left if incident["rule"] not in rules] or left, dice
        )
        rules.add(exercise.incident["rule"])
        left.remove(exercise.incident)
        yield exercise


def set_paper(book: Book, bank: Bank, incidents: list[Incident], questions: int, seed: int) -> list[Exercise]:
    """A story comes twice only when there are no others."""
    dice = Random(seed)
    paper: list[Exercise] = []
    while len(paper) < questions:
        stories: set[str] = set()
        for exercise in _fresh(book, bank, incidents, dice):
            if exercise.story not in stories and len(paper) < questions:
                stories.add(exercise.story)
                paper.append(exercise)
            if len(paper) == questions:
                break
    dice.shuffle(paper)
    return paper


def marks_for(exercise: Exercise) -> int:
    return LAW_MARKS + RULING_MARKS * bool(exercise.options)
