"""A process that plays through a Store, as the app does, and tells its progress in JSON lines.

python -m tests.handheld.storage.player FOLDER SEED [MATCHES]

With MATCHES it plays that many new ones and exits. Without, it takes up what is on the shelf, and
plays until it is killed.
"""

import json
import sys
import threading
from itertools import count
from random import Random

import engine
from handheld.sitting import Sitting, usual_seats
from handheld.storage import Store

# Short matches, since the end of one is the moment that matters most.
TABLES = [("ponker", 2, {"rounds": 1})] * 9 + [("pinochle", 4, {"target": 100, "pass_cards": 0})]


def tell(**news):
    sys.stdout.write(json.dumps(news) + "\n")
    sys.stdout.flush()


def main(folder, seed, matches=None):
    dice = Random(seed)
    for game, _, _ in TABLES:
        engine.find_game(game)
    tell(ready=True)
    sys.stdin.readline()
    written = threading.Event()
    store = Store(folder, written.set)

    def keep(sitting):
        tell(id=sitting.id, moves=sitting.match.moves, over=sitting.match.to_move is None)
        store.keep(sitting, "")
        while store.busy:
            written.wait()
            written.clear()
        tell(saved=True, notices=store.take_notices())

    for _ in count() if matches is None else range(int(matches)):
        if store.shelf and matches is None:
            sitting = store.open(store.shelf[0].id)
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


if __name__ == "__main__":
    main(*sys.argv[1:])
