"""Ponker's table."""
