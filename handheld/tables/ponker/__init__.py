"""Ponker's table."""

from handheld.tables.ponker.board import PonkerBoard

BOARD = PonkerBoard
