"""The shell knows a game only in that game's folder. An import names its game too."""

import ast
import re
from itertools import permutations
from pathlib import Path

import engine
import handheld

SHELL = Path(handheld.__file__).parent
# The games' names, and words that only one of them has.
OWN_WORDS = re.compile("|".join([*engine.GAMES, "meld", "trump", "tenths", "declarer"]), re.I)


def words_in(source):
    """Its names and its texts. Comments and docstrings may give examples."""
    tree = ast.parse(source if OWN_WORDS.search(source) else "")
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if id(node) not in docstrings:
            yield from (value for _, value in ast.iter_fields(node) if isinstance(value, str))


def test_no_code_outside_a_games_folder_names_the_game_or_its_terms():
    named = {
        f"{path.relative_to(SHELL)}: {word}"
        for path in SHELL.rglob("*.py")
        if path.parent.name not in engine.GAMES
        for word in words_in(path.read_text(encoding="utf-8"))
        if OWN_WORDS.search(word)
    }
    assert not named


def test_no_game_names_another():
    for game, other in permutations(engine.GAMES, 2):
        for path in (SHELL / "tables" / game).glob("*.py"):
            assert other not in " ".join(words_in(path.read_text(encoding="utf-8"))).lower(), path
