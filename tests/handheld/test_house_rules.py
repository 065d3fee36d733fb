"""Setting up house rules, keeping them, and looking them up at the table."""

import pytest

import engine
from handheld.model.settings import KeptRules
from handheld.model.sitting import Sitting, usual_seats
from handheld.sittings import starting


def save_as(user, name):
    user.tap("Save as…")
    user.type(name)
    user.tap("OK")


@pytest.mark.parametrize(
    ("form", "changes", "cause"),
    [
        ("4deck48", {"pass_cards": 9}, "cannot be 9"),
        ("4deck48", {"pas_cards": 3}, "no option 'pas_cards'"),
        ("5deck48", {}, "no form '5deck48'"),
    ],
)
def test_a_saved_set_that_its_form_refuses_is_not_played_in_part(user, form, changes, cause):
    rules = KeptRules(form, changes | {"misdeal": True})
    user.app.settings.house_rules["pinochle"] = {"Grandma's": rules}
    user.tap("Pinochle", "preset", "Grandma's")
    assert user.reads(cause)
    user.tap("OK", "Deal")
    assert not user.match.options["misdeal"]


def test_a_changed_rule_says_so_and_what_is_usual(user):
    user.tap("Pinochle", "House rules…")
    assert not user.reads("Changed")
    user.tap("less lowest_bid")
    assert user.reads("Changed. Usually: 250.")
    user.tap("Done")
    assert user.reads("Your own rules") and user.reads("Lowest bid: 240.")


def test_what_new_game_proposes_is_no_change(user):
    user.tap("Ponker")
    assert user.reads("Every bet is one ante")
    user.tap("House rules…")
    assert not user.reads("Changed")


def test_new_game_says_how_long_pentagon_takes(user):
    user.tap("Pentagon")
    assert user.reads("A match takes about")


@pytest.mark.parametrize(
    ("taps", "melds"),
    [
        (["more meld"], "run 160"),
        ([("marriage", 1), "more meld"], "marriage 30 60 90 120"),
        ([("pinochle", 2), "value", "3", "0", "OK"], "pinochle 30 30"),
        ([("pinochle", 2), "value", "3", "0", "OK", "more meld"], "pinochle 40 40"),
        ([("jacks", 1), "value", "7", "0", "0", "OK"], "jacks 700 700 700"),
        (["more meld", "Menu", "Back to the usual table"], ""),
    ],
)
def test_the_table_of_meld_is_edited_by_cell_and_no_row_falls(user, taps, melds):
    user.tap("Pinochle", "House rules…", "Meld", "melds", *taps, "Done", "Done", "Deal")
    assert user.match.options["melds"] == melds


def test_a_meld_that_is_not_in_tens_is_refused(user):
    user.tap("Pinochle", "House rules…", "Meld", "melds", "value", "2", "5", "OK")
    assert user.reads("from 0 to 5000, in tens")


def test_counting_in_ones_is_offered_and_holds_for_what_is_typed(user):
    user.tap("Pinochle", "House rules…", "Scoring", "Count in ones")
    assert user.app.settings.of_games["tenths"] and "150" in user.texts
    user.tap("Bidding", "lowest_bid", "1", "6", "OK", "Done", "Deal")
    assert user.match.options["lowest_bid"] == 160
    user.menu("Rules at this table")
    assert "16" in user.texts and "160" not in user.texts


def test_a_lower_bid_is_proposed_for_a_game_with_no_exchange(user):
    user.tap("Pinochle", "House rules…", "Play")
    assert not user.reads("Open at")
    user.tap("pass_cards", "None")
    user.tap(next(text for text in user.texts if text.startswith("Open at")))
    assert not user.reads("Open at")
    user.tap("Done", "Deal")
    assert 150 <= user.match.options["lowest_bid"] <= 220


def test_an_amount_is_not_carried_to_a_form_on_another_scale(user):
    user.tap("Pinochle", "House rules…", "less lowest_bid", "Done", "form", "Double deck", "Deal")
    assert user.match.options["lowest_bid"] == 500


@pytest.mark.parametrize("name", ["Grandma's", "{0} **%s", "W" * 16])
def test_a_saved_set_is_offered_after_switching_off_and_brings_its_form(switch_on, name):
    user = switch_on(speed="none")
    user.tap("Pinochle", "form", "Double deck", "House rules…", "One call each")
    save_as(user, name)
    user = switch_on(speed="none")
    user.check_layout = True
    user.tap("Pinochle", "preset", name, "Deal")
    assert (user.match.form.name, user.match.options["one_call"]) == ("Double deck", True)
    user.menu("Rules at this table")
    assert user.reads(name) and not user.find("Keep these rules…")


def test_a_set_is_replaced_or_forgotten_only_after_a_question(user):
    kept = user.app.settings.house_rules
    user.tap("Pinochle", "House rules…", "One call each")
    save_as(user, "Ours")
    user.tap("Misdeal on nines")
    save_as(user, "ours")
    user.tap("Cancel")
    assert kept["pinochle"] == {"Ours": KeptRules("4deck48", {"one_call": True})}
    save_as(user, "ours")
    user.tap("Replace")
    assert kept["pinochle"]["Ours"].changes == {"misdeal": True, "one_call": True}
    user.menu("Forget a saved set", "Ours", "Forget")
    assert not kept["pinochle"]


@pytest.mark.parametrize(
    ("name", "complaint"), [(" ", "needs a letter"), ("kitty", "built in"), ("More", "room for 7")]
)
def test_a_bad_name_for_a_set_is_refused(user, name, complaint):
    user.app.settings.house_rules["pinochle"] = {f"Set {n}": KeptRules("", {}) for n in range(7)}
    user.tap("Pinochle", "House rules…")
    save_as(user, name)
    assert user.reads(complaint)


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("pentagon", {"draw_one": True}, "Draw one only Yes"),
        ("ponker", {"rounds": 7}, "Rounds 7"),
        ("pinochle", {"lowest_bid": 160}, "Lowest bid 160"),
    ],
)
def test_the_rules_of_a_shared_match_can_be_seen_and_kept(user, game, options, words):
    match = engine.new_match(game, 1, None, options)
    starting.open_shared(user.app, Sitting(match, usual_seats(match.players)))
    user.settle()
    user.tap("See them")
    assert user.reads(words)
    user.tap("Keep these rules…")
    user.type("Theirs")
    user.tap("OK")
    assert user.app.settings.house_rules[game]["Theirs"].changes == options


def test_the_page_on_bidding_follows_the_table(user):
    user.sit("pinochle", options={"lowest_bid": 150})
    user.menu("Rules at this table", "What the bids mean")
    user.key("page down")
    assert user.reads("No meld bid reaches 200.")


def test_rules_under_which_nobody_would_bid_say_so_and_are_not_dealt(user):
    user.tap("Pinochle", "form", "Cut-throat", "House rules…", "Stick the dealer", "Scoring")
    user.tap("trick_minimum", "2", "0", "0", "OK")
    assert user.reads("Nobody would bid") and not user.reads("Open at")
    user.tap("Done", "Deal")
    assert user.reads("These rules cannot be played") and user.table is None
