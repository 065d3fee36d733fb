"""What a player taps at Pinochle: bids, trump, the cards to pass or meld, and a card to play."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUIT_NAMES, Card
from engine.pinochle import Phase, moves
from handheld.art.cards import pip
from handheld.canvas import Canvas, Target
from handheld.tables.pinochle.places import STOCK, Places
from handheld.widgets.controls import button, row_of, step_buttons
from handheld.widgets.dialog import Dialog

if TYPE_CHECKING:
    from handheld.tables.pinochle.board import PinochleBoard

ROW, GAP = 25, 3


class Controls:
    def __init__(self, board: PinochleBoard) -> None:
        self._board, self._play = board, board.play
        self.bid: int | None = None

    def live_cards(self) -> Collection[Card] | None:
        """The cards that are not dimmed, or None for all."""
        view = self._board.shown
        if view.meld_offers:
            return {card for offer in view.meld_offers for card in offer.meld.cards}
        return view.playable if view.phase is Phase.PLAYING else None

    def draw(self, canvas: Canvas, at: Places) -> None:
        board, view = self._board, self._board.shown
        if view.phase is Phase.BIDDING:
            self._bidding(canvas, _rows(at.middle, 2 + view.may_help))
        elif view.trump_choices:
            self._trumps(canvas, at.middle)
        elif view.phase is Phase.MELDING:
            self._melding(
                canvas,
                _rows(Rect(104, STOCK.y, 126, at.note.y - STOCK.y), 3),
            )
        elif view.to_choose:
            self._choosing(canvas, _rows(at.middle, 1)[0])
        if not (view.to_choose or view.meld_offers):
            cards = board.cards
            board.hand.offer_to_play(canvas, cards, view.why_not, board.play_card, board.describe)
        if view.may_concede:
            box = Rect(at.middle.right + 2, at.plates[0].bottom - 22, 60, 22)
            marked = board.advised(moves.CONCEDE) or not view.playable
            button(canvas, box, "Concede", self._ask_to_concede, marked=marked)

    def _bidding(self, canvas: Canvas, rows: list[Rect]) -> None:
        view, top = self._board.shown, rows[0]
        if view.bids:
            amount = self.bid or view.bids[0]
            less, more = Rect(top.x, top.y, 22, ROW), Rect(top.right - 22, top.y, 22, ROW)
            step_buttons(canvas, less, more, "bid", view.bids, amount, self._choose_bid)
            label = f"Bid {self._board.amount(amount)}"
            self._board.offer(canvas, top.inflate(-48, 0), label, moves.bid(amount))
        if view.may_misdeal:
            narrow = Rect(rows[1].x, rows[1].y, 46, ROW)
            self._board.offer(canvas, narrow, "Pass", moves.PASS, first=True)
            self._board.offer(
                canvas, Rect(narrow.right + 2, narrow.y, top.w - 48, ROW), "Misdeal", moves.MISDEAL
            )
        else:
            self._board.offer(canvas, rows[1], "Pass", moves.PASS, first=True)
        if view.may_help:
            self._board.offer(canvas, rows[2], "Pass with help", moves.HELP)

    def _choose_bid(self, amount: int) -> None:
        self.bid = amount

    def _trumps(self, canvas: Canvas, area: Rect) -> None:
        board = self._board
        upper = Rect(area.x, area.centery - 37, area.w, 36)
        boxes = [*row_of(upper, 2), *row_of(upper.move(0, 39), 2)]
        for suit, box in zip((SPADES, HEARTS, DIAMONDS, CLUBS), boxes, strict=True):
            move = moves.trump(suit)
            name = partial(self._play.send, move) if suit in board.shown.trump_choices else None
            picture = pip(suit, canvas.inks, "large").copy()
            picture.set_alpha(255 if name else 60)
            button(
                canvas,
                box,
                "",
                name,
                key=SUIT_NAMES[suit],
                marked=board.advised(move),
                picture=picture,
            )

    def _choosing(self, canvas: Canvas, box: Rect) -> None:
        board, view = self._board, self._board.shown
        board.hand.offer_to_choose(canvas, board.cards, view.to_choose)
        chosen = board.hand.chosen(board.cards)
        verb, move = ("Bury", moves.bury) if view.phase is Phase.BURYING else ("Give", moves.give)
        if short := view.to_choose - len(chosen):
            label = f"Tap {short} {'more' if chosen else 'card' + 's' * (short > 1)}"
            button(canvas, box, label, None, key=verb)
        else:
            send = partial(self._play.send, *map(move, chosen))
            button(
                canvas,
                box,
                f"{verb} {'these' if len(chosen) > 1 else 'this'}",
                send,
                key=verb,
                marked=True,
            )

    def _melding(self, canvas: Canvas, rows: list[Rect]) -> None:
        board, view = self._board, self._board.shown
        if view.meld_offers:
            board.hand.offer_to_choose(canvas, board.cards, len(board.cards), self.live_cards())
            chosen = sorted(board.hand.chosen(board.cards))
            offer = next((it for it in view.meld_offers if sorted(it.meld.cards) == chosen), None)
            if offer:
                label = f"Meld for {board.amount(offer.meld.points)}"
                button(
                    canvas,
                    rows[0],
                    label,
                    partial(self._play.send, offer.move),
                    key="Meld",
                    marked=True,
                )
            else:
                button(canvas, rows[0], "Not a meld yet" if chosen else "Meld", None, key="Meld")
        if view.may_dix:
            self._board.offer(canvas, rows[1], "Show the dix", moves.DIX, first=True)
        self._board.offer(canvas, rows[2], "Draw", moves.DRAW, first=not view.meld_offers)
        canvas.add(Target("stock", STOCK, partial(self._play.send, moves.DRAW), focusable=False))

    def _ask_to_concede(self) -> None:
        board = self._board
        cost = (
            f"You lose the bid, {board.amount(board.shown.bid or 0)}, and the round is not played."
        )
        answers = {"Concede": partial(self._play.send, moves.CONCEDE), "Cancel": None}
        board.app.open(Dialog(board.app, "Concede the round?", cost, answers))


def _rows(area: Rect, count: int) -> list[Rect]:
    top = area.centery - (count * (ROW + GAP) - GAP) // 2
    return [Rect(area.x, top + row * (ROW + GAP), area.w, ROW) for row in range(count)]
