"""A Ponker table set up as a test wants it."""

from dataclasses import replace

from engine import Match, new_match, parse_cards
from engine.ponker import GAME
from engine.ponker.rules import PonkerRound
from tests.engine.staging import setup_of

# Ten-card hands, best first, that share no card. Each pair marked "too" ties.
DOUBLE_PONK = "AS KS AH KH 9S 9H 9D 9C QS QH"
FOUR_CARD_PONK = "2S 4H 5D KD 8S 8H JS JH 8D 8C"
SUPER_TOON = "TS TH TD TC JD JC QD QC 9R 9V"
SUPER_TOON_TOO = "TR TV TX TT JR JV QR QV 9X 9T"
DOUBLE_TOON = "KR KV KX KT 8R 8V 7S 7H 8X 8T"


def table(cash, hands=(), dealer=0, round_number=1, rounds=15, seed=0, **options):
    """A match in which the seats had this cash before the ante, and get these ten cards.

    A seat with no cards named, or fewer than ten, gets the rest from the deck.
    """
    match = new_match("ponker", seed, len(cash), {"rounds": rounds, **options})
    wanted = [list(parse_cards(text)) for text in hands]
    wanted += [[] for _ in cash[len(hands) :]]
    named = [card for hand in wanted for card in hand]
    assert len(named) == len(set(named))

    class Stacked(PonkerRound):
        def _shuffled(self):
            rest = [card for card in super()._shuffled() if card not in named]
            tens = [hand + [rest.pop() for _ in range(10 - len(hand))] for hand in wanted]
            return [card for hand in tens for card in hand] + rest

    game = replace(GAME, first_round=lambda setup: Stacked(setup, round_number, cash, dealer))
    return Match(game, setup_of(match))


def play(match, moves):
    for move in moves.split(", "):
        match.play(move)
    return match


def events_of(match, kind, seat=None):
    return [event for event in match.view(seat).events.this_round if isinstance(event, kind)]
