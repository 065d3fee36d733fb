"""Every length that the app quotes, beside the length that is measured.

The real table runs at normal speed on a clock of its own, and is not drawn. Normal chooses for the
people, whose own times are assumed. In a lesson they read each sentence, and are always right.
"""

from statistics import median

import engine
from handheld.model.sitting import Seat, Sitting
from handheld.sittings.lesson import begin_lesson
from handheld.sittings.lesson_file import lessons_of
from handheld.sittings.live_table import LiveTable
from handheld.sittings.play_table import referee_for
from handheld.sittings.referee import Terms
from handheld.tables.cover import Cover
from handheld.tables.ending import Ending
from handheld.tables.games import GAMES
from tests.benchmarks.figures import Figure
from tests.benchmarks.pairings import FIRST_SEED

MATCHES = 21
TO_CHOOSE, TO_TAP, TO_HAND_OVER, AT_THE_SCORE = 2500, 1000, 3000, 5000  # ms
TO_READ_A_WORD = 60_000 // 200
MOST_HAND_OVERS = 100


def played(app, game, players, options, people, seed):
    """The minutes that one match takes, and its hand-overs."""
    seats = tuple(Seat(f"P{n}", None if n < people else "normal") for n in range(players))
    sitting = Sitting(engine.new_match(game, seed, players, options), seats)
    table = LiveTable(app, referee_for(app, sitting, Terms()))
    began, hand_overs = app.now, 0
    table.start(fresh=True)
    while not isinstance(table.moment, Ending):
        if (due := table.tick()) is not None:
            app.now = max(app.now, due)
        elif table.moment:
            covered = isinstance(table.moment, Cover)
            hand_overs += covered
            app.now += TO_HAND_OVER if covered else AT_THE_SCORE if table.moment.length else TO_TAP
            table.go_on()
        else:
            app.now += TO_CHOOSE if table.scene.view.legal_moves[1:] else TO_TAP
            table.send(engine.computer_move(table.scene.view, "normal", seed))
    return (app.now - began) / 60_000, hand_overs


def taken(app, lesson):
    """The minutes that a lesson takes."""
    began, finished = app.now, []
    begin_lesson(app, lesson, lambda: finished.append(app.now))
    while not finished:
        table = app.top
        if (due := table.tick()) is not None:
            app.now = max(app.now, due)
            continue
        step = table.step
        app.now += TO_READ_A_WORD * len(step.text.split())
        if step.answers:
            moves = step.answers[0]
            app.now += TO_CHOOSE if table.scene.view.legal_moves[1:] else TO_TAP
            app.now += TO_TAP * len(moves[1:])
            table.scene.send(*moves)
        else:
            assert step.kind == "say", step
            app.now += TO_TAP
            table.go_on()
    return (finished[0] - began) / 60_000


def beside_quoted(what, minutes, quoted):
    ratio = quoted / minutes
    measured, result = f"{minutes:.1f} minutes", f"{ratio:.2f} ×"
    return Figure(
        what, measured, f"quoted: {quoted}", result, "0.75 to 1.25 ×", 0.75 <= ratio <= 1.25
    )


def figures(app):
    for game, room in GAMES.items():
        count, unit = room.first_lesson.split()
        quoted = int(count) / {"seconds": 60, "minutes": 1}[unit]
        minutes = taken(app, lessons_of(game)[0])
        yield beside_quoted(f"{room.title}, the first lesson", minutes, quoted)
        shared = room.passed_round()
        presets = {it.name: it.options for it in (*engine.find_game(game).presets, shared) if it}
        for (name, players, people), quoted in room.minutes.items():
            seeds = range(FIRST_SEED, FIRST_SEED + MATCHES)
            matches = [played(app, game, players, presets[name], people, it) for it in seeds]
            minutes, hand_overs = map(median, zip(*matches, strict=True))
            what = f"{room.title}, {name}: {people} of {players} are people"
            yield beside_quoted(what, minutes, quoted)
            if shared and name == shared.name and people > 1:
                target = f"at most {MOST_HAND_OVERS}", hand_overs <= MOST_HAND_OVERS
                yield Figure(what, f"{hand_overs} hand-overs", "", "", *target)
