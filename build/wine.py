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

import make

VERSION = "3.11"
HOME = make.ROOT / ".work" / "wine"
PREFIX, PYTHON = HOME / "prefix", HOME / "python"
# pip judges markers by the system that it runs on, so it would leave these out.
ON_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")


def set_up() -> None:
    for program in ("wine", "micromamba"):
        if not shutil.which(program):
            raise make.Failure(f"{program} is needed, and is not on the PATH")
    wanted = sorted({*make.needs("executable", "test"), *ON_WINDOWS_ONLY})
    make.set_up()  # for its pip
    with make.afresh(HOME, wanted) as needed:
        if needed:
            make.conda(PYTHON, "win-64", f"python={VERSION}")
            make.wheels(PYTHON / "Lib" / "site-packages", "win_amd64", VERSION, wanted)
            # micromamba put its pure packages where Linux has them. To Wine, lib is Lib.
            shutil.rmtree(PYTHON / "lib", ignore_errors=True)
            make.check("wine", "winecfg", "-v", "win10", **environment())


def environment() -> dict[str, str]:
    return {
        "WINEDEBUG": "-all",
        **os.environ,
        "WINEPREFIX": str(PREFIX),
        "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin".replace("/", "\\"),
        # No offers to install Mono and Gecko, and nothing added to the desktop's menus.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    }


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
    set_up()
    if arguments[0] == "test":
        return run("pytest", "-n", "auto", *arguments[1:])
    return run(*make.pyinstaller(".work/wine/pyinstaller", arguments[1:]))


if __name__ == "__main__":
    sys.exit(make.reporting(main))
