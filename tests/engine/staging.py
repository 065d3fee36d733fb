"""For what `new_match(hands=)` cannot deal, and no view shows: a `Round` of the test's own."""

import json
from dataclasses import replace

from engine import Match, find_game
from engine.events import History
from engine.given import Given
from engine.options import Setup


def setup_of(match):
    given = Given.read(
        match.players, *map(json.loads(match.save()).get, ("hands", "rest", "dealer"))
    )
    return Setup(match.seed, match.form, dict(match.options), given, match.rules_version)


def staged(match, change=None, **fields):
    """That match afresh, with other fields in its first round, or with `change(round_)` made.

    It is for a position from the middle of a round or a match, and its save does not hold them.
    """
    game = find_game(match.game)

    def first_round(setup):
        round_ = game.first_round(setup)
        for name, value in fields.items():
            if isinstance(getattr(round_, name), list):
                getattr(round_, name)[:] = value
            else:
                setattr(round_, name, value)
        if change:
            change(round_)
        return round_

    return Match(replace(game, first_round=first_round), setup_of(match))


def every_round(match):
    """The true state of that match, as dealt and after each of its moves. Keep no hold of it."""
    round_ = find_game(match.game).first_round(setup_of(match))
    yield round_
    for move in match.moves:
        if move == "deal":
            round_ = round_.following()
        else:
            round_.apply(move)
        yield round_


def round_of(match):
    """A twin of the match's round, with every card in it."""
    *_, round_ = every_round(match)
    return round_


def view_in(round_, seat, earlier=()):
    """The seat's view of a round, after the `earlier` events of the rounds before it."""
    before = History(None, earlier) if earlier else None
    return round_.view(seat, History(before, [event.seen_by(seat) for event in round_.events]))
