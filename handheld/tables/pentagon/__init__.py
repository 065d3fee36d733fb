"""Pentagon's table."""

from handheld.tables.pentagon.board import PentagonBoard

BOARD = PentagonBoard
