"""The package: installed by pip into an empty environment, and run away from the checkout."""

import os
import sys
import zipfile

import pytest

import engine
from handheld import __version__
from tests.packaging.program import Program, output_of

SCRIPTS = "Scripts" if os.name == "nt" else "bin"
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output_of(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, checkout)
    (wheel,) = folder.iterdir()
    return wheel


@pytest.fixture(scope="module", params=["wheel", "git"])
def scripts(request, wheel, checkout, tmp_path_factory):
    """The scripts folder of a new environment that has the package."""
    folder = tmp_path_factory.mktemp("environment")
    source = wheel if request.param == "wheel" else f"git+{checkout.as_uri()}"
    output_of(sys.executable, "-m", "venv", folder, cwd=folder)
    install = ("-m", "pip", "install", "--disable-pip-version-check", "--no-compile", source)
    output_of(folder / SCRIPTS / "python", *install, cwd=folder)
    return folder / SCRIPTS


@pytest.fixture
def program(scripts):
    return Program([scripts / "pocket-cards"])


def test_the_wheel_holds_the_two_packages_and_the_engines_types(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    details = f"pocket_cards-{__version__}.dist-info"
    assert {name.split("/")[0] for name in names} == {"engine", "handheld", details}
    assert {"engine/py.typed", f"{details}/licenses/LICENSE"} <= set(names)


def test_the_engine_plays_without_loading_pygame(scripts, tmp_path):
    script = f"""
import sys, engine
for game in engine.GAMES:
    match = engine.new_match(game, 1)
    match.play(engine.computer_move(match.view(match.to_move)))
print(engine.__file__.startswith({str(scripts.parent)!r}), "pygame" in sys.modules)
"""
    assert output_of(scripts / "python", "-I", "-c", script, cwd=tmp_path) == "True False\n"


def test_it_beams(program, display, tmp_path):
    assert any(it["role"] == "card" for it in program.beams(display, tmp_path).elements)


def test_hand_runs(program, tmp_path):
    assert program.says("hand ponker 7S 7D 7H", tmp_path).startswith("Lucky Sevens")


def test_the_arena_runs(program, tmp_path):
    said = program.says("arena pentagon --levels easy,normal --matches 4 --jobs 2", tmp_path)
    assert "4 matches" in said


@pytest.mark.parametrize("game", engine.GAMES)
def test_a_table_and_its_help_open(program, display, game, tmp_path):
    with program.opened(display, tmp_path, game) as user:
        user.menu("How to play")
        assert game in user.app.top.title().lower()
