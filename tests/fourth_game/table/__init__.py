"""The table for Highs."""
