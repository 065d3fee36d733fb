"""Expert reads the play: a guess counts for as much as it explains the cards that were chosen.

A seat that gave a counter to an opponent's trick probably had nothing lower, and one that led
from a suit probably had no ace to cash in another.
"""

import math
from bisect import insort
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from random import Random

from engine.cards import Suit, suit_of
from engine.computer import Pulse
from engine.events import History
from engine.pinochle.deck import STRENGTH, without
from engine.pinochle.events import CardPlayed, TrickWon
from engine.pinochle.player.guess import Piles, PlayGuesser
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import ANY, Suits, in_suits
from engine.pinochle.player.position import Position
from engine.pinochle.player.search import Guess
from engine.pinochle.view import PinochleView

_TEMPER = 1.2  # points: a card that the tables judge this much worse is played 1/e as often
_STRAY = 0.12  # the share of cards taken to be played at random, since people play their own way
_RECENT = 4  # tricks: the dearer evidence, of leads and discards, is read only from the last few
_KEPT = 16  # guesses that are kept for the seat's next card
_HEAVIEST = 4  # times the mean weight


class Evidence:
    """The cards that the other seats have played, each with the table as it then stood."""

    def __init__(self, memory: Memory, position: Position) -> None:
        """`position` is at the first lead, and is used up."""
        self._seen: dict[int, list[tuple[Position, Suit, int]]] = {}
        self._known: dict[tuple[object, ...], float] = {}
        for seat, card in memory.plays:
            play = suit_of(card), STRENGTH[card]
            if seat != memory.seat and not memory.view.shooting:
                self._seen.setdefault(seat, []).insert(0, (position.branch(), *play))
            position.play(*play)
        self._recent = position.tricks_left + _RECENT
        self.work = 0.25 * sum(map(len, self._seen.values())) + min(10, len(memory.plays))

    def weight(self, piles: Piles) -> float:
        """How likely those hands were to play as their seats have."""
        weight = 1.0
        for seat, plays in self._seen.items():
            hand = in_suits(piles[seat])
            for position, suit, strength in plays:
                insort(hand[suit], strength)
                only, allowed, _ = position.allowed(hand)
                if only == ANY:
                    if position.tricks_left <= self._recent:
                        weight *= _chance(position, hand, suit, strength)
                elif allowed[0] != allowed[-1]:
                    key = (position, len(hand[position.trump]), *hand[suit])
                    if key not in self._known:
                        self._known[key] = _chance(position, hand, suit, strength)
                    weight *= self._known[key]
        return weight


def _chance(position: Position, hand: Suits, suit: Suit, strength: int) -> float:
    worths = position.worths(hand)
    played = worths[suit, strength]
    odds = sum([math.exp((worth - played) / _TEMPER) for worth in worths.values()])
    return (1 - _STRAY) / odds + _STRAY / len(worths)


def weighed_guesses(
    memory: Memory, evidence: Evidence, dice: Random, pulse: Pulse
) -> Iterator[Guess]:
    """Without end. A guess that explains little is seldom played out, and then counts in full."""
    guesser, view = PlayGuesser(memory, dice), memory.view
    first = [*_still_possible(memory), *_kept_guesses(_as_it_was(view, len(memory.plays)))]
    weights = list(map(evidence.weight, first))
    mean, work = sum(weights) / len(weights), 0.0
    fresh = ((piles, evidence.weight(piles)) for piles in iter(guesser.deal, None))
    for piles, weight in chain(zip(first, weights, strict=True), fresh):
        pulse()
        work += guesser.work + evidence.work
        if dice.random() * mean <= weight:
            yield Guess(piles, min(_HEAVIEST, max(1, weight / mean)), work)
            work = 0


def _still_possible(memory: Memory) -> Iterator[Piles]:
    """The guesses for the seat's last card that held the cards played since, and allowed them."""
    own = [at for at, (seat, _) in enumerate(memory.plays) if seat == memory.seat]
    for before in _kept_guesses(_as_it_was(memory.view, own[-1])) if own else ():
        piles = [cards[:] for cards in before]
        for seat, card in memory.plays[own[-1] :]:
            if card not in piles[seat]:
                break
            piles[seat].remove(card)
        else:
            hidden = (
                without(cards, known) for cards, known in zip(piles, memory.known, strict=False)
            )
            if all(
                STRENGTH[card] <= ceilings[suit_of(card)]
                for cards, ceilings in zip(hidden, memory.ceilings, strict=True)
                for card in cards
            ):
                yield piles


@lru_cache(maxsize=8)
def _kept_guesses(view: PinochleView) -> list[Piles]:
    """They follow from the view alone, so a search finds the same whether they were kept or not."""
    guesser = PlayGuesser(Memory(view), Random(str(view.hand)))
    return [guesser.deal() for _ in range(_KEPT)]


def _as_it_was(view: PinochleView, cards_played: int) -> PinochleView:
    """As much of the view, at that point of the tricks, as a guess depends on."""
    events = [event for event in view.events.this_round if type(event) is not TrickWon]
    plays = [event for event in events if type(event) is CardPlayed]
    hand, sizes = list(view.hand), list(view.hand_sizes)
    for play in plays[cards_played:]:
        events.pop()
        sizes[play.seat] += 1
        hand += [play.card] * (play.seat == view.seat)
    unused = ("trick", "last_trick", "side_points", "side_tricks", "playable", "legal_moves")
    return replace(
        view,
        **dict.fromkeys(unused, ()),  # type: ignore[arg-type]
        events=History(None, events),
        hand=tuple(sorted(hand)),
        hand_sizes=tuple(sizes),
    )
