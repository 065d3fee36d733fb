"""Remakes assets/sounds/: python build/sounds.py"""

import math
import random
import struct
import wave
from collections.abc import Sequence
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"

Samples = list[float]
# Partials: a multiple of the pitch, and its strength. Higher ones die sooner.
Timbre = Sequence[tuple[float, float]]
CHIME: Timbre = ((1, 1), (2, 0.28), (3, 0.07), (4.2, 0.04))
MARIMBA: Timbre = ((1, 1), (3.9, 0.2))
WOOD: Timbre = ((1, 1), (1.7, 0.6), (2.9, 0.45), (4.6, 0.3))
CLAY: Timbre = ((1, 1), (1.48, 0.7), (2.1, 0.4))
_NOTES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch(note: str) -> float:
    return 440 * math.pow(2, _NOTES[note[0]] / 12 + int(note[1]) - 4)


def struck(hertz: float, seconds: float, timbre: Timbre, attack: float = 0.003) -> Samples:
    def sample(time: float) -> float:
        return min(1, time / attack) * sum(
            strength
            * math.sin(math.tau * hertz * multiple * time)
            * math.exp(-5 * math.sqrt(multiple) * time / seconds)
            for multiple, strength in timbre
        )

    return faded([sample(number / RATE) for number in range(round(seconds * RATE))])


def rustle(seconds: float, start: float, end: float, swell: float, seed: int) -> Samples:
    """Card on cloth: noise in a band that slides between two pitches, loudest at `swell`."""
    noise, count = random.Random(seed), round(seconds * RATE)
    low = band = 0.0
    samples = []
    for number in range(count):
        way = number / count
        tuning = 2 * math.sin(math.pi * (start + (end - start) * way) / RATE)
        low += tuning * band
        band += tuning * (noise.random() * 2 - 1 - low - 0.9 * band)
        samples.append(band * min(way / swell, (1 - way) / (1 - swell)) ** 2)
    return samples


def faded(samples: Samples) -> Samples:
    """A sound that stops short would click."""
    tail = len(samples) / 5
    return [sample * min(1, (len(samples) - 1 - n) / tail) for n, sample in enumerate(samples)]


def mixed(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is a starting time, a strength and a sound."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, strength, samples in parts:
        for number, sample in enumerate(samples, round(start * RATE)):
            total[number] += strength * sample
    return total


def tune(notes: str, step: float, ring: float, timbre: Timbre = CHIME) -> Samples:
    """Notes joined by + sound together."""
    return mixed(
        *(
            (beat * step, chord.count("+") * -0.15 + 1, struck(pitch(note), ring, timbre))
            for beat, chord in enumerate(notes.split())
            for note in chord.split("+")
        )
    )


def riffle() -> Samples:
    """Twenty cards fall, faster and faster, and the deck is pushed square."""
    falls = [
        (0.027 * n - 0.0005 * n * n, 0.5 + n % 3 / 5, rustle(0.022, 2900, 1900, 0.15, seed=n))
        for n in range(20)
    ]
    return mixed(*falls, (0.36, 0.6, rustle(0.14, 1100, 2100, 0.6, seed=20)))


def chips() -> Samples:
    clicks = ((0, 1, 2350), (0.052, 0.75, 2720), (0.086, 0.55, 2480), (0.108, 0.3, 2900))
    return mixed(*((at, force, struck(hertz, 0.045, CLAY, 0.0004)) for at, force, hertz in clicks))


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound with its peak, as a share of full volume. The most often heard are the softest."""
    rap = struck(210, 0.085, WOOD, 0.0008)
    landing = struck(190, 0.05, WOOD, 0.001)
    return {
        "tap": (0.13, struck(1250, 0.022, WOOD, 0.0005)),
        "card": (0.28, mixed((0, 1, rustle(0.07, 2600, 1300, 0.3, seed=1)), (0.028, 0.4, landing))),
        "deal": (0.17, rustle(0.06, 1700, 3000, 0.4, seed=2)),
        "shuffle": (0.24, riffle()),
        "trick": (0.2, mixed((0, 1, rustle(0.2, 900, 2300, 0.55, seed=3)), (0.16, 0.2, landing))),
        "chips": (0.22, chips()),
        "knock": (0.36, mixed((0, 1, rap), (0.11, 0.8, rap))),
        "bid": (0.2, tune("E5", 0, 0.2, MARIMBA)),
        "turn": (0.16, tune("G5 C6", 0.08, 0.3)),
        "refuse": (0.24, tune("D4 B3", 0.085, 0.15, MARIMBA)),
        "round": (0.24, tune("C5 E5 G5", 0.09, 0.45)),
        "win": (0.32, tune("G4 C5 E5 G5 E5 C5+G5+C6", 0.11, 0.8)),
        "lose": (0.24, tune("E5 C5 B4 E4+A4", 0.17, 0.6)),
    }


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, samples) in sounds().items():
        gain = peak * 32767 / max(map(abs, samples))
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(b"".join(struct.pack("<h", round(gain * x)) for x in samples))


if __name__ == "__main__":
    write_sounds(FOLDER)
