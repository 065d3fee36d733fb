"""Seats, sittings, settings and statistics: plain data, with no pygame."""
