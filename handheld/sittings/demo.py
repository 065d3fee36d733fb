"""The computer in every seat."""

from collections.abc import Callable, Sequence

import engine
from engine.shuffle import MAX_GAME_NUMBER
from handheld.model.sitting import Sitting, demo_seats
from handheld.sittings import starting
from handheld.sittings.live_table import LiveTable
from handheld.sittings.play_table import referee_for
from handheld.sittings.referee import Terms
from handheld.ui.app import App
from handheld.ui.canvas import Action
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

LOOK_MS = 4000  # at a moment, in place of a tap


class Demo(LiveTable):
    def __init__(self, app: App, sitting: Sitting, then: Action, rushed: bool = False) -> None:
        """A `rushed` one has no animation and no pauses."""
        super().__init__(app, referee_for(app, sitting, Terms()))
        self._after, self._rushed = then, rushed

    @property
    def rushing(self) -> bool:
        return self._rushed or super().rushing

    @property
    def at_rest(self) -> bool:
        return self.reel.beat is None

    def idle(self) -> int | None:
        due = super().idle()
        if due is not None or self.moment is None:
            return due
        ends = self.since + round(LOOK_MS * self.paces[1])
        if self.app.now >= ends:
            self.go_on()
        return max(ends, self.app.now)

    def play_again(self) -> None:
        self._after()

    def left_key(self) -> SoftKey:
        return super().left_key() if self.moment else SoftKey("Stop demo", self.close)

    def match_items(self) -> list[Item]:
        new, _restart, _by_number, *others = super().match_items()
        return [new, *others]


def run_demo(
    app: App,
    games: Sequence[str],
    seed: int | None = None,
    players: int | None = None,
    report: Callable[[Sitting], bool] | None = None,
) -> None:
    """One match after another, of each game in turn.

    With `report`, they are played without a pause, and only until it returns false.
    """
    number = starting.random_number() if seed is None else seed
    match = engine.new_match(games[0], number, players)
    sitting = Sitting(match, demo_seats(match.players))

    def go_on() -> None:
        if report is None or report(sitting):
            run_demo(app, [*games[1:], games[0]], (number + 1) & MAX_GAME_NUMBER, players, report)
        else:
            app.quit()

    app.store.note_seen(sitting)
    Demo(app, sitting, go_on, rushed=report is not None).sit_down(fresh=True)
