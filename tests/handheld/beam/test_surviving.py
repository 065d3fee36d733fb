"""Phones that go away, a host that is restarted, and a link that lags."""

import json
import time
from pathlib import Path

import pygame
import pytest

from handheld.model.people import Person
from handheld.sittings.review.study import Study
from handheld.ui.jobs import Background, inline
from tests.handheld.beam.pages import next_button


def mover_and_other(room, pages):
    return pages[room.match.to_move], pages[1 - room.match.to_move]


def test_a_phone_comes_back_to_its_seat_and_is_shown_what_it_missed(room):
    mover, other = mover_and_other(room, room.deal("ponker", 2, 2))
    name = room.party.sitting.names[room.match.to_move]
    room.leave(other)
    assert mover.reads("is away") and not room.faults()
    room.tap(mover, "Check")
    back = room.visit(token=other.token)
    assert back.reads("While you were away") and back.reads(f"{name} check") and back.turn
    room.tap(back, "OK", "Check")
    assert room.match.moves[:2] == ("check", "check") and not mover.reads("away")


@pytest.mark.parametrize(("game", "players"), [("pentagon", 4), ("pinochle", 8), ("ponker", 7)])
def test_the_mark_of_a_guest_who_is_away_hides_no_name_or_score(room, game, players):
    for page in room.deal(game, players, players):
        page.wire.close()
    room.settle()
    canvas = room.user.app.canvas
    marks = [it.rect for it in canvas.to_read if getattr(it, "text", "").endswith(" is away")]
    marks = [it for it in marks if it.h > it.w]
    assert len(marks) == players
    assert all(text.rect.inflate(0, -4).collidelist(marks) < 0 for text in canvas.texts)


def test_a_reload_that_missed_nothing_shows_the_same_picture(room):
    ann, _ = room.deal("pentagon", 2, 2)
    again = room.visit(token=ann.token)
    assert "another tab" in ann.told["goodbye"]["words"]
    assert pygame.image.tobytes(again.screen, "RGB") == pygame.image.tobytes(ann.screen, "RGB")


def test_a_new_tab_finds_the_seat_only_while_it_is_away(room):
    ann, _ = room.deal("pentagon", 2, 2)
    assert "goodbye" in room.visit(earlier=ann.token).told
    room.leave(ann)
    room.host_taps("Phones")
    assert room.user.reads(room.party.page) and not room.faults()
    back = room.visit(room.party.page, earlier=f"of-another-match {ann.token}")
    assert room.phone_of(back) is room.party.phones[0]


def test_the_computer_plays_for_a_guest_until_they_return(room):
    ann, ben = room.deal("pentagon", 2, 2)
    room.leave(ben)
    room.play_until(lambda: room.match.to_move == 1)
    waited = room.match.move_count
    assert ann.reads("Waiting for Ben, who is away")
    room.host_taps("Phones", "Seat 2", "Let the computer play", "Done")
    assert room.match.move_count > waited and ann.turn
    ben = room.visit(token=ben.token)
    room.play_until(lambda: ben.turn, [ann])
    assert not room.party.referee.stand_ins


def test_the_coach_judges_nobody_by_the_moves_of_a_stand_in(room):
    ann, ben = room.deal("ponker", 2, 2, options={"rounds": 1})
    room.leave(ben)
    room.party.stand_in(1, True)
    room.settle()
    room.play_until(lambda: room.match.round_over, [ann])
    studies = [Study(room.user.app, room.party.sitting, seat, 1) for seat in (0, 1)]
    for study in studies:
        study.begin(Background(inline), print)
    assert [(bool(it.summary), bool(it.remarks)) for it in studies] == [(True, True), (True, False)]


def test_a_seat_goes_to_another_phone_by_a_link_that_works_once(room):
    _, ben = room.deal("pentagon", 2, 2)
    room.leave(ben)
    room.host_taps("Phones", "Seat 2", "Give to another phone", "New link")
    link = room.party.link(1)
    assert not room.faults()
    second = room.visit(link)
    new = room.join("Mallory", link)
    assert room.phone_of(new).table.viewer == 1 and room.party.sitting.names[1] == "Ben"
    second.say("sit", name="Late")
    for page in (room.visit(link), room.visit(token=ben.token), second):
        assert "goodbye" in page.told and not page.frames
    assert room.user.app.top.title() == "Phones"


def test_continue_beams_again_on_the_same_port_and_the_tokens_still_work(new_room):
    room = new_room()
    room.user.app.listen = "127.0.0.1:9123"
    ann, ben = room.deal("ponker", 2, 2)
    room.play_until(lambda: room.match.move_count >= 3)
    room.tap(ben, "Menu", "Settings", "Large print")
    moves = room.match.moves
    room = new_room()
    room.user.app.listen = None
    assert room.party is None
    room.host_taps("Ponker")
    assert room.party.server.place == ("127.0.0.1", 9123) and room.match.moves == moves
    ben, ann = room.visit(token=ben.token), room.visit(token=ann.token)
    assert room.phone_of(ben).table.viewer == 1
    assert [room.phone_of(it).app.settings.large_print for it in (ann, ben)] == [False, True]
    room.play_until(lambda: room.match.round == 2)


