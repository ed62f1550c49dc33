"""The shape of a search index."""

from typing import TypedDict


class Target(TypedDict):
    title: str
    irregularity: str
    laws: list[str]
    facts: dict[str, str]


class Index(TypedDict):
    targets: list[Target]
    laws: list[str]
    interviews: dict[str, str]  # for each citation, the likeliest irregularity
    concepts: dict[str, list[str]]
    spellings: list[str]  # commonest first
    by_target: dict[str, str]  # term: "document weight document weight ..."
    by_law: dict[str, str]
