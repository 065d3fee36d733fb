"""A figure beside its target, as a row of a Markdown table."""

from typing import NamedTuple

HEADING = "| What | Measured | Beside | Result | Target | Verdict |\n|---|---|---|---|---|---|"


class CannotRun(Exception):
    """This machine lacks something that a part needs. The message says what."""


class Figure(NamedTuple):
    what: str
    measured: str
    beside: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None  # None for a figure that has no target

    def row(self):
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {' | '.join((*self[:-1], verdict))} |"


def for_docs(table):
    """The lines of a table without their targets and verdicts."""
    return ["|".join(line.split("|")[:5]) + "|" for line in table]


def at_most(limit, what, ours, peer, theirs, unit=None):
    """Ours may be `limit` times theirs. Both are seconds, unless another unit is given."""
    unit, ratio = unit or duration, ours / theirs
    beside, target = f"{peer}: {unit(theirs)}", f"at most {limit} ×"
    return Figure(what, unit(ours), beside, f"{ratio:.2f} ×", target, ratio <= limit)


def faster(least, what, ours, peer, theirs):
    """Ours must be `least` times as fast as theirs; with None, there is no target."""
    ratio = theirs / ours
    aim = (f"at least {least} ×", ratio >= least) if least else ()
    return Figure(
        what, duration(ours), f"{peer}: {duration(theirs)}", f"{ratio:.1f} × as fast", *aim
    )


def duration(seconds):
    units = ((1, "s"), (1e-3, "ms"), (1e-6, "µs"))
    size, name = next((unit for unit in units if seconds >= unit[0]), units[-1])
    number = seconds / size
    return f"{number:.{(number < 10) + (number < 100)}f} {name}"


def mebibytes(size):
    return f"{size / 2**20:.1f} MiB"
