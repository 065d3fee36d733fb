import pytest

from handheld.model.settings import LastChoice
from handheld.model.sitting import Seat


def test_pentagon_proposes_classic_for_two_and_quick_for_more(user):
    user.tap("Pentagon")
    assert "Classic" in user.texts
    user.tap("form", "3 players")
    assert "Quick" in user.texts
    user.tap("House rules…", "Match by rank", "Done")
    assert "Your own rules" in user.texts
    user.tap("Deal")
    assert [name for name, value in user.match.options.items() if value is True] == [
        "draw_one",
        "queen_passes_turn",
    ]


@pytest.mark.parametrize(
    ("form", "offered", "left_out"),
    [
        ("Partnership", "Cards passed", "Deck"),
        ("Cut-throat", "Misdeal on nines", "Cards passed"),
        ("Double deck", "Cards passed", "Misdeal on nines"),
        ("Two-handed", "Card points", "Stick the dealer"),
    ],
)
def test_house_rules_offer_only_what_the_form_allows(user, form, offered, left_out):
    user.tap("Pinochle", "form", form, "House rules…")
    seen = set()
    for tab in filter(user.find, ("Bidding", "Meld", "Play", "Scoring")):
        user.tap(tab)
        seen |= {*user.texts}
        user.key("page down")
        seen |= {*user.texts}
    assert offered in seen
    assert left_out not in seen


def test_a_rule_that_the_next_form_does_not_allow_is_dropped_and_the_others_stay(user):
    user.tap("Pinochle", "House rules…", "Misdeal on nines", "Meld", "Extra royals", "Done")
    user.tap("form", "Double deck", "Deal")
    options = user.match.options
    assert (options["misdeal"], options["extra_royals"], options["target"]) == (False, True, 5000)


def test_a_number_can_be_stepped_or_typed_and_one_out_of_range_is_refused(user):
    user.tap("Pinochle", "House rules…", "Scoring", "more target")
    assert "1600" in user.texts
    user.tap("target", "9", "9", "OK")
    assert user.reads("from 100 to 10000")
    user.tap("0", "OK", "Done", "Deal")
    assert user.match.options["target"] == 990


def test_the_last_choice_is_remembered_after_switching_off(switch_on):
    user = switch_on(speed="none")
    user.tap("Pinochle", "form", "Cut-throat", "seat 2", "Expert", "Deal")
    user = switch_on()
    user.tap("New Pinochle")
    assert {"Cut-throat", "Expert"} <= set(user.texts)


def test_a_remembered_choice_that_the_game_refuses_is_forgotten(user):
    user.app.settings.last_choices["pinochle"] = LastChoice(5, {}, (Seat("Ann"),) * 5)
    user.tap("Pinochle")
    assert "Partnership" in user.texts


def test_a_name_is_typed_on_the_panel(user):
    user.tap("Pentagon", "name 0", "Rename", "z", "o", "áü", "ë", "OK")
    assert "Zoë" in user.texts


@pytest.mark.parametrize("name", ["名前", "Ωμέγα", "{0} %s \\n", "e\u0301 <b>", "🂡 ../x"])
def test_a_name_in_any_script_is_stored_as_typed(switch_on, name):
    user = switch_on(speed="none")
    user.tap("Ponker", "name 0", "Rename")
    user.type(name)
    user.key("enter")
    user.tap("Deal")
    user = switch_on(speed="none")
    user.tap("Ponker")
    assert user.board.names[0] == name


def test_a_name_is_not_empty_taken_or_longer_than_twelve_letters(user):
    user.tap("Pentagon", "name 0", "Rename", "Erase", "OK")
    assert user.reads("needs a letter")
    user.type("Ada")
    user.tap("OK")
    assert user.reads("already somebody called Ada")
    user.type("laide Jones")
    assert user.reads("room for 12")
    user.tap("OK")
    assert "Adalaide Jon" in user.texts


def test_nobody_is_called_you_when_two_people_play(user):
    user.tap("Pentagon", "seat 1", "Person")
    assert {"P1", "P2"} <= set(user.texts)
    user.tap("seat 1", "Easy")
    assert {"You", "Ada"} <= set(user.texts)


def test_every_seat_can_be_the_computer(user):
    user.tap("Pentagon", "seat 0", "Easy", "Deal")
    assert user.find("Stop demo")


@pytest.mark.parametrize(
    ("answer", "waiting", "new"), [("Cancel", 1, 0), ("Replace", 1, 1), ("Keep both", 2, 1)]
)
def test_a_new_match_over_an_unfinished_one_asks_first(user, answer, waiting, new):
    user.sit("pentagon")
    old = user.live.sitting.id
    user.tap("x", "New Pentagon", "Deal", answer)
    ids = [stored.id for stored in user.app.store.unfinished]
    assert (len(ids), len(set(ids) - {old})) == (waiting, new)
    user.app.go_home()
    user.settle()
    assert ("Tap to continue" in user.texts, "+1" in user.texts) == (True, waiting == 2)


def test_today_leads_to_every_unfinished_match(user):
    for seed in (1, 2, 3):
        user.sit("pentagon", seed)
    user.tap("x", "+2", user.app.store.unfinished[2].id)
    assert user.match.seed == 1


def test_people_who_share_the_device_are_proposed_quick_to_40_unless_they_have_chosen(user):
    user.tap("Pentagon", "seat 1", "Person")
    assert "Quick to 40" in user.texts and user.reads("A match takes about")
    user.tap("seat 1", "Easy")
    assert "Classic" in user.texts
    user.tap("seat 1", "Person", "Deal the cards")
    assert (user.match.options["target"], user.match.options["draw_one"]) == (40, True)
    user.app.go.new_game("pentagon")
    user.settle()
    user.tap("preset", "Quick", "seat 1", "Easy", "seat 1", "Person")
    assert "Quick" in user.texts
