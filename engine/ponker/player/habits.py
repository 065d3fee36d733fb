"""How people play: the chance of each move with each band of hands, for a few sorts of player."""

from operator import mul
from typing import NamedTuple

from engine.ponker.odds import TEN_CARD_SHARES, band_draws

# What the hands of each band beat at a showdown, on average.
FIVE_CARD_SHARES = [sum(map(mul, row, TEN_CARD_SHARES)) for row in band_draws()]

# How much of the first round's pressure is still felt in the second.
PRESSURE_KEPT = 0.35
# Nobody is quite predictable, so no move rules a hand or a style out for good.
_SLIP = 0.004


class Spot(NamedTuple):
    """A decision, as the player who faces it sees it."""

    ten_cards: bool
    rivals: int
    price: float  # of a call, as a share of the pot after it
    pressure: float  # the raises so far, in which one of a whole pot counts 1
    can_raise: bool
    safe: bool  # a call or a bet would risk a lead that nobody can catch
    cornered: bool  # losing this pot gives somebody else such a lead


class Chances(NamedTuple):
    """By band. What is left is the chance of a fold."""

    calls: list[float]  # a check is a call of nothing
    raises: list[float]


class Style(NamedTuple):
    name: str
    common: float  # how likely a stranger is to play like this
    raise_bar: float  # the chance of winning, head to head, at which they raise
    bluffs: float  # how often they open with a poor hand
    caution: float  # they call when their chance is this many times the price
    minds_score: bool = False
    minds_price: bool = True  # or else they treat every bet as one of half the pot
    blatant: bool = False  # no cunning player would want to be taken for one
    early: float = 0.78  # of `raise_bar`, for a bet on five cards
    again: float = 1.4  # of `raise_bar`, for a raise over a bet
    wary: float = 2.3  # after a bet of the pot, one hand seems as hard to beat as this many
    shy: float = 2  # bluffs are divided by this power of the number of rivals

    def chances(self, spot: Spot) -> Chances:
        if spot.price and not self.minds_price:
            spot = spot._replace(price=0.25, pressure=max(spot.pressure, 0.7))
        bar, needed, bluffs = self.raise_bar, self.caution * spot.price, self.bluffs
        if spot.ten_cards:
            shares, power = TEN_CARD_SHARES, spot.rivals - 1 + self.wary**spot.pressure
            bar *= (2 / (spot.rivals + 1)) ** 0.3
        else:
            shares, power = FIVE_CARD_SHARES, spot.rivals**0.8 - 1 + 1.4**spot.pressure
            bar *= (1 if spot.price else self.early) * (2 / (spot.rivals + 1)) ** 0.8
        if spot.price:
            bar, bluffs = self.again * bar, 0.15 * bluffs
        bluffs /= spot.rivals**self.shy
        if self.minds_score and spot.safe:
            bar, needed, bluffs = 2, 2 * bool(spot.price), 0
        elif self.minds_score and spot.cornered:
            bar, needed = bar if spot.price else 0, 0
        calls, raises = [], []
        for share in shares:
            wins = share**power
            raising = 0.0
            if spot.can_raise:
                raising = max(0.9 * _passes(wins, bar) if bar else 1, bluffs * (1 - share))
                raising = _SLIP + raising * (1 - 2 * _SLIP)
            calling = _SLIP + _passes(wins, needed) * (1 - 2 * _SLIP) if spot.price else 1
            raises.append(raising)
            calls.append(calling * (1 - raising))
        return Chances(calls, raises)


def _passes(chance: float, bar: float) -> float:
    """A soft threshold: a half at the bar."""
    return 1 / (1 + (bar / chance) ** 10) if chance > bar / 10 else 0


SOUND = Style(
    "sound", 0.05, raise_bar=0.64, bluffs=0.35, caution=1.2, minds_score=True, again=1.12, shy=1
)
STYLES = (
    SOUND,
    # Near to how normal plays.
    Style("club", 0.32, 0.54, 0.14, 1.37, minds_score=True, early=0.7, again=1.6, wary=2.75),
    Style("sharp", 0.06, raise_bar=0.5, bluffs=0.7, caution=0.8, minds_score=True),
    Style("wary", 0.06, raise_bar=0.7, bluffs=0.15, caution=1.5, minds_score=True),
    Style("bold", 0.06, raise_bar=0.5, bluffs=0.6, caution=0.6),
    Style("honest", 0.12, raise_bar=0.72, bluffs=0, caution=0.7),
    Style("plain", 0.12, raise_bar=0.78, bluffs=0, caution=1.1, minds_price=False),
    Style("timid", 0.06, raise_bar=0.85, bluffs=0, caution=2.0, minds_price=False),
    Style("loose", 0.12, raise_bar=0.75, bluffs=0.05, caution=0.3),
    Style("never folds", 0.02, raise_bar=2, bluffs=0, caution=0, blatant=True),
    Style("wild", 0.01, raise_bar=0, bluffs=1, caution=0, blatant=True),
)


def pressure_of(raised_by: float, pot: float) -> float:
    """What a raise adds to the pressure. `pot` is what it would have held after a call."""
    return 0.4 + 0.6 * raised_by / pot
