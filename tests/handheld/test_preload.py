"""What keeps taps quick on a slow machine: loading in advance, and the wheel."""

import time
from unittest.mock import patch

import pygame

from handheld.screens import preload


def test_loading_in_advance_draws_no_frame(user):
    user.sit("ponker")
    user.tap("x")
    app, frames = user.app, []
    app.chores += [*preload.after_start(app), lambda: frames.append(app.canvas), app.quit]
    app.chores.insert(0, lambda: frames.append(app.canvas))
    with patch("time.time", return_value=time.time()):  # or the clock might need one
        user.step()
        user.loop.run(survive=False)
    assert frames[0] is frames[1]


def test_continuing_a_match_shows_the_wheel_before_the_replay_and_then_wipes_it(user, monkeypatch):
    user.sit("ponker")
    user.tap("x")
    screen, seen, replay = user.device.screen, [], user.app.store.open

    def middle():
        return pygame.image.tobytes(screen.subsurface(112, 152, 16, 16), "RGB")

    before = middle()
    monkeypatch.setattr(pygame.display, "update", lambda area: seen.append(middle()))
    monkeypatch.setattr(user.app.store, "open", lambda id_: seen.append("replay") or replay(id_))
    user.tap("Ponker")
    wheel = seen[seen.index("replay") - 1]
    assert user.table
    assert wheel not in (before, "replay", middle())
