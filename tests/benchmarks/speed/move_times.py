"""How long normal and expert take over a move, in every form of every game."""

import math
from itertools import cycle

import engine
from engine.shuffle import MAX_GAME_NUMBER
from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.speed.timing import clock

# By level: how many moves are timed in each game, and what 99% of them must stay under.
LEVELS = {"normal": (3000, 0.02), "expert": (300, 0.25)}


def figures(dice):
    for game in engine.GAMES:
        views = decisions(game, max(count for count, _ in LEVELS.values()), dice)
        for level, (count, limit) in LEVELS.items():
            times = sorted(think(view, level) for view in dice.sample(views, count))
            most = times[math.ceil(0.99 * count) - 1]
            yield Figure(
                f"{game.capitalize()}, {count:,} of {level}'s moves",
                f"mean {duration(sum(times) / count)}, slowest {duration(times[-1])}",
                "",
                f"99% within {duration(most)}",
                f"under {limit * 1000:.0f} ms",
                most < limit,
            )


def think(view, level):
    began = clock()
    engine.computer_move(view, level)
    return clock() - began


def decisions(game, count, dice):
    """Views with a choice of moves, as many from each form, from whole matches among normals."""
    forms, views = engine.find_game(game).forms, []
    share = math.ceil(count / len(forms))
    for form in forms:
        found = []
        for options in cycle((form.defaults, form.proposed.options if form.proposed else {})):
            match = engine.new_match(
                game, dice.randint(0, MAX_GAME_NUMBER), form.players, {**form.defaults, **options}
            )
            while match.to_move is not None:
                view = match.view(match.to_move)
                found += [view] * (len(view.legal_moves) > 1)
                match.play(engine.computer_move(view))
            if len(found) >= share:
                break
        views += dice.sample(found, share)
    return views
