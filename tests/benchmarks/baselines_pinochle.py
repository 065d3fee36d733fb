"""The best Pinochle that fits on one screen, for normal to beat. It plays every form."""

from engine.cards import ACE, FOUR_SUITS, of_suit, rank_of, suit_of
from engine.pinochle import Phase, moves
from engine.pinochle.deck import STRENGTH
from engine.pinochle.tricks import beats, winning_play


def rule_of_thumb(view, dice):
    rules, hand, trump = view.rules, view.hand, view.trump
    if view.phase is Phase.MELDING:  # the best meld, then the dix, then draw
        best = max(view.meld_offers, key=lambda offer: offer.meld.points, default=None)
        return best.move if best else view.legal_moves[0]
    if trump is None:  # meld, 20 a trump, 15 an ace, and a share of the tricks
        worth = [view.meld_by_trump[suit] + 20 * len(of_suit(hand, suit)) for suit in FOUR_SUITS]
        if view.phase is Phase.NAMING_TRUMP:
            return moves.trump(max(view.trump_choices, key=worth.__getitem__))
        share = 0.66 if rules.pass_cards else 0.3 if rules.sides == 2 else 0.05
        limit = max(worth) + 15 * sum(rank_of(card) == ACE for card in hand)
        keen = view.bids and view.bids[0] <= limit + share * rules.trick_points
        return moves.bid(view.bids[0]) if keen and view.bidder not in view.partners else moves.PASS

    def value(card):  # trump, then aces, then rank
        return 20 * (suit_of(card) == trump) + 10 * (rank_of(card) == ACE) + STRENGTH[card]

    def cost(card):  # and the meld that goes with it
        rest = list(hand)
        rest.remove(card)
        return value(card) + rules.meld_in(hand, trump) - rules.meld_in(rest, trump)

    if view.to_choose:
        card = min(hand, key=cost) if view.seat == view.declarer else max(hand, key=value)
        return moves.give(card) if view.phase is Phase.GIVING else moves.bury(card)
    cards = sorted(view.playable, key=cost if view.stock_size else value)
    if not view.trick:  # cash aces, or else lead low
        aces = [card for card in cards if rank_of(card) == ACE and not view.stock_size]
        return moves.play((aces or cards)[0])
    seat, winning = winning_play(view.trick, trump)
    if seat in view.partners:  # a counter for a partner's ace, or from the last seat
        sure = rank_of(winning) == ACE or len(view.trick) == view.players - 1
        counters = [card for card in cards if sure and rules.points_in([card]) and value(card) < 10]
        return moves.play((counters or cards)[0])
    winners = [card for card in cards if beats(card, winning, trump)]
    if view.stock_size:  # without breaking a meld
        winners = [card for card in winners if cost(card) == value(card)]
    return moves.play((winners or cards)[0])
