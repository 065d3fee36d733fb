"""What covers the pile, in a player's words. Prompts, refusals and hints share them."""

from engine.cards import ACE, EIGHT, RANK_NAMES, SUIT_NAMES, Card, Rank, Suit, card_label
from engine.pentagon.cards import ranks_that_cover, suit_to_follow
from engine.pentagon.forms import HouseRules
from engine.sentences import listed


def wanted(top: Card, ordered: Suit | None, rules: HouseRules) -> str:
    """Such as "a heart, a six or a queen"."""
    suit = SUIT_NAMES[suit_to_follow(top, ordered)].removesuffix("s")
    return listed([f"a {suit}", *map(_one_of, ranks_that_cover(top, rules))])


def does_not_cover(top: Card, ordered: Suit | None, rules: HouseRules) -> str:
    if ordered is not None:
        return f"The queen ordered {SUIT_NAMES[ordered]}: lay {wanted(top, ordered, rules)}"
    return f"Only {wanted(top, ordered, rules)} covers {card_label(top)}"


def _one_of(rank: Rank) -> str:
    return f"{'an' if rank in (EIGHT, ACE) else 'a'} {RANK_NAMES[rank]}"
