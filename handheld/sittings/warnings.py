"""The coach weighs each choice in the background, to warn of a mistake while the game goes on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from engine import View
from engine.computer import Pulse
from handheld.ui.jobs import Job, Runner

if TYPE_CHECKING:
    from engine.reviews import Remark


class _Watched(NamedTuple):
    at: int  # the index of the choice's first move
    view: View
    moves: tuple[str, ...]
    job: Job[Remark | None]


def _mistake(at: int, view: View, moves: tuple[str, ...], pulse: Pulse) -> Remark | None:
    from engine.reviews import MISTAKE, Choice, choice_length, has_coach, remark_on

    length = choice_length(view) if has_coach(view.game) else 0
    if not 0 < length <= len(moves):
        return None
    remark = remark_on(Choice(at, view, moves[:length]), pulse)
    return remark if remark.verdict == MISTAKE else None


class Warnings:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._watched: list[_Watched] = []
        self._warned: tuple[View, tuple[str, ...]] | None = None

    def watch(self, at: int, view: View, moves: tuple[str, ...]) -> None:
        """Whoever takes a move back and makes it again is not told twice."""
        if self._warned != (view, moves):
            job = Job(partial(_mistake, at, view, moves))
            self._watched.append(_Watched(at, view, moves, job))
            self._runner(job)

    def forget(self, since: int = 0) -> None:
        for each in self._watched:
            if each.at >= since:
                each.job.cancel()
        self._watched = [each for each in self._watched if each.at < since]

    def warning(self, view: View, made: int) -> Remark | None:
        """A clear mistake in this round, among the moves `made`, by the seat that is looking."""
        for each in self._watched[:]:
            ours = each.view.seat == view.seat and each.at + len(each.moves) <= made
            if each.view.round != view.round:
                each.job.cancel()
                self._watched.remove(each)
            elif ours and each.job.done.is_set():
                self._watched.remove(each)
                if remark := each.job.answer():
                    self._warned = each.view, each.moves
                    return remark
        return None
