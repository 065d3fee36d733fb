"""Where `python -m handheld` and the executables begin."""

import sys

from handheld.cli import main


def _start_executable() -> None:
    import multiprocessing

    # The arena's workers are further copies of the executable, which go no further than this.
    multiprocessing.freeze_support()
    # Without arguments there is nothing to print, and the game should outlive its console.
    if sys.platform == "win32" and len(sys.argv) > 1:
        from handheld.console import borrow_console

        borrow_console()


if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        _start_executable()
    sys.exit(main())
