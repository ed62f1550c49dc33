"""A code's training material in compiled form."""

from typing import TypedDict


class Lesson(TypedDict):
    title: str
    irregularities: list[str]
    introduction: str
    laws: list[str]
    core: bool  # written for the course, and not made up from an irregularity


class Myth(TypedDict):
    say: str
    why: str


class Way(TypedDict):
    text: str
    facts: dict[str, str]
    when: list[dict[str, list[str]]]


class Scene(TypedDict):
    id: str
    irregularity: str
    call: str
    facts: dict[str, str]
    story: list[list[Way]]


class Incident(TypedDict):
    """A case, or a scene with one way through it, filed under the rule that it turns on."""

    irregularity: str
    rule: str
    laws: list[str]
    twists: int  # how much has to be noticed
    story: str  # empty for a scene
    facts: dict[str, str]
    scene: str
    ways: list[int]


class Bank(TypedDict):
    lessons: list[Lesson]
    calls: dict[str, list[str]]
    false_options: list[str]
    myths: dict[str, list[Myth]]  # by rule
    props: dict[str, list[dict[str, str]]]
    scenes: dict[str, Scene]
    incidents: list[Incident]
