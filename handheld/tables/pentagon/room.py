"""Pentagon, away from its table."""

import engine
from handheld.tables.room import Room

PASSED_ROUND = "Quick to 40"
# For two, three and four players, by how many are people: `tests/benchmarks/lengths.py`.
_MINUTES = {
    "Classic": ((10, 20), (8, 15, 21), (7, 11, 14, 19)),
    "Quick": ((6, 13), (7, 14, 19), (7, 14, 17, 21)),
    PASSED_ROUND: ((2, 5), (3, 5, 8), (3, 5, 6, 7)),
}


class PentagonRoom(Room):
    def passed_round(self) -> "engine.Preset":
        from engine.pentagon.forms import QUICK

        return engine.Preset(
            PASSED_ROUND, "A short match, for passing round.", {**QUICK.options, "target": 40}
        )


ROOM = PentagonRoom(
    "Pentagon",
    "Be first to shed your cards",
    "QH 6S",
    has_pad=True,
    minutes={
        (preset, len(row), people): minutes
        for preset, rows in _MINUTES.items()
        for row in rows
        for people, minutes in enumerate(row, 1)
    },
    first_lesson="90 seconds",
)
