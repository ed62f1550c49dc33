def test_a_provision_comes_with_its_connections(run):
    found = run("law", "1", "b", "--json").json
    assert [each["citation"] for each in found["parents"] + found["provisions"]] == ["1", "1B"]
    assert (found["cites"], list(found["terms"]), found["interviews"]) == (["3"], ["Revoke"], ["revoke"])
    damage = run("law", "3", "--json").json
    assert (damage["cited_by"], damage["examples"][0]["answer"]) == (["1B"], "There was damage")


def test_a_law_shows_its_children_and_the_common_mistake(run):
    page = run("law", "law", "1").out
    assert all(words in page for words in ("1A", "1B", "Common mistake: It", "adjudicator rule revoke"))


def test_the_whole_code(run, sample):
    assert [each["citation"] for each in run("law", "--json").json["provisions"]] == list(sample.provisions)


def test_a_glossary_term(run):
    assert "Not following suit when able." in run("law", "revokes").out
    assert "Did you mean Revoke?" in run("law", "revok").err


def test_an_old_number_is_told_where_it_went(run):
    assert "Law 9Z of 1990 (damage) is now Law 3." in run("law", "9z").out
    moved = run("law", "16D", "--laws", "duplicate-2017", "--json").json
    assert (moved["provisions"][0]["citation"], moved["moved"][0]["now"]) == ("16D", ["16C"])


def test_one_irregularity_across_the_codes(run):
    codes = {code["id"]: code["provisions"] for code in run("law", "--compare", "renege", "--json").json["codes"]}
    assert "64A1" in [each["citation"] for each in codes["duplicate-2017"]]
    assert "63" in [each["citation"] for each in codes["euchre-1888"]]


def test_the_readings_of_a_code_or_of_one_law_are_listed_with_their_authority(run, edited):
    folder = edited(
        "  1A: Each revoke counts, up to the points there are.",
        "  1A: {text: Each counts., readings: [{authority: A minute, text: Even two.}]}",
    )
    found = run("law", "--readings", "--json", "--laws", folder).json["readings"]
    assert [(each["laws"], each["authority"], each["shown_in"]) for each in found] == [
        (["1A"], "A minute", "law"),
        (["3"], "Our reading", "ruling"),
    ]
    shown = run("law", "3", "--readings", "--laws", folder).out
    assert ("The score is adjusted." in shown, "Even two." in shown) == (True, False)


def test_a_term_may_be_asked_for_as_a_question(run):
    assert "Not following suit when able." in run("law", "What counts as a revoke?").out
