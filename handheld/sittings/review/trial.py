"""Playing on from a point of a review. Nothing of it is stored or counted."""

from dataclasses import replace

from handheld.model.sitting import Sitting
from handheld.sittings.live_table import LiveTable
from handheld.sittings.play_table import referee_for
from handheld.sittings.referee import Terms
from handheld.tables.moments import Moment
from handheld.ui.app import App
from handheld.ui.menu import Item

BACK = "Back to review"


class Trial(LiveTable):
    def __init__(self, app: App, real: Sitting, seat: int, index: int) -> None:
        """The computer stands in for the other people."""
        seats = tuple(
            replace(each, level="normal") if each.is_person and at != seat else each
            for at, each in enumerate(real.seats)
        )
        match = real.match.copy(index)
        # The later deals of a match that is still going on must stay unseen.
        last = real.last_round if real.over else match.round
        sitting = Sitting(match, seats, helped=True, guest=True, undo_floor=index, last_round=last)
        super().__init__(app, referee_for(app, sitting, Terms()))
        self._real = app.sitting

    def begin(self) -> None:
        self.app.open(self)
        self.start(fresh=False)

    def subtitle(self) -> str:
        return "" if self.moment else "a try"

    def closed(self) -> None:
        super().closed()
        self.app.sitting = self._real

    def end_round(self, score: Moment) -> None:
        super().end_round(score)
        if self.over:
            score.action = BACK

    def end_match(self) -> None:
        self.close()

    @property
    def review(self) -> None:
        return None

    def menu(self) -> list[Item]:
        return [*self.round_items(), Item(BACK, self.close, ruled=True)]

    def round_items(self) -> list[Item]:
        return [item for item in super().round_items() if item.label != "Review"]
