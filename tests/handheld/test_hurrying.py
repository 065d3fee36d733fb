"""No run of presses makes a move, and somebody who is paying attention is never held up."""

import pytest

import engine
from handheld.tables.cover import Cover
from handheld.ui.dialog import Dialog
from tests.engine.pentagon.table import table
from tests.handheld.playing import match_where
from tests.handheld.user import PAUSE

FELT = (120, 130)


def watch(user, ms):
    for gone in range(0, ms, 50):
        user.let_work_finish()
        user.step(min(50, ms - gone))


def hurry(user, press, gap, length=5000):
    for _ in range(length // gap):
        watch(user, gap)
        press()


def finger(user, spot, pace, times, held=90):
    """Taps that stay down for a while, one every `pace` ms."""
    for _ in range(times):
        for touch, ms in ((user.press, held), (user.lift, pace - held)):
            touch(spot)
            watch(user, ms)


def own_moves(match, since):
    return sum(match.copy(moves=at).to_move == 0 for at in range(since, match.move_count))


def checked_to_a_bet(user):
    """You are to act, and the computer answers a check with a bet."""

    def bets_back(match):
        twin = match.copy()
        twin.play("check")
        return twin.to_move and "raise" in engine.computer_move(twin.view(1), seed=twin.seed)

    for seed in range(100):
        match = engine.new_match("ponker", seed, 2, dealer=1)
        if bets_back(match):
            user.sit_at(match)
            user.step(PAUSE)
            return match
    raise AssertionError("the computer never bets")


@pytest.mark.parametrize("speed", ["none", "normal"])
@pytest.mark.parametrize("gap", [200, 450])
@pytest.mark.parametrize("device", ["key", "stylus", "both"])
def test_hurrying_the_computer_does_not_call_its_bet(switch_on, speed, gap, device):
    user = switch_on(speed=speed)
    match = checked_to_a_bet(user)
    spot = user.find("Check").rect.center
    ways = {"key": lambda: user.key("enter", settle=False), "stylus": lambda: user.click(spot)}
    presses = [ways[device]] * 2 if device in ways else list(ways.values())
    presses[0]()
    hurry(user, lambda: presses.reverse() or presses[0](), gap, 3600)
    assert [move.split()[0] for move in match.moves] == ["check", "raise"]
    assert user.reads("Your turn: pause, then choose")
    watch(user, 800)
    assert user.reads(user.view.prompt)
    presses[0]()
    user.settle()
    assert match.moves[2] == "call"


@pytest.mark.parametrize("game", ["pentagon", "pinochle"])
@pytest.mark.parametrize("gap", [150, 550])
def test_enter_again_and_again_makes_one_move_and_no_more(switch_on, game, gap):
    user = switch_on(speed="fast")
    match = match_where(game, lambda view: view.playable and len(view.hand) > 2)
    if game == "pentagon":
        match = table("9H 8H KH", "TH JH 6D", pile="7H")
    before = match.move_count
    user.sit_at(match)
    while not user.waiting:
        user.tap(user.moment.action)
    user.step(PAUSE)
    hurry(user, lambda: user.key("enter", settle=False), gap)
    assert user.waiting
    assert own_moves(match, before) == 1


def test_somebody_who_hurries_slowly_is_still_in_a_run(switch_on):
    user = switch_on(speed="slow")
    match = table("9H 8H KH", "TH JH 6D", pile="7H")
    user.sit_at(match)
    user.key("enter", settle=False)
    hurry(user, lambda: user.key("enter", settle=False), 900, 7200)
    assert own_moves(match, 0) == 1


def test_a_double_enter_on_today_opens_the_match_and_plays_no_card(user):
    user.sit_at(table("9H 8H KC", "TH JH 6D", pile="KH"))
    user.sit("pentagon", 3)
    user.tap("x")
    moves = user.app.store.open(user.app.store.unfinished[0].id).match.moves
    user.step(PAUSE)
    hurry(user, lambda: user.key("enter", settle=False), 150, 1500)
    assert user.match.moves == moves


def test_a_soft_key_pressed_too_often_does_not_go_on_to_undo(switch_on):
    user = switch_on(speed="none")
    user.sit_at(table("9H", "TH JH", pile="KH"))
    user.use(user.cards("9H")[0])
    user.step(PAUSE)
    hurry(user, lambda: user.key("f1", settle=False), 200, 2000)
    assert (user.match.round, user.live.sitting.helped) == (2, False)


def test_after_hurrying_a_tap_that_was_aimed_works_at_once(switch_on):
    user = switch_on()
    match = table("9H 8H KC", "TH JH 6D", pile="KH")
    user.sit_at(match)
    user.click(user.spot(user.cards("9H")[0]))
    while match.move_count < 2 or not user.waiting:
        watch(user, 200)
        user.click(FELT)
    watch(user, 500)
    user.click(user.spot(user.cards("8H")[0]))
    watch(user, 50)
    assert match.moves[2] == "play 8H"


def test_quick_taps_on_different_things_all_count(user):
    for label in ("Menu", "New match", "Ponker"):
        user.click(user.find(label).rect.move(0, 1).midtop)
        user.step(100)
    assert user.reads("New Ponker")


@pytest.mark.parametrize("pace", [260, 320, 380, 440, 560])
def test_a_finger_that_is_down_as_the_turn_arrives_is_still_in_its_run(switch_on, pace):
    user = switch_on(speed="fast")
    for held in (90, 210):
        match = checked_to_a_bet(user)
        finger(user, user.find("Check").rect.center, pace, 2400 // pace, held)
        assert user.waiting
        assert [move.split()[0] for move in match.moves] == ["check", "raise"]


def test_a_tap_that_misses_does_not_cost_the_next_one(user):
    finger(user, (120, 30), 200, 1)
    finger(user, user.find("Ponker").rect.center, 200, 1)
    assert user.reads("New Ponker")


@pytest.mark.parametrize("pace", [300, 450, 640])
def test_with_no_animation_to_hurry_each_enter_makes_its_move(user, pace):
    match = table("7H 6H AH 9H 8H", "TH JH 8S", pile="KH")
    user.sit_at(match)
    for _ in range(3):
        user.key("enter", settle=False)
        for _ in range(pace // 10):
            watch(user, 10)
    assert own_moves(match, 0) == 3


def test_a_soft_key_that_was_there_already_works_as_the_turn_arrives(switch_on):
    user = switch_on()
    checked_to_a_bet(user)
    user.click(user.find("Check").rect.center)
    watch(user, 100)
    while not user.waiting:
        watch(user, 50)
    finger(user, user.find("Menu").rect.center, 200, 1)
    assert user.find("How to play")


@pytest.mark.parametrize("spot", [(120, 275), (120, 135), (40, 305)])
def test_no_way_to_the_next_persons_cards_comes_up_under_the_last_tap(user, spot):
    user.sit("ponker", players=2, people=(0, 1))
    user.tap("Show my cards")
    user.step(PAUSE)
    user.press(user.find("Check").rect.center)
    user.app.guard.tapped = spot  # as if the table had been hurried there
    user.lift(user.find("Check").rect.center)
    watch(user, 600)
    finger(user, spot, 1300, 2)
    assert isinstance(user.moment, Cover)


def test_the_key_that_made_a_move_does_not_show_the_next_persons_cards_at_once(user):
    user.sit("ponker", players=2, people=(0, 1))
    user.tap("Show my cards")
    user.step(PAUSE)
    for _ in range(2):
        user.key("enter", settle=False)
        watch(user, 700)
    assert (user.match.moves, type(user.moment)) == (("check",), Cover)


@pytest.mark.parametrize("y", [165, 185, 205])
def test_no_answer_to_a_question_comes_up_under_the_last_tap(user, y):
    user.app.guard.tapped = 70, y
    user.app.open(Dialog(user.app, "Erase?", "For good.", {"Erase": None, "Cancel": None}))
    user.step()
    assert not user.find("Erase").rect.inflate(30, 30).collidepoint(70, y)


@pytest.mark.parametrize(("pace", "undone"), [(150, 1), (300, 3), (450, 3), (640, 3)])
def test_each_tap_on_undo_counts_but_a_double_click_is_one(switch_on, pace, undone):
    user = switch_on(speed="none", guest=True)
    match = table("7H 6H AH 9H 8H", "TH JH 8S", pile="KH")
    user.sit_at(match)
    user.table.sitting.helped = True
    for card in ("AH", "7H", "6H"):
        user.use(*user.cards(card))
    user.step(PAUSE)
    finger(user, user.find("Undo").rect.center, pace, 3)
    assert match.move_count == 3 - undone
