"""Every named player is the right one, by a model of the table that knows nothing of the engine's names."""

import random
import re

import pytest

from adjudicator import decide, load

CLOCKWISE = ["north", "east", "south", "west"]
NAMED = re.compile(r"\b(North-South|East-West|North|East|South|West)\b")
INTERVIEWS = {"duplicate-2017": 1500, "euchre-club": 150, "euchre-1888": 150, "whist": 150, "auction-1912": 150}


def left_of(seat, places=1):
    return CLOCKWISE[(CLOCKWISE.index(seat) + places) % 4]


def side_of(seat):
    return "North-South" if seat in ("north", "south") else "East-West"


class Table:
    def __init__(self, seats):
        self.offender, self.declarer = seats.get("offender-seat"), seats.get("declarer-seat")
        places = {"offender": 0, "lho": 1, "partner": 2, "rho": 3}
        self.players = {role: left_of(self.offender, n) for role, n in places.items() if self.offender}
        self.players |= {"declarer": self.declarer, "dummy": left_of(self.declarer, 2)} if self.declarer else {}
        self.sides = (
            {"offenders": side_of(self.offender), "non-offenders": side_of(left_of(self.offender))}
            if self.offender
            else {}
        )

    def defends(self, seat):
        return side_of(seat) != side_of(self.declarer)


def turned(text):
    def next_seat(match):
        name = match[1]
        return side_of(left_of(name.split("-")[0].lower())) if "-" in name else left_of(name.lower()).capitalize()

    return NAMED.sub(next_seat, text)


def words_of(step):
    return [step.verdict, *(line.say for line in step.lines), *(each.when for each in step.follow_ups)]


def interviews(book, count):
    """Each whole ruling, and then that of one of its follow-ups."""
    dice = random.Random(16)
    about_a_player = [name for name, entry in book.irregularities.items() if entry["who"]]
    common = about_a_player[:11] * 3 + about_a_player
    for _ in range(count):
        name, seats = dice.choice(common), {fact: dice.choice(CLOCKWISE) for fact in book.seat_facts}
        try:
            step = decide(book, name, seats)
        except ValueError:  # choosing the entry already says how they sit
            step = decide(book, name, {"offender-seat": seats["offender-seat"]})
        for _ in range(2):
            asked = []
            while question := step.question:
                asked.append(question)
                items = [item.fact for item in question.screen_items or []]
                answer = {question.fact: dice.choice(question.choices).value}
                answer = dict.fromkeys(items, "no") if items and dice.random() < 0.7 else answer
                step = decide(book, step.irregularity, step.facts | answer)
            yield step, asked
            if not step.follow_ups:
                break
            call = dice.choice(step.follow_ups)
            step = decide(book, call.irregularity, call.facts)


def faults_of(book, step, asked):
    table = Table(step.seats or {})
    changes = [change for line in step.lines for change in line.board or [] if "seat" in change]
    for change in changes:
        if change["seat"] != table.players.get(change["who"], change["seat"]):
            yield f"{change['who']} is not {change['seat']}"
        defenders_only = change.get("kind") in ("penalty-card", "lead-restriction") and change["change"] == "starts"
        if book.id == "duplicate-2017" and defenders_only and table.declarer and not table.defends(change["seat"]):
            yield f"a {change['kind']} for the declaring side"
    for line in step.lines:
        names = NAMED.findall(line.say)
        for effect in line.effects:
            if (side := table.sides.get(effect.fields.get("to"))) and effect.kind == "transfer-tricks" and names:
                yield from [f"{line.rule} does not give the tricks to {side}"] * all(name not in side for name in names)
            if effect.kind in ("must-pass", "lead-restriction") and (seat := table.players.get(effect.who)) and names:
                yield from [f"{line.rule} does not name {seat}"] * (seat.capitalize() not in "".join(names))
    for question in asked:
        if (seat := table.players.get(question.by)) and NAMED.search(question.text):
            yield from [f"{question.fact} is not put to {seat}"] * (seat.capitalize() not in question.text)
    swapped = any(effect.kind == "change-declarer" for effect in step.effects)
    for call in step.follow_ups:
        if table.declarer and call.facts.get("declarer-seat", "") not in ("", left_of(table.declarer, 2 * swapped)):
            yield f"the follow-up {call.irregularity} has another declarer"
        kind = {"lead-restriction": "penalty-card", "inadmissible-call": "must-pass"}.get(call.irregularity)
        own = [change for change in changes if change.get("kind") == kind]
        # A ruling that ends a card may leave others that it never mentions.
        bound = [change["seat"] for change in own] if all(each["change"] in ("starts", "stays") for each in own) else []
        bound = [owner.lower() for owner in re.findall(r"(North|East|South|West)'s card", call.when)] or bound
        if kind and bound and call.facts.get("offender-seat", bound[0]) not in bound:
            yield f"the follow-up {call.irregularity} is not about the player with the {kind}"
    moved = {fact: left_of(value) if fact in book.seat_facts else value for fact, value in step.facts.items()}
    if list(map(turned, words_of(step))) != words_of(decide(book, step.irregularity, moved)):
        yield "turning the table does not turn its words"


@pytest.mark.parametrize("code", INTERVIEWS)
def test_every_named_player_is_the_right_one(code):
    book, named, faults = load(code), 0, {}
    for step, asked in interviews(book, INTERVIEWS[code]):
        named += any(NAMED.search(text) for text in words_of(step))
        for fault in faults_of(book, step, asked):
            faults.setdefault(f"{step.irregularity}: {fault}", step.facts)
    assert faults == {}
    assert named > INTERVIEWS[code] / 2
