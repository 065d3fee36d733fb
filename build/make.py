"""Plays, tests and builds Pocket Cards. Each command first sets up what it needs in .venv/.

usage: python build/make.py COMMAND

  play [ARGUMENTS]        open the app
  test [ARGUMENTS]        run the tests with pytest; needs no display
  browser [ARGUMENTS]     run Beam's tests in Chromium, which must be installed
  lint                    run ruff and mypy, and check the order of the imports
  bench [ARGUMENTS]       measure speed and memory
  screenshots             remake the pictures in the docs
  executable [--folder]   make dist/pocket-cards, as one file or as one folder
"""

# An old Python must be able to read this file, so that it can say that it is too old.
from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

OLDEST_PYTHON = (3, 10)
ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# The requirements that pip has met there, one to a line.
INSTALLED = VENV / "installed.txt"


class Failure(Exception):
    """Something that the person at the terminal has to put right."""


def play(arguments: list[str]) -> int:
    set_up()
    # Stay in the caller's folder, where the files named in the arguments are.
    return run("handheld", *arguments, folder=Path.cwd())


def test(arguments: list[str]) -> int:
    set_up("test")
    # One more than the cores, as some tests mostly wait for a window or the disk.
    workers = min(8, (os.cpu_count() or 1) + 1)
    return run("pytest", "-n", str(workers), "--dist", "worksteal", *arguments)


def browser(arguments: list[str]) -> int:
    set_up("test", "browser")
    return run("pytest", "-n", "2", "--dist", "worksteal", "tests/browser", *arguments)


def lint(arguments: list[str]) -> int:
    allow_only(arguments)
    set_up("lint")
    checks = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",))
    statuses = [run(*each) for each in checks]
    # import-linter has no module to run.
    statuses.append(subprocess.call([PYTHON.with_name("lint-imports")], cwd=ROOT))
    return int(any(statuses))


def bench(arguments: list[str]) -> int:
    set_up("bench")
    return run("tests.benchmarks", *arguments)


def screenshots(arguments: list[str]) -> int:
    allow_only(arguments)
    set_up("test")
    return run("tests.handheld.screenshots")


def executable(arguments: list[str]) -> int:
    allow_only(arguments, "--folder")
    set_up("executable")
    return run(*pyinstaller(".work/pyinstaller", arguments))


def pyinstaller(workshop: str, flags: list[str], dist: str = "dist") -> list[str]:
    paths = ("--workpath", workshop, "--distpath", dist)
    # What follows "--" goes to the spec.
    return ["PyInstaller", "--noconfirm", *paths, "build/pocket-cards.spec", "--", *flags]


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    command.__name__: command
    for command in (play, test, browser, lint, bench, screenshots, executable)
}


def allow_only(arguments: list[str], *allowed: str) -> None:
    for argument in arguments:
        if argument not in allowed:
            wrong_use(f"unknown argument {argument!r}")


def wrong_use(message: str) -> None:
    print(f"make.py: {message}\n\n{__doc__}", file=sys.stderr)
    sys.exit(2)


def run(module: str, *arguments: str, folder: Path = ROOT) -> int:
    """Run a module of the checkout or of its environment, and give its exit status."""
    search_path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    environment = {**os.environ, "PYTHONPATH": search_path}
    command = [str(PYTHON), "-m", module, *arguments]
    with subprocess.Popen(command, cwd=folder, env=environment) as child:
        # Let the child finish in its own time: the app has a match to save.
        # Ctrl-C reaches it from the terminal.
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        status = child.wait()
    return status if status >= 0 else 128 - status


def set_up(*extras: str) -> None:
    """Make sure that .venv has the project's dependencies, and those of these extras."""
    wanted = needs(*extras)
    installed = set(
        INSTALLED.read_text(encoding="utf-8").splitlines() if INSTALLED.exists() else ()
    )
    if wanted <= installed and environment_has("pygame"):
        return
    if not environment_has("pip.__main__"):
        make_environment()
        installed = set()
    print(f"Installing {', '.join(sorted(wanted))} in {VENV}", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, *sorted(wanted)], stdout=sys.stderr):
        raise Failure("pip failed, for the reason above. Check the network, and try again.")
    INSTALLED.write_text("\n".join(sorted(wanted | installed)) + "\n", encoding="utf-8")


def needs(*extras: str) -> set[str]:
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    return {need for key in ("dependencies", *extras) for need in requirements(project, key)}


def requirements(project: str, key: str) -> list[str]:
    """A list of strings from pyproject.toml. Python 3.10 has no reader for TOML."""
    found = re.search(rf'^{key} = \[((?:"[^"]*"|[^]"])*)\]', project, re.MULTILINE)
    if not found:
        raise Failure(f"pyproject.toml has no list called {key}")
    return re.findall(r'"([^"]*)"', found[1])


def environment_has(module: str) -> bool:
    """False too if .venv is missing or half made, or its Python has gone or is too old."""
    question = (
        "import sys, importlib.util as modules;"
        f"assert sys.prefix != sys.base_prefix and sys.version_info >= {OLDEST_PYTHON};"
        f"assert modules.find_spec({module!r})"
    )
    try:
        return subprocess.call([str(PYTHON), "-I", "-c", question], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_environment() -> None:
    try:
        import ensurepip  # noqa: F401
        import venv
    except ImportError:
        package = "python{}.{}-venv".format(*sys.version_info)
        raise Failure(
            "this Python cannot make a virtual environment. On Debian or Ubuntu, run\n"
            f"    sudo apt install {package}\nand try again."
        ) from None
    print(f"Making {VENV}", file=sys.stderr)
    try:
        if VENV.exists():
            shutil.rmtree(VENV)
        venv.create(VENV, symlinks=os.name != "nt", with_pip=True)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        raise Failure(f"cannot make {VENV}: {error}") from None


# What wine.py and linux.py share: each sets up a Python for another system.


@contextmanager
def afresh(folder: Path, wanted: list[str]) -> Iterator[bool]:
    """Whether the folder has to be set up for these requirements; if so it is emptied first."""
    installed = folder / "installed.txt"
    if installed.exists() and installed.read_text(encoding="utf-8").splitlines() == wanted:
        yield False
        return
    print(f"Setting up {folder}", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    yield True
    installed.write_text("\n".join(wanted) + "\n", encoding="utf-8")


def conda(prefix: Path, platform: str, *packages: str) -> None:
    create = ("micromamba", "create", "--yes", "--quiet", "--platform", platform)
    check(*create, "--prefix", str(prefix), "--channel", "conda-forge", *packages)


def wheels(site: Path, platform: str, version: str, wanted: list[str]) -> None:
    install = (str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    target = ("--platform", platform, "--python-version", version, "--only-binary", ":all:")
    check(*install, "--no-compile", "--upgrade", "--target", str(site), *target, *wanted)


def check(*command: str, **environment: str) -> None:
    if subprocess.call(command, cwd=ROOT, env=os.environ | environment, stdout=sys.stderr):
        raise Failure(f"this failed, for the reason above: {' '.join(command)}")


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    if arguments[0] not in COMMANDS:
        wrong_use(f"unknown command {arguments[0]!r}")
    return COMMANDS[arguments[0]](arguments[1:])


def reporting(program: Callable[[list[str]], int]) -> int:
    """Run a program of this folder, and say what went wrong without a traceback."""
    try:
        if sys.version_info < OLDEST_PYTHON:
            versions = (*OLDEST_PYTHON, *sys.version_info)
            raise Failure("Python {}.{} or later is needed; this is {}.{}".format(*versions))
        return program(sys.argv[1:])
    except (Failure, OSError) as error:
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(reporting(main))
