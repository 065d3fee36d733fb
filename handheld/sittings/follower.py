"""A table with its own place in a match, which may have gone further. Every table in use is one."""

from engine import Match
from handheld.model.settings import Settings
from handheld.tables.scene import Scene
from handheld.tables.table import Table
from handheld.ui.app import App


class Follower(Table):
    def __init__(
        self, app: App, match: Match, at: int, scene: Scene, settings: Settings | None = None
    ) -> None:
        """`scene` is of the match after `at` moves."""
        super().__init__(app, scene, settings)
        self.match = match
        self.cursor = match.copy(at)  # the match as far as this table has shown it

    @property
    def at(self) -> int:
        return self.cursor.move_count

    @property
    def behind(self) -> int:
        return self.match.move_count - self.at

    @property
    def viewer(self) -> int | None:
        """Whose cards are face up."""
        return self.scene.view.seat

    def look_as(self, seat: int | None) -> None:
        if seat is not None:
            self.set_scene(bottom=seat)
        self.rest(self.cursor.view(seat))

    def jump_to(self, at: int) -> None:
        self.cursor = self.match.copy(at)
        self.look_as(self.viewer)

    def move_to(self, at: int) -> None:
        """Move the cursor on. `show_news` then shows what happened."""
        for move in self.match.moves[self.at : at]:
            self.cursor.play(move)

    def show_news(self, seen: int | None = None) -> None:
        """Animate what the cursor has passed, or all since that many events."""
        since = len(self.scene.view.events) if seen is None else seen
        self.animate(self.cursor.view(self.viewer), since)
        self._play_on()

    def tick(self) -> int | None:
        if self.reel.beat is None:
            return self.idle()
        self._play_on()
        return self.reel.ends if self.reel.beat else self.app.now

    def _play_on(self) -> None:
        if not self.turn_reel():
            self.arrive()

    def arrive(self) -> None:
        """The cards have come to rest."""
        raise NotImplementedError

    def idle(self) -> int | None:
        """Take the next step that is due. Returns when another will be, if time alone decides."""
        raise NotImplementedError
