"""The computer's choices in some whole rounds, so that none changes by accident.

After a change that is meant, and measured: `python -m tests.engine.pinochle.test_pinned`.
"""

import json
from pathlib import Path

import pytest

from engine import computer_move
from tests.engine.pinochle.deals import FORMS, match_of, view_of

PINNED = Path(__file__).with_name("pinned.json")
TABLES = {form: (form, {}) for form in FORMS} | {
    "kitty": ("Partnership", {"kitty": True, "must_beat": "trump", "card_points": "classic"}),
    "one call": ("Partnership", {"one_call": True, "pass_cards": 0, "lowest_bid": 150}),
}
EXPERT_EVERY = 17  # moves, for speed


def choices(table):
    form, options = TABLES[table]
    match = match_of(form, 11, **options)
    while not match.round_over:
        level = "expert" if match.move_count % EXPERT_EVERY == 2 else "normal"
        match.play(computer_move(view_of(match), level))
    return ", ".join(match.moves)


@pytest.mark.parametrize("table", TABLES)
def test_the_computer_chooses_as_it_did(table):
    assert choices(table) == json.loads(PINNED.read_text())[table]


if __name__ == "__main__":
    PINNED.write_text(json.dumps({table: choices(table) for table in TABLES}, indent=0) + "\n")
