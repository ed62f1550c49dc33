"""Reviewing a hand record: its problems, its findings, its tricks and its score."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from adjudicator.bridge.auction import replay_auction
from adjudicator.bridge.records import consistency, findings
from adjudicator.bridge.records.findings import IN_TIME, Sighting
from adjudicator.bridge.records.play import Play, replay
from adjudicator.bridge.records.record import Record
from adjudicator.bridge.revoke_facts import Tricks
from adjudicator.bridge.scoring.contracts import score_ns
from adjudicator.bridge.table import TRICKS, side
from adjudicator.bridge.transfers import after_transfer, replaces_the_score, transfer_is_settled
from adjudicator.engine.book import Book
from adjudicator.engine.decide import decide
from adjudicator.engine.errors import InputError
from adjudicator.engine.step import Step


@dataclass
class Finding:
    sighting: Sighting
    step: Step
    assumed: dict[str, str]  # facts that the record cannot hold


@dataclass
class Review:
    record: Record
    play: Play = field(default_factory=Play)
    findings: list[Finding] = field(default_factory=list)
    tricks_played: int | None = None
    tricks_after: int | None = None
    score_ns: int | None = None


def _rule(book: Book, sighting: Sighting, changed: Mapping[str, str]) -> Finding:
    """A special case that the record does not show is taken not to have arisen, unless she says that it did."""
    irregularity, facts = sighting.request
    askable = book.askable(book.irregularities[irregularity]["decision"])
    hers = {fact: value for fact, value in changed.items() if fact in askable}
    step = decide(book, irregularity, facts | hers)
    assumed: dict[str, str] = {}
    while (question := step.question) and question.fact not in step.facts:
        if question.fact in sighting.counts:
            more = sighting.counts
        elif question.screen or question.fact in IN_TIME:
            more = {question.fact: "no"}
            assumed |= more
        else:
            break
        step = decide(book, irregularity, step.facts | more | hers)
    return Finding(sighting, step, assumed)


def _count(book: Book, review: Review, declarer: int) -> None:
    """The tricks after any transfer, and the score, where nothing that is still open could change them."""
    record, after = review.record, review.tricks_played
    for finding in review.findings:
        irregularity, facts = finding.sighting.request
        unknown = irregularity == "inadmissible-call" or facts.get("last-trick-lead") == "yes"
        if unknown or replaces_the_score(finding.step):
            return
        if irregularity == "revoke":
            if after is None or not transfer_is_settled(book, finding.step):
                return
            after = after_transfer(finding.step, finding.sighting.seat, declarer, after)
            if facts["revoke-trick-twelve"] == "yes":
                record.notes.append("The counts are of the cards as played. Correcting trick twelve may change them.")
    review.tricks_after = after
    if after is not None and record.contract and record.vulnerability is not None:
        review.score_ns = score_ns(record.contract, declarer, after, record.vulnerability)
    elif after is not None:
        record.notes.append("The record does not say who is vulnerable, so it has no score.")


def _check_result(review: Review, declarer: int) -> None:
    """A stated result may be the one at the table or the one after the transfer."""
    record = review.record
    stated = record.tricks
    if record.tricks_agreed:
        record.notes.append(f"The result is marked as agreed at {stated} tricks, and not as the tricks really won.")
    elif None not in (stated, review.tricks_played) and stated not in (review.tricks_played, review.tricks_after):
        record.problems.append(
            f"The result is given as {stated} tricks, but declarer wins {review.tricks_played} in the play."
        )
    if record.score_ns is not None and record.contract and record.vulnerability is not None:
        counts = [count for count in (stated, review.tricks_played, review.tricks_after) if count is not None]
        scores = [score_ns(record.contract, declarer, count, record.vulnerability) for count in counts]
        if scores and record.score_ns not in scores:
            record.problems.append(
                f"North-South's score is given as {record.score_ns}, but the result scores {scores[0]}."
            )


def _end_position(book: Book, review: Review, changed: Mapping[str, str]) -> list[Sighting]:
    record = review.record
    record.notes.append(f"This is an end position of {record.longest_hand} cards, so it has no score.")
    trumps = record.contract.strain if record.contract else record.trumps
    if not any(record.cards):
        return []
    if not trumps:
        record.problems.append("There is play, but nothing says what trumps are.")
        return []
    declarer = record.declarer or 0
    play = review.play = replay(record, trumps, declarer)
    consistency.check_revokes(record, play)
    if record.declarer is None and (play.revokes or play.wrong_leads or play.early_cards):
        record.problems.append("The play is not in order, and a ruling needs to know who is declarer.")
    won = sum(side(winner) == side(declarer) for winner in play.winners)
    tricks = Tricks(play.winners, declarer, won if len(play.winners) == TRICKS else None)
    return [] if record.problems else list(findings.in_the_play(book, play, tricks, changed))


def review_record(book: Book, record: Record, changed: Mapping[str, str] | None = None) -> Review:
    """`changed` holds the director's own answers, which replace what would be assumed."""
    changed = changed or {}
    review = Review(record)
    playable = consistency.check_deal(record)
    sightings: list[Sighting] = []
    if record.calls and record.dealer is not None:
        auction = replay_auction(record.dealer, record.calls)
        consistency.check_auction(record, auction)
        sightings += findings.in_the_auction(record, auction)
    declarer = record.declarer
    if record.is_end_position:
        sightings += _end_position(book, review, changed) if playable else ()
    elif record.contract and declarer is not None:
        if playable and record.cards:
            review.play = replay(record, record.contract.strain, declarer)
            consistency.check_revokes(record, review.play)
        review.tricks_played = consistency.tricks_won(record, review.play, declarer)
        tricks = Tricks(review.play.winners, declarer, review.tricks_played)
        sightings += findings.in_the_play(book, review.play, tricks, changed) if not record.problems else ()
        record.notes += ["Declarer and dummy changed places."] * record.swapped
    elif any(record.cards):
        record.problems.append("There is play, but no contract and declarer.")
    scored = record.contract is not None and not record.is_end_position
    try:
        review.findings = [_rule(book, each, changed) for each in ([] if record.problems else sightings)]
        if scored and declarer is not None and not record.problems:
            _count(book, review, declarer)
    except InputError as error:
        record.problems.append(f"No ruling fits this record. {error}")
    if scored and declarer is not None and not record.problems:
        _check_result(review, declarer)
        if review.play.revokes and len(review.play.winners) < TRICKS and review.tricks_played is not None:
            record.notes.append("The play stops early. The stated result is taken as the one before any transfer.")
    if record.problems:
        # A wrong count still starts its interview, which asks before it rules.
        review.findings = [Finding(each, decide(book, *each.request), {}) for each in findings.in_the_deal(record)]
        review.tricks_after = review.score_ns = None
    elif record.passed_out:
        review.score_ns = 0
    return review
