"""Ponker's table: what a player is shown, and in what order."""

import pytest

import engine
from engine.ponker import HANDS
from handheld.tables.ending import Ending
from handheld.tables.ponker.hands import beats
from handheld.tables.scene import Scene
from handheld.tables.table import Table
from tests.engine.ponker.table import DOUBLE_PONK, SUPER_TOON, play, table
from tests.handheld.layout import faults_in
from tests.handheld.playing import always_calls, play_match

KITCHEN = {"antes": "doubling", "limit": "ante"}
CHECKS = "check, check, check, check"
FLUSH_AND_TOON = "9H 9R 2H KS QX 8D 8C 8S 9D 9C"
FLUSH_AND_PONK = "9T 8T 3C 5S 6H QD 8V 8R 9X 9V"
NAMES = ["Wilhelmina W", "Player 2", "Maximilianus", "Αλέξανδρος", "Bartholomeus", "Di", "Player 7"]


def dealt(*hands, options=KITCHEN):
    return engine.new_match("ponker", 1, len(hands), options, hands=hands)


def checked_to_the_last_move(match):
    """Seat 0 deals, and so acts last."""
    while len(match.view(0).hand) < 10 or match.to_move != 0:
        match.play("check")
    return match


def with_cash(cash, rounds=15):
    """Two seats, after a first round that left that cash."""
    before = [cash[0] - 10, cash[1] + 10]
    return play(table(before, (DOUBLE_PONK, SUPER_TOON), rounds=rounds, **KITCHEN), CHECKS)


def in_sight(user):
    return {face.card for face in user.app.canvas.faces}


def film(user):
    """From now on, each frame's words and cards."""
    frames = []
    user.on_frame = lambda: frames.append((" ".join(user.texts), in_sight(user)))
    return frames


def first(frames, words):
    return next(number for number, (text, _) in enumerate(frames) if words in text)


def test_a_bet_at_kitchen_table_is_one_tap(user):
    user.sit_at(checked_to_the_last_move(dealt(None, None)))
    before = user.match.move_count
    user.tap("Bet $10")
    assert user.match.moves[before] == "raise 10"


def test_strength_is_shown_by_a_meter_a_place_and_a_sum(user):
    match = dealt("2S 4H 5D KC 9X 9S 9H 9D 9C 8S", None)
    match.play("check")
    user.sit_at(match)
    for _ in "five", "ten":
        assert {"Four-card Ponk", "2+4+5+10 = 21", "10th of 19"} <= set(user.texts)
        assert {"Beats one other hand", f"{user.view.share_beaten:.0%}"} <= set(user.texts)
        assert user.reads("Only the colours count")
        user.sit_at(checked_to_the_last_move(match))


def test_the_list_of_hands_says_what_each_beats_and_not_how_rare_it_is():
    said = {kind.name: beats(kind) for kind in HANDS}
    assert said["Mega Ponk"] == "beats almost all"
    assert said["Five-card Ponk"] == "beats 41%"
    assert said["Weak Flush"].startswith("beats 0.")


def test_a_showdown_shows_the_cards_then_says_why_then_moves_the_chips(switch_on):
    user = switch_on()
    user.sit_at(checked_to_the_last_move(dealt(FLUSH_AND_TOON, FLUSH_AND_PONK, None)))
    hands = [set(user.match.view(seat).hand) for seat in range(3)]
    frames = film(user)
    user.tap("Check")
    (pot,) = user.view.events[-1].pots
    why = engine.ponker.decide(user.view.shown).tell(user.board.names)
    turned = [next(n for n, (_, cards) in enumerate(frames) if hand <= cards) for hand in hands[1:]]
    assert not frames[turned[0]][1] & hands[2]
    assert turned[0] < turned[1] < first(frames, why) < first(frames, "$1,020")
    assert "Hands" not in frames[first(frames, why)][0]
    assert not any(" won " in text for text, _ in frames)
    assert user.reads(why)
    assert user.reads(f"+${pot.amount - 10}")


