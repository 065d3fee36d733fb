"""A date is a number of days since 1970, by the player's own calendar."""

import time
import zlib

MAX_DAY = 300_000  # the year 2791; Windows cannot name much later ones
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
