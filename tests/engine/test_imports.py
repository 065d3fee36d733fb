"""The engine stands on the standard library alone, and loads a game only when it is asked for."""

import ast
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import engine

ENGINE = Path(engine.__file__).parent


def loaded_by(code):
    """The modules that a new Python has after that code, and the tables that it has opened."""
    script = f"""
import sys
opened = []
sys.addaudithook(lambda event, about: event == "open" and opened.append(str(about[0])))
{code}
print([*sys.modules, *(name for name in opened if name.endswith(".bin"))])
"""
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=ENGINE.parent, capture_output=True, check=True
    )
    return " ".join(ast.literal_eval(ran.stdout.decode()))


def test_importing_the_engine_loads_no_game_no_table_and_no_pygame():
    loaded = loaded_by("import engine")
    assert "engine.cards" in loaded
    for name in (*(f"engine.{game}" for game in engine.GAMES), ".bin", "pygame", "multiprocessing"):
        assert name not in loaded


@pytest.mark.parametrize("game", engine.GAMES)
def test_a_match_loads_no_other_game_and_no_player(game):
    loaded = loaded_by(f"import engine; engine.new_match({game!r}).view(0)")
    assert [name for name in engine.GAMES if f"engine.{name}" in loaded] == [game]
    assert f"engine.{game}.player" not in loaded


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in ENGINE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"engine"}


@pytest.mark.parametrize("name", ["", ".arena", *(f".{game}" for game in engine.GAMES)])
def test_every_public_name_exists(name):
    module = import_module(f"engine{name}")
    assert [public for public in module.__all__ if not hasattr(module, public)] == []


def test_every_name_that_a_release_made_public_still_is():
    released = json.loads(Path(__file__).with_name("released_names.json").read_text("utf-8"))
    for module, names in released.items():
        assert set(names.split()) <= set(import_module(module).__all__)


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="whist"):
        _ = engine.whist
