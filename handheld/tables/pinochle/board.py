"""Pinochle's board: the scores, the seats, the trick and your hand."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from pygame import Rect

from engine import Advice, Event
from engine.cards import Card, suit_of
from engine.pinochle import (
    Bid,
    CardPlayed,
    MeldShown,
    Phase,
    PinochleView,
    RoundEnded,
    WidowTaken,
    moves,
)
from engine.pinochle.deck import STRENGTH
from handheld.art.cards import CARD
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.canvas import Canvas
from handheld.tables import plates
from handheld.tables.board import Board
from handheld.tables.hand import Hand, positions_of, rows_for
from handheld.tables.moments import Moment
from handheld.tables.motion import Script
from handheld.tables.pinochle import places, script
from handheld.tables.pinochle.controls import Controls
from handheld.tables.pinochle.moments import LastTrick, Melds, RoundScore, Widow
from handheld.tables.pinochle.places import Places
from handheld.tables.pinochle.sums import sums
from handheld.theme import GOLD, PALE, WHITE
from handheld.widgets.menu import Item

if TYPE_CHECKING:
    from handheld.tables.play import Play

SIDE_COLOURS = ((110, 190, 255), (255, 150, 110), (190, 240, 110), (235, 150, 255))
_POINTS = re.compile(r"\b([0-9]+)0\b(?![♠♥♦♣%])")


class PinochleBoard(Board[PinochleView]):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.hand = Hand(play, STRENGTH.__getitem__)
        self.controls = Controls(self)
        self.pack: int | None = None  # the deck lies in the middle, with its top this far aside
        self.winning: int | None = None  # the seat whose card takes a full trick

    def rest(self, view: PinochleView) -> None:
        super().rest(view)
        self.hand.lower()
        self.controls.bid = None
        self.pack = self.winning = None

    def animate(self, event: Event, after: PinochleView) -> Script:
        return script.animate(self, event, after)

    def prompt(self) -> str:
        return self.shown.prompt

    def summary(self, view: PinochleView) -> str:
        if view.players not in (2, 4) or view.rules.deck != 48 or self.play.shared:
            return f"{view.rules.name}, round {view.round}"
        ours = self.play.bottom % 2
        us, them = (self.amount(view.scores[side]) for side in (ours, 1 - ours))
        return f"Us {us}, Them {them}" if view.rules.partnerships else f"Two-handed, {us} to {them}"

    def scores_after(self, event: Event) -> tuple[int, ...] | None:
        return event.scores if isinstance(event, RoundEnded) else None

    def round_note(self, ended: Event) -> str:
        return "" if self.shown.rules.two_handed else self.tell(ended)

    def moment(self, public: PinochleView) -> Moment | None:
        last = public.events[-1]
        if isinstance(last, RoundEnded):
            return RoundScore(self, last)
        if isinstance(last, WidowTaken):
            return Widow(self, last)
        return Melds(self, public) if isinstance(last, MeldShown) else None

    def menu_items(self) -> list[Item]:
        view = cast(PinochleView, self.play.view)

        last = partial(self.review, LastTrick(self, view)) if view.last_trick else None
        shown = view.phase is Phase.PLAYING or view.last_trick or any(view.melds)
        melds = partial(self.review, Melds(self, view)) if shown else None
        return [Item("Last trick", last), Item("Everybody's meld", melds, "pinochle")]

    def is_forced(self, view: PinochleView) -> bool:
        return super().is_forced(view) and not view.may_concede

    def is_decision(self, view: PinochleView) -> bool:
        return super().is_decision(view) and not view.chosen

    def take_advice(self, advice: Advice) -> None:
        self.hand.raised = positions_of(advice.cards, self.cards)
        self.controls.bid = advice.amount

    @property
    def _tenths(self) -> bool:
        return self.app.settings.tenths and self.shown.rules.card_points == "tens"

    def amount(self, score: int) -> str:
        return super().amount(score // 10 if self._tenths else score)

    def in_scale(self, text: str) -> str:
        return _POINTS.sub(r"\1", text) if self._tenths else text

    @property
    def cards(self) -> list[Card | None]:
        return self.hand.arranged(self.shown.hand, self.shown.hand_sizes[self.play.bottom])

    @property
    def places(self) -> Places:
        view = self.shown
        return Places(
            view.players, rows_for(max(view.rules.hand_size, view.hand_sizes[self.play.bottom]))
        )

    def strip_top(self) -> int:
        return self.places.strip_top

    def side_name(self, seats: Sequence[int]) -> str:
        """Us and Them, where it is clear who is looking; otherwise the players' names."""
        people = {seat % len(self.sides) for seat in self.play.sitting.people}
        if len(seats) > 1 and len(self.sides) == 2 and len(people) == 1:
            return "Us" if seats[0] in people else "Them"
        return "+".join(self.names[seat] for seat in seats)

    def draw(self, canvas: Canvas) -> None:
        view, at = self.shown, self.places
        self._draw_scores(canvas)
        self._draw_contract(canvas)
        for seat in range(view.players):
            self._draw_seat(canvas, seat, at.plates[self.place_of(seat)])
        self._draw_undealt(canvas, at)
        draw_trick(
            canvas,
            at,
            [(self.place_of(seat), card) for seat, card in view.trick],
            None if self.winning is None else self.place_of(self.winning),
        )
        plates.caption(canvas, sums(self), at.note, WHITE)
        live = self.controls.live_cards() if self.play.waiting else None
        self.hand.draw(canvas, self.cards, live, self._marked())
        if self.play.waiting:
            self.controls.draw(canvas, at)
        if self.bubble:
            plates.speech(canvas, self.bubble[1], at.plates[self.place_of(self.bubble[0])])

    def draw_above(self, canvas: Canvas) -> None:
        self.hand.draw_dragged(canvas)

    def _marked(self) -> Iterable[Card]:
        """The cards in the hand that lie face up, or that came from a partner or the widow."""
        view = self.shown
        if view.seat is None or not view.received:
            return () if view.seat is None else view.face_up[view.seat]
        events = view.events.this_round
        gone = [it.card for it in events if isinstance(it, CardPlayed) and it.seat == view.seat]
        gone += view.given if view.seat == view.declarer else ()
        return (Counter(view.received) - Counter(gone)).elements()

    def _draw_scores(self, canvas: Canvas) -> None:
        sides, area = self.sides, places.SCORES
        first = self.play.bottom % len(sides)
        for line in range(len(sides)):
            side = (first + line) % len(sides)
            score = self.amount(self.shown.scores[side])
            ink, font = (PALE, REGULAR) if line else (WHITE, BOLD)
            if len(sides) == 4:
                # There is no room for names: a colour ties each score to its two seats.
                box = Rect(area.x - 2 + 43 * (line % 2), area.y + LINE * (line // 2), 43, LINE)
                canvas.shade(box.inflate(-1, -1), 110)
                ours = not line and REGULAR.width(f"Us {score}") < box.w
                canvas.text("Us " * ours + score, box, SIDE_COLOURS[side], align="centre")
            else:
                name = plates.label_for(
                    self.side_name(sides[side]), area.w - font.width(f" {score}"), font
                )
                box = Rect(area.x, area.y + LINE * line, area.w, LINE)
                canvas.text(f"{name} {score}", box, ink, font, shadow=True)

    def _draw_contract(self, canvas: Canvas) -> None:
        view, box = self.shown, places.BID
        if view.trump is not None:
            plates.suit_tile(canvas, view.trump, places.TRUMP)
        else:
            box = box.union(places.TRUMP.clip(box.inflate(200, 0)))
        if view.bid is not None and view.bidder is not None:
            canvas.text(f"Bid {self.amount(view.bid)}", box, GOLD, BOLD, "right", shadow=True)
            name = plates.label_for(self.names[view.bidder], box.w, REGULAR)
            canvas.text(name, box.move(0, LINE), PALE, align="right", shadow=True)
        elif view.trump is not None:
            canvas.text("Trump", box.move(0, 7), PALE, align="right", shadow=True)

    def _draw_seat(self, canvas: Canvas, seat: int, box: Rect) -> None:
        view = self.shown
        call = view.calls[seat] if view.phase is Phase.BIDDING else None
        if isinstance(call, Bid):
            line = f"{'Jump' if call.jump else 'Bid'} {self.amount(call.amount)}"
        elif call:
            line = "Pass, help" if call.help else "Passed"
        elif view.phase in (Phase.PLAYING, Phase.MELDING) or view.last_trick:
            line = f"Meld {self.amount(view.meld_points[seat])}"
        else:
            partner = seat in view.rules.partners_of(self.play.bottom)
            line = "Declarer" if seat == view.declarer else "Partner" if partner else ""
        plates.plate(
            canvas,
            box,
            self.names[seat],
            line,
            turn=seat == view.to_move,
            out=bool(call) and not isinstance(call, Bid),
            dealer=seat == view.dealer and not view.last_trick,
            stripe=SIDE_COLOURS[view.rules.side_of(seat)] if view.rules.partnerships else None,
            loud=isinstance(call, Bid),
        )

    def _draw_undealt(self, canvas: Canvas, at: Places) -> None:
        view = self.shown
        for index in range(view.widow_size):
            canvas.card(None, at.widow(index), small=True)
        if view.turned_up is not None:
            canvas.card(view.turned_up, places.TURNED_UP.topleft)
        if view.stock_size:
            canvas.card(None, places.STOCK.topleft)
            plates.bubble(canvas, str(view.stock_size), places.STOCK.center)
        if view.rules.two_handed:
            laid = view.face_up[1 - self.play.bottom]
            room = min(places.FACE_UP.w, plates.small_width(len(laid)))
            plates.small_cards(
                canvas, laid, (places.FACE_UP.centerx - room // 2, places.FACE_UP.y), room
            )
        if self.pack is not None:
            canvas.card(None, at.centre)
            canvas.card(None, (at.centre[0] - 1 + self.pack, at.centre[1] - 1))

    def describe(self, card: Card) -> str:
        view = self.shown
        worth = f"It counts {self.amount(view.rules.points_in([card]))} for whoever takes it."
        trump = "It is a trump." if suit_of(card) == view.trump else ""
        return "\n".join(filter(None, (worth, trump, view.why_not(card))))

    def play_card(self, card: Card) -> None:
        self.play.send(moves.play(card))


def draw_trick(
    canvas: Canvas, at: Places, trick: Sequence[tuple[int, Card]], winner: int | None
) -> None:
    """The cards by their places, from the top down, so that every corner shows."""
    for place, card in sorted(trick, key=lambda played: at.trick[played[0]][1]):
        canvas.card(card, at.trick[place])
        if place == winner:
            canvas.outline(Rect(at.trick[place], CARD).inflate(4, 4), GOLD, 4, 2)
