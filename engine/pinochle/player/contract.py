"""A whole contract played out on a guessed deal: the exchange, the meld and the tricks."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.pinochle.player.passing import BURIAL, for_declarer, to_shed
from engine.pinochle.player.playout import Playout, in_suits
from engine.pinochle.rules import Rules

Deal = list[list[Card]]  # by seat, and then the widow or the buried cards if they are unseen


class Result(NamedTuple):
    melds: Sequence[int]  # by side, those that count
    taken: Sequence[int]
    tricks: Sequence[int]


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
    for widow in deal[rules.players :]:
        hands[declarer] += widow
    if rules.pass_cards:
        partner = hands[(declarer + rules.sides) % rules.players]
        if gift is None:
            gift = for_declarer(rules, partner, trump, rules.pass_cards)
        _hand_over(gift, partner, hands[declarer])
        if count := rules.hand_size - len(partner):
            back, shed = shed or to_shed(rules, hands[declarer], trump, count), None
            _hand_over(back, hands[declarer], partner)
    if count := rules.widow_size:
        shed = shed or to_shed(rules, hands[declarer], trump, count, BURIAL)
        _hand_over(shed, hands[declarer], buried)

    shown = [0] * rules.sides
    for seat, hand in enumerate(hands):
        shown[seat % rules.sides] += rules.meld_in(hand, trump)
    melds = [rules.meld_that_counts(meld) for meld in shown]
    playout = Playout(rules, trump, declarer, list(map(in_suits, hands)))
    playout.play_quickly(declarer)
    taken, tricks = playout.taken, playout.tricks
    taken[declarer % rules.sides] += rules.points_in(buried)
    return Result(melds, taken, tricks)


def _hand_over(cards: Sequence[Card], giver: list[Card], taker: list[Card]) -> None:
    for card in cards:
        giver.remove(card)
    taker += cards
