"""The table of a live match: its title, its soft keys, its menus and its ending."""

from collections.abc import Sequence
from functools import partial

from handheld.sittings import starting
from handheld.sittings.assistance import Assistance
from handheld.sittings.play_table import PlayTable
from handheld.sittings.referee import Referee
from handheld.sittings.set_tables import news_of, next_rung
from handheld.sittings.standing import cost_of_help, game_number, standing
from handheld.tables.cover import Gather
from handheld.tables.ending import Ending
from handheld.tables.moments import Moment
from handheld.ui.app import App
from handheld.ui.canvas import Action
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

RULES = "Rules at this table"
LONG_THINK, DOT_MS = 600, 300  # before a computer's dots run, and between them


class LiveTable(PlayTable):
    def __init__(
        self, app: App, referee: Referee, seats: Sequence[int] | None = None, at: int | None = None
    ) -> None:
        super().__init__(app, referee, seats, at)
        self.assistance = Assistance(self)
        self._dots = 0
        if self.seats and referee.terms.store:
            self.set_scene(to_end=partial(self.skip, to_the_end=True))

    def sit_down(self, fresh: bool) -> None:
        """A fresh match is stored at once. One that is only opened is not."""
        self.app.go_home()
        self.app.open(self)
        self.app.sitting = self.sitting
        if fresh:
            self.referee.keep()
        self.start(fresh)

    def closed(self) -> None:
        super().closed()
        self.assistance.warnings.forget()
        self.app.sitting = None

    def subtitle(self) -> str:
        return "" if self.moment else standing(self.sitting, self.scene.view.round)

    def footnote(self) -> str:
        number = game_number(self.sitting)
        return super().footnote() + ("" if number is None else f" Game number {number}.")

    # Turns

    def idle(self) -> int | None:
        return None if self.assistance.tick() else super().idle()

    def attend(self) -> int | None:
        return super().attend() or self._run_dots()

    def offer(self) -> None:
        super().offer()
        self.set_scene(hint=self.assistance.hint)

    def send(self, *moves: str) -> None:
        self.assistance.watch(moves)
        super().send(*moves)

    def resume(self) -> None:
        super().resume()
        self.background.stop()  # a hint
        self._dots = 0

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not self.background.busy

    def _run_dots(self) -> int | None:
        """They run at once for a hint, and for the computer once it has taken a while."""
        if not self.thinking:
            return None
        start = self.since + LONG_THINK * (not self.board.waiting)
        steps = max(-1, (self.app.now - start) // DOT_MS)
        if (dots := 0 if steps < 0 else steps % 3 + 1) != self._dots:
            self._dots = dots
            self.app.redraw()
        return start + (steps + 1) * DOT_MS

    def thinking_words(self) -> str:
        seat = self.cursor.to_move
        if seat is None or not (self._dots and self.thinking):
            return ""
        who = f"{self.board.names[seat]} is thinking"
        return f"{'Thinking of a hint' if self.board.waiting else who} {'·' * self._dots}"

    # The end of a round, and of the match

    def end_round(self, score: Moment) -> None:
        self.app.sound("round")
        if self.over:
            score.action = "Result"
            self.pause_for(score, self.end_match)
        else:
            super().end_round(score)

    def end_match(self) -> None:
        app, sitting = self.app, self.sitting
        notes = []
        if sitting.people and not sitting.recorded:
            notes.append("This match is not recorded.")
        elif sitting.people and sitting.helped and sitting.day is None:
            chosen = sitting.last_round and sitting.rung is None
            notes.append(
                "Chosen cards are not recorded." if chosen else "Counted as a helped match."
            )
        notes += news_of(app, sitting)
        bests = app.store.new_bests(sitting)
        ending = Ending(self.board, sitting.winners, bests, notes, self.go_on, app.go_home)
        if sitting.day is not None:
            ending.action = "And expert?"
        elif sitting.rung is not None:
            ending.action = "Next table" if next_rung(app, sitting) else "Ladder"
        app.sound("win" if ending.won else "lose")
        self.pause_for(ending, self.play_again)

    def play_again(self) -> None:
        starting.play_again(self.app, self.sitting)

    # Keys and menus

    def left_key(self) -> SoftKey:
        if self.ready:
            return self.waiting_key()
        if self.moment:
            label = self.moment.action if self.moment.tap_anywhere else ""
            return SoftKey(label, self.go_on, focusable=True)
        playing = self.seats and not self.cursor.round_over and self.skipping is None
        if playing and all(self.customs.sits_out(self.scene.view, it) for it in self.seats):
            return SoftKey("Skip to end", self.skip)
        label = "Undo" if self.referee.terms.undo else ""
        return self.board.left_key() or SoftKey(label, self.assistance.undo, repeats=True)

    def waiting_key(self) -> SoftKey:
        """While people at other tables have still to ask for the next round."""
        return SoftKey("Waiting…", None)

    def middle_key(self) -> SoftKey | None:
        at_end = self.moment is not None and self.cursor.round_over
        return SoftKey("Review", self.review) if at_end and self.review else None

    @property
    def review(self) -> Action | None:
        """Of the last finished round, once its end has been shown. It shows every hand."""
        shown = self.moment is not None if self.cursor.round_over else self.cursor.round > 1
        able = shown and not isinstance(self.moment, Gather) and self.seats
        if not (able and (self.has_everybody or self.over)):
            return None
        seat = None if self.shared else self.seats[0]
        number = self.cursor.round - (not self.cursor.round_over)
        whole = isinstance(self.moment, Ending)
        return partial(self.app.go.review, self.sitting, None if whole else number, seat)

    def menu(self) -> list[Item]:
        app, match = self.app, self.match
        return [
            *self.round_items(),
            Item("Match", items=self.match_items(), ruled=True),
            Item(RULES, partial(app.go.rules, self.game, match.form, match.options)),
            Item("Settings", app.go.settings, "settings"),
            Item("How to play", partial(app.go.help, self.game), "help"),
        ]

    def match_items(self) -> list[Item]:
        app, sitting = self.app, self.sitting
        return [
            Item("New match…", partial(app.go.new_game, self.game)),
            Item("Restart this match", partial(starting.restart, app, sitting)),
            Item("Play by game number…", partial(starting.by_number, app, sitting)),
            Item("Save a copy to share", self._share),
            Item("Demo", partial(app.go.demo, self.game), "demo", ruled=True),
        ]

    def round_items(self) -> list[Item]:
        board = self.board
        last = board.moment(self.scene.view) if isinstance(self.moment, Ending) else None
        return [
            *([Item("The last round", partial(board.host.show, last))] if last else []),
            Item("Undo", self.assistance.undo, letter="u"),
            Item("Hint", self.scene.hint, "hint", letter="h"),
            Item("Review", self.review),
            *super().round_items(),
        ]

    def _share(self) -> None:
        app, sitting = self.app, self.sitting

        def save() -> None:
            self.referee.note_help(copied=True)
            starting.share(app, sitting)

        if sitting.over or not sitting.people:
            starting.share(app, sitting)
            return
        warning = "A copy shows every hand, and the deals to come."
        told = "The table will say that one was saved." * (len(sitting.people) > 1)
        text = " ".join(filter(None, (warning, cost_of_help(sitting), told)))
        app.open(Dialog(app, "Save a copy?", text, {"Save": save, "Cancel": None}))
