"""Whether memory grows as the demo plays on, through all three games in turn."""

from engine.shuffle import MAX_GAME_NUMBER
from tests.benchmarks.figures import Figure, mebibytes
from tests.benchmarks.window import processes
from tests.benchmarks.window.desk import open_desk

FEW, MANY = 10, 100


def figures(dice):
    with open_desk() as desk:
        # Twice as many, so that the app is still there to be measured.
        demo = ("--demo", "--matches", 2 * MANY, "--seed", dice.randint(0, MAX_GAME_NUMBER))
        app = desk.python("-m", "handheld", *demo, "--data-dir", desk.new_folder())
        try:
            sizes = [after_next_match(app) for _ in range(MANY)]
        finally:
            processes.end(app)
    few, many = sizes[FEW - 1], sizes[MANY - 1]
    yield Figure(
        f"Memory after {MANY} matches of the demo",
        mebibytes(many),
        f"after {FEW}: {mebibytes(few)}",
        f"{many / few - 1:+.1%}",
        "within 5%",
        abs(many / few - 1) <= 0.05,
    )


def after_next_match(app):
    if not app.stdout.readline():
        raise RuntimeError(f"the demo ended early, with status {app.wait()}")
    return processes.memory(app, "VmRSS")
