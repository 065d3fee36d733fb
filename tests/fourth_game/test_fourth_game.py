"""The steps in docs/architecture.md, followed in a copy of the app, give it a fourth game."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def add_line(path, after, line):
    text = path.read_text(encoding="utf-8")
    assert text.count(after) == 1
    path.write_text(text.replace(after, f"{after}\n    {line}"), encoding="utf-8")


def test_a_game_needs_two_folders_its_assets_and_one_line(tmp_path):
    for folder in ("engine", "handheld", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(HERE / "engine", tmp_path / "engine/highs")
    shutil.copytree(HERE / "table", tmp_path / "handheld/tables/highs")
    shutil.copytree(HERE / "help", tmp_path / "assets/help", dirs_exist_ok=True)
    with open(tmp_path / "assets/icons/small.txt", "a", encoding="utf-8") as icons:
        icons.write("\n: highs\n" + ("w" * 16 + "\n") * 16)
    add_line(tmp_path / "engine/games.py", "PACKAGES = {", '"highs": "engine.highs",')

    paths = os.pathsep.join(map(str, (tmp_path, ROOT)))
    played = subprocess.run(
        [sys.executable, "-m", "tests.fourth_game.play", "data"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": paths, "SDL_VIDEODRIVER": "dummy"},
        capture_output=True,
        text=True,
    )
    assert played.returncode == 0, played.stderr
