"""No run of presses makes a move, and somebody who is paying attention is never held up."""

import pytest

import engine
from tests.engine.pentagon.table import table
from tests.handheld.playing import match_where
from tests.handheld.user import PAUSE

FELT = (120, 130)


def watch(user, ms):
    for _ in range(ms // 50):
        user.let_work_finish()
        user.step(50)


def hurry(user, press, gap, length=5000):
    for _ in range(length // gap):
        watch(user, gap)
        press()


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
