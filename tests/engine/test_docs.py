"""The engine's page in the docs: its examples run, and its tables agree with the code."""

import doctest
import inspect
import json
import re
from pathlib import Path

import pytest

import engine
from engine import arena
from tests.engine.conformance.tables import TABLES, records, verb

PATH = Path(__file__).parents[2] / "docs" / "engine.md"
PAGE = PATH.read_text(encoding="utf-8")


def rows(heading):
    """The cells of the table whose first line starts so."""
    lines = PAGE[PAGE.index(heading) :].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def code_in(text):
    return re.findall(r"`([^`\n]+)`", text)


def test_every_example_gives_what_the_page_shows():
    names, runner = {}, doctest.DocTestRunner(verbose=False)
    for kind, code in re.findall(r"```(python|pycon)\n(.*?)```", PAGE, re.DOTALL):
        if kind == "python":
            exec(code, names)
        else:
            example = doctest.DocTestParser().get_doctest(code, names, PATH.name, None, None)
            runner.run(example, clear_globs=False)
            names = example.globs
    assert (runner.failures, runner.tries) == (0, PAGE.count(">>> "))


@pytest.mark.parametrize("name", [*engine.__all__, *arena.__all__])
def test_every_public_name_is_on_the_page(name):
    assert re.search(rf"[`.]{name}\b", PAGE)


def test_every_part_of_a_match_and_argument_of_the_arena_is_listed():
    listed = {name for row in rows("| On a `Match`") for name in re.findall(r"`(\w+)", row[0])}
    assert listed == {name for name in vars(engine.Match) if not name.startswith("_")}
    listed = {name for row in rows("| Argument of `compare`") for name in code_in(row[0])}
    assert listed == set(inspect.signature(arena.compare).parameters)


def test_the_table_of_options_is_what_the_games_declare():
    declared = {}
    for game in map(engine.find_game, engine.GAMES):
        for form, option in [(each, option) for each in game.forms for option in each.options]:
            values, defaults = declared.setdefault((game.title, option.name), (set(), set()))
            ranged = isinstance(option.values, range)
            values.update((option.values[0], option.values[-1]) if ranged else option.values)
            # A deck is the default only in the form that is dealt when none is named.
            usual = engine.new_match(game.name, 0, form.players).form
            if option.name != form.chosen_by or form == usual:
                defaults.add(option.default)

    def values_in(cell):
        return {json.loads(text.lower()) for text in code_in(cell)}

    assert declared == {
        (title, name.strip("`")): (values_in(values), values_in(defaults))
        for title, name, values, defaults in rows("| Game | Option")
    }


def test_the_table_of_moves_has_every_kind_of_move():
    listed, game = set(), None
    for title, moves, _ in rows("| Game | Move"):
        game = title.lower() or game
        games = engine.GAMES if game == "all" else [game]
        listed |= {(each, verb(move)) for each in games for move in code_in(moves)}
    played = {(t.game, verb(move)) for t in TABLES for _, moves in records(t) for move in moves}
    assert listed == played


def test_the_fields_of_views_exist():
    common = [name for row in rows("| On every view") for name in code_in(row[0])]
    for name, fields in rows("| View | Fields"):
        game, kind = name.strip("`").split(".")
        view = engine.new_match(game, 0).view(0)
        assert type(view) is getattr(getattr(engine, game), kind)
        assert [field for field in common + code_in(fields) if not hasattr(view, field)] == []


def test_the_links_lead_to_files():
    targets = re.findall(r"\]\(([^)#]+)", PAGE)
    assert targets
    assert [target for target in targets if not (PATH.parent / target).exists()] == []
