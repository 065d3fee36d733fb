"""A lesson as its file has it. assets/README.md describes the lines."""

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from engine import Match, new_match
from engine.options import Value
from engine.sentences import Points, say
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
_POINTS = re.compile(r"\{(\d+)\}")


class Step(NamedTuple):
    kind: str
    text: str
    details: list[tuple[str, str]]

    @property
    def answers(self) -> list[list[str]]:
        """The choices that the lesson goes on from. The first is the one that it lights."""
        return [moves_in(text) for text in self.every("move")]

    def why_not(self, answer: str) -> str:
        """The lesson's own words against a move or a card, if it has any."""
        reasons = (text.partition(": ") for text in self.every("wrong"))
        return next((_sentence(why) for it, _, why in reasons if fnmatchcase(answer, it)), "")

    def every(self, detail: str) -> list[str]:
        return [text for name, text in self.details if name == detail]


class Lesson(NamedTuple):
    id: str  # the file's name: the game, a number that orders them, and a word
    title: str
    steps: list[Step]
    mends: list[str]  # the kinds of mistake for which it is the lesson

    @property
    def game(self) -> str:
        return self.id.partition("-")[0]


def lessons_of(game: str) -> list[Lesson]:
    names = (name.removesuffix(".txt") for name in sorted(os.listdir(asset("lessons"))))
    return [read_lesson(name) for name in names if name.startswith(f"{game}-")]


def lesson_for(game: str, kind: str) -> Lesson | None:
    return next((lesson for lesson in lessons_of(game) if kind in lesson.mends), None)


def read_lesson(id_: str) -> Lesson:
    with open(asset("lessons", f"{id_}.txt"), encoding="utf-8-sig") as file:
        return parse_lesson(id_, file.read())


def parse_lesson(id_: str, text: str) -> Lesson:
    title, *lines = text.splitlines() or [""]
    steps: list[Step] = []
    mends: list[str] = []
    for number, line in enumerate(lines, 2):
        word, *rest = line.split(None, 1) or [";"]
        words = "".join(rest).strip()
        if word.startswith(";"):
            continue
        if word == "mends" and not steps:
            mends += moves_in(words)
            continue
        indented = bool(steps) and line[0].isspace()
        allowed = _STEPS[steps[-1].kind] if indented else _STEPS if steps else ("deal",)
        if word not in allowed:
            expected = " or ".join(allowed) or "no indented line"
            raise ValueError(f"lesson {id_}, line {number}: {word!r} where {expected} may stand")
        if indented:
            steps[-1].details.append((word, words))
        else:
            steps.append(Step(word, _sentence(words), []))
    if not steps:
        raise ValueError(f"lesson {id_} has no steps")
    return Lesson(id_, title.strip(), steps, mends)


def _sentence(text: str) -> str:
    """Numbers in braces are points, which a table may count in ones."""
    points = [Points(digits) for digits in _POINTS.findall(text)]
    return say(_POINTS.sub("{:,}", text), *points) if points else text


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
