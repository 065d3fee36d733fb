"""The hand at the bottom of the table: sorted, fanned, and played by a tap or a drag."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from pygame import BLEND_RGB_MULT, Rect

from engine import Advice
from engine.cards import Card, Suit, card_name, rank_of, suit_of
from handheld.art.cards import CARD
from handheld.art.theme import BLUE, BODY, GOLD, INK, WIDTH, Point
from handheld.tables.board import STRIP, Board, V
from handheld.tables.scene import Host, Scene
from handheld.tables.suit_rows import Rows, alternating, lengths_of, rows_for, suit_rows
from handheld.ui.canvas import Canvas, Target
from handheld.ui.menu import Item

ROW_PITCH = 26  # a card shows 21 px even behind a raised one
LARGE_PITCH = 35  # its index is taller, so the last row sinks behind the soft keys
RAISE = 5
WIDEST_PITCH = 27
MARK_TINT, RAISED_TINT = (200, 226, 255), (255, 232, 128)


def strip_top_for(rows: int) -> int:
    return BODY.bottom - 2 - CARD[1] - (rows - 1) * ROW_PITCH - RAISE - 1 - STRIP


def fan(count: int, lengths: Sequence[int] = (), row_pitch: int = ROW_PITCH) -> list[Point]:
    """Where each card of a hand lies: in rows of those lengths, or else in even ones."""
    rows = rows_for(count)
    across = max(lengths, default=-(-count // rows))
    pitch = min(WIDEST_PITCH, (WIDTH - 4 - CARD[0]) // max(1, across - 1))
    left = (WIDTH - CARD[0] - pitch * (across - 1)) // 2
    top = strip_top_for(rows) + STRIP + RAISE + 1
    return [
        (left + index * pitch, top + row * row_pitch)
        for row, length in enumerate(lengths or [across] * rows)
        for index in range(length)
    ][:count]


def positions_of(wanted: Iterable[Card], cards: Sequence[Card | None]) -> set[int]:
    """A place in `cards` for each wanted card that is there; twins take one each."""
    found: set[int] = set()
    for card in wanted:
        free = (at for at, held in enumerate(cards) if held == card and at not in found)
        found.update(islice(free, 1))
    return found


class Hand:
    def __init__(self, board: Board[Any], strength: Callable[[Card], int] = rank_of) -> None:
        self._board = board
        self._strength = strength
        self.low_first = False
        self.pinned: tuple[int, Suit] | None = None  # a suit that stands first (0) or last (-1)
        self._rows: Rows = [()]
        self._held: Counter[Suit] = Counter()
        self._sorted_for: tuple[object, ...] = ()
        self.raised: set[int] = set()
        self._dragged: tuple[int, Card, Point] | None = None
        self._taken: tuple[Card, Point] | None = None  # the card last played, and from where

    def arranged(self, hand: Sequence[Card], size: int) -> list[Card | None]:
        """Suit by suit, black and red in turn, best first. A hand not on show is `size` backs."""
        view = self._board.scene.view
        if view.seat is None:
            return [None] * size
        held, occasion = Counter(map(suit_of, hand)), (view.round, view.seat, self.pinned)
        order = [suit for row in self._rows for suit in row]
        # A suit that runs out leaves the others where they are, and where the eye expects them.
        if occasion != self._sorted_for or not held.keys() <= set(order):
            self._rows = self._rows_for(held, alternating(held))
        elif rows_for(len(hand)) == 1:
            self._rows = [order]
        elif held != self._held and not lengths_of(self._rows, held):
            self._rows = self._rows_for(held, [suit for suit in order if suit in held])
        self._sorted_for, self._held = occasion, held
        return [*self.in_order(hand, [suit for row in self._rows for suit in row])]

    def _rows_for(self, held: Counter[Suit], usual: Sequence[Suit]) -> Rows:
        pinned = self.pinned if self.pinned and self.pinned[1] in held else None
        return suit_rows(held, usual, pinned)

    def in_order(self, hand: Sequence[Card], suits: Sequence[Suit] = ()) -> list[Card]:
        order, way = suits or alternating(set(map(suit_of, hand))), 1 if self.low_first else -1
        return sorted(hand, key=lambda it: (order.index(suit_of(it)), way * self._strength(it)))

    def spots(self, cards: Sequence[Card | None]) -> list[Point]:
        """Where each of the arranged cards lies. A row ends with a suit, wherever one can."""
        held = Counter(suit_of(card) for card in cards if card is not None)
        return fan(len(cards), lengths_of(self._rows, held) if held else (), self._row_pitch)

    @property
    def _row_pitch(self) -> int:
        return LARGE_PITCH if self._board.host.settings.large_print else ROW_PITCH

    def lower(self) -> None:
        self.raised, self._dragged = set(), None

    def place_of(self, card: Card | None, cards: Sequence[Card | None]) -> Point:
        """Where that card is in the hand; for a hidden one, the middle."""
        index = cards.index(card) if card is not None and card in cards else len(cards) // 2
        return self.spots(cards or [None])[index]

    def leaving(self, card: Card, cards: Sequence[Card | None]) -> Point:
        """Where a played card starts its flight: it may have been dragged half the way."""
        taken, self._taken = self._taken, None
        self.lower()
        return taken[1] if taken and taken[0] == card else self.place_of(card, cards)

    def draw(
        self,
        canvas: Canvas,
        cards: Sequence[Card | None],
        live: Collection[Card] | None,
        marked: Iterable[Card] = (),
        tagged: Sequence[Card] = (),
    ) -> None:
        """Cards that are not `live` are dimmed; with None, none is."""
        marks = positions_of(marked, cards)
        # Of twins, the tag goes to one that is not raised.
        lying = [None if at in self.raised else card for at, card in enumerate(cards)]
        tags = positions_of(tagged, lying)
        rest = Counter(tagged) - Counter(card for at in tags if (card := cards[at]) is not None)
        others = [card if at in self.raised else None for at, card in enumerate(cards)]
        tags |= positions_of(rest.elements(), others)
        canvas.surface.set_clip(BODY)
        for index, (card, rect) in enumerate(zip(cards, self._rects(cards), strict=True)):
            if self._dragged and self._dragged[0] == index:
                continue
            dim, raised = live is not None and card not in live, index in self.raised
            last = index == len(cards) - 1 and rect.bottom <= BODY.bottom
            canvas.card(card, rect.topleft, dim=dim, fanned=not last)
            if raised or (index in marks and not dim):
                tint = RAISED_TINT if raised else MARK_TINT
                canvas.surface.fill(tint, rect.inflate(-2, -2), BLEND_RGB_MULT)
            if index in marks:
                canvas.fill(Rect(rect.x + 2, rect.y, rect.w - 4, 2), BLUE)
            if index in tags:
                canvas.box(Rect(rect.x + 3, rect.y - 3, 12, 5), GOLD, INK, 2)
        canvas.surface.set_clip(None)

    def draw_dragged(self, canvas: Canvas) -> None:
        if self._dragged:
            canvas.card(*self._dragged[1:])

    def offer_to_play(
        self,
        canvas: Canvas,
        cards: Sequence[Card | None],
        why_not: Callable[[Card], str | None],
        lay: Callable[[Card], None],
        describe: Callable[[Card], str],
    ) -> None:
        """Make each card a target that plays it, or says why it cannot be played."""

        def play(card: Card, pos: Point) -> None:
            if reason := why_not(card):
                self._board.refuse(reason)
            else:
                self._taken = card, pos
                lay(card)

        def tap(index: int, card: Card, pos: Point) -> None:
            if raise_first and index not in self.raised and not why_not(card):
                self.raised, self._board.refusal = {index}, ""
            else:
                play(card, pos)

        def drag(index: int, card: Card, home: Point, start: Point, pos: Point) -> None:
            self._dragged = index, card, (home[0] + pos[0] - start[0], home[1] + pos[1] - start[1])

        def drop(pos: Point | None) -> None:
            dragged, self._dragged = self._dragged, None
            if (
                dragged
                and pos
                and BODY.collidepoint(pos)
                and pos[1] < fan(len(cards))[0][1] - RAISE
            ):
                play(*dragged[1:])

        def hold(card: Card, home: Point, pos: Point) -> None:
            host = self._board.host
            about = partial(host.tell, card_name(card).capitalize(), describe(card))
            items = [
                Item("Play", None if why_not(card) else partial(play, card, home)),
                Item("About this card", about, "info"),
                Item("Hint", self._board.scene.hint, "hint"),
            ]
            host.open_menu(items, pos)

        raise_first = self._board.host.settings.raise_first
        for index, card, target in self._targets(cards):
            home = target.rect.topleft
            target.tap, target.hold = partial(tap, index, card, home), partial(hold, card, home)
            target.drag, target.drop = partial(drag, index, card, home), drop
            target.focusable = not why_not(card)
            target.first = index in self.raised or not (self.raised or self._board.scene.marked)
            target.repeats = raise_first and index in self.raised
            canvas.add(target)

    def offer_to_choose(
        self,
        canvas: Canvas,
        cards: Sequence[Card | None],
        most: int,
        live: Collection[Card] | None = None,
        why_not: str = "",
    ) -> None:
        """Make each card a target that raises or lowers it. One that is not live says why not."""

        def toggle(index: int) -> None:
            if live is not None and cards[index] not in live:
                self._board.refuse(why_not)
            elif index not in self.raised and len(self.raised) >= most:
                self._board.refuse("That is enough: tap a raised card to put it back")
            else:
                self.raised ^= {index}
                self._board.refusal = ""
                self._board.host.sound("tap")

        for index, card, target in self._targets(cards):
            target.tap = partial(toggle, index)
            target.first = not (self.raised or self._board.scene.marked)
            target.focusable = live is None or card in live
            canvas.add(target)

    def chosen(self, cards: Sequence[Card | None]) -> list[Card]:
        return [card for at, card in enumerate(cards) if at in self.raised and card is not None]

    def _rects(self, cards: Sequence[Card | None]) -> list[Rect]:
        return [
            Rect((x, y - RAISE * (index in self.raised)), CARD)
            for index, (x, y) in enumerate(self.spots(cards))
        ]

    def _targets(self, cards: Sequence[Card | None]) -> Iterable[tuple[int, Card, Target]]:
        places, rects = self.spots(cards), self._rects(cards)
        for index, (card, rect) in enumerate(zip(cards, rects, strict=True)):
            assert card is not None
            x, y = places[index]
            rect = rect.clip(BODY)
            ring = rect.copy()
            if index + 1 < len(places) and places[index + 1][1] == y:
                ring.w = places[index + 1][0] - x + 1
            if y != places[-1][1]:
                ring.h = y + self._row_pitch - rect.y
            target = Target(("card", index, card), rect, None, label=card_name(card), ring=ring)
            target.chosen = index in self.raised or None
            yield index, card, target


class HandBoard(Board[V]):
    """A board at which cards are played from a hand."""

    def __init__(self, scene: Scene, host: Host) -> None:
        super().__init__(scene, host)
        self.hand = Hand(self, self.strength)

    @staticmethod
    def strength(card: Card) -> int:
        return rank_of(card)

    @property
    @abstractmethod
    def cards(self) -> list[Card | None]:
        """The bottom seat's, as the hand has arranged them."""

    def rest(self, view: V) -> None:
        super().rest(view)
        self.hand.lower()

    def take_advice(self, advice: Advice) -> None:
        self.hand.raised = positions_of(advice.cards, self.cards)

    def draw_above(self, canvas: Canvas) -> None:
        self.hand.draw_dragged(canvas)

    def change_hand(self, seat: int, card: Card | None, more: int) -> None:
        """One card more in that seat's hand, or with -1 one fewer."""
        view: Any = self.shown
        sizes, hand = list(view.hand_sizes), list(view.hand)
        sizes[seat] += more
        if seat == view.seat and card is not None:
            (hand.append if more > 0 else hand.remove)(card)
        self.change(hand_sizes=tuple(sizes), hand=tuple(hand))
