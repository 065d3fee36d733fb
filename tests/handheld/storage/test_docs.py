"""The examples in docs/files.md."""

import re
from pathlib import Path

from engine import find_game
from handheld.model import rule_sets
from handheld.model.sitting import OWNER
from tests.handheld.storage.sittings import store_in

PAGE = Path(__file__).parents[3] / "docs" / "files.md"
NAMES = {  # by a key that only that example has
    "sitting": "match-example",
    "house_rules": "rules",
    "records": "statistics",
    "climbed": "people",
    "positions": "practice",
    "pads": "pads",
}


def test_the_examples_in_the_docs_are_files_that_open(tmp_path):
    for text in re.findall(r"```json\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL):
        name = next(name for key, name in NAMES.items() if f'"{key}"' in text)
        (tmp_path / f"{name}.json").write_text(text)
    store = store_in(tmp_path)
    assert store.open("example").match.move_count == 2
    assert store.statistics.record("ponker", "2", level="normal").played == 2
    assert store.people[OWNER].streak(20_812) == 3
    assert store.pads.value.record(OWNER, "pinochle").won == 2
    assert len(store.practice.value.of(OWNER).positions) == 1
    game, rules = find_game("pinochle"), store.read_file(str(tmp_path / "rules.json")).rules
    assert (rule_sets.fault_in(game, rules, game.forms[0]), store.take_notices()) == ("", [])
