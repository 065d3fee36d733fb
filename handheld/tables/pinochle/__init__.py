"""Pinochle's table, for every form."""
