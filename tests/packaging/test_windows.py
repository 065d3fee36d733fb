"""The Windows executable under Wine. `python build/wine.py executable` has to make it first."""

import re
import shutil

import pytest

import engine
from handheld import __version__
from tests.handheld.playing import play_round
from tests.packaging.any_executable import AnyExecutable
from tests.packaging.program import ROOT, Program

BUILT, PREFIX = ROOT / "dist/pocket-cards.exe", ROOT / ".work/wine/prefix"

pytestmark = pytest.mark.skipif(
    not (BUILT.exists() and PREFIX.exists()), reason="build/wine.py has made no executable"
)


@pytest.fixture(scope="module")
def program(display, tmp_path_factory):
    downloads = tmp_path_factory.mktemp("home") / "My downloads"
    downloads.mkdir()
    environment = {
        "PATH": "/usr/bin:/bin",  # for Wine itself; no Windows Python is on it
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "DISPLAY": display.name,
    }
    return Program([shutil.which("wine"), shutil.copy(BUILT, downloads)], environment)


class TestUnderWine(AnyExecutable):
    @pytest.mark.parametrize("game", engine.GAMES)
    def test_a_round_is_played_by_clicks(self, program, display, game, tmp_path):
        with program.opened(display, tmp_path, game) as user:
            play_round(user)
            user.tap("Next round")
            assert user.match.round == 2


def test_it_is_at_most_13_mb():
    assert BUILT.stat().st_size <= 13_000_000


def test_it_asks_for_no_console_window():
    program = BUILT.read_bytes()
    header = int.from_bytes(program[0x3C:0x40], "little")
    subsystem, graphical = program[header + 0x5C], 2
    assert subsystem == graphical


def test_it_declares_its_version_and_that_it_does_its_own_scaling():
    program = BUILT.read_bytes()
    name, value = (re.escape(text.encode("utf-16-le")) for text in ("ProductVersion", __version__))
    assert re.search(name + b"\0+" + value, program)
    assert b">PerMonitorV2<" in program
