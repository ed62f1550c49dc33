"""What each term says for each result and each law. A posting list is text, so only those searched for are parsed."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from math import exp, hypot, log

PAIR_WEIGHT = 0.25
# Below 1, so that a common law is not marked down for having many phrases.
TARGET_LENGTH_POWER = 0.45
LAW_LENGTH_POWER = 0.6
SMOOTHING = 500  # how many terms of the whole code's talk are mixed into each law's
SCALE = 100  # weights are kept as whole numbers

Counts = dict[str, float]


def counted(texts: Iterable[tuple[set[str], float]]) -> Counts:
    """How often each term comes in some weighted texts."""
    counts: Counts = {}
    for terms, weight in texts:
        for term in terms:
            counts[term] = counts.get(term, 0) + weight
    return counts


def _worth(term: str, pair_weight: float = PAIR_WEIGHT) -> float:
    return pair_weight if " " in term else 1


def _vectors(documents: list[Counts], length_power: float) -> list[list[int]]:
    """Each document's TF-IDF weights, in the order of its terms."""
    spread = Counter(chain.from_iterable(documents))
    rarity = {term: log(1 + len(documents) / n) * _worth(term) for term, n in spread.items()}
    vectors = []
    for counts in documents:
        weights = [log(1 + n) * rarity[term] for term, n in counts.items()]
        scale = SCALE / (hypot(*weights) or 1) ** length_power
        vectors.append([round(weight * scale) for weight in weights])
    return vectors


def target_postings(documents: list[Counts]) -> dict[str, str]:
    lists: dict[str, list[str]] = {}
    for number, weights in enumerate(_vectors(documents, TARGET_LENGTH_POWER)):
        for term, weight in zip(documents[number], weights, strict=True):
            lists.setdefault(term, []).append(f"{number} {weight}")
    return {term: " ".join(lists[term]) for term in sorted(lists)}


def law_postings(documents: list[Counts]) -> tuple[dict[str, str], list[float]]:
    """TF-IDF weights, each with the term's naive Bayes evidence for the law. Then each law's cost for a term."""
    totals: Counts = {}
    for term, n in chain.from_iterable(counts.items() for counts in documents):
        totals[term] = totals.get(term, 0) + n
    # A pair that comes in one story alone tells little, and there are very many.
    worth = {term: _worth(term) for term, n in totals.items() if n >= 1 or " " not in term}
    documents = [{term: n for term, n in counts.items() if term in worth} for counts in documents]
    sizes = [sum([n * worth[term] for term, n in counts.items()]) for counts in documents]
    odds = sum(sizes) / SMOOTHING
    lists: dict[str, list[str]] = {term: [] for term in sorted(worth)}
    for number, weights in enumerate(_vectors(documents, LAW_LENGTH_POWER)):
        for (term, n), weight in zip(documents[number].items(), weights, strict=True):
            lists[term].append(f"{number} {weight} {round(SCALE * log(1 + odds * n / totals[term]))}")
    costs = [round(SCALE * log(1 + size / SMOOTHING), 1) for size in sizes]
    return {term: " ".join(entries) for term, entries in lists.items()}, costs


def matches(postings: dict[str, str], terms: set[str], documents: int, width: int) -> list[float]:
    """How well each document matches, as a share of the best. An entry of a posting list has `width` numbers."""
    scores = [0.0] * documents
    for term in sorted(terms & postings.keys()):
        numbers = list(map(int, postings[term].split()))
        rarity = log(1 + width * documents / len(numbers)) ** 0.5
        for document, weight in zip(numbers[::width], numbers[1::width], strict=True):
            scores[document] += weight * rarity
    best = max(scores, default=0) or 1
    return [score / best for score in scores]


def likelihoods(postings: dict[str, str], terms: set[str], costs: list[float], pair_weight: float) -> list[float]:
    """How likely each law is to be spoken of in these terms, per term and as a share of the likeliest.

    Unlike a match, it counts the words that a law's phrases lack, which is what sorts out a long sentence.
    """
    evidence, heard = [0.0] * len(costs), 0.0
    for term in sorted(terms & postings.keys()):
        numbers = list(map(int, postings[term].split()))
        heard += (worth := _worth(term, pair_weight))
        for law, weight in zip(numbers[::3], numbers[2::3], strict=True):
            evidence[law] += weight * worth
    if not heard:
        return evidence
    net = [each / heard - cost for each, cost in zip(evidence, costs, strict=True)]
    best = max(net)
    return [exp((each - best) / SCALE) for each in net]
