"""What was read out stands, and belongs to its event and game."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

PAUSED = ["revoke", "late=no", "last=no", "over=no", "stock=9", "revokes=2"]
BRIDGE = ["--laws", "duplicate-2017"]
TWO_TRICKS = "revoke offender-seat=east --winners NSEWNNSSENNSS --revoke-trick 3 --contract 4H --declarer S --vul ns"


def shown(run, number=1):
    return run("log", "show", number, "--json").json


def changes(run):
    return [each["change"] for each in run("log", "report", "--json").json["score_changes"]]


def test_a_changed_note_stays_on_record(run):
    run("rule", *PAUSED, "--table", 4, "--note", "Called by West")
    run("log", "amend", 1, "--note", "Called by East", "--reason", "Misheard")
    assert (shown(run)["note"], shown(run)["earlier"]) == ("Called by East", [])
    assert [(each["was"], each["why"]) for each in shown(run)["earlier_details"]] == [("Called by West", "Misheard")]
    assert "Called by West" in run("log", "show", 1).out


def test_a_call_with_another_note_is_another_entry(run):
    run("rule", *PAUSED, "--table", 4, "--note", "first", "--json")
    run("rule", *PAUSED, "damaged=no", "--table", 4, "--note", "second", "--json")
    assert [each["note"] for each in run("log", "list", "--json").json["entries"]] == ["first", "second"]


def test_amendments_made_at_once_keep_every_fact(run):
    run("rule", "revoke", "late=no", "--table", 4, "--json")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda fact: run("log", "amend", 1, fact), PAUSED[2:]))
    assert shown(run)["facts"] == dict(fact.split("=") for fact in PAUSED[1:])


@pytest.mark.parametrize("command", [["resume", 1], ["amend", 1, "--table", 5, "--reason", "Wrong table"]])
def test_a_changed_rule_is_pointed_out_and_alters_nothing(run, edited, command):
    run("rule", *PAUSED, "--table", 4, "--laws", edited())
    before = shown(run)["lines"]
    edited("value: 3", "value: 4", file="code.yaml")
    done = run("log", *command, stdin="2\n")
    assert (done.returncode, "six points" in done.out, "rule has changed" in done.err) == (0, True, True)
    assert run("log", "resume", 1, "damaged=no").returncode == 2
    assert (shown(run)["lines"], shown(run)["earlier"]) == (before, [])
    assert "eight points" in run("log", "amend", 1).out
    assert shown(run)["earlier"][0]["lines"] == before


def test_resuming_cannot_change_an_answer_that_was_ruled_on(run):
    run("rule", *PAUSED, "--table", 4)
    done = run("log", "resume", 1, "revokes=1", "--json")
    assert (done.returncode, "log amend 1" in done.err, shown(run)["facts"]["revokes"]) == (2, True, "2")


def test_an_entry_whose_fact_was_renamed_can_be_shown_closed_and_ruled_again(run, edited):
    folder = edited()
    run("rule", *PAUSED, "--table", 4, "--laws", folder)
    (folder / "play.yaml").write_text((folder / "play.yaml").read_text().replace("stock", "kitty"))
    assert "six points" in run("log", "resume", 1).out
    assert run("log", "close", 1, "--json").json["state"] == "closed"
    assert run("log", "amend", 1, "kitty=9", "--json").json["facts"]["revokes"] == "2"


def test_a_club_folder_that_has_moved(run, edited, tmp_path):
    unnamed = {"ADJUDICATOR_LAWS": ""}
    run("codes", "--use", edited(), **unnamed)
    run("rule", *PAUSED, "--table", 4, **unnamed)
    shutil.move(tmp_path / "club", tmp_path / "moved")
    listed = run("codes", **unnamed)
    assert (listed.returncode, "whist" in listed.out, "codes --use" in listed.err) == (0, True, True)
    assert "six points" in run("log", "resume", 1, **unnamed).out
    assert run("log", "amend", 1, "--who", "Ann", **unnamed).returncode == 0
    run("codes", "--use", tmp_path / "moved", **unnamed)
    assert "The score stands." in run("log", "resume", 1, stdin="2\n", **unnamed).out


def test_the_report_is_tonights_after_an_old_file_is_imported(run, tmp_path):
    other = {"ADJUDICATOR_HOME": str(tmp_path / "other")}
    run("rule", *PAUSED, "--table", 1, "--event", "Last week", **other)
    run("log", "export", tmp_path / "old.json", **other)
    run("rule", *PAUSED, "--table", 2, "--event", "Tonight")
    run("log", "import", tmp_path / "old.json")
    assert run("log", "report", "--json").json["event"] == "Tonight"


def test_open_rulings_are_offered_to_their_own_event_and_game(run):
    run("rule", *PAUSED, "--table", 1, "--event", "Cup")
    offered = [
        "Open entry" in run(*options).out
        for options in (["--event", "Cup"], ["--event", "Plate"], ["--event", "Cup", "--laws", "nap"])
    ]
    assert offered == [True, False, False]
    assert run("log", "report", "--laws", "nap").returncode == 2


def test_the_result_follows_declarers_seat_and_can_be_corrected(run):
    run("rule", *TWO_TRICKS.split(), *BRIDGE, "--table", 1, stdin="1\n")
    assert run("log", "amend", 1, "declarer-seat=north", "--json").json["result"].startswith("4H by N: 10 tricks")
    corrected = run("log", "amend", 1, "--contract", "6H", "--vul", "none", "--json").json["result"]
    assert (corrected[:7], corrected[-5:]) == ("6H by N", "+980.")


def test_the_report_gives_an_adjusted_score_in_place_of_the_transfer(run):
    run("rule", *TWO_TRICKS.split(), *BRIDGE, "--table", 1, stdin="1\n")
    transfer = next(line["say"] for line in shown(run)["lines"] if "transfer-tricks" in str(line["effects"]))
    assert transfer in changes(run)[0]
    run("log", "resume", 1, stdin="1\n" * 9)
    kinds = [effect["kind"] for line in shown(run)["lines"] for effect in line["effects"]]
    assert {"transfer-tricks", "adjust-score"} <= set(kinds)
    assert changes(run)[0]
    for form in ("csv", "html", "text"):
        assert transfer not in " ".join(run("log", "report", "--format", form).out.split())


def test_an_adjusted_score_in_another_entry_replaces_a_transfer_on_its_board(run, edited):
    laws = edited("say: The score stands.}", "say: I adjust., penalty: [{kind: adjust-score, score: assigned}]}")
    edited("kind: award-points, points:", "kind: transfer-tricks, tricks:")
    edited("{points:point}", "{tricks:trick}")
    for board, facts in ((1, PAUSED), (2, PAUSED), (1, ["revoke", "late=no", "last=no", "over=yes", "damaged=no"])):
        run("rule", *facts, "--table", 4, "--board", board, "--laws", laws, "--json")
    assert [("six tricks" in text, "entry 3" in text) for text in changes(run)[:2]] == [(False, True), (True, False)]


def test_a_ruling_closed_before_its_end_is_not_passed_off_as_final(run):
    run("rule", *PAUSED, "--table", 4)
    assert "not finished" in run("log", "close", 1).err
    assert changes(run) == ["The offender pays six points. Not final: the ruling was not finished."]


def test_the_scorer_is_told_to_wait_when_two_directors_disagree_on_the_score(run, tmp_path):
    other, file = {"ADJUDICATOR_HOME": str(tmp_path / "other")}, tmp_path / "log.json"
    run("rule", *PAUSED, "--table", 4)
    run("log", "export", file)
    run("log", "import", file, **other)
    run("log", "amend", 1, "revokes=1")
    run("log", "amend", 1, "revokes=3", **other)
    run("log", "export", file, **other)
    assert "Entry 1. Table 4. Its ruling was changed in two ways" in run("log", "import", file).out
    assert changes(run)[0].startswith("Do not score this yet")
    run("log", "settle", 1, 1)
    assert changes(run)[0].startswith("The offender pays three points.")


def test_two_transfers_on_one_board_are_not_left_for_the_scorer_to_add(run, edited):
    laws = edited("kind: award-points, points:", "kind: transfer-tricks, tricks:")
    edited("{points:point}", "{tricks:trick}")
    for board, revokes in ((1, 1), (1, 2), (2, 2)):
        run("rule", *PAUSED[:-1], f"revokes={revokes}", "--table", 4, "--board", board, "--laws", laws, "--json")
    assert ["for the total" in text for text in changes(run)] == [True, True, False]
