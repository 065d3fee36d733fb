"""The screen that shows a scene: the felt, a board, the strip, and any moment over them."""

from __future__ import annotations

import gc
from collections.abc import Collection
from functools import partial
from typing import Any

from pygame import Rect

from engine import View
from handheld.art.font import BOLD, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, CONTROL, CREAM, GOLD, INK, PALE, WIDTH, Point
from handheld.model.settings import Settings
from handheld.model.sitting import OWNER, Seat
from handheld.tables.board import STRIP, Board
from handheld.tables.games import GAMES, inks_of, part_of
from handheld.tables.moments import Moment
from handheld.tables.motion import PACES, Reel, Script
from handheld.tables.records import Log, ScoreSheet
from handheld.tables.scene import Host, Scene
from handheld.tables.typed_amount import TypedAmount
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.dialog import Dialog, tell
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen
from handheld.ui.table_top import table_top

BULB = 22
SMOKE = (10, 30, 20)
MOMENT_FRAME = 33  # ms; each is drawn whole, so there are fewer than for flying cards


def board_class(game: str) -> type[Board[Any]]:
    board: type[Board[Any]] = part_of(game, "board").BOARD
    return board


def _person_in(seat: Seat) -> str | None:
    return OWNER if seat.is_person and seat.person is None else seat.person


def _held_by(app: App, game: str, seat: Seat) -> Collection[int]:
    people, id_ = app.store.people, _person_in(seat)
    return people[id_].held.get(game, ()) if id_ and id_ in people else ()


def _has_played(app: App, game: str, seat: Seat) -> bool:
    id_ = _person_in(seat)
    return bool(id_ and not app.settings.guest and app.store.statistics.forms(game, id_))


def _lay_felt(canvas: Canvas, app: App, game: str) -> None:
    canvas.inks = inks_of(game, app.settings)
    canvas.blit(table_top(app), BODY.topleft)


class MomentScreen(Screen):
    """A moment that the player has asked to see."""

    def __init__(self, app: App, board: Board[Any], moment: Moment) -> None:
        super().__init__(app)
        self._board, self.moment = board, moment

    def title(self) -> str:
        return self.moment.title

    def draw_body(self, canvas: Canvas) -> None:
        _lay_felt(canvas, self.app, self._board.shown.game)
        if self.moment.on_table:
            self._board.draw(canvas)
        self.moment.show(canvas)


