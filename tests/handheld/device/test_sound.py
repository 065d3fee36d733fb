import ctypes
import runpy
import struct
import wave
from itertools import zip_longest
from pathlib import Path
from types import SimpleNamespace

import pytest

from handheld.device import sdl, sound, sound_card
from handheld.device.sound import SOUNDS, Speaker
from handheld.files import asset
from tests.handheld.real_window import wait_for


@pytest.fixture
def now(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(sound, "perf_counter", lambda: now[0])
    return now


@pytest.fixture
def speaker(monkeypatch, now):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    yield speaker
    speaker.close()


def is_open():
    return bool(sdl.library().SDL_WasInit(0x10))


def samples(path):
    with wave.open(str(path)) as file:
        return [sample for (sample,) in struct.iter_unpack("<h", file.readframes(-1))]


def test_the_sound_card_is_open_only_around_a_sound(speaker, now):
    for _ in range(2):
        assert speaker.rest() is None
        assert not is_open()
        speaker.play("win")
        wanted = speaker.rest()
        assert is_open()
        assert 3000 < wanted < 5000
        now[0] += wanted / 1000


def test_a_sound_card_that_is_slow_to_open_is_kept_open_longer(speaker, now, monkeypatch):
    def open_slowly(really=sound_card.SoundCard):
        now[0] += 0.2
        return really()

    monkeypatch.setattr(sound_card, "SoundCard", open_slowly)
    speaker.play("tap")
    assert speaker.rest() > 60_000


def test_one_failure_to_open_the_sound_card_mutes_one_sound(speaker, monkeypatch):
    for driver, heard in ("missing", False), ("dummy", True):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        speaker.play("win")
        speaker.rest()
        assert is_open() == heard


def test_a_missing_sound_card_is_looked_for_seldom_but_for_ever(speaker, now, monkeypatch):
    tries = []

    def fail(*arguments):
        tries.append(now[0])
        raise OSError("no sound card")

    monkeypatch.setattr(sound_card, "SoundCard", fail)
    for second in range(120):
        now[0] = second
        speaker.play("tap")
        assert speaker.rest() is None
    assert tries == [0, 1, 3, 13, 43, 73, 103]


@pytest.mark.parametrize("speakers", [0, 1])
def test_windows_is_asked_for_a_speaker_before_sdl_waits_for_one(speaker, monkeypatch, speakers):
    winmm, tries = SimpleNamespace(waveOutGetNumDevs=lambda: speakers), []
    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr(sound, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(sound_card, "SoundCard", lambda *arguments: tries.append(arguments))
    speaker.play("tap")
    speaker.rest()
    assert len(tries) == speakers


def test_sounds_reach_the_sound_card_whole_and_mixed(monkeypatch, tmp_path):
    recording = tmp_path / "sound.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    paths = [asset("sounds", f"{name}.wav") for name in ("card", "chips")]
    card, library = sound_card.SoundCard(), sdl.library()
    library.SDL_LockAudioDevice(card._device)  # so that both begin at once
    seconds = [card.play(path) for path in paths]
    library.SDL_UnlockAudioDevice(card._device)
    mixed = list(map(sum, zip_longest(*map(samples, paths), fillvalue=0)))
    heard = wait_for(lambda: struct.pack(f"<{len(mixed)}h", *mixed) in recording.read_bytes())
    card.close()
    assert heard
    assert seconds[-1] == len(mixed) / sound_card.RATE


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
    assert len(heard) < 1.5 * sound_card.RATE
    assert 0.1 < max(map(abs, heard)) / 32767 < 0.4
    assert max(abs(heard[0]), abs(heard[-1])) < 30
