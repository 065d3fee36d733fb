"""A date is a number of days since 1970, by the player's own calendar."""

from __future__ import annotations

import time
import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine import find_game

if TYPE_CHECKING:
    from engine import Match

MAX_DAY = 300_000  # the year 2791; Windows cannot name much later ones
WEEK = 7
_SECONDS = 86_400


def today() -> int:
    now = min(max(time.time(), _SECONDS), MAX_DAY * _SECONDS)
    return min(int(now + time.localtime(now).tm_gmtoff) // _SECONDS, MAX_DAY)


def date_of(day: int) -> time.struct_time:
    return time.gmtime(day * _SECONDS)


def number_of(game: str, day: int) -> int:
    """The game number of that day's deal: the same on every device."""
    return zlib.crc32(f"{game} {day}".encode()) % 999_999 + 1


def days_numbered(game: str, number: int) -> list[int]:
    """The days within a month of today whose deal has that game number."""
    near = range(max(today() - 31, 0), min(today() + 31, MAX_DAY) + 1)
    return [day for day in near if number_of(game, day) == number]


def margin(match: Match, scores: Sequence[int]) -> int:
    """How far seat 0 is ahead of its best rival, so that holding the others down counts too."""
    sign = -1 if find_game(match.game).lowest_wins else 1
    rivals = (sign * score for seat, score in enumerate(scores) if seat % match.form.sides)
    return sign * scores[0] - max(rivals)
