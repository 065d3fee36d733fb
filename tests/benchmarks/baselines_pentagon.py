"""Pentagon players to measure ours against: functions from a view and dice to a move."""

from engine.cards import FOUR_SUITS, SIX, of_suit, rank_of
from engine.pentagon import moves
from engine.pentagon.cards import covering, is_queen, orders_of, points_of, skips


def rule_of_thumb(view, dice):
    """Go out in one chain if you can. Otherwise shed your dearest card, but keep sixes back,
    and queens until somebody has one card left. Order your longest suit."""
    if not view.playable:
        return view.legal_moves[0]
    if view.players == 2 and (move := _chain(set(view.hand), view.playable, view.options)):
        return move
    danger = any(size == 1 for seat, size in enumerate(view.hand_sizes) if seat != view.seat)

    def urge(card):
        if is_queen(card):
            return 20 if danger else -20
        return -5 if rank_of(card) == SIX else points_of([card])

    card = max(view.playable, key=urge)
    rest = [other for other in view.hand if not is_queen(other)]
    longest = max(FOUR_SUITS, key=lambda suit: len(of_suit(rest, suit)))
    return moves.play(card, longest if is_queen(card) else None)


def _chain(hand, playable, rules):
    """The first move of a chain of skips that empties the hand, if there is one."""
    if sum(not skips(card, rules) for card in hand) > 1:
        return None
    for card in sorted(playable):
        rest = hand - {card}
        for suit in orders_of(card):
            following = covering(rest, card, suit, rules)
            if not rest or (skips(card, rules) and _chain(rest, following, rules)):
                return moves.play(card, suit)
    return None
