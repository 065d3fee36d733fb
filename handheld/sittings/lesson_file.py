"""A lesson as its file has it. assets/README.md describes the lines."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from engine import Match, new_match
from engine.options import Value
from handheld.files import asset

# Each kind of step, and the lines that may be indented under it.
_STEPS = {
    "deal": ("hand", "rest", "after"),
    "say": ("light",),
    "find": ("card", "wrong"),
    "ask": ("move", "light", "wrong"),
    "play": (),
    "guide": (),
}


class Step(NamedTuple):
    kind: str
    text: str
    details: list[tuple[str, str]]

    def every(self, detail: str) -> list[str]:
        return [text for name, text in self.details if name == detail]


class Lesson(NamedTuple):
    id: str  # the file's name: the game, a number that orders them, and a word
    title: str
    steps: list[Step]

    @property
    def game(self) -> str:
        return self.id.partition("-")[0]


def lessons_of(game: str) -> list[Lesson]:
    names = (name.removesuffix(".txt") for name in sorted(os.listdir(asset("lessons"))))
    return [read_lesson(name) for name in names if name.startswith(f"{game}-")]


def read_lesson(id_: str) -> Lesson:
    with open(asset("lessons", f"{id_}.txt"), encoding="utf-8-sig") as file:
        return parse_lesson(id_, file.read())


def parse_lesson(id_: str, text: str) -> Lesson:
    title, *lines = text.splitlines() or [""]
    steps: list[Step] = []
    for number, line in enumerate(lines, 2):
        word, *rest = line.split(None, 1) or [";"]
        words = "".join(rest).strip()
        if word.startswith(";"):
            continue
        indented = bool(steps) and line[0].isspace()
        allowed = _STEPS[steps[-1].kind] if indented else _STEPS if steps else ("deal",)
        if word not in allowed:
            expected = " or ".join(allowed) or "no indented line"
            raise ValueError(f"lesson {id_}, line {number}: {word!r} where {expected} may stand")
        if indented:
            steps[-1].details.append((word, words))
        else:
            steps.append(Step(word, words, []))
    if not steps:
        raise ValueError(f"lesson {id_} has no steps")
    return Lesson(id_, title.strip(), steps)


def moves_in(text: str) -> list[str]:
    return [move.strip() for move in text.split(",")]


def dealt(game: str, step: Step) -> Match:
    """The match that a `deal` step sets up."""
    options, hands = dict(_settings(step.text)), step.every("hand")
    dealer, rest = int(options.pop("dealer", 0)), " ".join(step.every("rest")) or None
    given = [hand or None for hand in hands]
    match = new_match(game, 1, len(hands), options, hands=given, rest=rest, dealer=dealer)
    for line in step.every("after"):
        for move in moves_in(line):
            match.play(move)
    return match


def _settings(text: str) -> Iterator[tuple[str, Value]]:
    for name, _, value in (word.partition("=") for word in text.split()):
        yield name, int(value) if value.isdigit() else {"true": True}.get(value, value)
