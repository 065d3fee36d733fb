"""The screen on which a match is played: the felt, the board, the strip and the menus."""

from __future__ import annotations

import gc
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine import find_game
from handheld import start
from handheld.art.font import LINE, REGULAR
from handheld.art.icons import icon
from handheld.canvas import Action, Canvas, Target
from handheld.picture import table_top
from handheld.screens.records import Log, ScoreSheet
from handheld.sitting import Sitting
from handheld.tables.board import STRIP
from handheld.tables.moments import Moment, Result
from handheld.tables.play import Play
from handheld.theme import BODY, CONTROL, CREAM, GOLD, INK, PALE, WIDTH, Point
from handheld.widgets.menu import Item, Menu
from handheld.widgets.screen import Screen, SoftKey

if TYPE_CHECKING:
    from handheld.app import App

BULB = 22


class Table(Screen):
    closer = "x"

    def __init__(
        self,
        app: App,
        sitting: Sitting,
        fresh: bool,
        rushed: bool = False,
        after_demo: Action | None = None,
    ) -> None:
        super().__init__(app)
        app.sitting = sitting
        self.play = Play(app, sitting, fresh, rushed)
        self._after_demo = after_demo or app.go_home
        self._game = find_game(sitting.match.game)

    def title(self) -> str:
        return self.play.moment.title if self.play.moment else self._game.title

    def subtitle(self) -> str:
        if self.play.moment:
            return ""
        return f"#{self.play.match.seed}" if self.play.sitting.people else "demo"

    def closed(self) -> None:
        self.play.leave()
        # A play and its board hold each other, and Python would let many such matches pile up.
        self.app.chores.append(gc.collect)
        if self.app.sitting is self.play.sitting:
            self.app.sitting = None

    def tick(self) -> int | None:
        due = self.play.tick()
        if self.play.finished:
            self._after_demo()
        return due

    @property
    def moving(self) -> bool:
        return self.play.moving

    @property
    def rushing(self) -> bool:
        return self.play.rushing

    @property
    def thinking(self) -> bool:
        return self.play.thought is not None and self.play.thought.thread.is_alive()

    @property
    def at_rest(self) -> bool:
        play = self.play
        if not play.sitting.people:
            return play.reel.beat is None
        return play.moment is not None or (play.waiting and play.thought is None)

    def draw_motion(self, canvas: Canvas) -> None:
        self.play.reel.draw(canvas, self.app.now)

    def key(self, name: str) -> bool:
        if name == "action" and not (self.play.waiting or self.play.moment):
            self.play.hurry()
            return True
        return (name == "back" and self.play.board.back()) or super().key(name)

    def left_key(self) -> SoftKey:
        if moment := self.play.moment:
            return SoftKey(moment.action, self.play.go_on, focusable=moment.tap_anywhere)
        if not self.play.sitting.people:
            return SoftKey("Stop demo", self.close)
        if self.play.can_skip:
            return SoftKey("Skip to end", self.play.skip)
        return self.play.board.left_key()

    def menu(self) -> list[Item]:
        app, sitting = self.app, self.play.sitting
        game = self._game.name
        this_match = [
            Item("New match…", partial(start.set_up, app, game)),
            Item(
                "Restart this match",
                partial(start.restart, app, sitting) if sitting.people else None,
            ),
            Item(
                "Play by game number…",
                partial(start.by_number, app, sitting) if sitting.people else None,
            ),
            Item("Save a copy to share", partial(start.share, app, sitting)),
            Item("Demo", partial(start.demo, app, game), "demo", ruled=True),
        ]
        return [
            *self._round_items(),
            Item("Match", items=this_match, ruled=True),
            Item("Settings", partial(start.open_settings, app), "settings"),
            Item("How to play", partial(start.open_help, app, game), "help"),
        ]

    def _round_items(self) -> list[Item]:
        play = self.play
        last = play.board.moment(play.view) if isinstance(play.moment, Result) else None
        return [
            *([Item("The last round", partial(play.board.review, last))] if last else []),
            Item("Undo", play.undo if play.can_undo else None),
            Item("Hint", play.hint if play.waiting else None, "hint"),
            *play.board.menu_items(),
            Item("Score sheet", lambda: self.app.open(ScoreSheet(play)), "statistics"),
            Item("Log of the round", lambda: self.app.open(Log(play))),
        ]

    def _context_menu(self, pos: Point) -> None:
        self.app.open(Menu(self.app, self._round_items(), pos))

    def draw_body(self, canvas: Canvas) -> None:
        play = self.play
        canvas.inks = self.app.inks(self._game.name)
        canvas.blit(table_top(self.app), BODY.topleft)
        if play.moment:
            self._draw_moment(canvas, play.moment)
            return
        # The keys differ, so that a tap which began in an animation cannot end as anything else.
        key, tap = ("felt", self._hush) if play.waiting else ("hurry", play.hurry)
        canvas.add(Target(key, BODY, tap, hold=self._context_menu, repeats=True, focusable=False))
        play.board.draw(canvas)
        if (top := play.board.strip_top()) is not None:
            self._draw_strip(canvas, top)
        play.board.draw_above(canvas)

    def _hush(self) -> None:
        self.play.message = ""

    def _draw_moment(self, canvas: Canvas, moment: Moment) -> None:
        tap = self.play.go_on if moment.tap_anywhere else None
        canvas.add(
            Target(moment, BODY, tap, hold=self._context_menu, repeats=True, focusable=False)
        )
        moment.show(canvas)

    def _draw_strip(self, canvas: Canvas, top: int) -> None:
        play = self.play
        strip = Rect(0, top, WIDTH, STRIP)
        room = WIDTH - 6 - BULB * play.waiting
        text = self._strip_text(room)
        # A long answer grows upwards, over the line that boards keep free of controls.
        extra = (len(REGULAR.wrap(text, room)) - 1) * LINE if text else 0
        grown = Rect(0, top - extra, WIDTH, STRIP + extra)
        canvas.cover(grown)
        if play.message:
            canvas.fill(grown, CREAM)
        else:
            canvas.shade(grown, 90)
        ink = INK if play.message else GOLD if play.waiting else PALE
        canvas.paragraph(text, 3, grown.y + 2, room, ink, REGULAR, "centre")
        if play.waiting:
            bulb = Rect(WIDTH - BULB, strip.bottom - CONTROL, BULB, CONTROL)
            canvas.centred(icon("hint"), (bulb.centerx, strip.centery + (canvas.pressed == "Hint")))
            canvas.add(Target("Hint", bulb, play.hint))

    def _strip_text(self, room: int) -> str:
        play = self.play
        seat, dots = play.board.shown.to_move, "·" * play.thinking_dots
        if play.waiting:
            return f"Thinking of a hint {dots}" if dots else play.message or play.board.prompt()
        if play.telling and REGULAR.width(play.telling) <= room:
            return play.telling
        if seat is None or play.telling:
            return ""
        return f"{play.names[seat]} is thinking {dots}" if dots else f"{play.whose(seat)} turn"
