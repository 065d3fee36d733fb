"""The regulars: eight opponents, each with a manner that can be learnt and used against them.

A manner is declared here once, and each game's player says what its traits mean in that game.
It is apart from the level: an expert with a manner is still a better player than an easy one.
"""

from typing import NamedTuple

from engine.cards import quoted
from engine.sentences import listed


class Manner(NamedTuple):
    """Each trait is from -1 to 1. At 0 it changes nothing."""

    loose: float = 0  # 1 stays in and takes risks with anything; -1 only on a sure thing
    bluffing: float = 0  # 1 often shows what is not there; -1 never does
    bold: float = 0  # 1 bids and bets high, and attacks at once; -1 does so as little as can be
    hoarding: float = 0  # 1 holds the best cards back, and hides strength; -1 spends them at once


class Regular(NamedTuple):
    name: str
    line: str  # who they are, which also gives their manner away
    manner: Manner


NO_MANNER = Manner()

_EVERYBODY = (
    Regular("Ada", "An auditor. Plays only sure things.", Manner(loose=-1, bold=-0.7)),
    Regular("Bo", "A baker. Calls everything, just to see.", Manner(loose=1, bluffing=-0.4)),
    Regular("Cy", "A conjuror. Bluffs for the fun of it.", Manner(bluffing=1, loose=0.2)),
    Regular("Di", "Deals in antiques, and hoards queens.", Manner(hoarding=1)),
    Regular("Ed", "An auctioneer. Always one bid too many.", Manner(bold=1, loose=0.4)),
    Regular("Flo", "A pilot. Plays her best cards first.", Manner(hoarding=-1, bold=0.4)),
    Regular("Gus", "A farmer. Has never bluffed in his life.", Manner(bluffing=-1, loose=-0.3)),
    Regular("Hal", "An angler. Bids low and lies in wait.", Manner(bold=-1, hoarding=0.5)),
)
REGULARS = tuple(regular.name for regular in _EVERYBODY)


def find_regular(name: str) -> Regular:
    if name not in REGULARS:
        raise ValueError(
            f"there is no regular {quoted(name)}; the regulars are {listed(REGULARS, 'and')}"
        )
    return _EVERYBODY[REGULARS.index(name)]


def manner_of(name: str | None) -> Manner:
    return NO_MANNER if name is None else find_regular(name).manner
