"""Review, held against a separate and plainly written count of Law 64."""

from random import Random

import pytest
from boards import Board

from adjudicator.bridge.records.review import review_record
from adjudicator.bridge.records.sources import read_records


def tricks_after_law_64(board):
    if len({seat % 2 for seat, _, _ in board.revokes}) != 1:
        return board.won  # no revoke, or both sides revoked
    offenders = board.revokes[0][0] % 2
    theirs = [trick for trick, winner in enumerate(board.winners) if winner % 2 == offenders]
    given_up = []
    suits_revoked = set()
    for seat, trick, suit in board.revokes:
        is_repeat = (seat, suit) in suits_revoked
        suits_revoked.add((seat, suit))
        if is_repeat or seat == (board.declarer + 2) % 4 or trick + 1 == 12:
            continue
        available = [each for each in theirs if each >= trick and each not in given_up]
        given_up += available[: 2 if board.winners[trick] == seat else 1]
    return board.won - len(given_up) if offenders == board.declarer % 2 else board.won + len(given_up)


@pytest.mark.parametrize(("form", "count", "most_revokes"), [("pbn", 200, 1), ("lin", 200, 1), ("pbn", 300, 4)])
def test_planted_revokes(bridge, tmp_path, form, count, most_revokes):
    dice = Random(64)
    boards = [Board(dice, number, 0.07, most_revokes) for number in range(count)]
    (tmp_path / "boards").write_text("".join(getattr(board, form)() for board in boards))
    assert sum(bool(board.revokes) for board in boards) > 0.7 * count
    for board, record in zip(boards, read_records(tmp_path / "boards"), strict=True):
        review = review_record(bridge, record)
        found = [(each.sighting.seat, each.sighting.trick - 1) for each in review.findings]
        assert (record.problems, found) == ([], [(seat, trick) for seat, trick, _ in board.revokes[:1]])
        assert (review.tricks_played, review.tricks_after) == (board.won, tricks_after_law_64(board)), board.pbn()
