"""Fits how Pinochle's expert leans when it guesses where the trump and the aces lie.

    python build/pinochle_guessing.py

Normal plays some rounds. Each leaning is moved until the guesses made from views of those rounds
put as many trumps, and as many side aces, in its places as were really there.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from pinochle_deals import Hands, view_of, write_weights

from engine import computer_move, new_match
from engine.cards import ACE, rank_of, suit_of
from engine.pinochle import Phase
from engine.pinochle.deck import without
from engine.pinochle.player.guessing import PlayGuesser, leaning_of
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.weights import LEANINGS

FORMS = ((4, 48, 300), (4, 80, 100), (3, 48, 120))  # players, deck and rounds
TURNS = 7


def true_deals() -> Iterator[tuple[Memory, Hands]]:
    """Every seat's memory after the first trick, with the hands and then the buried cards."""
    for players, deck, rounds in FORMS:
        for seed in range(rounds):
            match = new_match("pinochle", seed, players, {"deck": deck})
            while not match.round_over:
                view = view_of(match, match.to_move)
                if view.phase is Phase.PLAYING and view.last_trick:
                    views = [view_of(match, seat) for seat in range(players)]
                    deal = [list(v.hand) for v in views] + [[c for v in views for c in v.buried]]
                    yield from ((Memory(each), deal) for each in views)
                    break
                match.play(computer_move(view, "normal"))


def counted(memory: Memory, deal: Hands) -> Counter[tuple[str, int]]:
    """By leaning: the trumps (0) and the side aces (1) that the seat has not seen in its places."""
    counts: Counter[tuple[str, int]] = Counter()
    for place, (cards, known) in enumerate(
        zip(deal, [*memory.known, memory.view.buried], strict=False)
    ):
        name = leaning_of(memory, place)
        for card in without(cards, known):
            if suit_of(card) == memory.trump or rank_of(card) == ACE:
                counts[name, suit_of(card) != memory.trump] += 1
    return counts


def main() -> None:
    samples, dice = list(true_deals()), Random(0)
    real = sum((counted(memory, deal) for memory, deal in samples), Counter())
    LEANINGS.update(dict.fromkeys(LEANINGS, (1.0, 1.0)))
    for _ in range(TURNS):
        guesses = (counted(memory, PlayGuesser(memory, dice).deal()) for memory, _ in samples)
        guessed = sum(guesses, Counter())
        for name, pair in LEANINGS.items():
            trump, ace = (
                round(
                    max(0.01, weight * ((real[name, at] + 2) / (guessed[name, at] + 2)) ** 1.3), 2
                )
                for at, weight in enumerate(pair)
            )
            LEANINGS[name] = trump, ace
    write_weights("LEANINGS", LEANINGS)


if __name__ == "__main__":
    main()
