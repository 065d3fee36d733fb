"""Pinochle's table, for every form."""

from handheld.tables.pinochle.board import PinochleBoard

BOARD = PinochleBoard
