"""All that follows from a set of barred boxes."""

from collections.abc import Mapping

from adjudicator.engine.boxes import Box, NotProvedError

MOST_COMPARISONS = 100_000_000


def consequences(boxes: list[Box], full: Mapping[str, int], limit: int = MOST_COMPARISONS) -> list[Box]:
    """The largest boxes that these cover between them. Answers are barred just when they all lie in one of these."""
    # A box is packed into one number, with a bit for each value that it leaves out. Fewer bits make a larger box.
    shifts, width = {}, 0
    for fact in dict.fromkeys(fact for box in boxes for fact in box):
        shifts[fact], width = width, width + full[fact].bit_length()
    fields = [full[fact] << shift for fact, shift in shifts.items()]
    found: list[int] = []

    def add(packed: int) -> None:
        if all(other & ~packed for other in found) and all(field & ~packed for field in fields):
            found[:] = [*(other for other in found if packed & ~other), packed]

    for box in boxes:
        add(sum((full[fact] & ~mask) << shifts[fact] for fact, mask in box.items()))
    # Tison's method: each fact needs only one turn, in which boxes are joined across its values.
    for field in fields:
        done: dict[int, None] = {}
        while one := next((each for each in found if each & field and each not in done), 0):
            for other in done:
                if one & other & field not in (one & field, other & field):
                    limit -= len(found)
                    add((one | other) & ~field | one & other & field)
            if limit < 0:
                raise NotProvedError
            done[one] = None
    return [
        {fact: full[fact] & ~left_out for fact, shift in shifts.items() if (left_out := packed >> shift & full[fact])}
        for packed in found
    ]
