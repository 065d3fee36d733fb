"""The table of a live match: its soft keys and its menus."""

from functools import partial

from handheld.model.sitting import Sitting
from handheld.sittings import counting, starting
from handheld.sittings.live import LiveMatch, State, opening_scene
from handheld.tables.cover import Gather
from handheld.tables.table import Table
from handheld.ui.app import App
from handheld.ui.canvas import Action
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

RULES = "Rules at this table"


class LiveTable(Table):
    def __init__(
        self,
        app: App,
        sitting: Sitting,
        rushed: bool = False,
        after_demo: Action | None = None,
        stored: bool = True,
    ) -> None:
        """A `rushed` match has no animation and no pauses."""
        super().__init__(app, opening_scene(sitting))
        self._rushed, self._after_demo = rushed, after_demo or app.go_home
        self.sitting = sitting
        self.live = LiveMatch(self, sitting, self._play_again, stored)

    def sit_down(self, fresh: bool) -> None:
        self.app.go_home()
        self.app.open(self)
        self.app.sitting = self.sitting
        self.live.start(fresh)

    def subtitle(self) -> str:
        return "" if self.moment else counting.standing(self.sitting, self.scene.view.round)

    def footnote(self) -> str:
        number = counting.game_number(self.sitting)
        return super().footnote() + ("" if number is None else f" Game number {number}.")

    def closed(self) -> None:
        super().closed()
        self.live.leave()
        self.app.sitting = None

    def tick(self) -> int | None:
        return self.live.tick()

    def hurry(self) -> None:
        super().hurry()
        self.live.hurry()

    def go_on(self) -> None:
        self.live.go_on()

    def _play_again(self) -> None:
        if self.sitting.people:
            starting.play_again(self.app, self.sitting)
        else:
            self._after_demo()

    @property
    def rushing(self) -> bool:
        return self._rushed or self.live.skipping is not None

    @property
    def paces(self) -> tuple[float, float]:
        moving, pausing = super().paces
        return (0.3 * moving, 0.15 * pausing) if self.live.claiming else (moving, pausing)

    @property
    def thinking(self) -> bool:
        return self.live.thinking.job is not None and not self.live.thinking.job.done.is_set()

    @property
    def at_rest(self) -> bool:
        if not self.sitting.people:
            return self.live.state is not State.ANIMATING
        return self.moment is not None or (self.board.waiting and self.live.thinking.job is None)

    def thinking_words(self) -> str:
        seat, dots = self.sitting.match.to_move, "·" * self.live.thinking.dots
        if seat is None or not dots:
            return ""
        who = (
            "Thinking of a hint" if self.board.waiting else f"{self.board.names[seat]} is thinking"
        )
        return f"{who} {dots}"

    def left_key(self) -> SoftKey:
        live = self.live
        if self.moment:
            return SoftKey(self.moment.action, self.go_on, focusable=self.moment.tap_anywhere)
        if not self.sitting.people:
            return SoftKey("Stop demo", self.close)
        if live.can_skip:
            return SoftKey("Skip to end", live.skip)
        undo = SoftKey("Undo", live.undo if live.can_undo else None)
        return self.board.left_key() or undo

    def middle_key(self) -> SoftKey | None:
        at_end = self.moment is not None and self.sitting.match.round_over
        return SoftKey("Review", self._review) if at_end and self._review else None

    @property
    def _review(self) -> Action | None:
        """Of the last finished round. Not in the moment before its end has been shown."""
        match = self.sitting.match
        shown = self.moment is not None if match.round_over else match.round > 1
        hidden = self.live.state is State.MOMENT and isinstance(self.moment, Gather)
        able = shown and not hidden and self.sitting.people
        return partial(self.app.go.review, self.sitting) if able else None

    def menu(self) -> list[Item]:
        app, sitting, match = self.app, self.sitting, self.sitting.match
        restart = partial(starting.restart, app, sitting) if sitting.people else None
        by_number = partial(starting.by_number, app, sitting) if sitting.people else None
        this_match = [
            Item("New match…", partial(app.go.new_game, self.game)),
            Item("Restart this match", restart),
            Item("Play by game number…", by_number),
            Item("Save a copy to share", self._share),
            Item("Demo", partial(app.go.demo, self.game), "demo", ruled=True),
        ]
        return [
            *self.round_items(),
            Item("Match", items=this_match, ruled=True),
            Item(RULES, partial(app.go.rules, self.game, match.form, match.options)),
            Item("Settings", app.go.settings, "settings"),
            Item("How to play", partial(app.go.help, self.game), "help"),
        ]

    def _share(self) -> None:
        app, sitting = self.app, self.sitting

        def save() -> None:
            self.live.note_copy()
            starting.share(app, sitting)

        if sitting.over or not sitting.people:
            starting.share(app, sitting)
            return
        warning = "A copy shows every hand, and the deals to come."
        told = "The table will say that one was saved." * (len(sitting.people) > 1)
        text = " ".join(filter(None, (warning, counting.cost_of_help(sitting), told)))
        app.open(Dialog(app, "Save a copy?", text, {"Save": save, "Cancel": None}))

    def round_items(self) -> list[Item]:
        live, board = self.live, self.board
        last = board.moment(self.scene.view) if live.state is State.DONE else None
        return [
            *([Item("The last round", partial(board.host.show, last))] if last else []),
            Item("Undo", live.undo if live.can_undo else None),
            Item("Hint", self.scene.hint, "hint"),
            Item("Review", self._review),
            *super().round_items(),
        ]
