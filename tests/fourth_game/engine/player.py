from engine import Advice, card_text
from engine.cards import rank_of


def advise(view, level, dice, pulse, manner):
    best = max(view.hand, key=rank_of)
    return Advice(f"play {card_text(best)}", "It is your highest card", (best,))
