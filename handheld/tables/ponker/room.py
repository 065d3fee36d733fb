"""Ponker, away from its table."""

from handheld.tables.room import Room

ROOM = Room(
    "Ponker",
    "Bet on hands that make 21",
    "AX KR",
    inks="paired",
    money=True,
    bluffs=True,
    answers="the best layout of up to ten cards; or which hand wins",
    first_lesson="90 seconds",
)
