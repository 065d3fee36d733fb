"""The coach at work on one seat's round, in the background."""

from functools import lru_cache, partial

from engine import Match
from engine.computer import Pulse
from engine.reviews import (
    MISTAKE,
    Remark,
    Summary,
    choices_in,
    moves_of,
    remark_on,
    rounds_finished,
    said_once,
    summarise,
)
from handheld.model.practice import Mistakes, Position, position_of
from handheld.model.sitting import VISITOR, Sitting
from handheld.tables.table import board_class
from handheld.ui.app import App
from handheld.ui.canvas import Action
from handheld.ui.jobs import Background


@lru_cache(maxsize=64)
def _found(sitting: str, seat: int, moves: tuple[str, ...]) -> dict[int, Remark]:
    """The remarks so far on the round that those moves end, so that no choice is judged twice."""
    return {}


def rounds_played(match: Match, seat: int) -> int:
    """The finished rounds, up to the one that put the seat out."""
    customs, last = board_class(match.game).customs, rounds_finished(match)
    while last > 1 and customs.is_out(match.copy(moves_of(match, last).start).view(seat), seat):
        last -= 1
    return last


class Study:
    def __init__(self, app: App, sitting: Sitting, seat: int, round_: int) -> None:
        self._app, self.sitting, self.seat, self.round = app, sitting, seat, round_
        self.person = sitting.counts_for.get(seat, VISITOR)
        self.moves = moves_of(sitting.match, round_)
        self._found = _found(sitting.id, seat, sitting.match.moves[: self.moves.stop])
        self.remarks: tuple[Remark, ...] = ()  # once every choice has one
        self.summary: Summary | None = None
        self.share_done = 0.0

    def begin(self, background: Background, then: Action) -> None:
        """After a stop, it takes the work up where it was."""

        def finish(positions: list[Position]) -> None:
            self._note(positions)
            then()

        background.start(partial(self._judge, self.sitting.match.copy(self.moves.stop)), finish)

    def _judge(self, match: Match, pulse: Pulse) -> list[Position]:
        """On the job's thread, with a match of its own. Returns what there is to practise."""
        unchosen = self.sitting.unchosen
        choices = [it for it in choices_in(match, self.seat, self.moves) if it.at not in unchosen]
        for count, choice in enumerate(choices):
            self.share_done = count / len(choices)
            if choice.at not in self._found:
                self._found[choice.at] = remark_on(choice, pulse)
        remarks = said_once([self._found[choice.at] for choice in choices])
        summary = summarise(match, self.seat, self.round, remarks)
        self.remarks, self.summary, self.share_done = remarks, summary, 1
        positions: dict[str, Position] = {}  # one of each idea
        for remark in remarks:
            if remark.verdict == MISTAKE and remark.idea not in positions:
                pulse()
                made = match.copy(remark.index + len(remark.moves))
                positions[remark.idea] = position_of(self.sitting, made, remark.index)
        return list(positions.values())

    def _note(self, positions: list[Position]) -> None:
        store, sitting = self._app.store, self.sitting
        if sitting.guest or self._app.beamed or self.person not in store.people:
            return
        kinds = [remark.kind for remark in self.remarks if remark.verdict == MISTAKE]

        def add(mistakes: Mistakes) -> Mistakes:
            game, match = sitting.match.game, sitting.counted_as
            return mistakes.with_round(game, match, self.round, positions, kinds)

        if store.practice.change(lambda practice: practice.changed(self.person, add)):
            store.note_choices(sitting, self.seat, self.round, len(self.remarks), len(kinds))
