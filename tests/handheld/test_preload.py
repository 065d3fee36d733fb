"""What keeps taps quick on a slow machine: loading in advance, and the wheel."""

import pygame

from handheld.screens import preload


def test_all_that_is_loaded_in_advance_can_be_loaded_and_changes_no_screen(user):
    user.sit("ponker")
    user.tap("x")
    before = user.texts[:-6]
    for chore in preload.after_start(user.app):
        chore()
    user.app.redraw()
    user.settle()
    assert user.texts[:-6] == before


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
