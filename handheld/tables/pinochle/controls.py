"""What a player taps at Pinochle: bids, trump, the cards to pass or meld, and a card to play."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial

from pygame import Rect

from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUIT_NAMES, Card
from engine.pinochle import Phase, moves
from engine.pinochle.signals import meaning_of
from handheld.art.cards import pip
from handheld.art.font import LINE, REGULAR
from handheld.art.theme import WHITE
from handheld.tables import plates
from handheld.tables.pinochle.layout import PinochleLayout
from handheld.tables.pinochle.places import Places
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button, row_of, step_buttons

GAP = 2


class PinochleControls:
    def __init__(self, board: PinochleLayout) -> None:
        self._board = board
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
            self._bidding(canvas, at.middle)
        elif view.trump_choices:
            self._trumps(canvas, at.middle)
        elif view.phase is Phase.MELDING:
            self._melding(canvas, at)
        elif view.to_choose:
            self._choosing(canvas, _rows(at.middle, 1)[0])
        if view.may_concede or board.scene.claim:
            self._declaring(canvas, at.middle)
        if not (view.to_choose or view.meld_offers):
            cards = board.cards
            board.hand.offer_to_play(canvas, cards, view.why_not, board.play_card, board.describe)

    @property
    def offers_help(self) -> bool:
        return self._board.shown.help_is_heard or self._board.advised(moves.HELP)

    def _declaring(self, canvas: Canvas, area: Rect) -> None:
        """What may be done in place of a lead. It lies low, clear of where cards are dropped."""
        board, view = self._board, self._board.shown
        offers = [("Claim the rest", board.scene.claim, not view.may_concede)]
        if view.may_shoot:
            sure = board.advised(moves.SHOOT) or bool(board.scene.claim)
            offers.append(("Shoot the moon", self._ask_to_shoot, sure))
        if view.may_concede:
            marked = board.advised(moves.CONCEDE) or not view.playable
            offers.append(("Concede", self._ask_to_concede, marked))
        box = Rect(area.x + 2, area.bottom - 25, area.w - 4, 23)
        for label, action, marked in reversed(offers):
            if action:
                button(canvas, box, label, action, marked=marked)
                box = box.move(0, -box.h - GAP)

    def _bidding(self, canvas: Canvas, area: Rect) -> None:
        """The bid, what a partner will take it to mean, and the ways to drop out."""
        board, view = self._board, self._board.shown
        told = 2 * LINE - 2 if view.partners else 0
        # The row for help keeps its place, so that Pass does not move from one turn to the next.
        rows = _rows(Rect(area.x, area.y, area.w, area.h - told), 2 + view.may_help)
        top, passing = rows[0], rows[1].move(0, told)
        if view.bids:
            amount = self.bid or view.bids[0]
            less, more = Rect(top.topleft, (21, top.h)), Rect(top.right - 21, top.y, 21, top.h)
            step_buttons(canvas, less, more, "bid", view.bids, amount, self._choose_bid)
            move = moves.bid(amount)
            label = f"Bid {board.amount(amount)}"
            board.offer(canvas, top.inflate(-44, 0), label, move, letters="b")
            if told:
                read = any(map(board.signals, view.partners))
                meaning = meaning_of(view, move) if read else "An easy partner reads no signals"
                lines = REGULAR.wrap(board.words(meaning), area.w + 2)
                for at, line in enumerate(lines):
                    y = top.bottom + (LINE - 1) * at + 6 * (len(lines) == 1)
                    plates.caption(canvas, line, Rect(area.x - 1, y, area.w + 2, LINE), WHITE)
        if view.may_misdeal:
            passing.w = 46
            beside = Rect(passing.right + 2, passing.y, top.w - 48, passing.h)
            board.offer(canvas, beside, "Misdeal", moves.MISDEAL)
        board.offer(canvas, passing, "Pass", moves.PASS, first=True, letters="p")
        if self.offers_help:
            board.offer(canvas, rows[2].move(0, told), "Pass with help", moves.HELP)

    def _choose_bid(self, amount: int) -> None:
        self.bid = amount

    def _trumps(self, canvas: Canvas, area: Rect) -> None:
        board = self._board
        upper = Rect(area.x, area.centery - 37, area.w, 36)
        boxes = [*row_of(upper, 2), *row_of(upper.move(0, 39), 2)]
        for suit, box in zip((SPADES, HEARTS, DIAMONDS, CLUBS), boxes, strict=True):
            move = moves.trump(suit)
            name = partial(self._board.send, move) if suit in board.shown.trump_choices else None
            picture = pip(suit, canvas.inks, "large").copy()
            picture.set_alpha(255 if name else 60)
            marked = board.advised(move)
            button(canvas, box, "", name, key=SUIT_NAMES[suit], marked=marked, picture=picture)

    def _choosing(self, canvas: Canvas, box: Rect) -> None:
        board, view = self._board, self._board.shown
        board.hand.offer_to_choose(canvas, board.cards, view.to_choose)
        chosen = board.hand.chosen(board.cards)
        verb, move = ("Bury", moves.bury) if view.phase is Phase.BURYING else ("Give", moves.give)
        if short := view.to_choose - len(chosen):
            label, send = f"Tap {short} {'more' if chosen else 'card' + 's' * (short > 1)}", None
        else:
            label = f"{verb} {'these' if len(chosen) > 1 else 'this'}"
            send = partial(board.send, *map(move, chosen))
        button(canvas, box, label, send, key=verb, marked=not short, letters="p")

    def _melding(self, canvas: Canvas, at: Places) -> None:
        board, view = self._board, self._board.shown
        rows = _rows(at.middle, 3)
        if view.meld_offers:
            why_not = "That card is in no meld that you may lay now"
            board.hand.offer_to_choose(
                canvas, board.cards, len(board.cards), self.live_cards(), why_not
            )
            chosen = sorted(board.hand.chosen(board.cards))
            offer = next((it for it in view.meld_offers if sorted(it.meld.cards) == chosen), None)
            label, send = "Not a meld yet" if chosen else "Meld", None
            if offer:
                label = f"Meld for {board.amount(offer.meld.points)}"
                send = partial(board.send, offer.move)
            button(canvas, rows[0], label, send, key="Meld", marked=bool(offer))
        if view.may_dix:
            self._board.offer(canvas, rows[1], "Show the dix", moves.DIX, first=True)
        self._board.offer(
            canvas, rows[2], "Draw", moves.DRAW, first=not view.meld_offers, letters="d"
        )
        draw = partial(self._board.send, moves.DRAW)
        canvas.add(Target("stock", at.stock, draw, label="Stock", focusable=False))

    def _ask_to_concede(self) -> None:
        board = self._board
        cost = f"{self._loss(board.shown.bid or 0)}, and the round is not played."
        answers = {"Concede": partial(board.send, moves.CONCEDE), "Cancel": None}
        board.host.ask("Concede the round?", cost, answers)

    def _ask_to_shoot(self) -> None:
        board, moon = self._board, self._board.shown.rules.moon
        terms = (
            f"Take every trick, and the bid is made, with {board.amount(moon)} more.\n"
            f"Miss one? {self._loss((board.shown.bid or 0) + moon)}."
        )
        answers = {"Shoot": partial(board.send, moves.SHOOT), "Cancel": None}
        board.host.ask("Shoot the moon?", terms, answers)

    def _loss(self, points: int) -> str:
        gives = self._board.shown.rules.set_scoring == "give"
        return f"{'The others gain' if gives else 'You lose'} {self._board.amount(points)}"


def _rows(area: Rect, count: int) -> list[Rect]:
    pitch = min(27, (area.h + GAP) // count)
    top = area.centery - (count * pitch - GAP) // 2
    return [Rect(area.x, top + row * pitch, area.w, pitch - GAP) for row in range(count)]
