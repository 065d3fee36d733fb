"""How a round's meld and tricks become a score, and when the match is over."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from engine.pinochle.forms import Rules


class Outcome(Enum):
    MADE = "made"
    SET = "set"  # played out, and short of the bid
    CONCEDED = "conceded"
    NO_MARRIAGE = "no marriage"  # conceded, with no suit that could be trump
    MISDEAL = "misdeal"
    PASSED_OUT = "passed out"
    PLAYED = "played"  # two-handed, which has no bid to make


class Forfeit(Enum):
    """Why a side that played the round out has a total of nothing."""

    NO_TRICK = "no trick"
    TOO_FEW_POINTS = "too few points"  # under the double deck's minimum


@dataclass(frozen=True)
class SideScore:
    """One side's column on the score sheet."""

    seats: tuple[int, ...]
    meld_shown: int
    meld: int  # what counts of it
    tricks: int
    card_points: int  # in its tricks
    last_trick: int
    buried: int
    forfeit: Forfeit | None
    total: int
    change: int  # the total, or minus the bid
    score: int

    @property
    def taken(self) -> int:
        return self.card_points + self.last_trick + self.buried


def forfeit_of(rules: Rules, tricks: int, taken: int) -> Forfeit | None:
    if not tricks and not rules.two_handed:
        return Forfeit.NO_TRICK
    return Forfeit.TOO_FEW_POINTS if taken < rules.minimum else None


def still_needed(rules: Rules, bid: int, meld: int, taken: int = 0) -> int:
    """The points that the declarer's side must yet take, given the meld that counts."""
    return max(0, max(bid - meld, rules.minimum) - taken)


def winning_sides(rules: Rules, scores: Sequence[int], declaring: int | None) -> list[int]:
    """Who has won with these scores, one for each side: nobody, if the match goes on."""
    if declaring is not None and scores[declaring] >= rules.target:
        return [declaring]
    if max(scores) >= rules.target or min(scores) <= -rules.target:
        return [side for side, score in enumerate(scores) if score == max(scores)]
    return []
