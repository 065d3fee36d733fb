"""How often the coach says "mistake": python -m tests.benchmarks.verdicts GAME [CHOICES]

Expert plays every seat. At some of its choices the coach judges expert's move, and one that is
taken at random from the legal ones.
"""

import sys
import time
from itertools import count
from random import Random

from engine import computer_move, find_game, new_match
from engine.computer import carry_on
from engine.reviews import MISTAKE, choices_in, remark_on
from tests.benchmarks.pairings import FIRST_SEED

HEADING = """\
| Form | Choices | Expert's called mistakes | Random ones called mistakes | CPU for a choice |
|---|---|---|---|---|"""
_EACH_ROUND = 6  # choices at most, so that a few long rounds do not make up the sample


def choice_made(match, pick):
    """The choice that `pick(view)` makes from here, if the coach takes it for one."""
    twin, seat, start = match.copy(), match.to_move, match.move_count
    while twin.to_move == seat and not twin.round_over:
        twin.play(pick(twin.view(seat)))
        for choice in choices_in(twin, seat, range(start, twin.move_count)):
            return choice
    return None


def pairs(game, players, options):
    """Expert's choice and a random one, from the same views."""
    dice = Random(0)
    for seed in count(FIRST_SEED):
        match = new_match(game, seed, players, options)
        while not match.round_over and match.move_count < 150:
            match.play(computer_move(match.view(match.to_move), "expert"))
        seats = range(match.players)
        made = [one for seat in seats for one in choices_in(match, seat, range(match.move_count))]
        for choice in dice.sample(made, min(len(made), _EACH_ROUND)):
            other = choice_made(match.copy(choice.at), lambda view: dice.choice(view.legal_moves))
            if other:
                yield choice, other


def row(game, form, preset, choices):
    options = form.defaults | dict(preset.options if preset else {})
    mistakes, seconds = [0, 0], 0.0
    for _, pair in zip(range(choices), pairs(game, form.players, options), strict=False):
        start = time.process_time()
        for who, choice in enumerate(pair):
            mistakes[who] += remark_on(choice, carry_on).verdict == MISTAKE
        seconds += time.process_time() - start
    name = f"{form.name}, {preset.name}" if preset else form.name
    rates = " | ".join(f"{each / choices:.1%}" for each in mistakes)
    return f"| {name} | {choices} | {rates} | {500 * seconds / choices:.0f} ms |"


def main(game, choices="150"):
    print(HEADING)
    for form in find_game(game).forms:
        print(row(game, form, form.proposed, int(choices)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
