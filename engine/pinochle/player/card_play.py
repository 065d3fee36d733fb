"""A club player's card in a form with an auction: the mannerly one that the tables judge best."""

from collections import Counter

from engine.cards import QUEEN, Card, rank_of, suit_of
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.deck import STRENGTH
from engine.pinochle.events import CardPlayed, CardsGiven, MeldShown
from engine.pinochle.player import moon
from engine.pinochle.player.etiquette import mannerly
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import ACE, card_from
from engine.pinochle.player.position import Position
from engine.pinochle.player.reasons import why_card
from engine.regulars import NO_MANNER, Manner

_HABIT = 2.0  # the points that a regular gives up to play in their manner


def playing(card: Card, reason: str) -> Advice:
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
        attacks = position.led < 0 and suit_of(card) == position.trump
        habit = _HABIT * (manner.bold * attacks - manner.hoarding * prized)
        worths[card] = worth + habit
    return worths


def position_of(memory: Memory) -> Position:
    """The round as the seat has seen it. The other hands are empty."""
    view = memory.view
    assert view.declarer is not None
    seats = range(view.players)
    shown: list[Counter[Card]] = [Counter() for _ in seats]
    passed: list[Counter[Card]] = [Counter() for _ in seats]
    played = []
    for event in view.events.this_round:
        if type(event) is CardPlayed:
            played.append(event.card)
        elif type(event) is MeldShown:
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
    for card in played:
        position.play(suit_of(card), STRENGTH[card])
    return position
