import re

import pytest

from adjudicator import InputError, decide, load
from adjudicator.rulebook.checking import check

TWO_REVOKES = {"late": "no", "last": "no", "over": "no", "stock": "9", "revokes": "2"}

CHEAPER = """
rules:
  - id: revoke.during
    penalty: [{kind: award-points, points: 2 * revokes, to: non-offenders}]
"""

BEGINNERS = """
provisions: {B1: Beginners are let off.}
facts:
  beginner: {ask: "A beginner?", type: yes-no, screen: rare, yes: The offender is a beginner}
decisions:
  revoke:
    ask: [beginner]
    rules:
      - {id: revoke.beginner, when: {beginner: yes, late: no, last: no}, law: B1, say: No penalty., OVERRIDES}
"""


@pytest.fixture
def overlay(edited, tmp_path):
    edited()

    def write(text, name="mine", extends="../club"):
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        (folder / "code.yaml").write_text(f"format: 1\nid: {name}\ntitle: Our club\nextends: {extends}\n{text}")
        return folder

    return write


def test_three_lines_change_a_penalty_and_the_ruling_cites_both(overlay, run):
    line = decide(load(overlay(CHEAPER)), "revoke", TWO_REVOKES).lines[0]
    assert (line.say, line.laws, line.displaces) == ("The offender pays four points.", ["H1", "1A"], ["1A"])
    facts = [f"{fact}={value}" for fact, value in TWO_REVOKES.items()]
    assert "House rule H1, in place of Law 1A" in run("rule", "revoke", *facts, "--laws", overlay(CHEAPER)).out


def test_a_parameter_is_set_and_credited(overlay):
    line = decide(load(overlay("parameters: {fine: 1}")), "revoke", TWO_REVOKES).lines[0]
    assert (line.effects[0].points, line.authority) == (2, "As set by Our club")


def test_an_overlay_on_an_overlay_follows_edits_to_its_base(overlay, edited):
    overlay(CHEAPER)
    top = overlay("rules: [{id: revoke.during, add-lines: [{law: '3', say: Be careful.}]}]", "top", "../mine")
    edited("{Offender} pays", "{Offender} owes")
    step = decide(load(top), "revoke", TWO_REVOKES)
    assert (step.code, [line.say for line in step.lines[:2]]) == (
        "top",
        ["The offender owes four points.", "Be careful."],
    )


def test_a_new_exception_joins_its_screen_and_displaces_the_law(overlay):
    folder = overlay(BEGINNERS.replace("OVERRIDES", "overrides: [revoke.during, revoke.after]"))
    book = load(folder)
    assert [item.fact for item in decide(book, "revoke").question.screen_items] == ["late", "last", "beginner"]
    assert decide(book, "revoke", {**TWO_REVOKES, "beginner": "yes"}).lines[0].displaces == ["1A", "1"]
    assert check(folder).failures == []


def test_check_names_a_missing_override(overlay):
    (failure,) = check(overlay(BEGINNERS.replace("OVERRIDES", "overrides: revoke.during"))).failures
    assert "Both revoke.after and revoke.beginner apply" in failure.message
    assert "code.yaml:13" in failure.message


def test_check_shows_what_changes(overlay, edited, run):
    (edited() / "cases").mkdir()
    effects = "[{kind: award-points, points: 6, to: non-offenders}]"
    (edited() / "cases" / "a.yaml").write_text(
        f"cases: [{{id: six, story: S, source: L, irregularity: revoke, facts: {TWO_REVOKES},"
        f" expect: {{status: paused, effects: {effects}}}}}]"
    )
    done = run("check", overlay(CHEAPER))
    assert done.returncode == 0, done.out
    assert "Changes revoke.during: penalty." in done.out
    assert "six: missing effect" in done.out, done.out
    assert check(overlay("", "top", "../mine")).rulings_changed == []
    dearer = check(overlay(CHEAPER.replace("2 *", "4 *"), "top", "../mine"))
    assert "unexpected effect {kind: award-points, points: 8" in dearer.rulings_changed[0]


def test_a_changed_provision_keeps_what_it_omits(overlay):
    provision = load(overlay("provisions: {'1': {readings: [{authority: Us, text: So.}]}}")).provisions["1"]
    assert (provision["title"], provision["cite_as"], len(provision["readings"])) == ("Revoke", "Law", 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "rules: [{id: revoke.durng, say: X}]",
            "no inherited rule called revoke.durng to change. Did you mean revoke.during",
        ),
        ("rules: [{id: card.left, penalty: []}]", "This changes the penalty, so give a new `say` too."),
        ("parameters: {fien: 2}", "no parameter called 'fien'. Did you mean fine?"),
        ("parameters: {fine: 9}", "fine cannot be '9'"),
    ],
)
def test_a_faulty_overlay_is_refused_at_its_line(overlay, text, message):
    with pytest.raises(InputError, match=r"mine.code\.yaml:5: .*" + re.escape(message)):
        load(overlay(text))


def test_extends_must_lead_somewhere_and_end(overlay):
    with pytest.raises(InputError, match=r"code\.yaml:4: .*Did you mean euchre-1888"):
        load(overlay("", extends="eucher-1888"))
    overlay("", "other", "../mine")
    with pytest.raises(InputError, match="goes round in a circle"):
        load(overlay("", extends="../other"))
