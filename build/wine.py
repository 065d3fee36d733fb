"""Makes and tests the Windows executable on Linux. It needs Wine and micromamba.

usage: python build/wine.py COMMAND

  executable [--folder]   make dist/pocket-cards.exe, as one file or as one folder
  test [ARGUMENTS]        run the tests with pytest, on Python for Windows

Each command first sets up Python for Windows, and a Wine prefix of its own, in .work/wine/.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import make

VERSION = "3.11"
HOME = make.ROOT / ".work" / "wine"
PREFIX, PYTHON = HOME / "prefix", HOME / "python"
# The requirements that have been met there, written last.
INSTALLED = HOME / "installed.txt"
# pip judges markers by the system that it runs on, so it would leave these out.
ON_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")


def set_up() -> None:
    for program in ("wine", "micromamba"):
        if not shutil.which(program):
            raise make.Failure(f"{program} is needed, and is not on the PATH")
    wanted = sorted({*make.needs("executable", "test"), *ON_WINDOWS_ONLY})
    if INSTALLED.exists() and INSTALLED.read_text(encoding="utf-8").splitlines() == wanted:
        return
    make.set_up()  # for its pip
    print(f"Installing Python {VERSION} for Windows in {HOME}", file=sys.stderr)
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir(parents=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64"]
    check(*create, "--prefix", str(PYTHON), "--channel", "conda-forge", f"python={VERSION}")
    with tempfile.TemporaryDirectory() as wheels:
        download = [str(make.PYTHON), "-m", "pip", "download", "--quiet", "--dest", wheels]
        target = ["--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"]
        check(*download, "--disable-pip-version-check", *target, *wanted)
        for wheel in Path(wheels).iterdir():
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(PYTHON / "Lib" / "site-packages")
    # micromamba put its pure packages where Linux has them. To Wine, lib and Lib are one name.
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)
    check("wine", "winecfg", "-v", "win10")
    INSTALLED.write_text("\n".join(wanted) + "\n", encoding="utf-8")


def environment() -> dict[str, str]:
    return {
        "WINEDEBUG": "-all",
        **os.environ,
        "WINEPREFIX": str(PREFIX),
        "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin".replace("/", "\\"),
        # No offers to install Mono and Gecko, and nothing added to the desktop's menus.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    }


def check(*command: str) -> None:
    if subprocess.call(command, env=environment(), stdout=sys.stderr):
        raise make.Failure(f"this failed, for the reason above: {' '.join(command)}")


def run(module: str, *arguments: str) -> int:
    """Run a module on Python for Windows. Under Wine, that cannot start with files as streams."""
    command = ["wine", str(PYTHON / "python.exe"), "-u", "-m", module, *arguments]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=make.ROOT,
        env=environment(),
    ) as child:
        assert child.stdout
        while output := os.read(child.stdout.fileno(), 4096):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return child.returncode


def main(arguments: list[str]) -> int:
    if arguments in ([], ["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[0] != "test" and arguments not in (["executable"], ["executable", "--folder"]):
        print(f"wine.py: cannot do {' '.join(arguments)!r}\n\n{__doc__}", file=sys.stderr)
        return 2
    try:
        set_up()
        if arguments[0] == "test":
            return run("pytest", "-n", "auto", *arguments[1:])
        return run(*make.pyinstaller(".work/wine/pyinstaller", arguments[1:]))
    except (make.Failure, OSError) as error:
        print(f"wine.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
