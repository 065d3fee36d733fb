"""A whole contract played out on a guessed deal: the exchange, the meld and the tricks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.pinochle.forms import Rules
from engine.pinochle.scoring import forfeit_of
from engine.pinochle.strategy.passing import for_declarer, to_shed
from engine.pinochle.strategy.playout import Playout, in_suits

Deal = list[list[Card]]  # by seat, and then the widow or the buried cards if they are unseen

playout_for = lru_cache(maxsize=64)(Playout)


class Result(NamedTuple):
    melds: Sequence[int]  # by side, those that count
    totals: Sequence[int]

    def at(self, rules: Rules, declarer: int, bid: int) -> Sequence[int]:
        """The totals at that bid: one that is out of reach is conceded."""
        hopeless = bid - self.melds[declarer % rules.sides] > rules.trick_points
        return self.melds if hopeless else self.totals


def totals_of(
    rules: Rules, melds: Sequence[int], taken: Sequence[int], tricks: Sequence[int]
) -> list[int]:
    return [
        0 if forfeit_of(rules, won, points) else meld + points
        for meld, points, won in zip(melds, taken, tricks, strict=True)
    ]


def play_contract(
    rules: Rules,
    deal: Sequence[Sequence[Card]],
    declarer: int,
    trump: Suit,
    gift: Sequence[Card] | None = None,
    shed: Sequence[Card] | None = None,
) -> Result:
    """`deal` has a hand for each seat, and then the widow if that is still to be taken.

    The partner's `gift` and the cards that the declarer will `shed` are a club player's, unless
    they are given. An empty gift has been handed over already.
    """
    hands = [list(hand) for hand in deal[: rules.players]]
    buried: list[Card] = []
    count = rules.pass_cards or rules.widow_size
    if rules.pass_cards:
        spare = hands[(declarer + rules.sides) % rules.players]
        if gift is None:
            gift = for_declarer(rules, spare, trump, count)
        _hand_over(gift, spare, hands[declarer])
    else:
        spare = buried
        for widow in deal[rules.players :]:
            hands[declarer] += widow
    if count:
        _hand_over(shed or to_shed(rules, hands[declarer], trump, count), hands[declarer], spare)

    shown = [0] * rules.sides
    for seat, hand in enumerate(hands):
        shown[seat % rules.sides] += rules.meld_in(hand, trump)
    melds = [rules.meld_that_counts(meld) for meld in shown]
    taken, tricks = playout_for(rules, trump, declarer).run(list(map(in_suits, hands)), declarer)
    taken[declarer % rules.sides] += rules.points_in(buried)
    return Result(melds, totals_of(rules, melds, taken, tricks))


def _hand_over(cards: Sequence[Card], giver: list[Card], taker: list[Card]) -> None:
    for card in cards:
        giver.remove(card)
    taker += cards
