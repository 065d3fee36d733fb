"""The times when the table is put away and the screen waits for a tap. None shows a hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from engine.options import listed
from handheld.art.font import BOLD, LARGE, LINE, REGULAR
from handheld.art.icons import icon
from handheld.canvas import Action, Canvas
from handheld.picture import table_top
from handheld.sitting import YOU
from handheld.tables.plates import EDGE, panel
from handheld.theme import BODY, GOLD, PALE, WHITE
from handheld.widgets.controls import button, row_of
from handheld.widgets.screen import Screen
from handheld.widgets.scroller import Scroller

if TYPE_CHECKING:
    from handheld.app import App
    from handheld.tables.play import Play


class Moment:
    title = ""
    action = "Continue"  # on the soft key
    tap_anywhere = True
    guard = 600  # for this long after it appears it takes no tap, so no double tap goes through

    def __init__(self) -> None:
        self.scroller = Scroller()
        self.since = 0
        self.then: Action = lambda: None

    def show(self, canvas: Canvas) -> None:
        canvas.shade(BODY, 190)
        y = self.scroller.begin(canvas)
        self.scroller.end(canvas, self.draw(canvas, y, self.scroller.right))

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        """Draw from `y` down, up to `right`. Returns the y below it."""
        raise NotImplementedError


def headline(canvas: Canvas, text: str, y: int, right: int) -> int:
    font = LARGE if LARGE.width(text) <= right - 12 and text.isascii() else BOLD
    return canvas.paragraph(text, 6, y + 5, right - 12, GOLD, font, "centre") + 3


def remark(canvas: Canvas, text: str, y: int, right: int) -> int:
    return canvas.paragraph(text, 6, y, right - 12, PALE, REGULAR, "centre") + 3


class Review(Screen):
    """A moment, looked at again from the menu."""

    def __init__(self, app: App, moment: Moment, game: str) -> None:
        super().__init__(app)
        self._moment, self._game = moment, game

    def title(self) -> str:
        return self._moment.title

    def draw_body(self, canvas: Canvas) -> None:
        canvas.inks = self.app.inks(self._game)
        canvas.blit(table_top(self.app), BODY.topleft)
        self._moment.show(canvas)


class Cover(Moment):
    """Between two people's turns."""

    title = "Next player"
    action = "Show cards"
    tap_anywhere = False

    def __init__(self, play: Play, seat: int, then: Action) -> None:
        super().__init__()
        self._play, self.seat, self.then = play, seat, then

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        canvas.centred(icon("hand_over"), (BODY.centerx, y + 52))
        y = remark(canvas, "Pass the device to", y + 92, right)
        y = headline(canvas, self._play.names[self.seat], y, right)
        remark(canvas, "Everybody else: look away now.", y + 6, right)
        box = Rect(50, BODY.top + 180, 140, 32)
        button(canvas, box, "Show my cards", self._play.go_on, first=True)
        return box.bottom


class Result(Moment):
    """The end of the match."""

    title = "Match over"
    action = "Play again"
    tap_anywhere = False

    def __init__(self, play: Play, won: bool) -> None:
        super().__init__()
        self._play, self._won = play, won
        self.then = self._again

    def _again(self) -> None:
        from handheld import start

        if self._play.sitting.people:
            start.play_again(self._play.app, self._play.sitting)
        else:
            self._play.finished = True

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        play, board = self._play, self._play.board
        winners, scores = play.match.winners, play.match.scores
        sides = sorted(
            board.sides,
            key=lambda side: (
                side[0] not in winners,
                scores[side[0]] * (1 if board.lowest_wins else -1),
            ),
        )
        if self._won:
            canvas.centred(icon("trophy"), (right // 2, y + 28))
        y = headline(
            canvas,
            verdict([play.names[seat] for seat in winners]),
            y + (48 if self._won else 16),
            right,
        )
        for side in sides:
            names = listed((play.names[seat] for seat in side), "and")
            lines = REGULAR.wrap(names, right - 104)
            row = Rect(20, y, right - 40, len(lines) * LINE + 5)
            ink = GOLD if side[0] in winners else WHITE
            panel(canvas, row, GOLD if side[0] in winners else EDGE)
            canvas.paragraph(names, row.x + 6, y + 2, right - 104, ink)
            canvas.text(board.amount(scores[side[0]]), row.inflate(-12, -1), ink, BOLD, "right")
            y = row.bottom + 1
        if play.sitting.people and (play.sitting.guest or play.sitting.helped):
            counts = (
                "A guest's match is not recorded."
                if play.sitting.guest
                else "Counted as a helped match."
            )
            y = remark(canvas, counts, y + 2, right) - 5
        again, today = row_of(Rect(20, y + 7, 198, 24), 2, 8)
        button(canvas, again, self.action, play.go_on, first=True)
        button(canvas, today, "Today", play.app.go_home)
        return again.bottom + 4


def verdict(winners: list[str]) -> str:
    alone = len(winners) == 1 and winners != [YOU]
    return f"{listed(winners, 'and')} {'wins' if alone else 'win'}!"
