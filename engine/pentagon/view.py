"""What one seat knows of a round of Pentagon."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import SUIT_NAMES, Card, Suit, cards_text
from engine.game import View
from engine.pentagon import moves, wording
from engine.pentagon.cards import covering, is_queen, points_of, suit_to_follow
from engine.pentagon.events import RoundEnded
from engine.pentagon.forms import HouseRules


@dataclass(frozen=True, repr=False)
class PentagonView(View):
    options: HouseRules
    hand_sizes: tuple[int, ...]
    deck_size: int
    pile: tuple[Card, ...]  # in the order laid, so the top card is the last
    ordered: Suit | None  # while a queen is on top
    ordered_by: int | None
    turn_overs_left: int
    has_drawn: bool  # whether the seat to move has drawn in this turn
    passes: int  # in a row, with nothing to draw: one from every seat blocks the round
    result: RoundEnded | None  # once the round is over

    @property
    def losing_score(self) -> int:
        return self.options.target

    @property
    def top(self) -> Card | None:
        """The card to cover, or None before the lead."""
        return self.pile[-1] if self.pile else None

    @property
    def suit(self) -> Suit | None:
        """The suit that covers: the ordered one, or else the top card's."""
        return None if self.top is None else suit_to_follow(self.top, self.ordered)

    @property
    def other_hand_sizes(self) -> tuple[int, ...]:
        """From this seat's left."""
        if self.seat is None:
            return self.hand_sizes
        return self.hand_sizes[self.seat + 1 :] + self.hand_sizes[: self.seat]

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards that this seat may lay now."""
        if self.round_over or not self.legal_moves:
            return ()
        return tuple(covering(self.hand, self.top, self.ordered, self.options))

    @property
    def can_draw(self) -> bool:
        return moves.DRAW in self.legal_moves

    @property
    def can_pass(self) -> bool:
        return moves.PASS in self.legal_moves

    @property
    def points(self) -> int:
        """What this seat's hand costs if the round ends now."""
        return points_of(self.hand)

    def points_of(self, card: Card) -> int:
        return points_of([card])

    def orders_suit(self, card: Card) -> bool:
        """Whether laying that card needs a suit: `moves.play(card, suit)`."""
        return is_queen(card)

    @property
    def prompt(self) -> str:
        """What the seat to move may do. Another seat learns only what would cover."""
        if self.round_over:
            return "The match is over" if self.winners else "Deal the next round"
        if self.top is None:
            return "Lead any card"
        wanted = wording.wanted(self.top, self.ordered, self.options)
        if self.can_draw:
            return f"Draw for {wanted}"
        if self.can_pass:
            drew_one = self.has_drawn and self.options.draw_one
            return "That card does not cover: pass" if drew_one else "Nothing to lay or draw: pass"
        return f"Lay {wanted}"

    def table_lines(self) -> Iterator[str]:
        order = "" if self.ordered is None else f", ordering {SUIT_NAMES[self.ordered]}"
        pile = "… " * (len(self.pile) > 5) + cards_text(self.pile[-5:])
        yield f"Pile: {pile or 'empty'}{order}. Deck: {self.deck_size}"
        yield f"Cards held: {' '.join(map(str, self.hand_sizes))}"

    def why_not(self, card: Card) -> str | None:
        """Why this seat may not lay that card now, or None if it may."""
        if card in self.playable:
            return None
        if self.round_over:
            return "The round is over"
        if not self.legal_moves:
            return "It is not your turn"
        if self.top is None or card not in self.hand:
            return "That card is not in your hand"
        return wording.does_not_cover(self.top, self.ordered, self.options)
