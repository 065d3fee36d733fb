"""The loop: when it draws, when it waits, and what it does about a fault."""

import threading
import time

import pygame
import pytest

import engine
from handheld.device.inputs import Quit
from handheld.storage import disk
from handheld.tables.pentagon.board import PentagonBoard
from tests.engine.pentagon.table import table
from tests.handheld.device import player as mouse
from tests.handheld.playing import take_turn


@pytest.fixture
def frames(monkeypatch):
    """One entry for each frame that reaches the window. The title bar's clock stands still."""
    shown = []
    monkeypatch.setattr(pygame.display, "update", shown.append)
    monkeypatch.setattr(time, "time", lambda: 30.0)
    return shown


@pytest.mark.parametrize("game", engine.GAMES)
def test_waiting_for_a_tap_draws_nothing_and_sleeps_until_the_clock_changes(
    frames, user, monkeypatch, game
):
    user.sit(game)
    frames.clear()
    waits = []
    monkeypatch.setattr(user.device, "wait", lambda ms, lend: waits.append(ms) or [])
    user.loop.turn()
    assert (waits, frames) == ([30_001], [])
    monkeypatch.setattr(time, "time", lambda: 60.0)
    user.loop.turn()
    assert len(frames) == 1


def test_a_minimised_window_draws_nothing_and_catches_up_when_it_is_back(frames, switch_on):
    user = switch_on()
    mouse.post(pygame.WINDOWMINIMIZED)
    user.step()
    frames.clear()
    user.sit("pentagon")
    assert not frames
    mouse.post(pygame.WINDOWRESTORED)
    user.step()
    assert user.reads("Pentagon #1")


def test_an_animation_keeps_its_length_when_frames_are_dropped(switch_on):
    lengths = []
    for frame in (10, 130):
        user = switch_on()
        user.frame = frame
        user.sit_at(table("6H 8H", "TS JS", pile="KH"))
        user.click(user.spot(user.cards("6H")[0]))
        began = user.time
        user.settle()
        lengths.append(user.time - began)
    assert lengths[0] > 1000
    assert abs(lengths[1] - lengths[0]) <= 130


def test_on_a_slow_disk_the_next_move_waits_and_the_screen_does_not(user, monkeypatch):
    user.sit_at(table("9H 8H KC", "TH JH 6D", pile="KH"))
    written, replace = threading.Event(), disk.replace
    monkeypatch.setattr(disk, "replace", lambda *args: written.wait(30) and replace(*args))
    user.click(user.spot(user.cards("9H")[0]))
    for _ in range(20):
        user.step(500)
    assert user.match.moves == ("play 9H",)
    user.click(user.find("Menu").rect.center)
    assert user.find("Score sheet")
    written.set()
    user.key("esc")
    assert user.match.move_count == 2


def test_a_fault_keeps_the_match_and_says_where_the_report_is(user, monkeypatch, tmp_path):
    user.sit("pentagon", 1234)
    take_turn(user)
    moves = user.match.moves
    with monkeypatch.context() as faulty:
        faulty.setattr(PentagonBoard, "draw", lambda *_: 1 // 0)
        user.app.redraw()
        waits = iter([[], [], [Quit()]])
        faulty.setattr(user.device, "wait", lambda ms, lend: next(waits))
        user.loop.run()
    (report,) = (
        path for path in (tmp_path / "data").rglob("*") if "report" in path.name and path.is_file()
    )
    assert report.name in "".join(user.texts)
    assert "ZeroDivisionError" in report.read_text(encoding="utf-8")
    assert user.app.store.read_file(str(report)).match.moves == moves
    user.tap("OK", "Pentagon")
    assert (user.match.seed, user.match.moves) == (1234, moves)


def test_a_damaged_match_is_told_of_and_goes_on_from_its_last_good_copy(switch_on, tmp_path):
    user = switch_on(speed="none")
    user.sit("pinochle", 5)
    take_turn(user)
    moves, id_ = user.match.moves, user.live.sitting.id
    switch_on()
    (file,) = (tmp_path / "data").rglob(f"*{id_}.json")
    file.write_bytes(bytes(100))
    user = switch_on(speed="none")
    assert file.name in "".join(user.texts)
    assert user.reads("zero")
    user.tap("OK", "Pinochle")
    assert user.match.moves == moves


def test_a_copy_to_share_opens_as_the_same_match(user, tmp_path):
    user.sit("ponker", 77)
    user.menu("Match", "Save a copy to share", "Save")
    (copy,) = (tmp_path / "data").glob("ponker-77*")
    assert copy.name in "".join(user.texts)
    assert engine.load_match(copy.read_text(encoding="utf-8")).moves == user.match.moves


def test_a_move_is_on_the_screen_before_its_write_begins(user, monkeypatch):
    user.sit_at(table("9H 8H KC", "TH JH 6D", pile="KH"))
    steps, replace = [], disk.replace
    spot = user.spot(user.cards("9H")[0])
    user.press(spot)
    monkeypatch.setattr(disk, "replace", lambda *args: steps.append("write") or replace(*args))
    monkeypatch.setattr(user.device, "show", lambda: time.sleep(0.05) or steps.append("frame"))
    user.lift(spot)
    user.let_work_finish()
    assert steps[:2] == ["frame", "write"]


def test_a_search_stands_aside_while_the_stylus_is_down(user, monkeypatch):
    lent = []
    user.press((120, 40))
    monkeypatch.setattr(user.device.asleep, "set", lambda: lent.append(True))
    user.device.wait(0)
    monkeypatch.setattr(user.loop, "_longest_sleep", lambda: 20)
    user.loop.turn()
    assert not lent
    user.lift((120, 40))
    user.loop.turn()
    assert lent