def test_a_match_that_is_continued_at_another_address_asks_for_new_links(new_room):
    new_room().deal("ponker", 2, 2)
    room = new_room()
    room.user.app.listen = "127.0.0.1:9123"
    room.host_taps("Ponker")
    assert room.user.reads("Give each a new link") and not room.faults()
    room.host_taps("OK", "Menu", "Phones", "Seat 2", "Give to another phone", "New link")
    assert room.phone_of(room.join("", room.party.link(1))).table.viewer == 1


def test_the_host_keeps_the_device_to_continue_a_match_of_phones_alone(new_room):
    room = new_room()
    room.user.app.store.add_person(Person("Ann"))
    room.gather("ponker", 2, 2)
    room.join("Ben"), room.join("Ann")
    room.host_taps("Yes", "Deal")
    room = new_room()
    room.host_taps("All Ponker", "Ann's match")
    assert room.party and room.user.app.store.playing == "owner"


def test_with_a_damaged_file_of_tokens_each_seat_can_be_given_again(new_room):
    room = new_room()
    ann, _ = room.deal("ponker", 2, 2)
    folder = Path(room.user.app.store.folder)
    room = new_room()
    (folder / "beam.json").write_text(json.dumps({"format": 3, "matches": [1]}))
    (folder / "beam.json.bak").unlink()
    room.host_taps("Ponker")
    assert room.user.reads("beam.json is damaged")
    room.host_taps("OK", "OK", "Menu", "Phones", "Seat 1", "Give to another phone")
    assert "goodbye" in room.visit(token=ann.token).told
    assert room.phone_of(room.join("", room.party.link(0))).table.viewer == 0


def test_a_tap_on_an_old_frame_makes_no_move(room):
    mover, other = mover_and_other(room, room.deal("ponker", 2, 2))
    stale = mover.button("Check")
    room.tap(mover, "Check")
    room.play_until(lambda: mover.turn, [other])
    before = room.match.move_count
    assert mover.button("Check")["box"] == stale["box"]
    mover.touch(stale)
    mover.press(stale)
    mover.act("typed", newest=stale["number"], text="c")
    room.settle()
    assert room.match.move_count == before
    mover.touch(mover.button("Check"))
    room.settle()
    assert room.match.move_count == before + 1


def test_a_tap_whose_end_comes_late_is_no_hold(room):
    mover, _ = mover_and_other(room, room.deal("pentagon", 2, 2))
    felt = mover.button("Table")["number"]
    mover.act("down", target=felt, x=2, y=150)
    for _ in range(3):
        room.user.step(1000)
    assert not mover.button("Score sheet")
    mover.act("held", x=2, y=150)
    room.settle()
    assert mover.button("Score sheet")


def test_a_message_that_is_sent_twice_acts_once(room):
    ann, _ = room.deal("pentagon", 2, 2)
    room.tap(ann, "Menu", "Settings", "Sounds")
    ann.say("press", n=ann.inputs, target=ann.button("Sounds")["number"])
    room.settle()
    assert ann.button("Sounds")["chosen"] is False


def test_a_slow_phone_skips_frames_and_slows_nobody(room):
    pages = room.deal("pentagon", 2, 2, speed="normal")
    mover, slow = mover_and_other(room, pages)
    slow.slow, before = True, [page.frames for page in (mover, slow)]
    mover.press(next_button(mover.buttons))
    room.settle(step=40)
    assert slow.frames - before[1] == 2 < mover.frames - before[0]
    slow.slow = False
    slow.say("shown", frame=slow.told["frame"]["frame"])
    room.settle()
    drawn = room.phone_of(slow).device.screen
    assert pygame.image.tobytes(slow.screen, "RGB") == pygame.image.tobytes(drawn, "RGB")


def test_a_slow_phone_that_is_touched_still_gets_the_newest_buttons(room):
    mover, slow = mover_and_other(room, room.deal("ponker", 2, 2))
    slow.slow = True
    room.tap(slow, *["Menu", "Close the menu"] * 2)
    room.tap(mover, "Check")
    slow.act("move", x=5, y=5)
    room.settle()
    slow.slow = False
    for frame in range(slow.frames):
        slow.say("shown", frame=frame + 1)
    room.settle()
    assert slow.button("Check")


def test_the_answer_to_a_tap_waits_for_no_earlier_frame(room):
    pages = room.deal("ponker", 3, 3, speed="normal")
    mover, slow = pages[room.match.to_move], pages[room.match.to_move - 1]
    slow.slow = True
    room.tap(mover, "Check")
    slow.touch(slow.button("Menu"))
    room.user.step()
    assert slow.button("Settings")


def test_at_rest_nothing_is_sent(room, monkeypatch):
    ann, _ = room.deal("pinochle", 2, 2)
    before = len(ann.received)
    a_minute_on = time.gmtime(1_800_000_060)
    monkeypatch.setattr("time.time", lambda: 1_800_000_060.0)
    monkeypatch.setattr("time.localtime", lambda *_: a_minute_on)
    for _ in range(10):
        room.user.step(1000)
    assert len(ann.received) == before
