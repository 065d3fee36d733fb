"""Simple Ponker players for the levels to be measured against: `(view, dice) -> move`."""

from engine.ponker import moves, share_beaten


def always_calls(view, dice):
    return moves.CALL if view.owed else moves.CHECK


def always_raises(view, dice):
    """By the whole pot."""
    return moves.raise_to(view.raise_range[-1]) if view.can_raise else always_calls(view, dice)


def never_bluffs(view, dice):
    """Bets the pot on the best fifth of hands, calls with the better half, and folds the rest."""
    beaten = share_beaten(view.hand)
    if view.can_raise and beaten >= (0.93 if view.owed else 0.8):
        return moves.raise_to(view.raise_range[-1])
    if view.can_check:
        return moves.CHECK
    return moves.CALL if beaten >= 0.5 else moves.FOLD


def rule_of_thumb(view, dice):
    """The best that fits on a screen. Its numbers were tuned against normal itself."""
    lead = 2 * view.scores[view.seat] - sum(view.scores) - view.pot  # after a fold
    reach = 20 * (view.rounds - view.round)
    if lead > reach:
        return moves.FOLD if view.owed else moves.CHECK
    desperate = lead < -reach
    ten_cards = len(view.hand) == 10
    rivals = sum(player.still_in for player in view.seats) - 1
    # The share of hands that are better. Each raise after the first doubles it.
    better = (1 - share_beaten(view.hand) ** rivals) * 2 ** max(0, 3 - view.raises_left)
    raises_with = (0.12 if view.owed else 0.5 if ten_cards else 0.6) + 0.6 * desperate
    bluff = view.can_check and dice.random() < 0.3
    if view.can_raise and (better < raises_with or bluff):
        return moves.raise_to(view.raise_range[-1])
    if view.can_check:
        return moves.CHECK
    price = 3 * view.call_cost / (view.pot + view.call_cost)  # 1 for a bet of the pot
    calls_with = 1 - price * (0.65 if ten_cards else 0.2)
    return moves.CALL if better < calls_with or desperate else moves.FOLD
