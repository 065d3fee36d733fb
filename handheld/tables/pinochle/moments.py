"""What everybody looks at together in Pinochle: the widow, the melds and a claim."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect

from engine.cards import SUIT_NAMES, Card
from engine.pinochle import PinochleView, WidowTaken
from engine.pinochle.events import NUMBERS
from handheld.art.cards import CARD
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import GOLD, MUTED, PALE, ROSE, WHITE
from handheld.tables import plates
from handheld.tables.hand import LARGE_PITCH, ROW_PITCH
from handheld.tables.moments import Moment, headline, remark
from handheld.tables.pinochle.layout import PinochleLayout
from handheld.tables.pinochle.reference import Page
from handheld.tables.pinochle.sums import meld_falls_short, out_of_reach, points_left
from handheld.tables.suit_rows import PER_ROW
from handheld.ui.canvas import Canvas


class Widow(Moment):
    def __init__(self, board: PinochleLayout, taken: WidowTaken) -> None:
        super().__init__()
        self._board, self._taken = board, taken
        self.title = f"The {board.widow_name}"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, cards = self._board, self._taken.cards
        won = f"{board.names[self._taken.seat]} won the {board.widow_name}"
        y = headline(canvas, won, y + 40, right)
        for index, card in enumerate(cards):
            canvas.card(card, (right // 2 + 4 - 22 * len(cards) + 44 * index, y + 14))
        after = "the exchange" if board.shown.rules.pass_cards else "naming trump"
        count = NUMBERS[len(cards)]
        joins = f"They join the declarer's hand. After {after}, the declarer buries {count}."
        return remark(canvas, joins, y + CARD[1] + 30, right)


class Melds(Page):
    title = "The melds"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, view = self._board, self._view
        if view.declarer is not None and view.trump is not None:
            bid = f"{board.names[view.declarer]} bid {board.amount(view.bid or 0)}"
            lines = [f"{bid}, with {SUIT_NAMES[view.trump]} as trump.", *self._task()]
            y = remark(canvas, "\n".join(lines), y + 2, right) - 2
        for step in range(view.players):
            y = self._draw_seat(canvas, ((view.declarer or 0) + step) % view.players, y + 1, right)
        return y

    def _task(self) -> list[str]:
        view, amount, rules = self._view, self._board.amount, self._view.rules
        words = []
        if view.needed is not None and not view.last_trick:
            task = f"{amount(view.needed)} in tricks" if view.needed else "only one trick"
            unseen = view.needed and view.widow and view.seat != view.declarer
            words.append(f"To make the bid: {task}{' and buried cards' if unseen else ''}.")
        if words and out_of_reach(view):
            words.append(f"But there is only {amount(points_left(view))} to take.")
        for seats in view.sides:
            if any(meld_falls_short(view, seat) for seat in seats):
                shown = amount(sum(view.meld_points[seat] for seat in seats))
                name, least = self._board.side_name(seats), amount(rules.meld_minimum)
                words.append(f"{name}: {shown} is under {least}, and does not count.")
        return words

    def _draw_seat(self, canvas: Canvas, seat: int, y: int, right: int) -> int:
        board, melds = self._board, self._view.melds[seat]
        left, room, height = 48, right - 52, canvas.grow_small_cards()
        labels = [
            f"{meld.name.removesuffix(' around')} {board.amount(meld.points)}" for meld in melds
        ]
        widths = [
            min(room, max(REGULAR.width(label), plates.small_width(len(meld.cards))))
            for meld, label in zip(melds, labels, strict=True)
        ]
        rows, pitch = plates.flow(widths, room, 6), height + LINE + 1
        box = Rect(2, y, right - 4, max(2 * LINE, len(rows) * pitch) + 3)
        plates.panel(canvas, box, GOLD if seat == self._view.declarer else plates.EDGE)
        name = Rect(box.x + 4, y + 2, left - 8, LINE)
        plates.seat_name(canvas, board.names[seat], name, WHITE)
        short, points = meld_falls_short(self._view, seat), self._view.meld_points[seat]
        sum_ = canvas.text(board.amount(points), name.move(0, LINE), MUTED if short else GOLD, BOLD)
        if short:
            canvas.fill(Rect(sum_.x - 1, sum_.centery, sum_.w + 1, 1), ROSE)
        if not melds:
            canvas.text("No meld", Rect(left, y, room, box.h), PALE)
        for line, row in enumerate(rows):
            x, top = left, y + 3 + line * pitch
            for index in row:
                plates.small_cards(canvas, melds[index].cards, (x, top), widths[index], short)
                canvas.text(labels[index], Rect(x, top + height, widths[index], LINE), PALE)
                x += widths[index] + 6
        return box.bottom


class Claimed(Page):
    title = "A claim"
    action = "Play them out"

    def __init__(self, board: PinochleLayout, view: PinochleView, leads: Sequence[Card]) -> None:
        super().__init__(board, view)
        self._leads = leads

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, seat, leads = self._board, self._view.to_move, self._leads
        assert seat is not None
        canvas.centred(board.face(seat, "large"), (right // 2, y + 40))
        y = headline(canvas, "The rest are mine", y + 64, right) + 8
        for start in range(0, len(leads), PER_ROW):
            row = leads[start : start + PER_ROW]
            pitch = min(27, (right - 4 - CARD[0]) // len(row))
            for at, card in enumerate(row):
                x = (right - CARD[0] + pitch * (2 * at - len(row) + 1)) // 2
                bottom = canvas.card(card, (x, y), fanned=start + at + 1 < len(leads)).bottom
            y += LARGE_PITCH if canvas.large else ROW_PITCH
        trump = SUIT_NAMES[self._view.trump or 0]
        words = f"{board.names[seat]} can lead these in turn. With {trump} as trump, none can lose."
        return remark(canvas, words, bottom + 10, right)
