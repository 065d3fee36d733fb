"""Pentagon's board: the others along the top, the deck and the pile, and your hand."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine import Advice, Event
from engine.cards import SUIT_NAMES, Card
from engine.pentagon import (
    CardDrawn,
    CardLaid,
    Dealt,
    Passed,
    PentagonView,
    PileTurnedOver,
    RoundEnded,
    TurnMissed,
    moves,
)
from handheld.art.cards import CARD, SMALL
from handheld.art.font import BOLD, LINE
from handheld.canvas import Canvas, Target
from handheld.tables import plates
from handheld.tables.board import Board
from handheld.tables.hand import Hand, fan, positions_of, rows_for, strip_top_for
from handheld.tables.moments import Moment
from handheld.tables.motion import Beat, Flight, Script
from handheld.tables.pentagon.score import RoundScore
from handheld.tables.pentagon.suit_choice import SuitChoice
from handheld.theme import BODY, GOLD, PALE, WHITE, Point
from handheld.widgets.controls import button

if TYPE_CHECKING:
    from handheld.tables.play import Play

PILE_SHOWN, PILE_PITCH = 3, 17


class PentagonBoard(Board[PentagonView]):
    lowest_wins = True

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.hand = Hand(play)

    def rest(self, view: PentagonView) -> None:
        super().rest(view)
        self.hand.lower()

    def prompt(self) -> str:
        return self.shown.prompt

    def summary(self, view: PentagonView) -> str:
        if self.play.shared:
            return f"Round {view.round}, {view.players} players"
        return f"Round {view.round}, your score {view.scores[self.play.bottom]}"

    def scores_after(self, event: Event) -> tuple[int, ...] | None:
        return event.scores if isinstance(event, RoundEnded) else None

    def moment(self, public: PentagonView) -> Moment | None:
        return RoundScore(self, public.result, public.losing_score) if public.result else None

    def take_advice(self, advice: Advice) -> None:
        self.hand.raised = positions_of(advice.cards, self._cards)

    def strip_top(self) -> int:
        return strip_top_for(rows_for(len(self._cards)))

    @property
    def _cards(self) -> list[Card | None]:
        return self.hand.arranged(self.shown.hand, self.shown.hand_sizes[self.play.bottom])

    @property
    def _deck(self) -> Rect:
        return Rect((74, 104 if rows_for(len(self._cards)) < 3 else 87), CARD)

    def _pile_place(self, index: int) -> Point:
        return self._deck.right + 16 + index * PILE_PITCH, self._deck.y

    def _plate(self, seat: int) -> Rect:
        if not (place := self.place_of(seat)):
            return Rect(3, self.strip_top() - LINE - plates.PLATE - 2, 62, plates.PLATE)
        left = (
            (BODY.w - 80 * (self.shown.players - 1))
            * (2 * place - 1)
            // (2 * self.shown.players - 2)
        )
        return Rect(left + 80 * (place - 1) + 3, BODY.top + 3, 74, plates.PLATE)

    def _seat_place(self, seat: int) -> Point:
        box = self._plate(seat)
        return box.centerx - CARD[0] // 2, box.bottom - 10

    def draw(self, canvas: Canvas) -> None:
        view, cards = self.shown, self._cards
        for seat in range(view.players):
            box = self._plate(seat)
            score = f"Score {view.scores[seat]}"
            plates.plate(canvas, box, self.names[seat], score, turn=seat == view.to_move)
            if self.place_of(seat):
                count = view.hand_sizes[seat]
                row = Rect(box.x, box.bottom + 3, box.w, SMALL[1])
                end = plates.small_cards(
                    canvas, [None] * count, row.topleft, min(56, 9 + 6 * count)
                )
                canvas.text(
                    str(count),
                    Rect(end + 3, row.y, 18, row.h),
                    GOLD if count == 1 else WHITE,
                    BOLD,
                    shadow=True,
                )
        self._draw_deck(canvas)
        self._draw_pile(canvas)
        self.hand.draw(canvas, cards, view.playable if self.play.waiting else None)
        if self.play.waiting:
            self.hand.offer_to_play(canvas, cards, view.why_not, self._lay, self._describe)
        if self.bubble:
            box = self._plate(self.bubble[0])
            plates.bubble(canvas, self.bubble[1], (box.centerx, box.bottom + 8))

    def draw_above(self, canvas: Canvas) -> None:
        self.hand.draw_dragged(canvas)

    def _draw_deck(self, canvas: Canvas) -> None:
        view, deck, waiting = self.shown, self._deck, self.play.waiting
        canvas.outline(deck, plates.EDGE, 3)
        for depth in reversed(range(min(3, -(-view.deck_size // 4)))):
            canvas.card(None, (deck.x + depth, deck.y + depth))
        if view.deck_size:
            plates.bubble(canvas, str(view.deck_size), deck.center)
        else:
            canvas.text("↑" if view.turn_overs_left else "×", deck, PALE, BOLD, "centre")
        # The deck is one target all through its own animation, so that quick taps all count.
        canvas.add(Target("deck", deck, self._tap_deck, repeats=True, focusable=False))
        under = Rect(deck.centerx - 23, deck.bottom + 4, 46, 21)
        if waiting and view.can_draw:
            button(canvas, under, "Draw", self._tap_deck, marked=True, repeats=True)
        elif waiting and view.can_pass:
            button(canvas, under, "Pass", partial(self.play.send, moves.PASS), marked=True)
        else:
            canvas.add(Target("Draw", under, self.play.hurry, repeats=True, focusable=False))
            canvas.text("Deck", under, PALE, align="centre", shadow=True)

    def _tap_deck(self) -> None:
        if not self.play.waiting:
            self.play.hurry()
        elif self.shown.can_draw:
            self.play.send(moves.DRAW)
        elif self.shown.playable:
            self.play.refuse("You have a card to lay, so you may not draw")
        else:
            self.play.refuse(self.shown.prompt)

    def _draw_pile(self, canvas: Canvas) -> None:
        view = self.shown
        spot = Rect(self._pile_place(0), CARD)
        canvas.outline(spot, plates.EDGE, 3)
        for index, card in enumerate(view.pile[-PILE_SHOWN:]):
            canvas.card(card, self._pile_place(index))
        under = Rect(spot.x - 6, spot.bottom + 4, BODY.right - spot.x + 4, 21)
        if view.ordered is None:
            canvas.text(
                "Pile", Rect(spot.x, under.y, spot.w, under.h), PALE, align="centre", shadow=True
            )
        else:
            plates.suit_tile(canvas, view.ordered, Rect(BODY.right - 36, spot.centery - 14, 29, 29))
            ordered = f"{SUIT_NAMES[view.ordered].capitalize()} ordered"
            canvas.text(ordered, under, GOLD, BOLD, "centre", shadow=True)

    def _describe(self, card: Card) -> str:
        cost = f"It costs {self.shown.points_of(card)} if the round ends with it in your hand."
        whole = f"Your whole hand costs {self.shown.points}."
        return "\n".join(filter(None, (cost, whole, self.shown.why_not(card))))

    def _lay(self, card: Card) -> None:
        if self.shown.orders_suit(card):
            self.app.open(SuitChoice(self, card))
        else:
            self.play.send(moves.play(card))

    def _add(self, seat: int, card: Card | None, count: int) -> None:
        """One card more in that hand, or one fewer."""
        sizes, hand = list(self.shown.hand_sizes), list(self.shown.hand)
        sizes[seat] += count
        if seat == self.shown.seat and card is not None:
            (hand.append if count > 0 else hand.remove)(card)
        self.change(hand_sizes=tuple(sizes), hand=tuple(hand))

    def animate(self, event: Event, after: PentagonView) -> Script:
        if isinstance(event, Dealt):
            yield from self._deal(event, after)
        elif isinstance(event, CardLaid):
            start = self._seat_place(event.seat)
            if not self.place_of(event.seat):
                start = self.hand.leaving(event.card, self._cards)
            self._add(event.seat, event.card, -1)
            end = self._pile_place(min(len(self.shown.pile), PILE_SHOWN - 1))
            yield Beat(260, [Flight(event.card, start, end)], "card")
            self.change(pile=(*self.shown.pile, event.card), ordered=event.ordered)
        elif isinstance(event, CardDrawn):
            self.change(deck_size=self.shown.deck_size - 1)
            end = self._seat_place(event.seat)
            if not self.place_of(event.seat):
                held = (*self.shown.hand, *([] if event.card is None else [event.card]))
                grown = self.hand.arranged(held, len(self._cards) + 1)
                end = self.hand.place_of(event.card, grown)
            yield Beat(220, [Flight(event.card, self._deck.topleft, end)], "deal")
            self._add(event.seat, event.card, 1)
        elif isinstance(event, TurnMissed | Passed):
            words = "Pass" if isinstance(event, Passed) else "Turn missed"
            yield from self.say(event.seat, words, 600, "knock")
        elif isinstance(event, PileTurnedOver):
            self.change(pile=self.shown.pile[-1:], turn_overs_left=event.turn_overs_left)
            ends = self._pile_place(0), self._deck.topleft
            turned = [
                Flight(None, *ends, 50 * n, stays=True) for n in range(min(4, len(event.cards)))
            ]
            yield Beat(240, turned, "shuffle")
            self.change(deck_size=len(event.cards))
        else:
            yield Beat(700)

    def _deal(self, dealt: Dealt, after: PentagonView) -> Script:
        self.shown = after
        cards, players = self._cards, after.players
        self.change(hand=(), hand_sizes=(0,) * players, to_move=None)
        deck = self._deck.topleft
        flights = [
            Flight(None, deck, self._seat_place(seat), 55 * (index * players + seat))
            if self.place_of(seat)
            else Flight(
                cards[index],
                deck,
                fan(len(cards))[index],
                55 * (index * players + seat),
                stays=True,
            )
            for seat, hand in enumerate(dealt.hands)
            for index in range(len(hand))
        ]
        yield Beat(240, flights, "shuffle")
