"""The course of a match, as a small chart: each side's score after each round."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect, draw

from engine import RoundEnd
from handheld.art.font import LINE, REGULAR
from handheld.art.theme import MUTED, PALE, ROSE, Colour
from handheld.tables.board import Board
from handheld.tables.plates import EDGE, panel
from handheld.ui.canvas import Canvas

LOWEST_CHART, TALLEST_CHART = 44, 140
COLOURS = (
    *((110, 190, 255), (255, 150, 110), (190, 240, 110), (235, 150, 255)),
    *((255, 226, 110), (255, 255, 255), (90, 230, 210)),
)


def colour_of(seat: int, board: Board[Any]) -> Colour:
    return COLOURS[seat % len(board.sides)]


def scores_by_round(board: Board[Any]) -> list[Sequence[int]]:
    """From before the first round."""
    ends = (event.scores for event in board.scene.view.events if isinstance(event, RoundEnd))
    return [(board.opening_score,) * len(board.names), *ends]


def draw_course(
    canvas: Canvas, board: Board[Any], room: Rect, left: float = 0, goal: int | None = None
) -> int:
    """All but the last `left` of two or more rounds, if there is room. Returns the y below it."""
    rounds = scores_by_round(board)
    if room.h < LOWEST_CHART or len(rounds[1:]) < 2:
        return room.y
    box = Rect(room.x, room.y, room.w, min(room.h, TALLEST_CHART))
    scores = [*(score for scores in rounds for score in scores), *([goal] if goal else [])]
    low, high = min(scores), max(*scores, min(scores) + 1)
    panel(canvas, box)
    margin = max(REGULAR.width(board.amount(score)) for score in (low, high)) + 8
    plot = Rect(box.x + margin, box.y + 7, box.w - margin - 8, box.h - 15)

    def level(score: float) -> int:
        return plot.bottom - round(plot.h * (score - low) / (high - low))

    marks = {goal: ROSE if board.lowest_wins else PALE} if goal else {}
    for score in (high, low):
        if all(abs(level(score) - level(other)) >= LINE for other in marks):
            marks[score] = MUTED
    for score, ink in marks.items():
        label = Rect(box.x + 2, level(score) - LINE // 2, margin - 5, LINE)
        canvas.text(board.amount(score), label, ink, align="right")
        for x in range(plot.left, plot.right, 4):
            canvas.fill(Rect(x, level(score), 2, 1), ink if score == goal else EDGE)
    reached = max(0.0, len(rounds) - 1 - left)
    room_for = 1 if board.scene.view.winners else board.scene.last_round or 5
    pitch = plot.w / max(len(rounds) - 1, room_for)
    whole, part = int(reached), reached % 1
    # The bottom seat's line goes on top.
    for seat, *_ in sorted(board.sides, key=lambda side: board.scene.bottom in side):
        line: list[float] = [scores[seat] for scores in rounds[: whole + 2]]
        line[whole + 1 :] = [line[whole] + (score - line[whole]) * part for score in line[-1:]]
        points = [
            (plot.x + round(min(at, reached) * pitch), level(score))
            for at, score in enumerate(line)
        ]
        draw.lines(canvas.surface, colour_of(seat, board), False, points, 2)
        draw.circle(canvas.surface, colour_of(seat, board), points[-1], 3)
    return box.bottom
