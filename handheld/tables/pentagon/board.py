"""Pentagon's board: the others along the top, the deck and the pile, and your hand."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect

from engine import Event
from engine.cards import SUIT_NAMES, Card, card_label, suit_of
from engine.pentagon import CardDrawn, CardLaid, PentagonView, TurnMissed, moves
from engine.pentagon.cards import DECK, is_queen, penalty_of, skips
from engine.pentagon.forms import HouseRules
from handheld.art.cards import CARD, SMALL
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BODY, GOLD, PALE, RED, ROSE, WHITE
from handheld.model.sitting import YOU
from handheld.tables import plates
from handheld.tables.moments import Moment
from handheld.tables.open_hands import draw_open_hands
from handheld.tables.pentagon import script
from handheld.tables.pentagon.customs import PentagonCustoms
from handheld.tables.pentagon.feelings import reactions_to
from handheld.tables.pentagon.layout import PILE_SHOWN, PentagonLayout
from handheld.tables.pentagon.score import RoundScore, draw_meter
from handheld.tables.pentagon.suit_choice import draw_suit_choice
from handheld.tables.scene import Host, Scene
from handheld.tables.suit_rows import rows_for
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button


class PentagonBoard(PentagonLayout):
    customs = PentagonCustoms()
    animate = script.animate
    reactions_to = staticmethod(reactions_to)

    def __init__(self, scene: Scene, host: Host) -> None:
        super().__init__(scene, host)
        self._queen: Card | None = None  # she has been tapped, and waits for her suit
        self._badges = {card: _badges_of(card, self.shown.options) for card in DECK}

    def rest(self, view: PentagonView) -> None:
        super().rest(view)
        # A queen that has just been drawn must be laid, so only her suit is asked for.
        self._queen = next(filter(is_queen, view.playable), None) if view.has_drawn else None

    def back(self) -> bool:
        was_choosing, self._queen = self._queen is not None, None
        return was_choosing

    def _put_queen_back(self) -> None:
        self._queen = None

    def moment(self, public: PentagonView) -> Moment | None:
        return RoundScore(self, public.result, public.losing_score) if public.result else None

    def draw(self, canvas: Canvas) -> None:
        view, cards, canvas.badges = self.shown, self.cards, self._badges
        if self.scene.face_up:
            area = Rect(2, BODY.top + 2, BODY.w - 4, self.deck.top - BODY.top - 4)
            draw_open_hands(canvas, self, area, self.hand.in_order)
        for seat in [self.scene.bottom] if self.scene.face_up else range(view.players):
            self._draw_seat(canvas, seat)
        self._draw_deck(canvas)
        self._draw_pile(canvas)
        lately = self._lately()
        if rows_for(len(cards)) < 3:
            self._draw_last_effect(canvas, lately)
        drawn = [it.card for it in lately if isinstance(it, CardDrawn) and it.card is not None]
        self.hand.draw(canvas, cards, view.playable if self.waiting else None, drawn)
        if self.waiting:
            self.hand.offer_to_play(canvas, cards, view.why_not, self._lay, self._describe)

    def _draw_seat(self, canvas: Canvas, seat: int) -> None:
        view, box = self.shown, self.plate(seat)
        score, limit = view.scores[seat], view.losing_score
        to_limit = self.scene.last_round is None
        line = f"{score} of {limit}" if score < limit and to_limit else str(score)
        self.draw_plate(canvas, seat, box, line, turn=seat == view.to_move)
        at_stake = view.points if seat == view.seat and not view.round_over else 0
        if to_limit:
            draw_meter(canvas, Rect(box.x, box.bottom + 1, box.w, 4), score, limit, at_stake)
        if self.place_of(seat):
            _draw_backs(canvas, view.hand_sizes[seat], box)
        elif at_stake:
            ink = ROSE if score + at_stake >= limit else PALE
            above = Rect(box.x - 2, box.y - LINE - 1, box.w + 4, LINE)
            plates.caption(canvas, f"+{at_stake} if caught", above, ink)

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        if self.waiting and self._queen is not None:
            canvas.cover_targets()
            draw_suit_choice(canvas, self, self._queen, self.strip_top(), self._put_queen_back)

    def _lately(self) -> Sequence[Event]:
        """The events from the bottom seat's last card on."""
        events, bottom = self.shown.events.this_round, self.scene.bottom
        laid = (
            at for at, it in enumerate(events) if isinstance(it, CardLaid) and it.seat == bottom
        )
        return events[max(laid, default=0) :]

    def _draw_last_effect(self, canvas: Canvas, events: Sequence[Event]) -> None:
        """Say which card cost whom a turn, since it may be under others by now."""
        goal = "the lowest wins" if self.scene.last_round else f"{self.shown.losing_score} loses"
        words = f"Points are bad: {goal}" if self.learning else ""
        card, taken = "", 0
        box = Rect(2, self.strip_top() - LINE - 1, BODY.w - 4, LINE)
        for event in events if self.waiting else ():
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
        view, deck, waiting = self.shown, self.deck, self.waiting
        canvas.outline(deck, plates.EDGE, 3)
        for depth in reversed(range(min(3, -(-view.deck_size // 4)))):
            canvas.card(None, (deck.x + depth, deck.y + depth))
        if view.deck_size:
            plates.counter(canvas, view.deck_size, deck.center)
        else:
            words = "Turn\npile" if view.turn_overs_left else "No\nmore"
            canvas.paragraph(
                words, deck.x, deck.centery - LINE, deck.w, PALE, align="centre", room=0
            )
        under = Rect(deck.centerx - 23, deck.bottom + 4, 46, 21)
        if waiting:
            canvas.add(Target("deck", deck, self._tap_deck, label="Deck", focusable=False))
        if waiting and view.can_draw:
            button(canvas, under, "Draw", self._tap_deck, marked=True, letters="d")
        elif self.learning:
            plates.caption(canvas, "Deck", under)

    def _tap_deck(self) -> None:
        if self.shown.can_draw:
            self.send(moves.DRAW)
        else:
            self.refuse("You have a card to lay, so you may not draw")

    def _draw_pile(self, canvas: Canvas) -> None:
        view = self.shown
        spot = top = Rect(self.pile_place(0), CARD)
        canvas.outline(spot, plates.EDGE, 3)
        for index, card in enumerate(view.pile[-PILE_SHOWN:]):
            top = canvas.card(card, self.pile_place(index))
        under = Rect(spot.x - 6, spot.bottom + 4, BODY.right - spot.x + 4, 21)
        if view.ordered is None:
            plates.caption(canvas, "Pile" * self.learning, Rect(top.x, under.y, top.w, under.h))
        else:
            plates.suit_tile(canvas, view.ordered, Rect(BODY.right - 36, spot.centery - 14, 29, 29))
            ordered = f"{SUIT_NAMES[view.ordered].capitalize()} ordered"
            plates.caption(canvas, ordered, under, GOLD, BOLD)

    def _describe(self, card: Card) -> str:
        view, lines = self.shown, []
        if is_queen(card):
            lines.append("She covers anything, and you name the suit to follow.")
        if skips(card, view.options):
            takes = ("", "takes a card and ", "takes two cards and ")[penalty_of(card)]
            lines.append(f"The next player {takes}misses their turn.")
        lines.append(f"It costs {view.points_of(card)} if the round ends with it in your hand.")
        return "\n".join(filter(None, (*lines, view.why_not(card))))

    def _lay(self, card: Card) -> None:
        if self.shown.orders_suit(card) and len(self.shown.hand) == 1:
            self.send(moves.play(card, suit_of(card)))  # nobody will have to follow her
        elif self.shown.orders_suit(card):
            self._queen = card
        else:
            self.send(moves.play(card))


def _badges_of(card: Card, rules: HouseRules) -> str:
    miss = "miss" * skips(card, rules)
    return f"order {miss}" if is_queen(card) else (miss, "take_one", "take_two")[penalty_of(card)]


def _draw_backs(canvas: Canvas, count: int, plate: Rect) -> None:
    """Another player's hand, under their plate."""
    corner = plate.x, plate.bottom + 7
    end = plates.small_cards(canvas, [None] * count, corner, min(56, 9 + 6 * count))
    beside = Rect(end + 2, corner[1], 19, SMALL[1])
    if count == 1:
        tag = Rect(beside.x, beside.y + 3, plate.right - beside.x + 3, LINE + 4)
        canvas.box(tag, RED, WHITE, 4)
        canvas.text("Last card!", tag, WHITE, BOLD, "centre")
    else:
        canvas.label(str(count), beside, WHITE, BOLD, shadow=True)


BOARD = PentagonBoard
