"""Measure speed and memory, and print the figures as a table. docs/performance.md has the method.

The exit status is 1 if a target is missed, or if a part cannot run on this machine.
"""

import argparse
import os
import platform
import re
import sys
import time
import traceback
from contextlib import suppress
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from random import Random

from tests.benchmarks.figures import HEADING, CannotRun, Figure, for_docs

DOCS = Path(__file__).parents[2] / "docs" / "performance.md"
# Each module has `figures(dice)`.
PARTS = {
    "evaluator": "speed.evaluator",
    "meld": "speed.meld",
    "tables": "speed.tables",
    "playouts": "speed.playouts",
    "long": "speed.long_matches",
    "moves": "speed.move_times",
    "reviews": "speed.reviews",
    "pace": "pace",
    "start": "window.start_up",
    "memory": "window.memory",
    "wayland": "window.wayland",
    "frames": "window.frames",
    "rest": "window.rest",
    "demo": "window.demo",
    "slow-taps": "window.slow_taps",
    "slow-thinking": "window.slow_thinking",
    "slow-deal": "window.slow_deal",
    "beam": "window.beam",
}
# What a user or a contributor acts on. The other parts only guard against a slip.
DOCUMENTED = "evaluator meld tables moves reviews start memory wayland rest slow-taps beam"


def main():
    parser = argparse.ArgumentParser("python build/make.py bench", description=__doc__)
    parser.add_argument("parts", metavar="PART", nargs="*", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--seed", type=int, help="deal the hands of an earlier run again")
    parser.add_argument("--docs", action="store_true", help=f"renew the table in {DOCS.name}")
    arguments = parser.parse_args()
    if arguments.docs and arguments.parts:
        parser.error("--docs runs the parts that the page shows, so it cannot go with others")
    for name in arguments.parts:
        if name not in PARTS:
            parser.error(f"there is no part {name!r}; the parts are {', '.join(PARTS)}")
    seed = Random().randrange(10**9) if arguments.seed is None else arguments.seed
    print(f"{machine()}; seed {seed}.\n\n{HEADING}", flush=True)
    began, figures, not_run = time.monotonic(), [], []
    for name in DOCUMENTED.split() if arguments.docs else arguments.parts or PARTS:
        try:
            part = import_module(f"tests.benchmarks.{PARTS[name]}")
            for figure in part.figures(Random(f"{seed} {name}")):
                print(figure.row(), flush=True)
                figures.append(figure)
        except CannotRun as reason:
            print(Figure(f"The part `{name}`", f"**not run**: {reason}").row(), flush=True)
            not_run.append(name)
        except Exception:  # the other parts still have something to say
            traceback.print_exc()
            print(Figure(f"The part `{name}`", "**not run**: it failed").row(), flush=True)
            not_run.append(name)
    if arguments.docs:
        renew_docs(f"{machine()}; seed {seed}.", figures)
    verdicts = [figure.met for figure in figures]
    met, missed = verdicts.count(True), verdicts.count(False)
    gaps = f" Not run: {', '.join(not_run)}." if not_run else ""
    print(f"\n{met} of {met + missed} targets met, in {time.monotonic() - began:.0f} s.{gaps}")
    return 1 if missed or not_run else 0


def renew_docs(caption, figures):
    """Of the figures that follow from another, which begin with dots, only a miss is shown."""
    shown = [it for it in figures if it.met is False or (it.met and not it.what.startswith("…"))]
    table = for_docs([*HEADING.splitlines(), *(figure.row() for figure in shown)])
    section = "\n".join(["## Figures", "", caption, "", *table, "", ""])
    page = DOCS.read_text(encoding="utf-8")
    DOCS.write_text(re.sub(r"(?s)## Figures\n.*?(?=## )", lambda _: section, page), "utf-8")


def machine():
    processor = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration), open("/proc/cpuinfo", encoding="utf-8") as file:
        processor = next(line for line in file if "model name" in line).partition(":")[2].strip()
    return (
        f"{processor}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}, pygame-ce {version('pygame-ce')}"
    )


if __name__ == "__main__":
    sys.exit(main())
