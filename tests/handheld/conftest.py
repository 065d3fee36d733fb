import os
from random import Random

import pytest


@pytest.fixture
def switch_on(tmp_path, monkeypatch):
    """Switches the device on with these settings, and off again first if it is on."""
    from tests.handheld.user import User

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    # These tests cut no power, and need not wait for the disk itself.
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    # The same deals at every run, since a rare one can end before the person has a turn.
    dice = Random(0)
    monkeypatch.setattr("handheld.sittings.starting.random_number", lambda: dice.randint(1, 999))
    monkeypatch.setattr("engine.shuffle.SystemRandom", lambda: dice)
    users = []

    def switch_on(**settings):
        if users:
            users.pop().switch_off()
        users.append(User(tmp_path / "data", **settings))
        return users[0]

    yield switch_on
    for user in users:
        user.switch_off()


@pytest.fixture
def user(switch_on):
    return switch_on(speed="none")
