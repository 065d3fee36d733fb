"""What a player may look back at: the auction, the last trick, the cards gone, and all hands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from engine.cards import FOUR_SUITS, SUIT_NAMES, Card, card_of, of_suit, suit_of
from engine.pinochle import (
    AuctionWon,
    Bid,
    CardPlayed,
    CardsBuried,
    CardsGiven,
    Dealt,
    Passed,
    PinochleView,
    TrickWon,
)
from engine.pinochle.deck import COPIES, DECK_RANKS, full_deck, without
from engine.pinochle.signals import promises
from handheld.art.cards import CARD, SMALL
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BLUE, BODY, CONTROL, CREAM, GOLD, INK, MUTED, PALE, WHITE
from handheld.tables import plates
from handheld.tables.hand import positions_of
from handheld.tables.moments import Moment, remark
from handheld.tables.pinochle.layout import PinochleLayout
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import row_of

_IN_A_ROW = 16  # small cards


class Page(Moment):
    def __init__(self, board: PinochleLayout, view: PinochleView) -> None:
        super().__init__()
        self._board, self._view = board, view


class Auction(Page):
    """A column for each seat, from the first to call."""

    title = "The auction"
    FOOT = Rect(0, BODY.bottom - 2 * LINE - 6, BODY.w, 2 * LINE + 6)

    def __init__(self, board: PinochleLayout, view: PinochleView) -> None:
        super().__init__(board, view)
        self._calls = promises(view)
        self._chosen: int | None = None

    def show(self, canvas: Canvas) -> None:
        canvas.shade(BODY, 190)
        top = self._draw_heads(canvas)
        y = self.scroller.begin(canvas, Rect(0, top, BODY.w, self.FOOT.y - top))
        self.scroller.end(canvas, self.draw(canvas, y, self.scroller.right))
        canvas.fill(self.FOOT, CREAM)
        if self._chosen is None:
            canvas.text("Tap a call to see what it promised", self.FOOT, INK, align="centre")
            return
        call, promise = self._calls[self._chosen]
        line = Rect(2, self.FOOT.y + 3, BODY.w - 4, LINE)
        canvas.text(self._board.tell(call), line, INK, align="centre")
        canvas.text(
            self._board.promise_of(call.seat, promise), line.move(0, LINE), INK, align="centre"
        )

    def _columns(self, y: int, height: int) -> list[Rect]:
        """By seat."""
        view = self._view
        boxes = row_of(Rect(1, y, self.scroller.right - 2, height), view.players, 1)
        return [boxes[(seat - view.dealer - 1) % view.players] for seat in range(view.players)]

    def _draw_heads(self, canvas: Canvas) -> int:
        board = self._board
        for seat, box in enumerate(self._columns(BODY.top + 29, LINE)):
            canvas.centred(board.face(seat), (box.centerx, box.y - 13))
            ink = board.colour_of(seat) or WHITE
            plates.seat_name(canvas, board.names[seat], box, ink, "centre")
        return box.bottom + 2

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, view = self._board, self._view
        calls_made: Counter[int] = Counter()
        for index, (call, _) in enumerate(self._calls):
            box = self._columns(y + (CONTROL + 1) * calls_made[call.seat], CONTROL)[call.seat]
            calls_made[call.seat] += 1
            if isinstance(call, Passed):
                words, ink = ("Help", WHITE) if call.help else ("Pass", MUTED)
            else:
                words, ink = board.amount(call.amount), GOLD if call.amount == view.bid else WHITE
            font = BOLD if isinstance(call, Bid) and box.w > 30 else REGULAR
            if index == self._chosen:
                canvas.box(box, CREAM, GOLD, 3)
            else:
                plates.panel(canvas, box, GOLD if ink == GOLD else plates.EDGE)
            if isinstance(call, Bid) and call.jump and font.width(f"{words} ▲") < box.w - 4:
                words += " ▲"
            canvas.text(words, box, INK if index == self._chosen else ink, font, "centre")
            choose = partial(setattr, self, "_chosen", index)
            canvas.add(Target(("call", index), box, choose, repeats=True))
        y += (CONTROL + 1) * max(calls_made.values(), default=0) + 4
        won = [board.tell(it) for it in view.events.this_round if isinstance(it, AuctionWon)]
        if view.trump is not None:
            won.append(f"Trump: {SUIT_NAMES[view.trump]}.")
        return remark(canvas, "\n".join(won), y, right) if won else y


class LastTrick(Page):
    title = "Last trick"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        won = next(it for it in reversed(self._view.events.this_round) if isinstance(it, TrickWon))
        y = remark(canvas, "In the order played:", y + 20, right) + 6
        across = 3 if len(won.trick) == 6 else min(4, len(won.trick))
        for index, (seat, card) in enumerate(won.trick):
            row, column = divmod(index, across)
            cell = Rect(right // 2 + 58 * column - 29 * across, y + 74 * row, 58, LINE)
            rect = canvas.card(card, (cell.centerx - CARD[0] // 2, cell.y))
            if seat == won.seat:
                canvas.outline(rect.inflate(4, 4), GOLD, 4, 2)
            under, ink = cell.move(0, CARD[1] + 3), GOLD if seat == won.seat else WHITE
            plates.seat_name(canvas, self._board.names[seat], under.inflate(-2, 0), ink, "centre")
        return remark(canvas, self._board.tell(won), y + 74 * (len(won.trick) // across) + 4, right)


class CardsGone(Page):
    """Suit by suit, what has been played or buried by this seat."""

    title = "Cards gone"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        view, deck = self._view, self._view.rules.deck
        gone = [it.card for it in view.events.this_round if isinstance(it, CardPlayed)]
        gone += view.buried
        height = canvas.grow_small_cards()
        for suit in sorted(FOUR_SUITS, key=lambda suit: suit != view.trump):
            box = Rect(2, y + 2, right - 4, LINE + height + 15)
            plates.panel(canvas, box, GOLD if suit == view.trump else plates.EDGE)
            line = Rect(box.x + 5, box.y + 2, box.w - 10, LINE)
            name = SUIT_NAMES[suit].capitalize() + ", trump" * (suit == view.trump)
            canvas.text(name, line, GOLD if suit == view.trump else WHITE, BOLD)
            count, held = len(of_suit(gone, suit)), len(of_suit(view.hand, suit))
            tally = f"{count} gone, {deck // 4 - count - held} still out"
            canvas.text(tally, line, PALE, align="right")
            ranks = DECK_RANKS[deck]
            cells = row_of(Rect(line.x, line.bottom + 2, line.w, height), len(ranks), 0)
            for rank, cell in zip(ranks, cells, strict=True):
                self._draw_rank(canvas, cell, card_of(rank, suit), gone)
            y = box.bottom
        y = self._draw_key(canvas, y + 5, right)
        if view.widow and not view.buried:
            return remark(canvas, f"Of those still out, {len(view.widow)} are buried.", y, right)
        return y

    def _draw_rank(self, canvas: Canvas, cell: Rect, card: Card, gone: Sequence[Card]) -> None:
        """The card, over a spot for each of its copies."""
        copies, count = COPIES[self._view.rules.deck], gone.count(card)
        canvas.card(card, (cell.centerx - SMALL[0] // 2, cell.y), small=True, dim=count == copies)
        kinds = ["gone"] * count + ["yours"] * self._view.hand.count(card)
        for at, kind in enumerate([*kinds, *["out"] * (copies - len(kinds))]):
            _spot(canvas, (cell.centerx - 4 * copies + 8 * at, cell.bottom + 2), kind)

    def _draw_key(self, canvas: Canvas, y: int, right: int) -> int:
        boxes = row_of(Rect(20, y, right - 30, LINE), 3)
        for box, kind in zip(boxes, ("gone", "yours", "out"), strict=True):
            _spot(canvas, (box.x, y + 3), kind)
            canvas.text(kind.replace("out", "still out"), box.move(11, 0), PALE)
        return y + LINE


def _spot(canvas: Canvas, pos: tuple[int, int], kind: str) -> None:
    """A ring, a square or a disc, so that colour is not all that tells them apart."""
    box = Rect(pos, (7, 7))
    if kind == "gone":
        canvas.outline(box, MUTED, 3)
    else:
        canvas.box(box, *((BLUE, WHITE, 0) if kind == "yours" else (GOLD, GOLD, 3)))


class AllHands(Page):
    """Each hand as it was when the tricks began, and what it had passed on."""

    title = "All the hands"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, view = self._board, self._view
        views: Sequence[PinochleView] = board.scene.all_views  # type: ignore[assignment]
        first = (view.dealer + 1) if view.declarer is None else view.declarer
        undealt, height = Counter(full_deck(view.rules.deck)), canvas.grow_small_cards()
        for step in range(view.players):
            own = views[(first + step) % view.players]
            y = self._draw_seat(canvas, own, y + 2, right)
            undealt -= Counter(_dealt_to(own))
        if view.rules.widow_size:
            box = Rect(2, y + 2, right - 4, height + 4)
            plates.panel(canvas, box)
            self._draw_pile(
                canvas, f"The {board.widow_name}", [*undealt.elements()], box.y + 2, box
            )
            y = box.bottom
        if view.rules.two_handed:
            return remark(canvas, "The hands as they were dealt.", y + 3, right)
        received = any(own.received for own in views)
        return remark(canvas, "A blue edge: received.", y + 2, right) if received else y

    def _draw_seat(self, canvas: Canvas, own: PinochleView, y: int, right: int) -> int:
        assert own.seat is not None
        board, seat = self._board, own.seat
        cards = board.hand.in_order(without([*_dealt_to(own), *own.received], own.given))
        piles = {
            "Buried" if isinstance(it, CardsBuried) else "Passed": it.cards
            for it in own.events.this_round
            if isinstance(it, CardsGiven | CardsBuried) and it.seat == seat
        }
        cut = _cut(cards)
        rows, step = 1 + (cut < len(cards)), canvas.small[1] + 1
        box = Rect(2, y, right - 4, LINE + (rows + len(piles)) * step + 4)
        plates.panel(canvas, box, GOLD if seat == own.declarer else plates.EDGE)
        line = Rect(box.x + 4, y + 1, box.w - 8, LINE)
        note = "" if own.trump is None or own.rules.two_handed else self._note(own)
        name = line.copy()
        name.w -= canvas.text(note, line, PALE, align="right").w + 4
        plates.seat_name(canvas, board.names[seat], name, board.colour_of(seat) or WHITE)
        kept = without(own.received, own.given) if seat == own.declarer else own.received
        new = positions_of(kept, cards)
        across, top = max(cut, len(cards) - cut), line.bottom + 1
        pitch = min(SMALL[0] + 1, (line.w - SMALL[0]) // max(1, across - 1))
        for at, card in enumerate(cards):
            row, column = (0, at) if at < cut else (1, at - cut)
            rect = canvas.card(card, (line.x + pitch * column, top + row * step), True)
            if at in new:
                canvas.outline(rect, BLUE, 2, 2)
        for row, (label, pile) in enumerate(piles.items(), rows):
            self._draw_pile(canvas, label, pile, top + row * step, box)
        return box.bottom

    def _note(self, own: PinochleView) -> str:
        assert own.seat is not None and own.trump is not None
        meld = f"meld {self._board.amount(own.meld_points[own.seat])}"
        if own.seat != own.declarer:
            return meld
        return f"{self._board.amount(own.bid or 0)} in {SUIT_NAMES[own.trump]}, {meld}"

    def _draw_pile(
        self, canvas: Canvas, label: str, cards: Sequence[Card | None], y: int, box: Rect
    ) -> None:
        left = box.right - 4 - plates.small_width(len(cards))
        canvas.text(label, Rect(box.x, y, left - box.x - 5, canvas.small[1]), PALE, align="right")
        plates.small_cards(canvas, cards, (left, y), box.w)


def _cut(cards: Sequence[Card]) -> int:
    """How many go in the first of two rows: whole suits, if neither row is then too long."""
    if len(cards) <= _IN_A_ROW:
        return len(cards)
    fitting = range(len(cards) - _IN_A_ROW, _IN_A_ROW + 1)
    return min(
        fitting,
        key=lambda at: (suit_of(cards[at - 1]) == suit_of(cards[at]), abs(2 * at - len(cards))),
    )


def _dealt_to(own: PinochleView) -> list[Card]:
    assert own.seat is not None
    dealt = next(it for it in own.events.this_round if isinstance(it, Dealt))
    return [card for card in dealt.hands[own.seat] if card is not None]
