"""Asking about Ponker: a hand's layout and its chances, and which of several wins."""

from engine import Match, new_match
from engine.cards import ACE, SUIT_NAMES, cards_text
from engine.computer import Pulse
from engine.ponker import GAME, Shown, decide, evaluate, lay_out, showdowns_won
from engine.ponker.events import percent
from engine.ponker.hands import FIRST_CARDS, MAX_CARDS
from engine.ponker.layout import checked, layout_text
from handheld.tables.adviser import Adviser, Cards, Hands, Part, Row


class PonkerAdviser(Adviser):
    most_hands = GAME.forms[-1].players
    ranks = (ACE, *range(ACE))
    suits = range(len(SUIT_NAMES))

    def check(self, hands: Hands) -> None:
        if len(hands) > self.most_hands:
            raise ValueError(f"a table has at most {self.most_hands} hands, not {len(hands)}")
        cards = [card for hand in hands for card in checked(hand)]
        if twice := [card for card in cards if cards.count(card) > 1]:
            raise ValueError(f"{cards_text(twice[:1])} is in two hands, and the deck has only one")

    def glance(self, hand: Cards) -> str:
        return f"{len(hand)} of {MAX_CARDS} cards: {layout_text(lay_out(hand)[:1])}"

    def facts(self, hands: Hands, case: int) -> list[Part]:
        if len(hands) == 1:
            return [_laid_out("The layout", hands[0])]
        names, strengths = [f"Hand {n + 1}" for n in range(len(hands))], [*map(evaluate, hands)]
        places = [1 + sum(other > it for other in strengths) for it in strengths]
        decision = decide([Shown(at, tuple(hand), places[at]) for at, hand in enumerate(hands)])
        won = f"{names[decision.winners[0].seat]} wins" if len(decision.winners) == 1 else "A tie"
        short = any(len(hand) < MAX_CARDS for hand in hands)
        why = f"{decision.tell(names)}." + " That is so far: a showdown has ten cards each." * short
        return [Part(won, note=why), *map(_laid_out, names, hands)]

    def advice(self, hands: Hands, case: int, pulse: Pulse) -> list[Part]:
        dealt = all(len(hand) in (FIRST_CARDS, MAX_CARDS) for hand in hands)
        return [] if dealt else [Part("Chances", note="They are known for five cards, or ten.")]

    def deal(self, hands: Hands, seed: int) -> Match:
        players = len(hands) if len(hands) > 1 else self.form.players
        given = [*map(cards_text, hands), *[None] * (players - len(hands))]
        return new_match(GAME.name, seed, players, self.options, hands=given)


def _laid_out(heading: str, cards: Cards) -> Part:
    layout = lay_out(cards)
    rows = [Row(hand.name, hand.cards, remark=hand.sum_text) for hand in layout]
    spare = [card for card in cards if all(card not in hand.cards for hand in layout)]
    rows += [Row("Left over", spare)] * bool(spare) if layout else [Row("No hand")]
    if len(cards) not in (FIRST_CARDS, MAX_CARDS):
        return Part(heading, rows)
    to_come = ", with five more cards to come" * (len(cards) == FIRST_CARDS)
    chance = percent(showdowns_won(cards))
    return Part(heading, rows, f"Wins {chance} of showdowns against one other hand{to_come}")


ADVISER = PonkerAdviser
