"""Fixed styles of head-to-head Ponker, as baselines: `(view, dice) -> move`.

`python -m tests.benchmarks.styles_ponker` tunes one for each preset against the solved table.
"""

from typing import NamedTuple

from engine.ponker import GAME, Stage, moves, share_beaten
from engine.ponker.stakes import STARTING_CASH, stakes_of
from tests.benchmarks.best_response_ponker import Challenge

_TUNED_FROM = 10  # the last rounds are far quicker to sum, and count most


class Style(NamedTuple):
    """Shares of its hands: the best for a bet, a raise or a call, and the worst for a bluff."""

    name: str
    bet_five: float = 0
    raise_five: float = 0
    fold_five: float = 0  # to a bet of the pot; to less, fewer
    bet_first: float = 0
    bet_checked_to: float = 0
    bluff_first: float = 0
    bluff_checked_to: float = 0
    raise_ten: float = 0
    fold_ten: float = 0
    size: float = 1  # of the pot
    gamble: float = 0  # how much more it bets as it falls behind, and less as it gets ahead

    def playing(self, ten_cards, raises, checked_to, price, lead):
        """What it does with a hand. `lead` is after a fold: at 1 it is safe, and at -1 lost."""
        keen, bluffs = 1 - self.gamble * lead, 0
        if raises:
            bets = (self.raise_ten if ten_cards else self.raise_five) / 3 ** (raises - 1)
        elif not ten_cards:
            bets = self.bet_five
        elif checked_to:
            bets, bluffs = self.bet_checked_to, self.bluff_checked_to
        else:
            bets, bluffs = self.bet_first, self.bluff_first
        folds = min(1, 3 * price * (self.fold_ten if ten_cards else self.fold_five))
        folds = 1 - (1 - folds) / 2 ** (raises - 1) if folds and ten_cards else folds

        def play(beaten):
            if lead >= 1:
                return "fold"
            if (lead <= -1 and self.gamble) or not bluffs * keen <= beaten < 1 - bets * keen:
                return "raise"
            return "fold" if beaten < folds and lead > -1 else "call"

        return play

    def __call__(self, view, dice):
        safe = view.stakes.safe_cash(view.round, 2 * STARTING_CASH)
        word = self.playing(
            view.stage is Stage.TEN_CARDS,
            raises=4 - view.raises_left,
            checked_to=view.seat == view.dealer,
            price=view.call_cost / (view.pot + view.call_cost),
            lead=(view.scores[view.seat] - STARTING_CASH) / (safe - STARTING_CASH),
        )(share_beaten(view.hand))
        if word == "raise" and view.can_raise:
            return moves.raise_to(view.raise_by_pot(self.size))
        if view.can_check:
            return moves.CHECK
        return moves.FOLD if word == "fold" else moves.CALL


# It waits, and bets the pot whenever it is checked to. It beat the expert of the first release.
HABIT = Style("the habit", bet_checked_to=1, raise_ten=0.15, fold_ten=0.6)
MIDDLING = Style("middling", 0.4, 0.1, 0.2, 0.3, 0.4, 0.1, 0.1, 0.1, 0.5, 1, 0.2)
# What `tuned` finds from there.
TUNED_KITCHEN_TABLE = Style("a tuned style", 0.2, 0, 0.4, 0.2, 0.35, 0, 0.15, 0.2, 0.6, 1, 0.3)
TUNED_POT_LIMIT = Style("a tuned style", 0.6, 0, 0.3, 0.2, 0.3, 0, 0.1, 0.2, 0.7, 1, 0.15)


def tuned(stakes, style):
    """Each number is moved for as long as that helps, in ever smaller steps."""
    best = Challenge(stakes, style).result(_TUNED_FROM)
    fields = [field for field in Style._fields[1:] if stakes.pot_limit or field != "size"]
    for step in (0.2, 0.1, 0.05):
        for field in fields:
            for change in (step, -step):
                moved = False
                while 0 <= (value := round(getattr(style, field) + change, 2)) <= 1:
                    other = style._replace(**{field: value})
                    if (result := Challenge(stakes, other).result(_TUNED_FROM)) <= best:
                        break
                    style, best, moved = other, result, True
                if moved:
                    break
    return style, Challenge(stakes, style).result()


def main():
    for preset in GAME.presets:
        style, result = tuned(stakes_of(preset.options), MIDDLING._replace(name="a tuned style"))
        print(f"{preset.name}: wins {result:.1%} against the table\n{style!r}", flush=True)


if __name__ == "__main__":
    main()
