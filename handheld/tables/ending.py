"""The end of the match: who won, how it went, and a shower of confetti for a person who did."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

from pygame import Rect

from engine.sentences import listed
from handheld.art.font import BOLD, LARGE, LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, GOLD, INK, ORANGE, PALE, WHITE
from handheld.model.sitting import YOU
from handheld.tables.board import Board
from handheld.tables.course import COLOURS, colour_of, draw_course, scores_by_round
from handheld.tables.moments import Moment, remark
from handheld.tables.plates import EDGE, label_for, panel
from handheld.ui.canvas import Action, Canvas
from handheld.ui.controls import button, row_of

BANNER = 54
BUTTONS = Rect(20, BODY.bottom - 29, 200, 24)
CONFETTI = 90
NEW_BEST = "New best"


class Ending(Moment):
    title = "Match over"
    action = "Play again"
    tap_anywhere = False

    def __init__(
        self,
        board: Board[Any],
        winners: Sequence[int],
        bests: Sequence[int],
        notes: Sequence[str],
        again: Action,
        leave: Action,
    ) -> None:
        """`bests` are the seats whose people have never scored so well."""
        super().__init__()
        self._board, self._winners, self._bests, self._notes = board, winners, bests, notes
        self._again = again
        self.other: tuple[str, Action | None] = "Today", leave  # the second button
        self._rounds = len(scores_by_round(board)) - 1
        people = board.scene.people
        self.won = not people or any(seat in winners for seat in people)
        self.length = 3200 if self.won else 1400

    def show(self, canvas: Canvas) -> None:
        canvas.shade(BODY, 190)
        page = Rect(0, BODY.top, BODY.w, BUTTONS.top - BODY.top - 3)
        y, right = self.scroller.begin(canvas, page), self.scroller.right
        y = self._draw_standings(canvas, self._draw_banner(canvas, y + 4, right), right)
        for note in self._notes:
            y = remark(canvas, note, y + 1, right) - 3
        room = self.room_below(y + 2, right)
        left = self._rounds * self.to_go
        self.scroller.end(canvas, draw_course(canvas, self._board, room, left))
        again, other = row_of(BUTTONS, 2, 8)
        button(canvas, again, self.action, self._again, first=True)
        button(canvas, other, *self.other)
        if self.won and self.progress < 1:
            _draw_confetti(canvas, self.progress)

    def _draw_banner(self, canvas: Canvas, y: int, right: int) -> int:
        board, seats = self._board, self._board.scene.seats
        box = Rect(4, y, right - 8, BANNER)
        panel(canvas, box, GOLD)
        first = next((it for it in self._winners if seats[it].is_person), self._winners[0])
        portrait = board.face(first, "large", "pleased")
        canvas.blit(portrait, (box.x + 3, box.y + 3))
        words = Rect(box.x + 46, y, box.w - 50, BANNER)
        if self.won:
            trophy = icon("trophy")
            words.w -= trophy.get_width()
            canvas.centred(trophy, (words.right + trophy.get_width() // 2, box.centery))
        news = verdict([board.names[seat] for seat in self._winners])
        if len(BOLD.wrap(news, words.w)) > 2:
            news = "A shared win!" if len(self._winners) > len(board.sides[0]) else "Match won!"
        font = LARGE if LARGE.width(news) <= words.w else BOLD
        room = BANNER - LINE - 4
        top = box.centery - (canvas.height_of(news, words.w, font, room) + LINE) // 2
        top = canvas.paragraph(news, words.x, top, words.w, GOLD, font, "centre", room)
        length = f"after {self._rounds} round{'s' * (self._rounds != 1)}"
        canvas.text(length, Rect(words.x, top, words.w, LINE), PALE, align="centre")
        return box.bottom + 2

    def _draw_standings(self, canvas: Canvas, y: int, right: int) -> int:
        board, winners = self._board, self._winners
        scores, sign = board.shown.scores, 1 if board.lowest_wins else -1
        sides = sorted(board.sides, key=lambda it: (it[0] not in winners, sign * scores[it[0]]))
        height = LINE + (5 if len(sides) < 5 else 1)
        box = Rect(4, y, right - 8, len(sides) * height + 4)
        panel(canvas, box, EDGE)
        for index, side in enumerate(sides):
            row = Rect(box.x + 16, y + 2 + index * height, box.w - 21, height)
            ink, score = GOLD if side[0] in winners else WHITE, scores[side[0]]
            canvas.fill(Rect(box.x + 5, row.centery - 2, 7, 4), colour_of(side[0], board))
            now = self.counted(board.opening_score, score, 1 if score % 10 else 10)
            canvas.label(board.amount(now), row, ink, BOLD, "right")
            row.w -= canvas.font(BOLD).width(board.amount(score)) + 8
            if self.progress > 0.5 and any(seat in self._bests for seat in side):
                tag = Rect(0, row.centery - 7, BOLD.width(NEW_BEST) + 8, LINE + 1)
                tag.right, row.w = row.right, row.w - tag.w - 3
                canvas.box(tag, GOLD, ORANGE, 4)
                canvas.text(NEW_BEST, tag, INK, BOLD, "centre")
            names = [board.names[seat] for seat in side]
            if REGULAR.width(listed(names, "and")) > row.w:
                room = (row.w - REGULAR.width(listed([""] * len(side), "and"))) // len(side)
                names = [label_for(name, room, REGULAR) for name in names]
            canvas.label(listed(names, "and"), row, ink)
        return box.bottom


def verdict(winners: list[str]) -> str:
    alone = len(winners) == 1 and winners != [YOU]
    return f"{listed(winners, 'and')} {'wins' if alone else 'win'}!"


def _draw_confetti(canvas: Canvas, progress: float) -> None:
    """Each scrap starts in its own time, sways, turns, and has left the screen by the end."""
    dice = Random(1)
    for _ in range(CONFETTI):
        x, start, phase = dice.randrange(BODY.w), dice.random() * 0.45, dice.random() * math.tau
        fallen = (progress - start) / dice.uniform(0.35, 0.55)
        turn = phase + 14 * fallen
        scrap = Rect(0, 0, 1 + round(4 * abs(math.cos(turn))), 4)
        scrap.center = (
            x + round(9 * math.sin(turn / 2)),
            BODY.top - 4 + round(fallen * BODY.h * 1.1),
        )
        canvas.fill(scrap.clip(BODY), dice.choice(COLOURS))
