"""Help at a live table: a hint, an undo, and the coach's warning of a clear mistake."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine import Advice, advise
from handheld.sittings.play_table import PlayTable
from handheld.sittings.standing import cost_of_help
from handheld.sittings.warnings import Warnings
from handheld.ui.canvas import Action

if TYPE_CHECKING:
    from engine.reviews import Remark


class Assistance:
    def __init__(self, table: PlayTable) -> None:
        self._table, self._app, self._referee = table, table.app, table.referee
        self.warnings = Warnings(table.app.runner)
        self._declined = False  # the coach asks once

    @property
    def hint(self) -> Action | None:
        hint = partial(self._ask_first, "Take a hint?", "Hint", self._think)
        return hint if self._referee.terms.hints else None

    @property
    def undo(self) -> Action | None:
        # With no hand up, the device may be in other hands than those that made the move.
        if (at := self._referee.undo_to) is None or self._table.viewer is None:
            return None
        back = partial(self._take_back, at)
        return partial(self._ask_first, "Undo your last choice?", "Undo", back)

    def watch(self, moves: tuple[str, ...]) -> None:
        """The viewer is about to send these."""
        table, hinted = self._table, self._table.scene.marked
        coached = self._app.settings.coach and self._referee.terms.hints
        own_idea = not (hinted and (hinted.move,) == moves)
        if coached and own_idea and table.board.waiting and not self._declined:
            self.warnings.watch(table.at, table.scene.view, moves)

    def tick(self) -> bool:
        """Returns whether the coach has spoken."""
        table = self._table
        remark = None if table.sitting.over else self.warnings.warning(table.scene.view, table.at)
        if remark is None:
            return False
        if cost := cost_of_help(table.sitting):
            self._declined = True
            self.warnings.forget()
            answers = {"Hear it": partial(self._hear, remark), "Play on": None}
            table.board.host.ask("The coach has a word for you", cost, answers)
        else:
            self._hear(remark)
        self._app.surprise()
        return True

    def _ask_first(self, title: str, label: str, help_: Action) -> None:
        if cost := cost_of_help(self._table.sitting):
            self._table.board.host.ask(title, cost, {label: help_, "Cancel": None})
        else:
            help_()

    def _think(self) -> None:
        table = self._table
        if table.board.waiting and not table.background.busy:
            table.since = self._app.now
            hint = partial(advise, table.scene.view, "expert", table.match.seed)
            table.background.start(hint, self._show_hint)

    def _show_hint(self, advice: Advice) -> None:
        self._referee.note_help()
        self._table.focus = None
        self._table.set_scene(marked=advice, message=advice.reason)

    def _take_back(self, at: int) -> None:
        table, round_ = self._table, self._table.cursor.round
        self.warnings.forget(since=at)
        table.take_back(at)
        self._app.sound("card")
        if table.cursor.round != round_:
            table.set_scene(message=f"Back to your last choice, in round {table.cursor.round}")

    def _hear(self, remark: Remark) -> None:
        from handheld.model.review_words import explanation

        self._declined = False
        self._referee.note_help()
        board, able = self._table.board, self._referee.may_go_back_to(remark.index)
        back = {"Take it back": partial(self._take_back, remark.index)} if able else {}
        text = board.words(explanation(remark, self._table.sitting.last_round is None))
        board.host.ask("The coach", text, {**back, "Play on": None})
