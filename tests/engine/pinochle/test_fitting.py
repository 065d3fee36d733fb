"""The program that fits the weights, on a tiny sample."""

import json
import subprocess
import sys
import zlib
from pathlib import Path

from engine.pinochle import player
from engine.pinochle.player.weights import WEIGHTS

PROGRAM = Path(__file__).parents[3] / "build" / "pinochle_weights.py"


def test_the_fitting_program_makes_every_set_of_weights_that_the_players_read(tmp_path):
    subprocess.run([sys.executable, PROGRAM, "--share", "0.00001", "--into", tmp_path], check=True)
    fitted = json.loads((tmp_path / "weights.json").read_text())
    assert {name: set(sets) for name, sets in fitted.items()} == {
        name: set(sets) for name, sets in WEIGHTS.items()
    }
    for name in ("passing", "tricks", "counts", "leanings"):
        assert fitted[name] != WEIGHTS[name]
    for shipped in Path(player.__file__).parent.glob("*.bin"):
        ours, theirs = (
            zlib.decompress(it.read_bytes()) for it in (tmp_path / shipped.name, shipped)
        )
        assert len(ours) == len(theirs) and len(set(ours)) > 1
