"""Every screen but the tables."""
