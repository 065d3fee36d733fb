"""A round of Pentagon.

Five cards each. In turn, cover the top card of the pile, or draw until you can. Sixes and
sevens make the next player draw; they, aces and queens take that player's turn. The first
with no cards wins, and the others add the points in their hands. When a score reaches the
target, the lowest wins.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, cast

from engine.cards import Card, Suit, card_text, parse_card
from engine.events import History
from engine.game import Round
from engine.options import Setup
from engine.pentagon import moves, wording
from engine.pentagon.cards import DECK, covering, is_queen, orders_of, penalty_of, points_of, skips
from engine.pentagon.events import (
    CardDrawn,
    CardLaid,
    Dealt,
    Passed,
    PileTurnedOver,
    RoundEnded,
    TurnMissed,
)
from engine.pentagon.forms import HouseRules
from engine.pentagon.view import PentagonView
from engine.shuffle import Shuffler

HAND_SIZE = 5
# Without a limit, each player comes to hold a whole suit, and the queens go round for ever.
MAX_TURN_OVERS = 10

# The ways to lay each card, by their texts: a queen has one for each suit that she may order.
_WAYS_TO_LAY = {card: {moves.play(card, suit): suit for suit in orders_of(card)} for card in DECK}
_CARD_LAID = {move: card for card, ways in _WAYS_TO_LAY.items() for move in ways}


def winners_of(scores: Sequence[int], target: int) -> tuple[int, ...]:
    """Once a score reaches the target, the lowest wins."""
    lowest = min(scores) if max(scores) >= target else None
    return tuple(seat for seat, score in enumerate(scores) if score == lowest)


class PentagonRound(Round):
    game = "pentagon"

    def __init__(
        self, setup: Setup, number: int, scores: Sequence[int], last_winner: int | None
    ) -> None:
        super().__init__(setup, number, scores)
        self.rules = HouseRules(**cast("Mapping[str, Any]", setup.options))
        self.deck = deque(self._shuffled())
        self.pile: list[Card] = []
        self.ordered: Suit | None = None
        self.ordered_by: int | None = None
        self.turn_overs_left = MAX_TURN_OVERS
        self.has_drawn = False
        self.passes = 0
        self.result: RoundEnded | None = None
        self._deal(last_winner)

    @classmethod
    def first(cls, setup: Setup) -> PentagonRound:
        return cls(setup, 1, [0] * setup.players, last_winner=None)

    def following(self) -> PentagonRound:
        last_winner = self.result.winner if self.result else None
        return PentagonRound(self.setup, self.number + 1, self.scores, last_winner)

    def moves(self) -> tuple[str, ...]:
        """Cover if you can; else draw if you may; else pass."""
        top = self.pile[-1] if self.pile else None
        if cards := covering(self.hands[self.turn], top, self.ordered, self.rules):
            return tuple(move for card in sorted(cards) for move in _WAYS_TO_LAY[card])
        may_draw = self._something_to_draw() and not self._drew_one()
        return (moves.DRAW,) if may_draw else (moves.PASS,)

    def apply(self, move: str) -> None:
        if move == moves.DRAW:
            self._draw(self.turn, penalty=False)
            self.has_drawn = True
        elif move == moves.PASS:
            self._pass()
        else:
            card = _CARD_LAID[move]
            self._lay(card, _WAYS_TO_LAY[card][move])

    def view(self, seat: int | None, events: History) -> PentagonView:
        return PentagonView(
            **self.common_view(seat, events),
            options=self.rules,
            hand_sizes=tuple(map(len, self.hands)),
            deck_size=len(self.deck),
            pile=tuple(self.pile),
            ordered=self.ordered,
            ordered_by=self.ordered_by,
            turn_overs_left=self.turn_overs_left,
            has_drawn=self.has_drawn,
            passes=self.passes,
            result=self.result,
        )

    def _shuffled(self) -> list[Card]:
        deck = Shuffler(self.setup.seed, self.number).shuffled(DECK)
        players = self.setup.players
        hands = [range(seat, players * HAND_SIZE, players) for seat in range(players)]
        return self.arranged.stacked(deck, hands, range(players * HAND_SIZE, len(deck)))

    def _deal(self, last_winner: int | None) -> None:
        """The last round's winner leads, or else the lowest seat with the most points."""
        for _ in range(HAND_SIZE):
            for hand in self.hands:
                hand.append(self.deck.popleft())
        points = [points_of(hand) for hand in self.hands]
        self.turn = points.index(max(points)) if last_winner is None else last_winner
        if self.arranged.dealer is not None:
            self.turn = self.left_of(self.arranged.dealer)
        hands = tuple(map(tuple, self.hands))
        won, given = last_winner is not None, self.arranged.dealer is not None
        self.events.append(Dealt(self.number, hands, len(self.deck), self.turn, won, given))

    def _lay(self, card: Card, ordered: Suit | None) -> None:
        seat, victim = self.turn, self.left_of(self.turn)
        self.hands[seat].remove(card)
        self.pile.append(card)
        self.ordered = ordered
        self.ordered_by = None if ordered is None else seat
        self.passes = 0
        self.events.append(CardLaid(self.number, seat, card, ordered))
        # The penalty comes first, so that a last six or seven still counts.
        for _ in range(penalty_of(card)):
            if self._something_to_draw():
                self._draw(victim, penalty=True)
        if not self.hands[seat]:
            self._end(winner=seat)
        elif skips(card, self.rules):
            self.events.append(TurnMissed(self.number, victim))
            self._give_turn(self.left_of(victim))
        else:
            self._give_turn(victim)

    def _something_to_draw(self) -> bool:
        return bool(self.deck) or (len(self.pile) > 1 and self.turn_overs_left > 0)

    def _drew_one(self) -> bool:
        return self.rules.draw_one and self.has_drawn

    def _draw(self, seat: int, penalty: bool) -> None:
        if not self.deck:
            self._turn_pile_over()
        card = self.deck.popleft()
        self.hands[seat].append(card)
        self.events.append(CardDrawn(self.number, seat, card, penalty))

    def _turn_pile_over(self) -> None:
        """The top card stays. The rest are not shuffled: the first laid is the first drawn."""
        self.deck.extend(self.pile[:-1])
        del self.pile[:-1]
        self.turn_overs_left -= 1
        self.events.append(PileTurnedOver(self.number, tuple(self.deck), self.turn_overs_left))

    def _pass(self) -> None:
        """The round is blocked when everybody in a row has passed with nothing to draw."""
        nothing_to_draw = not self._drew_one()
        self.passes = self.passes + 1 if nothing_to_draw else 0
        self.events.append(Passed(self.number, self.turn, nothing_to_draw))
        if self.passes == self.setup.players:
            self._end(winner=None)
        else:
            self._give_turn(self.left_of(self.turn))

    def _give_turn(self, seat: int) -> None:
        self.turn = seat
        self.has_drawn = False

    def _end(self, winner: int | None) -> None:
        points = tuple(map(points_of, self.hands))
        self.scores = [score + cost for score, cost in zip(self.scores, points, strict=True)]
        hands = tuple(tuple(sorted(hand)) for hand in self.hands)
        self.result = RoundEnded(self.number, winner, hands, points, tuple(self.scores))
        self.events.append(self.result)
        self.over = True
        self._give_turn(0 if winner is None else winner)
        self.winners = winners_of(self.scores, self.rules.target)

    def why_not(self, move: str) -> str | None:
        match move.split(" ", 3):
            case [moves.DRAW] | [moves.PASS] if self.moves()[0] in _CARD_LAID:
                return "you have a card to lay, so you must lay one"
            case [moves.DRAW] if self._drew_one():
                return "you have drawn your one card, so you must pass"
            case [moves.DRAW]:
                return "there is nothing to draw, so you must pass"
            case [moves.PASS]:
                return "you cannot cover, so you must draw"
            case ["play", word, *order]:
                return self.why_not_held(word) or self._why_not_laid(parse_card(word), order)
        return None

    def _why_not_laid(self, card: Card, order: Sequence[str]) -> str:
        if self.pile and not covering([card], self.pile[-1], self.ordered, self.rules):
            reason = wording.does_not_cover(self.pile[-1], self.ordered, self.rules)
            return reason[0].lower() + reason[1:]
        if is_queen(card):
            return f"a queen orders S, H, D or C, written as in 'play {card_text(card)} H'"
        spelling = f"the move is written {moves.play(card)!r}"
        return f"only a queen orders a suit; {spelling}" if any(order) else spelling
