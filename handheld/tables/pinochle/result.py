"""The end of a round of Pinochle: how the score came about."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.pinochle import Forfeit, Outcome, PinochleView, RoundEnded, SideScore
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import PALE, ROSE, WHITE
from handheld.tables import plates
from handheld.tables.course import colour_of, draw_course
from handheld.tables.moments import Moment, headline, remark
from handheld.tables.pinochle.layout import PinochleLayout
from handheld.tables.pinochle.reference import AllHands, Auction, LastTrick, Page
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button, row_of

_HEADLINES = {
    Outcome.MADE: "The bid is made",
    Outcome.SET: "The bid is lost",
    Outcome.CONCEDED: "The bid is conceded",
    Outcome.NO_MARRIAGE: "No marriage",
    Outcome.MISDEAL: "Misdeal",
    Outcome.PASSED_OUT: "All passed",
    Outcome.PLAYED: "All tricks are played",
}


class RoundScore(Moment):
    length = 900

    def __init__(self, board: PinochleLayout, view: PinochleView, ended: RoundEnded) -> None:
        super().__init__()
        self._board, self._view, self._ended = board, view, ended
        self.title = f"End of round {ended.round}"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, ended = self._board, self._ended
        moon = sum(side.moon for side in ended.sides)
        words = f"The moon is {'made' if moon > 0 else 'missed'}" if moon else ""
        y = headline(canvas, words or _HEADLINES[ended.outcome], y - 2, right)
        y = remark(canvas, board.tell(ended), y - 2, right) - 2
        first = board.scene.bottom % len(ended.sides)
        sides = ended.sides[first:] + ended.sides[:first]
        figures: dict[str, Callable[[SideScore], int]] = {
            "Meld": lambda side: side.meld,
            "Cards taken": lambda side: side.card_points,
            "Last trick": lambda side: side.last_trick,
            "Buried": lambda side: side.buried,
            "Total": lambda side: side.total,
            "The moon": lambda side: side.moon,
            "Failed bid": lambda side: side.awarded,
        }
        rows = {
            label: [board.amount(figure(side)) for side in sides]
            for label, figure in figures.items()
            if label in ("Meld", "Total") or any(map(figure, sides))
        }
        rows["This round"] = [board.gain(side.change) for side in sides]
        rows["Score"] = [board.amount(self._score(side)) for side in sides]
        heads = [
            board.side_name(side.seats).split("+")
            if len(side.seats) > 1
            else [board.names[side.seats[0]]]
            for side in sides
        ]
        roomy = canvas.large and len(sides) < 4
        write, pitch, left = (canvas.label, LINE + 4, 90) if roomy else (canvas.text, LINE + 1, 68)
        depth = max(map(len, heads)) * LINE + 4
        box = Rect(2, y + 2, right - 4, depth + len(rows) * pitch + 5)
        plates.panel(canvas, box)
        width = (box.w - left) // len(sides)
        columns = [
            Rect(box.right - 4 - width * (len(sides) - n), box.y + 3, width, pitch - 1)
            for n in range(len(sides))
        ]
        for column, names, side in zip(columns, heads, sides, strict=True):
            ink = colour_of(side.seats[0], board)
            for line, name in enumerate(names):
                head = Rect(column.x + 3, column.y + line * LINE, width - 3, LINE)
                plates.seat_name(canvas, name, head, ink, "right")
        for line, (label, cells) in enumerate(rows.items()):
            down = depth + line * pitch
            font = BOLD if label == "Score" and len(sides) < 4 else REGULAR
            if label in ("Meld", "Total", "Score"):
                canvas.fill(Rect(box.x + 4, box.y + 1 + down, box.w - 8, 1), plates.EDGE)
            write(label, Rect(box.x + 4, box.y + 3 + down, left - 6, pitch - 1), PALE)
            for column, cell in zip(columns, cells, strict=True):
                write(cell, column.move(0, down), ROSE if "−" in cell else WHITE, font, "right")
        y = remark(canvas, "\n".join(self._notes()), box.bottom + 3, right)
        y = self._draw_looks(canvas, y, right)
        goal = None if self._view.rules.rounds else self._target
        return draw_course(canvas, board, self.room_below(y + 1, right), self.to_go, goal)

    def _score(self, side: SideScore) -> int:
        return self.counted(side.score - side.change, side.score, 1 if side.change % 10 else 10)

    @property
    def _target(self) -> int:
        """Where all is in tens, a target between two is as good as the higher."""
        rules = self._view.rules
        return -(-rules.target // 10) * 10 if rules.card_points == "tens" else rules.target

    def _draw_looks(self, canvas: Canvas, y: int, right: int) -> int:
        board, view = self._board, self._view
        offered = (
            ("All hands", AllHands, board.scene.all_views),
            ("Auction", Auction, any(view.calls)),
            ("Last trick", LastTrick, view.last_trick),
        )
        pages = {label: page for label, page, ready in offered if ready}
        row = Rect(right // 2 - 38 * len(pages), y, 76 * len(pages), 22)
        for box, (label, page) in zip(row_of(row, len(pages) or 1), pages.items(), strict=False):
            button(canvas, box, label, partial(self._show_page, page))
        return row.bottom + 2

    def _show_page(self, page: type[Page]) -> None:
        self._board.host.show(page(self._board, self._view))

    def _notes(self) -> list[str]:
        board, rules, notes = self._board, self._board.shown.rules, []
        least, meld = board.amount(rules.trick_minimum), board.amount(rules.meld_minimum)
        for side in self._ended.sides:
            name = board.side_name(side.seats)
            if side.forfeit is Forfeit.NO_TRICK:
                notes.append(f"{name}: no trick, so nothing counts.")
            elif side.forfeit:
                notes.append(f"{name}: under {least} in tricks, so nothing counts.")
            elif side.meld_shown != side.meld:
                notes.append(f"{name}: meld under {meld} does not count.")
        if rules.rounds:
            return [*notes, f"Rounds played: {self._view.rounds_scored} of {rules.rounds}."]
        on_a_bid = ", on your own bid" * rules.bid_to_win
        return [*notes, f"The match is to {board.amount(self._target)}{on_a_bid}."]
