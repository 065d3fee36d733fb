"""PyInstaller's recipe. Run it with `python build/make.py executable [--folder]`."""

import runpy
import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF

NAME = "pocket-cards"
BUILD = Path(CONF["specpath"])
ROOT = BUILD.parent
WORK, DIST = Path(CONF["workpath"]), Path(CONF["distpath"])
WINDOWS, LINUX = sys.platform == "win32", sys.platform == "linux"
ONE_FOLDER = "--folder" in sys.argv

# The app never uses these; other modules import them for features that it does not use either.
UNUSED_MODULES = """
    _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _datetime _decimal
    _hashlib _lzma _multibytecodec _ssl asyncio bz2 doctest ftplib http.cookiejar http.server
    lzma netrc numpy OpenGL pdb pkg_resources pydoc readline setuptools ssl tarfile tkinter
    tracemalloc unittest xml.dom xml.etree xml.parsers xml.sax.expatreader xmlrpc
    websockets.asyncio websockets.legacy websockets.speedups websockets.sync websockets.trio
    multiprocessing.managers multiprocessing.pool multiprocessing.sharedctypes
    pygame._debug pygame._freetype pygame._sdl2 pygame.font pygame.freetype pygame.ftfont
    pygame.macosx pygame.mask pygame.mixer pygame.mixer_music pygame.scrap pygame.sndarray
    pygame.sprite pygame.surfarray pygame.sysfont
"""
# Every desktop has these, and an older copy in here would hide the one that its drivers need.
LEFT_TO_THE_SYSTEM = ("api-ms-win-", "ucrtbase.", "libgcc_s.", "libstdc++.", "libz.so")
# pygame's hook takes its font, and on Windows every library, even for the modules left out above.
UNUSED_LIBRARIES = (
    *("freetype.dll", "portmidi.dll", "sdl2_ttf.dll"),
    *("sdl2_mixer.dll", "libmodplug", "libogg", "libopus", "libwavpack", "libxmp"),
)
UNUSED_DATA = ("freesansbold.ttf",)


def modules_in(package):
    """Games, players, tables and commands are imported by name, where PyInstaller cannot see."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / package).rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def data_files():
    """Whatever lies in the two packages beside their code, and the assets."""
    for path in (*(ROOT / "engine").rglob("*"), *(ROOT / "handheld").rglob("*")):
        if path.is_file() and path.suffix not in (".py", ".pyc", ".typed"):
            yield path, path.parent.relative_to(ROOT)
    for path in (ROOT / "assets").iterdir():
        if path.name not in ("README.md", "icon.ico"):
            yield path, Path("handheld/assets", path.name if path.is_dir() else "")


def libraries(found):
    for target, source, kind in found:
        name = Path(target).name
        if name.lower().startswith(LEFT_TO_THE_SYSTEM + UNUSED_LIBRARIES):
            continue
        # pygame's DLLs are found twice. Keep one of each, where its wheel has them.
        in_pygame = WINDOWS and Path(source).parent.name == "pygame"
        yield str(Path("pygame", name)) if in_pygame else target, source, kind


def licence_files(binaries):
    gather = runpy.run_path(str(BUILD / "licences.py"))["gather"]
    sources = [Path(source) for _, source, kind in binaries if kind != "SYMLINK"]
    for binary in gather(sources, WORK / "licences"):
        print(f"WARNING: no licence found for {binary}", file=sys.stderr)
    for path in sorted((WORK / "licences").iterdir()):
        yield str(Path("handheld/assets/licences", path.name)), str(path), "DATA"


def version_details():
    """What Windows shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    version = runpy.run_path(str(ROOT / "handheld/__init__.py"))["__version__"]
    numbers = (*map(int, version.split(".")[:3]), 0)
    texts = {
        "FileDescription": "Pocket Cards",
        "FileVersion": version,
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": "Pocket Cards",
        "ProductVersion": version,
    }
    language, code_page = 0x0809, 1200  # British English, Unicode
    table = info.StringTable(
        f"{language:04X}{code_page:04X}", [info.StringStruct(*each) for each in texts.items()]
    )
    translation = info.VarStruct("Translation", [language, code_page])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([translation])],
    )


app = Analysis(
    [str(ROOT / "handheld/__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=sorted({*modules_in("engine"), *modules_in("handheld")} - {"handheld.__main__"}),
    datas=[(str(source), str(target)) for source, target in data_files()],
    excludes=UNUSED_MODULES.split(),
    optimize=2,
)
binaries = sorted(set(libraries(app.binaries)))
data = [entry for entry in app.datas if Path(entry[0]).name not in UNUSED_DATA]
contents = [*binaries, *data, *licence_files(binaries)]
# UTF-8 whatever the locale, which might otherwise ask for a codec that has been left out.
code = [PYZ(app.pure), app.scripts, [] if WINDOWS else [("X utf8", None, "OPTION")]]

settings = {"name": NAME, "strip": LINUX, "upx": False}
if WINDOWS:
    settings |= {
        "console": False,
        "icon": str(ROOT / "assets/icon.ico"),
        "version": version_details(),
        "manifest": (BUILD / "windows.manifest").read_text(encoding="utf-8"),
    }
if ONE_FOLDER:
    program = EXE(*code, exclude_binaries=True, **settings)
    folder = f"{NAME}-windows" if WINDOWS else f"{NAME}-{sys.platform}"
    beside = Path(COLLECT(program, contents, name=folder, strip=LINUX, upx=False).name)
else:
    EXE(*code, contents, **settings)
    beside = DIST
if LINUX:
    shutil.copyfile(BUILD / f"{NAME}.desktop", beside / f"{NAME}.desktop")
    shutil.copyfile(ROOT / "assets/icon.png", beside / f"{NAME}.png")
