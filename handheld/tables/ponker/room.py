"""Ponker, away from its table."""

from handheld.tables.room import Room

ROOM = Room("Ponker", "Bet on hands that make 21", "AX KR", inks="ponker", money=True, bluffs=True)
