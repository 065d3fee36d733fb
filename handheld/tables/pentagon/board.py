"""Pentagon's board: the others along the top, the deck and the pile, and your hand."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine import Advice, Event
from engine.cards import SUIT_NAMES, Card, card_label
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
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.canvas import Canvas, Target
from handheld.sitting import YOU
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
                _draw_backs(canvas, view.hand_sizes[seat], box)
        self._draw_deck(canvas)
        self._draw_pile(canvas)
        lately = self._lately()
        if rows_for(len(cards)) < 3:
            self._draw_last_effect(canvas, lately)
        drawn = [it.card for it in lately if isinstance(it, CardDrawn) and it.card is not None]
        self.hand.draw(canvas, cards, view.playable if self.play.waiting else None, drawn)
        if self.play.waiting:
            self.hand.offer_to_play(canvas, cards, view.why_not, self._lay, self._describe)
        if self.bubble:
            plates.speech(canvas, self.bubble[1], self._plate(self.bubble[0]))

    def draw_above(self, canvas: Canvas) -> None:
        self.hand.draw_dragged(canvas)

    def _lately(self) -> Sequence[Event]:
        """The events from the bottom seat's last card on."""
        events, bottom = self.shown.events.this_round, self.play.bottom
        laid = (
            at for at, it in enumerate(events) if isinstance(it, CardLaid) and it.seat == bottom
        )
        return events[max(laid, default=0) :]

    def _draw_last_effect(self, canvas: Canvas, events: Sequence[Event]) -> None:
        """Say which card cost whom a turn, since it may be under others by now."""
        words, card, taken = "", "", 0
        box = Rect(2, self.strip_top() - LINE - 1, BODY.w - 4, LINE)
        for event in events if self.play.waiting else ():
            if isinstance(event, CardLaid):
                card, taken = card_label(event.card), 0
            elif isinstance(event, CardDrawn):
                taken += event.penalty
            elif isinstance(event, TurnMissed):
                cost = ("a turn", "a card and a turn", "two cards and a turn")[taken]
                name = "you" if self.names[event.seat] == YOU else self.names[event.seat]
                words = f"The {card} cost {name} {cost}"
                words = words if REGULAR.width(words) <= box.w else f"The {card} cost {cost}"
        plates.caption(canvas, words, box)

    def _draw_deck(self, canvas: Canvas) -> None:
        view, deck, waiting = self.shown, self._deck, self.play.waiting
        canvas.outline(deck, plates.EDGE, 3)
        for depth in reversed(range(min(3, -(-view.deck_size // 4)))):
            canvas.card(None, (deck.x + depth, deck.y + depth))
        if view.deck_size:
            plates.bubble(canvas, str(view.deck_size), deck.center)
        else:
            words = "Turn\npile" if view.turn_overs_left else "No\nmore"
            canvas.paragraph(words, deck.x, deck.centery - LINE, deck.w, PALE, align="centre")
        # The deck is one target all through its own animation, so that quick taps all count.
        canvas.add(Target("deck", deck, self._tap_deck, repeats=True, focusable=False))
        under = Rect(deck.centerx - 23, deck.bottom + 4, 46, 21)
        if waiting and view.can_draw:
            button(canvas, under, "Draw", self._tap_deck, marked=True, repeats=True)
        elif waiting and view.can_pass:
            button(canvas, under, "Pass", partial(self.play.send, moves.PASS), marked=True)
        else:
            canvas.add(Target("Draw", under, self.play.hurry, repeats=True, focusable=False))
            plates.caption(canvas, "Deck", under)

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
        spot = top = Rect(self._pile_place(0), CARD)
        canvas.outline(spot, plates.EDGE, 3)
        for index, card in enumerate(view.pile[-PILE_SHOWN:]):
            top = canvas.card(card, self._pile_place(index))
        under = Rect(spot.x - 6, spot.bottom + 4, BODY.right - spot.x + 4, 21)
        if view.ordered is None:
            plates.caption(canvas, "Pile", Rect(top.x, under.y, top.w, under.h))
        else:
            plates.suit_tile(canvas, view.ordered, Rect(BODY.right - 36, spot.centery - 14, 29, 29))
            ordered = f"{SUIT_NAMES[view.ordered].capitalize()} ordered"
            plates.caption(canvas, ordered, under, GOLD, BOLD)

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
        flights = []
        for seat, hand in enumerate(dealt.hands):
            for index, delay in enumerate(range(55 * seat, 55 * players * len(hand), 55 * players)):
                if self.place_of(seat):
                    flights.append(Flight(None, deck, self._seat_place(seat), delay))
                else:
                    end = fan(len(cards))[index]
                    flights.append(Flight(cards[index], deck, end, delay, stays=True))
        yield Beat(240, flights, "shuffle")


def _draw_backs(canvas: Canvas, count: int, plate: Rect) -> None:
    """Another player's hand, under their plate."""
    corner = plate.x, plate.bottom + 4
    end = plates.small_cards(canvas, [None] * count, corner, min(56, 9 + 6 * count))
    beside = Rect(end + 3, corner[1], 18, SMALL[1])
    canvas.text(str(count), beside, GOLD if count == 1 else WHITE, BOLD, shadow=True)
