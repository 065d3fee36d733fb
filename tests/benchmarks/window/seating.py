"""Matches for the app to find when it starts, and a plain way of playing them by taps."""

import engine
from engine.shuffle import MAX_GAME_NUMBER
from handheld.model.sitting import YOU, Seat, Sitting
from handheld.storage import Store

LOOK = 0.7  # seconds; a score or a show of melds takes no tap for almost so long
PLAIN = ("Next round", "Continue", "hearts", "Check", "Call .*", "Pass", "playable card", "Draw")


def played(game, dice, until, players=None, options=None):
    """A match that normal has played in every seat, as far as `until(match)`."""
    while True:
        match = engine.new_match(game, dice.randint(0, MAX_GAME_NUMBER), players, options)
        while match.to_move is not None:
            if until(match):
                return match
            match.play(engine.computer_move(match.view(match.to_move)))


def at_a_card(match):
    """Seat 0 is to move in the second round; and in Pinochle, to play a card."""
    ready = match.game != "pinochle" or match.view(0).playable
    return match.round == 2 and match.to_move == 0 and ready


def stored(desk, *matches, level="normal", **settings):
    """A data folder with these matches unfinished, each with a person in seat 0."""
    store = Store(desk.new_folder(), lambda: None)
    for match in matches:
        others = (Seat(name, level) for name in engine.REGULARS[: match.players - 1])
        store.keep(Sitting(match, (Seat(YOU), *others)), f"Round {match.round}")
    for name, value in settings.items():
        setattr(store.settings, name, value)
    store.save_settings()
    store.close()
    return store.folder


def resume(app, match):
    return app.tap(match.game.capitalize(), lambda frame: frame.layer == "LiveTable")


def plain_move(app):
    """Tap whatever lets the match go on. A move is answered when it is seen to be made."""
    before = app.settle()
    if before.find("Next round|Continue"):
        app.watch(LOOK)
    spot = next(filter(None, map(before.find, PLAIN)))
    return app.tap(spot, lambda frame: frame.showing_move or frame.moves == before.moves)
