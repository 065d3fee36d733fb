"""Beam: each guest's table, drawn here and shown in the browser of their phone."""
