"""Whole matches and rounds, played by taps on what is drawn or by the keys alone."""

import pytest

import engine
from tests.handheld.playing import at_random, play_match, play_round, take_turn

FORMS = engine.find_game("pinochle").forms


def start_from_today(user, game, number="7"):
    user.tap(game.capitalize())
    user.menu("Play by game number…")
    user.tap(*number, "OK")


@pytest.mark.parametrize("game", engine.GAMES)
@pytest.mark.parametrize("keys_only", [False, True], ids=["taps", "keys"])
def test_a_match_is_played_from_today_to_the_winner(switch_on, game, keys_only):
    user = switch_on(speed="fast" if game == "pentagon" else "none")
    user.keys_only, user.check_layout = keys_only, not keys_only
    start_from_today(user, game)
    play_match(user)
    match = user.match
    assert (match.seed, match.to_move) == (7, None)
    assert user.reads(user.board.names[match.winners[0]])
    user.tap("Today")
    assert user.table is None
    assert not user.reads("continue")
    record = user.app.store.statistics.record(game, None, helped=True)
    assert (record.played, record.won) == (1, int(0 in match.winners))


@pytest.mark.parametrize("game", engine.GAMES)
def test_two_taps_from_today_deal_the_cards(user, game):
    user.tap(game.capitalize(), "Deal the cards")
    assert user.match.game == game
    assert {face.card for face in user.app.canvas.faces} >= set(user.view.hand)


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_a_round_of_every_form_is_played_by_taps(switch_on, form):
    user = switch_on(speed="fast")
    user.check_layout = True
    user.tap("Pinochle", "form", form.name)
    user.menu("Play by game number…")
    user.tap("2", "OK")
    assert user.match.form == form
    play_round(user, at_random(1))
    assert user.reads("End of round 1")
    take_turn(user)
    assert user.match.round == 2 or user.match.to_move is None


@pytest.mark.parametrize(
    "options",
    [
        {"pass_cards": 3, "misdeal": True, "card_points": "fives"},
        {"pass_cards": 0, "stick_dealer": False, "must_beat": "trump", "extra_royals": True},
        {"deck": 96, "pass_cards": 4},
    ],
)
def test_house_rules_are_played_by_taps_with_a_person_in_every_seat(user, options):
    user.check_layout = True
    user.sit("pinochle", 5, 4, options, people=range(4))
    play_round(user, at_random(3))
    assert user.match.round_over


def test_play_again_keeps_the_table_and_deals_other_cards(user):
    user.sit("ponker", 5, 3, {"rounds": 1})
    play_match(user)
    user.tap("Play again")
    assert (user.match.players, user.match.options["rounds"], user.match.round) == (3, 1, 1)
    assert user.match.seed != 5


def test_the_demo_plays_every_seat_and_goes_on_to_another_match(user):
    user.menu("Demo", "Pentagon")
    first = user.match
    while user.match is first:
        user.let_work_finish()
        user.step(5000)
    assert first.winners
    user.tap("Stop demo")
    assert user.table is None
    assert not user.app.store.unfinished
    assert not user.app.store.statistics.records