def test_a_tap_on_a_player_shows_their_cards_large_but_only_once_shown(user):
    user.sit_at(checked_to_the_last_move(dealt(None, None, None)))
    user.tap(("player", 1))
    assert not in_sight(user)
    user.key("esc")
    user.tap("Check", ("player", 1))
    assert in_sight(user) == set(user.match.view(1).hand)
    assert {face.rect.size for face in user.app.canvas.faces} == {(36, 50)}
    assert user.match.round == 1


def test_a_pot_that_nobody_contests_is_won_on_the_table_and_the_bet_goes_back(switch_on):
    user, match = switch_on(), dealt(None, None)
    match.play("raise 10")
    user.sit_at(match)
    frames = film(user)
    user.tap("Fold")
    assert first(frames, "$10 back") < first(frames, "Ada won the pot of $20")
    assert user.reads("Round 1 of 15")
    assert set().union(*(cards for _, cards in frames)) == set(match.view(0).hand)


def test_a_round_that_ends_at_its_deal_is_shown_step_by_step(switch_on):
    user = switch_on()
    user.sit_at(with_cash([1990, 10], rounds=2))
    theirs, frames = set(user.match.view(1).hand), film(user)
    user.tap("Next round")
    assert user.match.moves[-1] == "deal"
    assert user.match.to_move is None
    steps = ["Ante up to $40", "All in for $10", "$30 back", "Pot $20", "Result"]
    order = [first(frames, words) for words in steps]
    assert order == sorted(order)
    theirs = set(user.match.view(1).hand) - theirs
    assert not any(theirs & cards - set(user.view.hand) for _, cards in frames[2 : order[2]])
    assert theirs <= in_sight(user)


@pytest.mark.parametrize("people", [(0,), (0, 1)])
def test_a_lead_that_cannot_be_caught_is_told_and_the_rest_can_be_skipped(user, people):
    user.sit_at(with_cash([1700, 300], rounds=4), people)
    assert user.reads("cannot be caught")
    user.tap("Go to the end", "Play on")
    assert user.match.round == 1
    user.tap("Go to the end", "Go to the end", "Result")
    assert isinstance(user.moment, Ending)
    assert user.match.winners == (0,)


def test_a_lead_that_can_be_caught_gets_no_offer(user):
    user.sit_at(with_cash([1100, 900]))
    assert not user.reads("caught")
    assert not user.find("Go to the end")


@pytest.mark.parametrize("players", range(2, 8))
def test_with_every_hand_face_up_a_fold_shows_what_it_gave_up(user, players):
    match = engine.new_match("ponker", 3, players, KITCHEN)
    whole = checked_to_the_last_move(match.copy())
    all_ten = {}
    for seat in range(players):
        five = match.view(seat).hand
        all_ten[seat] = [*five, *(it for it in whole.view(seat).hand if it not in five)]
    match.play("raise 10")
    folder = match.to_move
    match.play("fold")
    user.sit_at(match, names=NAMES)
    seats, match = user.table.scene.seats, match.copy(moves=2)
    user.app.open(Table(user.app, Scene(match.view(0), match.form, seats, 0, all_ten)))
    user.step()
    held = {card for cards in all_ten.values() for card in cards[:5]}
    assert in_sight(user) == held | set(all_ten[folder])
    assert not faults_in(user.app.canvas)


@pytest.mark.parametrize("players", [3, 7])
def test_a_match_at_kitchen_table_fits_the_screen(user, players):
    user.check_layout = True
    match = engine.new_match("ponker", players, players, KITCHEN | {"rounds": 2})
    user.sit_at(match, names=NAMES, level="easy", fresh=True)
    play_match(user, lambda view: view.legal_moves[-1] if view.round % 2 else always_calls(view))
    assert match.winners


def test_a_safe_lead_is_not_promised_to_a_leader_who_gambles(user):
    user.sit_at(with_cash([1700, 300], rounds=4))
    user.tap("Next round")
    assert user.reads("You cannot be caught, unless you gamble")
