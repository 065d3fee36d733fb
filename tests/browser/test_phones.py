"""Beam in Chromium, with touch."""

from contextlib import closing

import pytest

import engine
from tests.browser.conftest import SEED, SIDEWAYS, UPRIGHT, Guest, wait_until
from tests.browser.relay import Relay


def all_have(guests, name):
    return lambda: all(guest.has(name) for guest in guests)


def status_of(guest):
    return guest.page.locator("#status").text_content()


@pytest.mark.parametrize(("game", "players"), [("pentagon", 2), ("pinochle", 4), ("ponker", 3)])
def test_a_whole_match_is_played_by_touch(start_host, phone, game, players):
    link = start_host(game, players, phones=players).link
    guests = [phone(size=SIDEWAYS if seat else UPRIGHT).sit_down(link) for seat in range(players)]
    wait_until(all_have(guests, "Play again"), guests)
    assert all("Your turn! Pocket Cards" in guest.titles for guest in guests)
    assert all(guest.page.evaluate("window.buzzed") for guest in guests)
    assert any(guest.page.evaluate("window.sounded") for guest in guests)


class Listener(Guest):
    """They have a keyboard and a screen reader, and no picture."""

    def touch(self, button):
        named = self.page.get_by_role("button", name=button["name"], exact=True)
        named.evaluate_all("(all) => all.at(-1)?.focus()")
        self.page.keyboard.press("Enter")


def test_a_match_is_played_by_the_buttons_names_alone(start_host, phone):
    link = start_host("pentagon").link
    guests = [phone(Listener).sit_down(link, name) for name in ("Ann", "Ben")]
    match = engine.new_match("pentagon", SEED, 2)
    page = guests[1 - match.to_move].page
    for card in match.view(1 - match.to_move).hand:
        page.get_by_role("img", name=engine.card_name(card), exact=True).wait_for()
    wait_until(all_have(guests, "Play again"), guests)
    wait_until(lambda: "wins!" in page.get_by_role("log").text_content())
    assert "Your turn." in page.get_by_role("log").text_content()


def test_the_table_fills_the_screen_and_a_name_stays_text(start_host, phone):
    link = start_host("ponker", 3, 3).link
    upright, sideways = phone().sit_down(link, "<img src=x>"), phone(size=SIDEWAYS).sit_down(link)
    sideways.page.get_by_text("<img src=x>").first.wait_for()
    assert sideways.page.locator("img").count() == 0
    assert upright.page.locator("canvas").bounding_box()["width"] == UPRIGHT["width"]
    assert round(sideways.page.locator("canvas").bounding_box()["height"]) == SIDEWAYS["height"]


def test_a_reload_and_the_hosts_restart_both_keep_the_seat(start_host, phone):
    host = start_host("ponker")
    ann, ben = guests = [phone().sit_down(host.link) for _ in range(2)]
    wait_until(all_have(guests, "Next round"), guests, but="Next round")
    ann.page.reload()
    wait_until(all_have(guests, "Next round"), guests, but="Next round")
    host.kill()
    wait_until(lambda: "Trying again" in status_of(ben))
    start_host()
    wait_until(all_have(guests, "Next round"), guests, but="Next round")
    wait_until(all_have(guests, "Play again"), guests)


def test_a_new_tab_finds_its_seat_though_the_browser_has_had_another_since(start_host, phone):
    link = start_host("ponker", 3, 3).link
    first = phone().sit_down(link, "Ann")
    second = Guest(first.page.context.new_page()).sit_down(link, "Ben")
    first.page.close()
    second.page.get_by_text("Ann is away").wait_for()
    again = second.page.context.new_page()
    again.goto(link.partition("#")[0])
    again.get_by_text("Welcome, Ann.").first.wait_for()


def test_a_link_that_is_slowed_and_then_cut_loses_no_seat(start_host, phone):
    link = start_host("ponker").link
    with closing(Relay(link)) as relay:
        near, far = guests = [phone().sit_down(it) for it in (link, relay.link)]
        relay.delay = 0.15
        wait_until(all_have(guests, "Next round"), guests, but="Next round")
        relay.cut, relay.delay = True, 0
        wait_until(lambda: "Away: " in near.page.locator("#read").text_content(), [near])
        wait_until(lambda: "Trying again" in status_of(far))
        relay.cut = False
        wait_until(all_have(guests, "Play again"), guests)
