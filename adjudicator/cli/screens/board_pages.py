"""A board as it stands, in words."""

from adjudicator.table.board import Board
from adjudicator.table.log.entries import Place


def dealt_as(board: Board, place: Place) -> dict[str, str]:
    """In duplicate bridge, a board's number gives its dealer and vulnerability."""
    from adjudicator.bridge.requests import is_bridge
    from adjudicator.bridge.table import SEAT_NAMES, board_vulnerability, vulnerability_name

    if not (is_bridge(board.book) and place.board.isascii() and place.board.isdecimal() and len(place.board) < 5):
        return {}
    number = int(place.board)
    return (
        {
            "dealer": SEAT_NAMES[(number - 1) % len(SEAT_NAMES)],
            "vulnerable": vulnerability_name(board_vulnerability(number)),
        }
        if number
        else {}
    )


def board_lines(board: Board, place: Place) -> list[str]:
    """The first says which board it is."""
    dealt = dealt_as(board, place)
    about = [f"Table {place.table}" + f", board {place.board}" * bool(place.board)]
    about += [f"{dealt['dealer'].capitalize()} deals, {dealt['vulnerable']} vulnerable"] if dealt else []
    about += [f"{board.declarer.capitalize()} declares"] * bool(board.declarer)
    in_force = list(map(board.says, board.standing))
    return [" · ".join(about), *in_force, *(text for _, text in board.owed())]
