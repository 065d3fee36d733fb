"""The regulars' manners in Pentagon: python -m tests.benchmarks.manners_pentagon [LEVEL [ROUNDS]]

Each regular is asked for a move in the same positions, from normal's rounds of Quick for three.
"""

import sys

from engine import QUEEN, REGULARS, computer_move, new_match, parse_cards, parse_suit, rank_of
from engine.arena import compare
from engine.pentagon.cards import is_queen, points_of
from engine.pentagon.forms import QUICK
from engine.pentagon.player.manners import longest_suits
from engine.pentagon.player.position import ATTACKS
from tests.benchmarks.pairings import FIRST_SEED

HEADING = """\
| Regular | Lays a queen unforced | Attacks by choice | Sheds the dearest plain card \
| Orders a short suit | Wins against no manner |
|---|---|---|---|---|---|"""


def positions(rounds):
    for seed in range(FIRST_SEED, FIRST_SEED + rounds):
        match = new_match("pentagon", seed, 3, QUICK.options)
        while not match.round_over:
            view = match.view(match.to_move)
            if len(view.legal_moves) > 1 and len(view.hand) > 1:
                yield view
            match.play(computer_move(view))


def habits(views, level, regular):
    """For each habit, its share of the positions that gave a choice of it."""
    queens, attacks, dearest, bluffs = [], [], [], []
    for view in views:
        _, word, *order = computer_move(view, level, regular=regular).split()
        (card,) = parse_cards(word)
        others = [each for each in view.playable if not is_queen(each)]
        plain = [each for each in others if not ATTACKS >> each & 1]
        if 0 < len(others) < len(view.playable):
            queens.append(rank_of(card) == QUEEN)
        if 0 < len(plain) < len(others):
            attacks.append(ATTACKS >> card & 1)
        if card in plain and len(points := {points_of([each]) for each in plain}) > 1:
            dearest.append(points_of([card]) == max(points))
        if order:
            bluffs.append(parse_suit(order[0]) not in longest_suits(view))
    return [sum(each) / max(1, len(each)) for each in (queens, attacks, dearest, bluffs)]


def main(level="normal", rounds="400"):
    views = list(positions(int(rounds)))
    print(HEADING)
    for regular in (None, *REGULARS):
        cells = [f"{share:.0%}" for share in habits(views, level, regular)]
        if regular:
            table = {"players": 3, "options": QUICK.options, "seed": FIRST_SEED}
            ours, _ = compare(
                "pentagon", f"{level}:{regular}", level, int(rounds), **table, jobs=1
            ).standings
        won = f"{ours.win_rate:.0%}" if regular else ""
        print(f"| {regular or 'No manner'} | {' | '.join(cells)} | {won} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
