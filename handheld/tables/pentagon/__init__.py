"""Pentagon's table."""
