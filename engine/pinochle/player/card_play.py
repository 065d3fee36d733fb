"""A card in a form with an auction, from those that etiquette allows.

Normal plays the one that the tables judge best, and expert tries the likeliest on guessed deals.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import QUEEN, Card, card_label, of_suit, parse_card, rank_of, suit_of
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.deck import CARD_POINTS, STRENGTH
from engine.pinochle.events import CardsGiven, MeldShown
from engine.pinochle.player import hints, moon
from engine.pinochle.player.card_hints import why_card
from engine.pinochle.player.etiquette import mannerly
from engine.pinochle.player.inference import Evidence, weighed_guesses
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import ACE, Suits, card_from, in_suits
from engine.pinochle.player.position import Position
from engine.pinochle.player.search import Effort, Guess, Moves, Search
from engine.pinochle.player.worth import Ending
from engine.pinochle.view import PinochleView
from engine.regulars import NO_MANNER, Manner

_HABIT = 2.0  # the points that a regular gives up to play in their manner
_EFFORT = Effort(8200, 6, 1.7, 3.0, 10, 0.4, 16)
_WORTH_TRYING, _MOST_TRIED = 2.0, 4  # doubts behind normal's card; and cards
_NATURAL = 0.3  # points: another card must gain this much to displace normal's
_SETTING_UP = 5  # the work of copying a position


class Deal(NamedTuple):
    hands: list[Suits]
    buried: int  # points


def playing(card: Card, reason: str) -> Advice:
    reason = reason or f"No other card should take more than {card_label(card)} does"
    return Advice(moves.play(card), reason, (card,))


def choose_card(memory: Memory, manner: Manner = NO_MANNER) -> Advice:
    if moon.is_at_stake(memory.view):
        return playing(*moon.choose_card(memory))
    worths = judged(position_of(memory), manner)
    card = max(mannerly(memory), key=worths.__getitem__)
    return playing(card, why_card(memory, card))


def judged(position: Position, manner: Manner = NO_MANNER) -> dict[Card, float]:
    """By playable card, the points in tricks that it should lead to, beside the others."""
    worths = {}
    for (suit, strength), worth in position.worths(position.hands[position.turn]).items():
        card = card_from(suit, strength)
        prized = strength == ACE or (rank_of(card) == QUEEN and manner.hoarding > 0)
        attacks = position.led < 0 and suit == position.trump
        worths[card] = worth + _HABIT * (manner.bold * attacks - manner.hoarding * prized)
    return worths


def position_of(memory: Memory) -> Position:
    """The round as the seat has seen it. The other hands are empty."""
    position = at_first_lead(memory)
    for _, card in memory.plays:
        position.play(suit_of(card), STRENGTH[card])
    return position


def at_first_lead(memory: Memory) -> Position:
    """The other hands have only the cards that they have since played."""
    view = memory.view
    assert view.declarer is not None
    seats = range(view.players)
    shown: list[Counter[Card]] = [Counter() for _ in seats]
    passed: list[Counter[Card]] = [Counter() for _ in seats]
    for event in view.events.this_round:
        if type(event) is MeldShown:
            shown[event.seat].update(event.cards)
        elif type(event) is CardsGiven:
            cards = Counter(card for card in event.cards if card is not None)
            passed[event.to] += cards
            passed[event.seat] -= cards
    if view.widow:  # any of them may have been buried
        passed[view.declarer].clear()
    position = Position(
        view.rules,
        memory.trump,
        view.declarer,
        [[*memory.played[seat], *(view.hand if seat == view.seat else ())] for seat in seats],
        [list(shown[seat].elements()) for seat in seats],
        [list((shown[seat] | passed[seat]).elements()) for seat in seats],
    )
    position.tricks_left = len(view.hand) + len(memory.played[memory.seat])
    return position


class CardSearch(Search):
    def __init__(
        self, view: PinochleView, pulse: Pulse, manner: Manner = NO_MANNER, spent: float = 0
    ) -> None:
        super().__init__(view, pulse)
        self.memory, self._melds = Memory(view), view.side_meld
        self._position = position_of(self.memory)
        self.effort = _EFFORT._replace(work=_EFFORT.work - spent)
        self.playout_work = sum(view.hand_sizes) + _SETTING_UP
        worths, cards, doubt = judged(self._position, manner), mannerly(self.memory), _EFFORT.doubt
        if moon.is_at_stake(view):
            card, _ = moon.choose_card(self.memory)
            cards = moon.worth_trying(self.memory, card)
            worths = {each: doubt * (each == card) + worth / 100 for each, worth in worths.items()}
        cards.sort(key=lambda card: -worths[card])
        self.usual, least = cards[0], worths[cards[0]] - _WORTH_TRYING * doubt
        worths[self.usual] += _NATURAL
        # Near the end the tables are furthest out, and a playout costs least.
        self._kinds: dict[tuple[int, ...], Card] = {}
        for card in cards:
            if (worths[card] >= least or len(view.hand) < 5) and len(self._kinds) < _MOST_TRIED:
                self._kinds.setdefault(self.kind_of(card), card)
        self._worths = worths
        self.likely = {(moves.play(card),): worths[card] for card in self._kinds.values()}

    def kind_of(self, card: Card) -> tuple[int, ...]:
        """Cards of one kind can only do the same."""
        memory, view = self.memory, self.view
        others = [c for seat, known in enumerate(memory.known) if seat != view.seat for c in known]
        others += memory.unseen + [each for _, each in view.trick]
        rivals = [STRENGTH[other] for other in of_suit(others, suit_of(card))]
        above = sum(strength > STRENGTH[card] for strength in rivals)
        below = sum(strength < STRENGTH[card] for strength in rivals)
        return suit_of(card), CARD_POINTS[view.rules.card_points][card], above, below

    def alike(self, played: Moves) -> Moves:
        card = parse_card(played[0][-2:])
        return (moves.play(self._kinds.get(self.kind_of(card), card)),)

    def expected(self, played: Moves) -> float:
        return self._worths[parse_card(played[0][-2:])]

    def guesses(self) -> Iterator[Guess]:
        view, rules = self.view, self.view.rules
        evidence = Evidence(self.memory, at_first_lead(self.memory))
        for piles, weight, work in weighed_guesses(self.memory, evidence, self.dice, self.pulse):
            buried = sum(map(rules.points_in, (view.buried, *piles[rules.players :])))
            yield Guess(Deal(list(map(in_suits, piles[: rules.players])), buried), weight, work)

    def play_out(self, played: Moves, deal: Deal) -> Ending:
        assert self.view.declarer is not None
        position, card = self._position.branch(deal.hands), parse_card(played[0][-2:])
        position.play(suit_of(card), STRENGTH[card])
        position.play_out()
        position.taken[self.view.declarer % position.sides] += deal.buried
        return self.worth.played(self._melds, position.taken, position.tricks, self.view.shooting)

    def advice(self) -> Advice:
        card = parse_card(self.best[0][-2:])
        if not moon.is_at_stake(self.view):
            reason = why_card(self.memory, card)
        else:
            usual, reason = moon.choose_card(self.memory)
            reason *= card == usual
        if not reason and len(self.likely) > 1:
            rows = self.table().rows[:2]
            names = [card_label(parse_card(row.moves[0][-2:])) for row in rows]
            reason = hints.compared(self.view, names, *rows)
        return playing(card, reason)
