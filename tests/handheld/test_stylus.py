"""What a tap, a drag and a hold do, and what they must not."""

import pygame
import pytest

from handheld.ui.menu import Menu
from tests.engine.pentagon.table import table
from tests.handheld.device import player as mouse
from tests.handheld.playing import match_where
from tests.handheld.user import PAUSE

TABLE_MIDDLE = (150, 120)


def sit_with_aces(user):
    """Each ace makes Ada miss her turn, so the cards under the stylus stay playable."""
    user.sit_at(table("AH AD KH QH 9H 8H 6C", "6S 7S 8S", pile="TH"))
    return user.spot(user.cards("AH")[0])


def watch(user, ms):
    for _ in range(ms // 10):
        user.let_work_finish()
        user.step(10)


@pytest.mark.parametrize("gap", [0, 120, 300])
@pytest.mark.parametrize("speed", ["none", "normal"])
def test_a_triple_click_on_a_card_plays_that_card_alone(switch_on, speed, gap):
    user = switch_on(speed=speed)
    spot = sit_with_aces(user)
    user.step(PAUSE)
    for _ in range(3):
        user.click(spot)
        watch(user, gap)
    user.settle()
    assert user.match.moves == ("play AH",)


def test_one_tap_on_the_deck_draws_until_a_card_can_be_laid_and_no_further(user):
    user.sit_at(table("6C", "6S 7S", pile="TH", deck="7C 8C 9H …"))
    user.tap("deck")
    assert user.match.moves == ("draw",) * 3
    assert user.waiting


def test_a_tap_acts_on_release_and_sliding_off_cancels_it(user):
    user.press((120, 90))
    assert user.reads("Today")
    user.slide((120, 200))
    user.lift((120, 200))
    assert user.app.stack == user.app.stack[:1]
    user.press((120, 90))
    user.lift((122, 91))
    assert user.reads("New Pentagon")


def test_losing_the_focus_lifts_the_stylus(user):
    spot = sit_with_aces(user)
    user.press(spot)
    mouse.post(pygame.WINDOWFOCUSLOST)
    user.lift(spot)
    user.settle()
    assert user.match.moves == ()


def test_a_tap_that_hurries_an_animation_is_not_also_a_move(switch_on):
    user = switch_on(speed="slow")
    spot = sit_with_aces(user)
    other = user.spot(user.cards("9H")[0])
    user.click(spot)
    watch(user, 50)
    user.click(other)
    assert not user.app.top.moving
    user.press(other)
    user.settle()
    user.lift(other)
    user.settle()
    assert user.match.moves == ("play AH",)


def test_a_card_dragged_on_to_the_table_is_played(user):
    user.drag(sit_with_aces(user), TABLE_MIDDLE)
    assert user.match.moves == ("play AH",)


@pytest.mark.parametrize("end", [(200, 280), (120, 310), (-30, 100)])
def test_a_card_dropped_anywhere_else_goes_back(user, end):
    user.drag(sit_with_aces(user), end)
    assert user.match.moves == ()
    assert user.cards("AH")


def test_a_dimmed_card_says_why_not_whether_tapped_or_dragged(user):
    sit_with_aces(user)
    reason = user.view.why_not(user.cards("6C")[0].key[2])
    user.use(user.cards("6C")[0])
    assert user.reads(reason)
    user.tap("felt")
    assert not user.reads(reason)
    user.drag(user.spot(user.cards("6C")[0]), TABLE_MIDDLE)
    assert user.reads(reason)
    assert user.match.moves == ()


def test_with_the_setting_the_first_tap_raises_and_the_second_plays(switch_on):
    user = switch_on(speed="none", raise_first=True)
    spot = sit_with_aces(user)
    low = user.cards("AH")[0].rect.y
    user.click(spot)
    assert user.cards("AH")[0].rect.y < low
    assert user.match.moves == ()
    user.click(spot)
    user.settle()
    assert user.match.moves == ("play AH",)


def test_a_hold_circles_its_dots_and_then_opens_a_menu(user):
    spot = sit_with_aces(user)
    user.press(spot)
    before = mouse.seen()
    user.step(500)
    assert mouse.seen() != before
    assert not isinstance(user.app.top, Menu)
    user.step(300)
    user.lift(spot)
    assert isinstance(user.app.top, Menu)
    user.tap("About this card")
    assert user.reads("It costs 11")
    assert user.match.moves == ()


def test_a_right_click_is_a_hold(user):
    user.click((120, 90), button=3)
    assert user.find("How to play")


def test_a_page_scrolls_by_drag_by_its_bar_and_by_the_wheel(user):
    user.tap("Help")
    scroller = user.app.top.scroller
    user.drag((100, 250), (100, 150))
    assert scroller.offset == 100
    assert user.reads("Help")
    user.drag((236, 100), (236, 300))
    assert scroller.offset == scroller.limit
    mouse.post(pygame.MOUSEWHEEL, x=0, y=1, flipped=False, precise_y=1.0)
    user.step()
    assert 0 < scroller.offset < scroller.limit


def test_cards_to_pass_are_sent_only_when_confirmed(user):
    match = match_where("pinochle", lambda view: view.to_choose == 4)
    before = match.move_count
    user.sit_at(match)
    hand = [target for target in user.app.canvas.targets if target.ring]
    for target in (*hand[:5], hand[0], hand[5]):
        user.use(target)
    assert match.move_count == before
    chosen = sorted(hand[index].key[2] for index in (1, 2, 3, 5))
    user.tap("Give these")
    assert sorted(match.view(0).given) == chosen


def test_the_focus_shows_once_a_key_is_used_and_goes_with_the_next_tap(user):
    plain = mouse.seen((0, 26, 240, 268))
    user.key("down")
    assert mouse.seen((0, 26, 240, 268)) != plain
    user.click((120, 40))
    assert mouse.seen((0, 26, 240, 268)) == plain


def test_enter_on_a_minus_that_has_gone_grey_does_not_pass(user):
    match = match_where("pinochle", lambda view: view.bids)
    before = match.move_count
    user.sit_at(match)
    user.keys_only = True
    user.tap("more bid", "less bid")
    user.key("enter")
    assert match.move_count == before


def test_the_buttons_on_the_case_work_the_screen(switch_on):
    user = switch_on(bare=False)
    user.device.resize((560, 904))
    for name in ("down", "action"):
        mouse.click(mouse.button(user.device, name))
        user.settle()
    assert user.reads("New Pinochle")
    mouse.click(mouse.button(user.device, "power"))
    user.step()
    assert not user.app.running


def test_the_taps_that_hurry_a_round_to_its_end_do_not_dismiss_its_score(switch_on):
    user = switch_on()
    user.sit_at(table("9H", "TH JH", pile="KH"))
    user.click(user.spot(user.cards("9H")[0]))
    for _ in range(10):
        watch(user, 300)
        user.click(TABLE_MIDDLE)
    assert user.reads("You went out")
    watch(user, 2000)
    user.click(TABLE_MIDDLE)
    user.settle()
    assert user.match.round == 2


def test_the_keys_start_on_the_longest_suit_when_a_queen_orders(user):
    user.sit_at(table("QS 8D 9D 6C", "TH JH", pile="KH"))
    user.key("enter")
    user.key("enter")
    assert user.match.moves[0] == "play QS D"