class Table(Screen):
    """It knows no match. Whatever drives it sets the scene, and turns the reel as time passes."""

    closer = "x"

    def __init__(self, app: App, scene: Scene, settings: Settings | None = None) -> None:
        super().__init__(app)
        self.game = scene.view.game
        host = Host(
            settings or app.settings,
            app.sound,
            self.hurry,
            show=lambda moment: app.open(MomentScreen(app, self.board, moment)),
            open_menu=lambda items, pos: app.open(Menu(app, items, pos)),
            tell=partial(tell, app, icon="info"),
            ask=lambda title, text, answers: app.open(Dialog(app, title, text, answers)),
            held_by=partial(_held_by, app, scene.view.game),
            has_played=partial(_has_played, app, scene.view.game),
            keep_settings=app.store.save_settings,
        )
        self.board = board_class(self.game)(scene, host)
        self.reel = Reel()
        self.moment: Moment | None = None
        self._moment_since = 0
        self.telling = ""  # the event that is being animated

    @property
    def scene(self) -> Scene:
        return self.board.scene

    def set_scene(self, **changes: Any) -> None:
        self.board.take_scene(self.scene._replace(**changes))
        self.app.redraw()

    def rest(self, view: View) -> None:
        """Show that view at once, with nothing moving."""
        self.reel.stop()
        self.telling = ""
        self.set_scene(view=view)
        self.board.rest(view)

    def animate(self, view: View, seen: int) -> None:
        """Load the reel with the view's events, from the first that has not been seen."""

        def script() -> Script:
            for event in view.events[seen:]:
                self.telling = self.board.tell(event)
                yield from self.board.animate(event, view)
                yield from self.board.react(event)
            self.telling = ""

        self.set_scene(view=view)
        self.reel.load(script(), self.app.now)

    @property
    def paces(self) -> tuple[float, float]:
        return (0, 0) if self.rushing else PACES[self.app.settings.speed]

    def turn_reel(self) -> bool:
        """Move on to the beat that is due. Returns whether the reel is still running."""
        begun = self.reel.advance(self.app.now, self.paces)
        sounds = [beat.sound for beat in begun if beat.sound]
        if sounds and self.paces[1]:
            self.app.sound(sounds[-1])
        if begun or self.reel.beat is None:
            self.app.redraw()
        return self.reel.beat is not None

    def put_up(self, moment: Moment | None) -> None:
        self.moment, self._moment_since = moment, self.app.now
        if moment and moment.length * self.paces[0]:
            moment.progress = 0

    def turn_moment(self) -> int | None:
        """Play the moment on. Returns when its next frame is due, if it has one."""
        moment, now = self.moment, self.app.now
        if moment is None or moment.progress >= 1:
            return None
        moment.progress = min(1, (now - self._moment_since) / max(1, moment.length * self.paces[0]))
        self.app.redraw()
        return now + MOMENT_FRAME

    def hurry(self) -> None:
        self.reel.hurry(self.app.now)
        if self.moment:
            self.moment.progress = 1

    def go_on(self) -> None:
        """The tap that a moment waits for."""
        self.moment = None

    def hush(self) -> None:
        """A tap on the felt puts away what the strip was saying."""
        self.set_scene(message="")

    def thinking_words(self) -> str:
        """What the strip says while the table waits for the computer."""
        return ""

    def round_items(self) -> list[Item]:
        """For the menu, and for a hold on the felt."""
        app, board, footnote = self.app, self.board, self.footnote()
        return [
            *board.menu_items(),
            Item("Score sheet", lambda: app.open(ScoreSheet(app, board, footnote)), "statistics"),
            Item("Log of the round", lambda: app.open(Log(app, board))),
        ]

    def footnote(self) -> str:
        return f"{self.scene.form.name}."

    def title(self) -> str:
        return self.moment.title if self.moment else GAMES[self.game].title

    def closed(self) -> None:
        # A table and its board hold each other, and Python would let many such pile up.
        self.app.chores.append(gc.collect)

    @property
    def moving(self) -> bool:
        return self.reel.beat is not None and bool(self.reel.beat.flights)

    def draw_motion(self, canvas: Canvas) -> None:
        canvas.surface.set_clip(BODY)
        self.reel.draw(canvas, self.app.now)
        canvas.surface.set_clip(None)

    def key(self, name: str) -> bool:
        return (name == "back" and self.board.back()) or super().key(name)

    def typed(self, text: str) -> None:
        """A digit begins an amount, and a letter stands for an item of the menu."""
        amounts = self.board.amounts() if self.board.waiting else None
        if amounts and amounts.legal and text.isdecimal():
            self.app.open(TypedAmount(self.app, self.board, amounts))
            self.app.top.typed(text)
        for item in self.round_items():
            if item.action and item.letter == text.lower():
                item.action()

    def draw_body(self, canvas: Canvas) -> None:
        _lay_felt(canvas, self.app, self.game)
        felt = self._felt()
        felt.hold, felt.focusable = self._open_round_menu, False
        canvas.add(felt)
        if self.moment is None or self.moment.on_table:
            self.board.draw(canvas)
        if self.moment:
            self.moment.show(canvas)
            return
        if (top := self.board.strip_top()) is not None:
            self.draw_strip(canvas, top)
        self.board.draw_above(canvas)
        self.board.draw_speech(canvas)

    def _felt(self) -> Target:
        """The keys differ, so that a tap which began in an animation cannot end as another."""
        if self.moment and self.moment.progress >= 1:
            go_on = self.go_on if self.moment.tap_anywhere else None
            return Target(self.moment, BODY, go_on, label=self.moment.action)
        if self.board.waiting:
            return Target("felt", BODY, self.hush, label="Table", hurries=True)
        return Target("hurry", BODY, self.hurry, label="Hurry", hurries=True, shortcut="action")

    def _open_round_menu(self, pos: Point) -> None:
        self.app.open(Menu(self.app, self.round_items(), pos))

    def draw_strip(self, canvas: Canvas, top: int) -> None:
        board, hint = self.board, self.scene.hint
        strip = Rect(0, top, WIDTH, STRIP)
        room = WIDTH - 6 - BULB * bool(hint)
        answer = self._answer()
        words = answer or self.news(room)
        bold = canvas.large and BOLD.width(words) <= room
        lines, font = canvas.wrap(words, room, BOLD if bold else REGULAR, STRIP)
        # A long answer grows upwards, over the line that boards keep free of controls.
        extra = max(0, len(lines) - 1) * font.line
        grown = Rect(0, top - extra, WIDTH, STRIP + extra)
        canvas.cover(grown)
        if answer or extra:  # what lies under it must not show through
            canvas.fill(grown, CREAM if answer else SMOKE)
        else:
            canvas.shade(grown, 90)
        ink = INK if answer else GOLD if board.waiting else PALE
        y = grown.y + (STRIP - font.line + 1) // 2
        canvas.paragraph(words, 3, y, room, ink, font, "centre", STRIP)
        if hint:
            bulb = Rect(WIDTH - BULB, strip.bottom - CONTROL, BULB, CONTROL)
            canvas.centred(icon("hint"), (bulb.centerx, strip.centery + (canvas.pressed == "Hint")))
            canvas.add(Target("Hint", bulb, hint, label="Hint"))

    def _answer(self) -> str:
        if self.board.waiting and self.app.guard.holding:
            return "Your turn: pause, then choose"
        return self.board.refusal or self.board.words(self.scene.message)

    def news(self, room: int) -> str:
        """What the strip says when it has nothing to answer."""
        board, seat = self.board, self.board.shown.to_move
        if words := self.thinking_words():
            return words
        if board.waiting:
            return board.prompt()
        if self.telling:
            return self.telling if REGULAR.width(self.telling) <= room else ""
        return "" if seat is None else f"{board.whose(seat)} turn"
