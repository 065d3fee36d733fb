"""How a round's meld and tricks become a score, and when the match is over."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from engine.pinochle.rules import Rules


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
    TOO_FEW_POINTS = "too few points"  # under `trick_minimum`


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
    change: int  # the total, or what a failed bid costs; with the two below
    score: int
    moon: int = 0  # won, or if negative lost, by shooting
    awarded: int = 0  # from a declarer who failed, where `set_scoring` gives

    @property
    def taken(self) -> int:
        return self.card_points + self.last_trick + self.buried


def forfeit_of(rules: Rules, tricks: int, taken: int) -> Forfeit | None:
    if not tricks and not rules.two_handed:
        return Forfeit.NO_TRICK
    return Forfeit.TOO_FEW_POINTS if taken < rules.trick_minimum else None


def still_needed(rules: Rules, bid: int, meld: int, taken: int = 0) -> int:
    """The points that the declarer's side must yet take, given the meld that counts."""
    return max(0, max(bid - meld, rules.trick_minimum) - taken)


def totals_of(
    rules: Rules, melds: Sequence[int], taken: Sequence[int], tricks: Sequence[int]
) -> list[int]:
    """By side, once the tricks are played, from the meld that counts."""
    return [
        0 if forfeit_of(rules, won, points) else meld + points
        for meld, points, won in zip(melds, taken, tricks, strict=True)
    ]


def is_made(
    totals: Sequence[int], tricks: Sequence[int], declaring: int, bid: int, shot: bool = False
) -> bool:
    """Whether the declaring side reached its bid; or, if it shot the moon, took every trick."""
    return tricks[declaring] == sum(tricks) if shot else totals[declaring] >= bid


def changes_of(
    rules: Rules,
    totals: Sequence[int],
    declaring: int | None,
    bid: int,
    made: bool,
    shot: bool = False,
) -> list[int]:
    """What a round adds to each side's score. After `concede`, the totals are the melds."""
    changes = list(totals)
    if declaring is None:
        return changes
    moon = rules.moon if shot else 0
    if made:
        changes[declaring] += moon
    elif rules.set_scoring == "give":
        changes = [total + bid + moon for total in totals]
        changes[declaring] = 0
    else:
        changes[declaring] = -bid - moon
    return changes


def lead_of(side: int, amounts: Sequence[int]) -> float:
    """Over the mean of the other sides."""
    return amounts[side] - (sum(amounts) - amounts[side]) / (len(amounts) - 1)


def winning_sides(
    rules: Rules, scores: Sequence[int], declaring: int | None, made: bool, scored: int
) -> list[int]:
    """Who has won with these scores, after `scored` rounds: nobody, if the match goes on."""
    best, target = max(scores), rules.target
    if rules.rounds:
        over = scored >= rules.rounds
    elif declaring is not None and scores[declaring] >= target and (made or not rules.bid_to_win):
        return [declaring]
    else:
        over = best >= (2 * target if rules.bid_to_win else target) or min(scores) <= -target
    return [side for side, score in enumerate(scores) if score == best] if over else []
