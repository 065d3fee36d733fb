"""Pentagon, away from its table."""

from handheld.tables.room import Room

# How long a match takes for two, three and four: `tests/benchmarks/lengths_pentagon.py`.
_MINUTES = {"Classic": (15, 9, 8), "Quick": (7, 8, 7)}

ROOM = Room(
    "Pentagon",
    "Be first to shed your cards",
    "QH 6S",
    has_pad=True,
    minutes={
        (preset, players): minutes
        for preset, row in _MINUTES.items()
        for players, minutes in enumerate(row, 2)
    },
)
