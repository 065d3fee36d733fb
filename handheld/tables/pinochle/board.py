"""Pinochle's board: the scores, the seats, the trick and your hand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from pygame import Rect

from engine import Advice, Event
from engine.cards import Card, parse_cards
from engine.options import Value
from engine.pinochle import (
    Bid,
    CardPlayed,
    MeldShown,
    Passed,
    Phase,
    PinochleView,
    RoundEnded,
    WidowTaken,
    moves,
)
from engine.pinochle.deck import without
from engine.pinochle.signals import help_in, promises
from engine.sentences import say
from handheld.art.cards import SLIM
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import GOLD, PALE, WHITE, WIDTH
from handheld.model.settings import GameSetting
from handheld.tables import plates
from handheld.tables.board import Amounts
from handheld.tables.course import COLOURS
from handheld.tables.moments import Moment
from handheld.tables.open_hands import draw_open_hands
from handheld.tables.pinochle import places, script
from handheld.tables.pinochle.controls import PinochleControls
from handheld.tables.pinochle.customs import PinochleCustoms
from handheld.tables.pinochle.feelings import reactions_to
from handheld.tables.pinochle.layout import PinochleLayout
from handheld.tables.pinochle.moments import Claimed, Melds, Widow
from handheld.tables.pinochle.places import Places
from handheld.tables.pinochle.reference import Auction, CardsGone, LastTrick, Page
from handheld.tables.pinochle.result import RoundScore
from handheld.tables.pinochle.room import LOW_FIRST, ROOM, TRUMP_AT
from handheld.tables.pinochle.sums import meld_falls_short, sums
from handheld.tables.reactions import Reaction
from handheld.tables.scene import Host, Scene
from handheld.ui.canvas import Canvas, Target
from handheld.ui.menu import Item


class PinochleBoard(PinochleLayout):
    customs = PinochleCustoms()
    animate = script.animate

    def __init__(self, scene: Scene, host: Host) -> None:
        super().__init__(scene, host)
        self.controls = PinochleControls(self)

    def rest(self, view: PinochleView) -> None:
        super().rest(view)
        self.controls.bid = None
        self.pack = self.winning = None

    def round_note(self, ended: Event) -> str:
        return "" if self.shown.rules.two_handed else self.tell(ended)

    def moment(self, public: PinochleView) -> Moment | None:
        last = public.events[-1]
        if isinstance(last, RoundEnded):
            return RoundScore(self, public, last)
        if isinstance(last, WidowTaken):
            return Widow(self, last)
        return Melds(self, public) if isinstance(last, MeldShown) else None

    def menu_items(self) -> list[Item]:
        settings = self.host.settings

        def choose(setting: GameSetting[Any], value: Value) -> None:
            settings[setting] = value
            self.hand.lower()
            self.host.keep_settings()

        ordering: list[GameSetting[Any]] = [LOW_FIRST, TRUMP_AT]
        orders = [
            Item(
                label,
                partial(choose, it, value),
                ticked=settings[it] == value,
                ruled=value == "any",
            )
            for it in ordering
            for label, value in it.choices.items()
        ]
        return [Item("Order of the hand", icon="pinochle", items=orders)]

    def claimed(self, public: PinochleView, leads: Sequence[str]) -> Moment:
        return Claimed(self, public, parse_cards(" ".join(move.split()[1] for move in leads)))

    def reactions_to(self, event: Event) -> Iterable[Reaction]:
        return reactions_to(event, self.shown.rules)

    def amounts(self) -> Amounts:
        return Amounts("Bid", self.shown.bids, moves.bid)

    def take_advice(self, advice: Advice) -> None:
        super().take_advice(advice)
        self.controls.bid = advice.amount

    @property
    def unit(self) -> int:
        return ROOM.unit(self.host.settings, {"card_points": self.shown.rules.card_points})

    def strip_top(self) -> int:
        return self.places.strip_top

    def draw(self, canvas: Canvas) -> None:
        at = self.places
        self._draw_scores(canvas)
        self._draw_contract(canvas)
        if self.scene.face_up:
            self._draw_open(canvas, at)
        else:
            self._draw_seats(canvas, at)
        self._draw_own(canvas, at.own)
        live = self.controls.live_cards() if self.waiting else None
        self.hand.draw(canvas, self.cards, live, self._marked(), self.melded)
        if self.waiting:
            self.controls.draw(canvas, at)
        if not self.scene.face_up:
            self._draw_looks(canvas, at)

    def _draw_own(self, canvas: Canvas, box: Rect) -> None:
        view, seat = self.shown, self.scene.bottom
        note, line, loud = sums(self)
        if self.waiting and self.controls.offers_help:
            note = self.words(say("Help means {}", help_in(view.rules)))
        elif view.phase is Phase.BIDDING or view.seat is None:
            note = self._seat_line(seat)
        self._draw_plate(canvas, seat, box, line, note=note, loud=loud)

    def _draw_looks(self, canvas: Canvas, at: Places) -> None:
        view = self.shown
        tricks = view.phase in (Phase.PLAYING, Phase.MELDING)
        pages = (
            ("Bids", Auction, any(view.calls)),
            ("Melds", Melds, tricks),
            ("Last", LastTrick, any(view.side_tricks)),
            ("Gone", CardsGone, tricks),
        )
        boxes = at.pages[1::-1] + at.pages[2:] if view.rules.two_handed else at.pages
        for box, (label, page, ready) in zip(boxes, pages, strict=True):
            if ready:
                plates.panel(canvas, box, GOLD if canvas.pressed == label else plates.EDGE)
                canvas.text(label, box, PALE, align="centre")
                show = partial(self._show_page, page, view)
                canvas.add(Target(label, box, show, focusable=self.waiting))

    def _show_page(self, page: type[Page], view: PinochleView) -> None:
        self.host.show(page(self, view))

    def _draw_seats(self, canvas: Canvas, at: Places) -> None:
        view = self.shown
        for place in range(1, view.players):
            self._draw_seat(canvas, (self.scene.bottom + place) % view.players, at.plates[place])
        self._draw_undealt(canvas, at)
        # From the top down, so that every corner shows.
        for seat, card in sorted(view.trick, key=lambda it: at.trick[self.place_of(it[0])][1]):
            rect = canvas.card(card, at.trick[self.place_of(seat)])
            if seat == self.winning:
                canvas.outline(rect.inflate(4, 4), GOLD, 4, 2)

    def _draw_open(self, canvas: Canvas, at: Places) -> None:
        top = places.SCORES.bottom + 2 + LINE * (len(self.sides) == 3)
        area, played = Rect(1, top, WIDTH - 2, at.own.y - 1 - top), dict(self.shown.trick)
        draw_open_hands(canvas, self, area, self.hand.in_order, played)
        if (own := played.get(self.scene.bottom)) is not None:
            canvas.outline(canvas.card(own, (112, places.TOP + 2), small=True), GOLD, 2)

    def _marked(self) -> Iterable[Card]:
        """The cards in the hand that lie face up, or that came from a partner or the widow."""
        view = self.shown
        if view.seat is None or not view.received:
            return () if view.seat is None else view.face_up[view.seat]
        events = view.events.this_round
        gone = [it.card for it in events if isinstance(it, CardPlayed) and it.seat == view.seat]
        gone += view.given if view.seat == view.declarer else ()
        return without(view.received, gone)

    def _draw_scores(self, canvas: Canvas) -> None:
        sides, area = self.sides, places.SCORES
        first = self.scene.bottom % len(sides)
        roomy = len(sides) == 2 and self.shown.players <= 4 and not self.scene.face_up
        pitch = LINE + 2 * (canvas.large and roomy)
        for line in range(len(sides)):
            side = (first + line) % len(sides)
            score = self.amount(self.shown.scores[side])
            ink, font = (PALE, REGULAR) if line else (WHITE, BOLD)
            if len(sides) == 4:
                # There is no room for names: a colour ties each score to its two seats.
                box = Rect(area.x - 2 + 43 * (line % 2), area.y + LINE * (line // 2), 43, LINE)
                canvas.shade(box.inflate(-1, -1), 110)
                ours = not line and REGULAR.width(f"Us {score}") < box.w
                canvas.text("Us " * ours + score, box, COLOURS[side], align="centre")
            else:
                name = plates.label_for(
                    self.side_name(sides[side]), area.w - font.width(f" {score}"), font
                )
                box = Rect(area.x, area.y + pitch * line, area.w, pitch)
                canvas.label(f"{name} {score}", box, ink, font, shadow=True)
        view = self.shown
        if view.rules.rounds and len(sides) < 4 and not self.scene.face_up:
            box = Rect(area.x + 86 * (len(sides) == 3), area.y + 2 * pitch, area.w, LINE)
            # A deal that was thrown in is dealt again under the same number.
            thrown_in = view.trump is None and view.declarer is None
            number = view.rounds_scored + (thrown_in or not view.round_over)
            count = f"Round {number} of {view.rules.rounds}"
            canvas.text(count, box, PALE, shadow=True)

    def _draw_contract(self, canvas: Canvas) -> None:
        view, box = self.shown, places.BID
        if view.trump is not None:
            plates.suit_tile(canvas, view.trump, places.TRUMP)
        else:
            box = box.union(places.TRUMP.clip(box.inflate(200, 0)))
        if view.bid is not None and view.bidder is not None:
            bid = "Moon" if view.shooting else f"Bid {self.amount(view.bid)}"
            canvas.text(bid, box, GOLD, BOLD, "right", shadow=True)
            name = plates.label_for(self.names[view.bidder], box.w, REGULAR)
            canvas.text(name, box.move(0, LINE), PALE, align="right", shadow=True)
        elif view.trump is not None:
            canvas.text("Trump", box.move(0, 7), PALE, align="right", shadow=True)

    def _draw_seat(self, canvas: Canvas, seat: int, box: Rect) -> None:
        view = self.shown
        call = view.calls[seat] if view.phase is Phase.BIDDING else None
        self._draw_plate(canvas, seat, box, self._seat_line(seat), loud=isinstance(call, Bid))
        if call and self.waiting:
            explain = partial(self._explain, seat)
            canvas.add(Target(("call of", seat), box, explain, focusable=False))

    def _draw_plate(self, canvas: Canvas, seat: int, box: Rect, line: str, **more: object) -> None:
        view = self.shown
        self.draw_plate(
            canvas,
            seat,
            box,
            line,
            turn=seat == view.to_move,
            out=view.phase is Phase.BIDDING and isinstance(view.calls[seat], Passed),
            dealer=seat == view.dealer and not view.last_trick,
            stripe=self.colour_of(seat),
            **more,
        )

    def _seat_line(self, seat: int) -> str:
        view = self.shown
        call = view.calls[seat] if view.phase is Phase.BIDDING else None
        if isinstance(call, Bid):
            return f"{'Jump' if call.jump else 'Bid'} {self.amount(call.amount)}"
        if call:
            return "Pass, help" if call.help else "Passed"
        if view.phase not in (Phase.PLAYING, Phase.MELDING) and not view.last_trick:
            partner = seat in view.rules.partners_of(self.scene.bottom)
            return "Declarer" if seat == view.declarer else "Partner" if partner else ""
        if seat == view.declarer and view.needed and not (view.widow or view.shooting):
            return f"Needs {self.amount(view.needed)}"
        if meld_falls_short(view, seat):
            return "Meld too low"
        return f"Meld {self.amount(view.meld_points[seat])}"

    def _explain(self, seat: int) -> None:
        """The strip says what that seat's last call promised."""
        promise = [line for call, line in promises(self.shown) if call.seat == seat][-1]
        self.refusal = f"{self._seat_line(seat)}. {self.promise_of(seat, promise)}"

    def _draw_undealt(self, canvas: Canvas, at: Places) -> None:
        view = self.shown
        for index in range(view.widow_size):
            canvas.card(None, at.widow(index), small=True)
        if view.turned_up is not None:
            canvas.card(view.turned_up, at.turned_up.topleft)
        if view.stock_size:
            canvas.card(None, at.stock.topleft)
            plates.counter(canvas, view.stock_size, at.stock.center)
        if view.rules.two_handed:
            laid = view.face_up[1 - self.scene.bottom]
            if at.stock.top - places.FACE_UP.top > SLIM[1]:
                canvas.grow_small_cards()
            room = min(places.FACE_UP.w, plates.small_width(len(laid)))
            plates.small_cards(
                canvas, laid, (places.FACE_UP.centerx - room // 2, places.FACE_UP.y), room
            )
        if self.pack is not None:
            canvas.card(None, at.centre)
            canvas.card(None, (at.centre[0] - 1 + self.pack, at.centre[1] - 1))


BOARD = PinochleBoard
