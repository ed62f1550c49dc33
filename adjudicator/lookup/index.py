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
    by_target: dict[str, str]  # term: "target weight target weight ..."
    by_law: dict[str, str]  # term: "law weight evidence law weight evidence ..."
    costs: list[float]  # for each law, the evidence that any one term counts against it
    commonness: list[float]  # for each law, a small lift for having many phrases
    pair_weight: float  # what a pair counts for, beside a single term
