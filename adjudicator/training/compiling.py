"""From a code's cases and `training` folder to its bank, with every fault found on the way."""

from functools import partial
from itertools import islice
from random import Random

from adjudicator.engine.answers import read_facts
from adjudicator.engine.book import Book
from adjudicator.engine.citations import family
from adjudicator.engine.errors import InputError, resolve
from adjudicator.engine.step import UNKNOWN, Step
from adjudicator.rulebook.cases import differences, inherited_cases, read_cases, run_case
from adjudicator.rulebook.folders import files_in
from adjudicator.rulebook.problems import Problem
from adjudicator.rulebook.validation import read_each
from adjudicator.training import schema
from adjudicator.training.bank import Bank, Incident, Lesson, Scene
from adjudicator.training.lessons import LESSON_LINES, lesson_height
from adjudicator.training.rulings import is_special, key_line, with_nothing_special
from adjudicator.training.scenes import Props, tell, ways_through

MOST_WAYS = 300


def _incident(
    book: Book, step: Step, story: str = "", scene: str = "", ways: list[int] | None = None
) -> list[Incident]:
    key = key_line(book, step)
    if key is None:
        return []
    twists = sum(3 * (answer.value == "yes") if is_special(book, answer.fact) else 1 for answer in step.answers)
    incident = Incident(
        irregularity=step.irregularity,
        rule=key.rule,
        laws=key.laws,
        twists=twists,
        story=story,
        facts=step.facts if story else {},
        scene=scene,
        ways=ways or [],
    )
    return [incident]


def _case_incidents(book: Book) -> list[Incident]:
    """Only cases that are fair to ask: whole, agreed with their source, and ruled as their author expected."""
    incidents = []
    for _, case in inherited_cases(book) + read_cases(book):
        same_settings = case.parameters.items() <= book.parameters.items()
        if case.irregularity and same_settings and not case.differs and UNKNOWN not in case.facts.values():
            try:
                step = run_case(book, case)
            except InputError:
                continue
            if step.status != "question" and not any(differences(book, case.expect, step)):
                incidents += _incident(book, step, story=case.story)
    return incidents


def _scene_incidents(book: Book, bank: Bank, scene: Scene) -> list[Incident]:
    props = Props(bank["props"], Random(0))
    for way in (way for fork in scene["story"] for way in fork):
        props.fill(way["text"])
        for test in ((fact, value) for tests in way["when"] for fact in tests for value in tests[fact]):
            read_facts(book, [test])
    every = list(islice(ways_through(scene), MOST_WAYS + 1))
    if len(every) > MOST_WAYS:
        raise InputError(f"A scene may have at most {MOST_WAYS} ways through it. Split it.")
    incidents = []
    for number, ways in enumerate(every):
        telling = tell(scene, ways, Props(bank["props"], Random(number)))
        step = with_nothing_special(book, scene["irregularity"], telling.facts)
        if step.status == "question" and step.question:
            raise InputError(f"This telling does not set {step.question.fact}: {telling.story}")
        incidents += _incident(book, step, scene=scene["id"], ways=ways)
    return incidents


def _made_up_lesson(book: Book, name: str) -> Lesson:
    """As many of an irregularity's provisions as fit a screen."""
    entry = book.irregularities[name]
    lesson = Lesson(title=entry["title"], irregularities=[name], introduction=entry["summary"], laws=[], core=False)
    for law in dict.fromkeys(each for heading in entry["laws"] for each in family(book, heading)):
        lesson["laws"] += [law] * bool(book.provisions[law]["text"])
        if lesson_height(book, lesson) > LESSON_LINES:
            lesson["laws"].pop()
            break
    return lesson


class _Compiler:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.rules = {rule["id"]: rule["id"] for rule in book.rules}
        self.bank = Bank(lessons=[], calls={}, false_options=[], myths={}, props={}, scenes={}, incidents=[])

    def lesson(self, written: schema.Lesson) -> None:
        names = [self.book.irregularity(name) for name in written.irregularities]
        lesson = Lesson(
            title=written.title, irregularities=names, introduction=written.introduction, laws=written.laws, core=True
        )
        for law in written.laws:
            if not (law in self.book.provisions and self.book.provisions[law]["text"]):
                raise InputError(f"There is no provision {law} with a text to show.")
        self.bank["lessons"].append(lesson)
        if (height := lesson_height(self.book, lesson)) > LESSON_LINES:
            raise InputError(f"This lesson takes {height} lines, and a screen holds {LESSON_LINES}.")

    def myth(self, written: schema.Myth) -> None:
        if "{" in written.say:
            raise InputError("A myth takes no placeholder. Write a name's plain words, such as the offender.")
        for rule in written.rules:
            self.bank["myths"].setdefault(resolve(rule, self.rules, "rule"), []).append(
                {"say": written.say, "why": written.why}
            )

    def call(self, written: tuple[str, list[str]]) -> None:
        self.bank["calls"].setdefault(self.book.irregularity(written[0]), []).extend(written[1])

    def scene(self, written: schema.Scene) -> None:
        if written.id in self.bank["scenes"]:
            raise InputError(f"There is already a scene called {written.id}.")
        scene = Scene(
            id=written.id,
            irregularity=self.book.irregularity(written.irregularity),
            call=written.call,
            facts=written.facts,
            story=[
                [{"text": way.text, "facts": way.facts, "when": way.when} for way in fork] for fork in written.story
            ],
        )
        self.bank["incidents"] += _scene_incidents(self.book, self.bank, scene)
        self.bank["scenes"][written.id] = scene


def _material(book: Book) -> tuple[Bank, list[Problem]]:
    """Faulty material is left out and reported. Inherited material that an overlay has outdated is only left out."""
    compiler = _Compiler(book)
    bank, problems = compiler.bank, []
    files = read_each(schema.TrainingFile, files_in(book, "training"))
    for document, file in files:
        bank["false_options"] += file.false_options
        for prop, rows in file.props.items():
            if bank["props"].setdefault(prop, rows) != rows:
                problems.append(Problem(document.place(("props", prop)), f"The prop {prop} is defined in two ways."))
    for document, file in files:
        work = [(("lessons", n), partial(compiler.lesson, each)) for n, each in enumerate(file.lessons)]
        work += [(("myths", n), partial(compiler.myth, each)) for n, each in enumerate(file.myths)]
        work += [(("calls", n), partial(compiler.call, each)) for n, each in enumerate(file.calls.items())]
        work += [(("scenes", n), partial(compiler.scene, each)) for n, each in enumerate(file.scenes)]
        for trail, add in work:
            try:
                add()
            except InputError as error:
                if document.path.parent.parent == book.folder:
                    problems.append(Problem(document.place(trail), str(error)))
    return bank, problems


def training_faults(book: Book) -> list[Problem]:
    return _material(book)[1]


def compile_bank(book: Book) -> Bank:
    bank = _material(book)[0]
    bank["incidents"] += _case_incidents(book)
    taught = {name for lesson in bank["lessons"] for name in lesson["irregularities"]}
    bank["lessons"] += [_made_up_lesson(book, name) for name in book.irregularities if name not in taught]
    told = {incident["irregularity"] for incident in bank["incidents"]}
    bank["lessons"] = [lesson for lesson in bank["lessons"] if told.intersection(lesson["irregularities"])]
    return bank
