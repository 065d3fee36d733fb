"""What everybody looks at together in Pinochle: the widow, the melds, a trick and the score."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Rect

from engine.cards import SUIT_NAMES
from engine.pinochle import (
    Forfeit,
    Outcome,
    PinochleView,
    RoundEnded,
    SideScore,
    TrickWon,
    WidowTaken,
)
from handheld.art.cards import CARD, SMALL
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.canvas import Canvas
from handheld.tables import plates
from handheld.tables.moments import Moment, headline, remark
from handheld.tables.pinochle.sums import out_of_reach
from handheld.theme import GOLD, PALE, ROSE, WHITE

if TYPE_CHECKING:
    from handheld.tables.pinochle.board import PinochleBoard

_HEADLINES = {
    Outcome.MADE: "The bid is made",
    Outcome.SET: "The bid is lost",
    Outcome.CONCEDED: "The bid is conceded",
    Outcome.NO_MARRIAGE: "No marriage",
    Outcome.MISDEAL: "Misdeal",
    Outcome.PASSED_OUT: "All passed",
    Outcome.PLAYED: "All tricks are played",
}


class Widow(Moment):
    title = "The widow"

    def __init__(self, board: PinochleBoard, taken: WidowTaken) -> None:
        super().__init__()
        self._board, self._taken = board, taken

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        y = headline(canvas, f"{self._board.names[self._taken.seat]} won the widow", y + 40, right)
        for index, card in enumerate(self._taken.cards):
            canvas.card(card, (right // 2 - 62 + 44 * index, y + 14))
        joins = (
            "These three join the declarer's hand. After naming trump, the declarer buries three."
        )
        return remark(canvas, joins, y + CARD[1] + 30, right)


class Melds(Moment):
    title = "The melds"

    def __init__(self, board: PinochleBoard, view: PinochleView) -> None:
        super().__init__()
        self._board, self._view = board, view

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, view = self._board, self._view
        if view.declarer is not None and view.trump is not None:
            bid = f"{board.names[view.declarer]} bid {board.amount(view.bid or 0)}"
            y = remark(canvas, f"{bid}, with {SUIT_NAMES[view.trump]} as trump.", y + 2, right) - 2
        for step in range(view.players):
            y = self._draw_seat(canvas, ((view.declarer or 0) + step) % view.players, y + 1, right)
        if view.needed is not None and not view.last_trick:
            y = remark(canvas, self._task(view.needed), y + 2, right)
        return y

    def _task(self, needed: int) -> str:
        amount, rules = self._board.amount, self._view.rules
        task = f"{amount(needed)} in tricks" if needed else "only one trick"
        words = [f"To make the bid: {task}."]
        if out_of_reach(self._view):
            words.append(f"It cannot be done: they hold only {amount(rules.trick_points)}.")
        if rules.minimum:
            words.append(f"A side's meld under {amount(rules.minimum)} counts as none.")
        return " ".join(words)

    def _draw_seat(self, canvas: Canvas, seat: int, y: int, right: int) -> int:
        board, melds = self._board, self._view.melds[seat]
        left, room = 52, right - 58
        labels = [f"{meld.name} {board.amount(meld.points)}" for meld in melds]
        widths = [
            min(room, max(REGULAR.width(label), plates.small_width(len(meld.cards))))
            for meld, label in zip(melds, labels, strict=True)
        ]
        rows, pitch = plates.flow(widths, room, 7), SMALL[1] + LINE + 1
        box = Rect(2, y, right - 4, max(2 * LINE, len(rows) * pitch) + 3)
        plates.panel(canvas, box, GOLD if seat == self._view.declarer else plates.EDGE)
        name = Rect(box.x + 4, y + 2, left - 8, LINE)
        canvas.text(plates.label_for(board.names[seat], name.w), name, WHITE, BOLD)
        canvas.text(board.amount(self._view.meld_points[seat]), name.move(0, LINE), GOLD, BOLD)
        if not melds:
            canvas.text("No meld", Rect(left, y, room, box.h), PALE)
        for line, row in enumerate(rows):
            x, top = left, y + 3 + line * pitch
            for index in row:
                plates.small_cards(canvas, melds[index].cards, (x, top), widths[index])
                canvas.text(labels[index], Rect(x, top + SMALL[1], widths[index], LINE), PALE)
                x += widths[index] + 7
        return box.bottom


class LastTrick(Moment):
    title = "Last trick"

    def __init__(self, board: PinochleBoard, view: PinochleView) -> None:
        super().__init__()
        self._board, self._view = board, view

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        won = next(it for it in reversed(self._view.events.this_round) if isinstance(it, TrickWon))
        y = remark(canvas, "In the order played:", y + 20, right) + 6
        across = 3 if len(won.trick) == 6 else min(4, len(won.trick))
        for index, (seat, card) in enumerate(won.trick):
            cell = Rect(
                right // 2 + 58 * (index % across) - 29 * across,
                y + 74 * (index // across),
                58,
                LINE,
            )
            rect = canvas.card(card, (cell.centerx - CARD[0] // 2, cell.y))
            if seat == won.seat:
                canvas.outline(rect.inflate(4, 4), GOLD, 4, 2)
            name = plates.label_for(self._board.names[seat], cell.w - 2)
            canvas.text(
                name, cell.move(0, CARD[1] + 3), GOLD if seat == won.seat else WHITE, BOLD, "centre"
            )
        return remark(canvas, self._board.tell(won), y + 74 * (len(won.trick) // across) + 4, right)


class RoundScore(Moment):
    def __init__(self, board: PinochleBoard, ended: RoundEnded) -> None:
        super().__init__()
        self._board, self._ended = board, ended
        self.title = f"End of round {ended.round}"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, ended = self._board, self._ended
        y = remark(
            canvas, board.tell(ended), headline(canvas, _HEADLINES[ended.outcome], y, right), right
        )
        first = board.play.bottom % len(ended.sides)
        sides = ended.sides[first:] + ended.sides[:first]
        figures: dict[str, Callable[[SideScore], int]] = {
            "Meld": lambda side: side.meld,
            "Cards taken": lambda side: side.card_points,
            "Last trick": lambda side: side.last_trick,
            "Buried": lambda side: side.buried,
            "Total": lambda side: side.total,
        }
        rows = {
            label: [board.amount(figure(side)) for side in sides]
            for label, figure in figures.items()
            if label in ("Meld", "Total") or any(map(figure, sides))
        }
        rows["This round"] = [board.gain(side.change) for side in sides]
        rows["Score"] = [board.amount(side.score) for side in sides]
        heads = [
            board.side_name(side.seats).split("+")
            if len(side.seats) > 1
            else [board.names[side.seats[0]]]
            for side in sides
        ]
        depth, pitch = max(map(len, heads)) * LINE + 4, LINE + 2
        box = Rect(2, y + 2, right - 4, depth + len(rows) * pitch + 5)
        plates.panel(canvas, box)
        width = (box.w - 68) // len(sides)
        columns = [
            Rect(box.right - 4 - width * (len(sides) - n), box.y + 3, width, LINE)
            for n in range(len(sides))
        ]
        for column, names in zip(columns, heads, strict=True):
            for line, name in enumerate(names):
                canvas.text(
                    plates.label_for(name, width - 3),
                    column.move(0, line * LINE),
                    GOLD,
                    BOLD,
                    "right",
                )
        for line, (label, cells) in enumerate(rows.items()):
            down = depth + line * pitch
            font = BOLD if label == "Score" and len(sides) < 4 else REGULAR
            if label in ("Meld", "Total", "Score"):
                canvas.fill(Rect(box.x + 4, box.y + 1 + down, box.w - 8, 1), plates.EDGE)
            canvas.text(label, Rect(box.x + 4, box.y + 3 + down, 62, LINE), PALE)
            for column, cell in zip(columns, cells, strict=True):
                canvas.text(
                    cell, column.move(0, down), ROSE if "−" in cell else WHITE, font, "right"
                )
        return remark(canvas, "\n".join(self._notes()), box.bottom + 4, right)

    def _notes(self) -> list[str]:
        board, rules, notes = self._board, self._board.shown.rules, []
        least = board.amount(rules.minimum)
        for side in self._ended.sides:
            name = board.side_name(side.seats)
            if side.forfeit is Forfeit.NO_TRICK:
                notes.append(f"{name}: no trick, so nothing counts.")
            elif side.forfeit:
                notes.append(f"{name}: under {least} in tricks, so nothing counts.")
            elif side.meld_shown != side.meld:
                notes.append(f"{name}: meld under {least} does not count.")
        target = -(-rules.target // 10) * 10 if rules.card_points == "tens" else rules.target
        return [*notes, f"The match is to {board.amount(target)}."]
