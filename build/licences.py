"""Gathers the licence of everything in an executable, one file each, for the About screen.

A text comes from the installed package if that has one. pygame-ce's wheels have none for the
libraries that they carry, so those are kept in licence_texts/.
"""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

KEPT = Path(__file__).with_name("licence_texts")

# The start of a library's file name in pygame-ce's wheels, less "lib", and whose code is in it.
IN_PYGAME = {
    "jpeg": ("libjpeg",),
    "png": ("libpng", "zlib"),
    "sdl2": ("SDL", "yuv2rgb"),
    "sdl2_image": ("SDL_image",),
    "sharpyuv": ("WebP",),
    "tiff": ("LibTIFF",),
    "webp": ("WebP",),
    "z.": ("zlib",),
}

Licences = dict[str, list[Path]]


def gather(binaries: Iterable[Path], folder: Path) -> list[Path]:
    """Fill the folder. Returns the binaries for which no licence was found."""
    licences = {
        "Pocket Cards": [KEPT.parents[1] / "LICENSE"],
        "Python": _python_licence(),
        "pygame-ce": _installed("pygame-ce", "LGPL.txt"),
        "websockets": _installed("websockets", "LICENSE"),
        "segno": _installed("segno", "LICENSE"),
        "ifaddr": _installed("ifaddr", "LICENSE.txt"),
        "PyInstaller": _installed("pyinstaller", "COPYING.txt"),
    }
    unknown = [] if licences["Python"] else [Path(sys.executable)]
    for binary in binaries:
        found = _licences_of(binary, licences)
        if found and all(found.values()):
            licences |= found
        else:
            unknown.append(binary)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, paths in licences.items():
        if paths:
            (folder / f"{name}.txt").write_bytes(b"\n\n".join(path.read_bytes() for path in paths))
    return unknown


def _licences_of(binary: Path, known: Licences) -> Licences:
    name = binary.name.lower()
    if {"pygame", "pygame_ce.libs"} & set(binary.parent.parts[-2:]):
        if name.endswith(".pyd") or ".cpython-" in name:
            return {"pygame-ce": known["pygame-ce"]}
        starts = [start for start in IN_PYGAME if name.removeprefix("lib").startswith(start)]
        owners = IN_PYGAME[max(starts, key=len)] if starts else ()
        return {owner: [KEPT / f"{owner}.txt"] for owner in owners}
    if name.endswith(".pyd") or ".cpython-" in name or name.startswith(("libpython", "python")):
        return {"Python": known["Python"]}
    if sys.platform == "win32" and not Path(sys.base_prefix, "conda-meta").is_dir():
        # Python's own installer brings its libraries, and its licence file covers them.
        return {"Python": known["Python"]} if binary.is_relative_to(sys.base_prefix) else {}
    return _from_conda(binary) or _from_debian(binary)


def _python_licence() -> list[Path]:
    places = (
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
    )
    return [path for path in places if path.is_file()][:1]


def _installed(package: str, name: str) -> list[Path]:
    files = distribution(package).files or ()
    return [Path(file.locate()) for file in files if file.name == name][:1]


def _from_conda(binary: Path) -> Licences:
    prefix, binary = Path(sys.base_prefix).resolve(), binary.resolve()
    for path in prefix.glob("conda-meta/*.json"):
        package = json.loads(path.read_bytes())
        if any(prefix / file == binary for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            plain = [text for text in texts if text.suffix.lower() not in (".rtf", ".docx")]
            return {package["name"]: sorted(filter(Path.is_file, plain))}
    return {}


def _from_debian(binary: Path) -> Licences:
    if not shutil.which("dpkg-query"):
        return {}
    # By name alone, since /lib and /usr/lib are one folder but not to dpkg.
    search = ["dpkg-query", "--search", f"*/{binary.resolve().name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    path = Path("/usr/share/doc", package, "copyright")
    return {package: [path]} if package and path.is_file() else {}
