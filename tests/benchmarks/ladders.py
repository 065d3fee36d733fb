"""How often normal wins at each table of a ladder.

python -m tests.benchmarks.ladders GAME [MATCHES]
"""

import sys

import engine
from handheld.sittings.set_tables import tables_of


def wins(game, table, seed):
    match = table.new_match(game, seed)
    seats = [(None, "normal"), *table.seats.items()]
    while match.to_move is not None:
        regular, level = seats[match.to_move]
        match.play(engine.computer_move(match.view(match.to_move), level, seed, regular))
    return 0 in match.winners


def main(game, matches=100):
    print(f"| {game.capitalize()} |", end="")
    for table in tables_of(game).ladder:
        won = sum(wins(game, table, seed) for seed in range(int(matches)))
        print(f" {won / int(matches):.0%} |", end="", flush=True)
    print()


if __name__ == "__main__":
    main(*sys.argv[1:])
