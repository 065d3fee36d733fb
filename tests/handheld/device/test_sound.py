import ctypes
import runpy
import struct
import wave
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from handheld.device import sound
from handheld.device.sound import SOUNDS, Speaker
from handheld.files import asset


@pytest.fixture
def now(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(sound, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def speaker(monkeypatch, now):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    yield speaker
    speaker.close()


def samples(path):
    with wave.open(str(path)) as file:
        return [sample for (sample,) in struct.iter_unpack("<h", file.readframes(-1))]


def test_the_mixer_is_open_only_around_a_sound(speaker, now):
    for _ in range(2):
        assert speaker.rest() is None
        assert not pygame.mixer.get_init()
        speaker.play("win")
        wanted = speaker.rest()
        assert pygame.mixer.get_busy()
        assert 3000 < wanted < 5000
        now[0] += wanted / 1000


def test_a_sound_card_that_is_slow_to_open_is_kept_open_longer(speaker, now, monkeypatch):
    def open_slowly(*arguments, really=pygame.mixer.init):
        now[0] += 0.2
        really(*arguments)

    monkeypatch.setattr(pygame.mixer, "init", open_slowly)
    speaker.play("tap")
    assert speaker.rest() > 60_000


def test_with_no_sound_card_there_is_silence_and_no_second_try(speaker, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    for _ in range(2):
        speaker.play("tap")
        assert speaker.rest() is None
        assert not pygame.mixer.get_init()
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.mark.parametrize("speakers", [0, 1])
def test_windows_is_asked_for_a_speaker_before_sdl_waits_for_one(speaker, monkeypatch, speakers):
    winmm, tries = SimpleNamespace(waveOutGetNumDevs=lambda: speakers), []
    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr(sound, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(pygame.mixer, "init", lambda *arguments: tries.append(arguments))
    speaker.play("tap")
    speaker.rest()
    assert len(tries) == speakers


def test_an_unknown_sound_is_named(speaker):
    with pytest.raises(ValueError, match="fanfare"):
        speaker.play("fanfare")


def test_the_sounds_are_what_their_script_makes(tmp_path):
    runpy.run_path(str(Path(__file__).parents[3] / "build" / "sounds.py"))["write_sounds"](tmp_path)
    assert {path.stem for path in tmp_path.iterdir()} == set(SOUNDS)
    for path in tmp_path.iterdir():
        pairs = zip(samples(path), samples(asset("sounds", path.name)), strict=True)
        # Sines differ in their last bit from one system to another.
        assert max(abs(made - shipped) for made, shipped in pairs) <= 1


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_and_soft_and_has_no_click_at_its_ends(name):
    heard = samples(asset("sounds", f"{name}.wav"))
    assert len(heard) < 1.5 * sound.RATE
    assert 0.1 < max(map(abs, heard)) / 32767 < 0.4
    assert max(abs(heard[0]), abs(heard[-1])) < 30
