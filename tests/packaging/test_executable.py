"""The Linux executable: built as the docs say, moved away, and run with no Python in reach."""

import configparser
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.handheld.real_window import need, wait_for
from tests.packaging.any_executable import AnyExecutable
from tests.packaging.program import Program, output_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="this is the Linux executable")

MAX_BYTES = 13_000_000


@pytest.fixture(scope="module")
def build(checkout, tmp_path_factory):
    """Both forms, in a folder with a space in its name, and what the build printed."""
    need("objdump", "strip")
    make = (sys.executable, "build/make.py", "executable")
    log = output_of(*make, cwd=checkout) + output_of(*make, "--folder", cwd=checkout)
    status = output_of("git", "status", "--porcelain", cwd=checkout)
    downloads = tmp_path_factory.mktemp("home") / "My downloads"
    shutil.copytree(checkout / "dist", downloads, symlinks=True)
    # Nothing that the executables were made from is left for them to lean on.
    shutil.rmtree(checkout)
    return downloads, log, status


@pytest.fixture
def downloads(build):
    return build[0]


@pytest.fixture
def program(downloads):
    return Program([downloads / "pocket-cards"])


class TestOneFile(AnyExecutable):
    pass


def test_one_file_is_at_most_13_mb(downloads):
    assert (downloads / "pocket-cards").stat().st_size <= MAX_BYTES


def test_the_build_leaves_the_checkout_clean(build):
    _, _, status = build
    assert status == ""


def test_with_no_display_it_says_so(program, tmp_path):
    done = program.run("--data-dir data", tmp_path)
    assert done.returncode == 1
    assert "there is no display" in done.stderr and "Traceback" not in done.stderr


def test_sounds_are_heard(program, display, tmp_path):
    recording = tmp_path / "sound.raw"
    to_disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(recording)}
    with program.opened(display, tmp_path, "pentagon", **to_disk):
        assert wait_for(lambda: recording.exists() and any(recording.read_bytes()))


def test_the_desktop_entry_names_the_program_and_the_icon_beside_it(downloads):
    file = configparser.RawConfigParser()
    file.read(downloads / "pocket-cards.desktop")
    entry = file["Desktop Entry"]
    assert (downloads / entry["Exec"].split()[0]).is_file()
    assert (downloads / f"{entry['Icon']}.png").read_bytes().startswith(b"\x89PNG")


def test_the_one_folder_form_plays(downloads, display, tmp_path):
    program = Program([downloads / "pocket-cards-linux" / "pocket-cards"])
    with program.opened(display, tmp_path, "ponker") as user:
        user.tap("Hint")
        assert user.table.scene.marked.move in user.view.legal_moves


def test_pygames_font_and_mixer_are_left_out(downloads):
    names = [path.name.lower() for path in (downloads / "pocket-cards-linux").rglob("*")]
    assert [name for name in names if re.search("ttf|freetype|mixer|xmp|fluid", name)] == []


def test_every_file_of_the_checkout_that_the_app_could_read_is_bundled(downloads):
    inside = downloads / "pocket-cards-linux/_internal"
    for folder, there in ("engine", inside), ("handheld", inside), ("assets", inside / "handheld"):
        for name in output_of("git", "ls-files", folder).splitlines():
            unread = name.endswith((".py", "py.typed", "README.md", "icon.ico"))
            assert unread or (there / name).is_file(), name


def test_everything_bundled_has_its_licence(build):
    downloads, log, _ = build
    assert "no licence found" not in log
    folder = Path(downloads, "pocket-cards-linux/_internal/handheld/assets/licences")
    texts = {path.stem: path.read_text(errors="replace") for path in folder.iterdir()}
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["Python"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce"]
    assert "Bootloader Exception" in texts["PyInstaller"]
    assert "Sam Lantinga" in texts["SDL"]
    assert "the Pocket Cards developers" in texts["Pocket Cards"]
    assert {"libpng", "libjpeg", "yuv2rgb"} <= set(texts)
    lesser = {name for name, text in texts.items() if "GNU LESSER GENERAL PUBLIC LICENSE" in text}
    assert lesser == {"pygame-ce"}, "About and the docs have to say where the source of each is"
    assert max(map(len, texts)) < 30, "a name has to fit its button"
