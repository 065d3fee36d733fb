"""The computer in every seat."""

from collections.abc import Callable, Sequence

import engine
from engine.shuffle import MAX_GAME_NUMBER
from handheld.model.sitting import Sitting, demo_seats
from handheld.sittings import starting
from handheld.sittings.live_table import LiveTable
from handheld.ui.app import App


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

    LiveTable(app, sitting, rushed=report is not None, after_demo=go_on).sit_down(fresh=True)
