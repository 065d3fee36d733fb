"""Plays through a Store, as the app does, and tells its progress down a pipe."""

import os
import threading
from itertools import count
from random import Random

import engine
from handheld.model.sitting import Sitting, usual_seats
from handheld.storage import Store

# Short matches, since the end of one is the moment that matters most.
TABLES = [("ponker", 2, {"rounds": 1})] * 9 + [("pinochle", 4, {"target": 100, "pass_cards": 0})]


def play(pipe, folder, seed, matches=None):
    """With `matches` it plays that many new ones. Without, it takes up what is unfinished, and
    plays until it is killed."""

    def tell(**news):
        pipe.send(news)

    os.fsync = lambda handle: None  # a kill loses nothing that the system has been handed
    dice = Random(seed)
    for game, _, _ in TABLES:
        engine.find_game(game)
    tell(ready=True)
    pipe.recv()
    written = threading.Event()
    store = Store(folder, written.set)

    def keep(sitting):
        tell(id=sitting.id, moves=list(sitting.match.moves), over=sitting.match.to_move is None)
        store.keep(sitting, "")
        while store.busy or store.trouble:
            written.wait()
            written.clear()
        tell(saved=True, notices=store.take_notices())

    for _ in count() if matches is None else range(matches):
        if store.unfinished and matches is None:
            sitting = store.open(store.unfinished[0].id)
        else:
            game, players, options = dice.choice(TABLES)
            match = engine.new_match(game, dice.randrange(10**6), players, options)
            keep(sitting := Sitting(match, usual_seats(players)))
            store.settings.speed = dice.choice(["slow", "fast"])
            store.save_settings()
        while sitting.match.to_move is not None:
            sitting.match.play(dice.choice(sitting.match.legal_moves()))
            keep(sitting)
    store.close()
