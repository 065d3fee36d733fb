"""Pentagon's points: how near each seat is to losing, and what a round has cost."""

from pygame import Rect

from engine.pentagon import PentagonView, RoundEnded
from handheld.art.cards import SMALL
from handheld.art.font import BOLD, LINE
from handheld.art.theme import BLACK, GOLD, PALE, ROSE, WHITE, mixed
from handheld.tables import plates
from handheld.tables.board import Board
from handheld.tables.course import colour_of, draw_course
from handheld.tables.moments import Moment, headline, remark
from handheld.ui.canvas import Canvas

AMBER, SCARLET = (255, 196, 64), (255, 64, 48)


def draw_meter(canvas: Canvas, bar: Rect, score: int, limit: int, at_stake: int = 0) -> None:
    """It fills, and reddens, on the way to the score that loses. What is at stake is dotted."""
    canvas.fill(bar, mixed(BLACK, PALE, 0.12))
    inside = bar.inflate(-2, -2)
    filled, feared = (inside.w * min(it, limit) // limit for it in (score, score + at_stake))
    colour = mixed(AMBER, SCARLET, min(1, score / limit))
    canvas.fill(Rect(inside.x, inside.y, filled, inside.h), colour)
    for x in range(filled + 1, feared, 2):
        canvas.fill(Rect(inside.x + x, inside.y, 1, inside.h), ROSE)
    canvas.fill(Rect(bar.right - 2, bar.y, 2, bar.h), SCARLET)


GAP = 3  # between cards, so that the points under them do not run together


class RoundScore(Moment):
    length = 900

    def __init__(self, board: Board[PentagonView], ended: RoundEnded, losing_score: int) -> None:
        super().__init__()
        self._board, self._ended, self._losing_score = board, ended, losing_score
        self.title = f"End of round {ended.round}"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, winner = self._board, self._ended.winner
        news = "Blocked: nobody can play" if winner is None else f"{board.names[winner]} went out"
        y = headline(canvas, news, y, right)
        for seat in range(len(board.names)):
            y = self._draw_seat(canvas, seat, y, right) + 2
        last = board.scene.last_round
        if board.learning:
            end = f"After round {last} it" if last else f"At {self._losing_score} the match"
            y = remark(canvas, f"{end} ends: lowest wins.", y, right)
        room = self.room_below(y, right)
        return draw_course(canvas, board, room, self.to_go, None if last else self._losing_score)

    def _draw_seat(self, canvas: Canvas, seat: int, y: int, right: int) -> int:
        board, ended, won = self._board, self._ended, seat == self._ended.winner
        points_of = board.shown.points_of
        cards = sorted(ended.hands[seat], key=points_of, reverse=True)
        costly = [card for card in cards if points_of(card)]
        rows = plates.flow([SMALL[0]] * len(cards), right - 16, GAP)
        tall = canvas.grow_small_cards()
        # Under a card is what it costs.
        heights = [tall + (LINE - 1 if row[0] < len(costly) else 2) for row in rows]
        box = Rect(4, y, right - 8, 29 + sum(heights))
        plates.panel(canvas, box, GOLD if won else plates.EDGE)
        canvas.blit(board.face(seat), (box.x + 2, y + 2))
        score, points = ended.scores[seat], ended.points[seat]
        now = self.counted(score - points, score)
        top = Rect(box.x + 35, y + 2, box.w - 40, LINE)
        canvas.fill(Rect(box.x + 25, top.centery - 2, 7, 4), colour_of(seat, board))
        canvas.text(str(now), top, ROSE if now >= self._losing_score else WHITE, BOLD, "right")
        top.w -= 26
        top.w -= canvas.text(f"+{points}", top, ROSE if points else PALE, align="right").w + 4
        plates.seat_name(canvas, board.names[seat], top, GOLD if won else WHITE)
        if not board.scene.last_round:
            draw_meter(canvas, Rect(box.x + 25, y + 17, box.w - 30, 7), now, self._losing_score)
        y += 28
        for row, height in zip(rows, heights, strict=True):
            for column, index in enumerate(row):
                cost, x = points_of(cards[index]), box.x + 4 + column * (SMALL[0] + GAP)
                card = canvas.card(cards[index], (x, y), small=True, dim=not cost)
                if cost:
                    under = Rect(x, card.bottom - 1, SMALL[0], LINE)
                    canvas.text(str(cost), under, ROSE, align="centre")
            y += height
        return box.bottom
