"""Today's computer player against that of any commit, with each deal played from both sides.

    python -m tests.benchmarks.against pinochle 0ae89a0 --deals 2000 --option deck=80
    python -m tests.benchmarks.against ponker HEAD~3 --levels expert,normal --matches 200

The commit's engine runs in a process of its own, and is asked only what docs/engine.md promises.
The commit "." is the working tree. A deal is the first round of a game number, and its margin is
our mean score less theirs, or in Pentagon theirs less ours.
"""

import argparse
import json
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from engine import GAMES, computer_move, find_game, new_match
from engine.arena import paired_interval
from engine.workers import share_out
from handheld.commands.options import add_option_flag, parse_options
from tests.benchmarks.pairings import FIRST_SEED

ROOT = Path(__file__).parents[2]
# It reads a match's arguments, its moves and a level from each line, and writes the next move.
_RIVAL = """
import json, sys
sys.path.insert(0, sys.argv[1])
import engine
arguments, played = None, []
for line in sys.stdin:
    asked, moves, level = json.loads(line)
    if asked != arguments or moves[: len(played)] != played:
        arguments, played, match = asked, [], engine.new_match(*asked)
    for move in moves[len(played) :]:
        match.play(move)
    played = moves
    print(engine.computer_move(match.view(match.to_move), level, asked[1]), flush=True)
"""


@contextmanager
def checked_out(commit):
    """A folder with the commit's engine in it."""
    with TemporaryDirectory() as folder:
        if commit == ".":
            shutil.copytree(ROOT / "engine", Path(folder, "engine"))
        else:
            archive = Path(folder, "engine.zip")
            if subprocess.run(
                ["git", "archive", "-o", archive, commit, "engine"], cwd=ROOT
            ).returncode:
                raise SystemExit(f"git has no engine at {commit}; is this a whole clone?")
            shutil.unpack_archive(archive, folder)
        yield folder


@cache
def _rival_in(folder):
    """It ends when its input does, with this process at the latest."""
    command = [sys.executable, "-I", "-S", "-c", _RIVAL, folder]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


@dataclass(frozen=True)
class Contest:
    game: str
    folder: str  # of the other engine
    levels: tuple[str, str]  # ours and theirs
    players: int | None
    options: dict
    whole_matches: bool

    def play_pair(self, seed):
        """Our mean share of the wins, or our mean margin, over the two ways to sit."""
        return fmean(self._play(seed, swap) for swap in (0, 1))

    def _play(self, seed, swap):
        arguments = self.game, seed, self.players, self.options
        match = new_match(*arguments)
        ours = [seat % match.form.sides % 2 == swap for seat in range(match.players)]
        while (seat := match.to_move) is not None and (self.whole_matches or not match.round_over):
            if len(legal := match.legal_moves()) == 1:
                match.play(legal[0])
            elif ours[seat]:
                match.play(computer_move(match.view(seat), self.levels[0], seed))
            else:
                match.play(self._their_move(arguments, match.moves))
        if self.whole_matches:
            return fmean(ours[seat] for seat in match.winners)
        we, they = (
            fmean(score for seat, score in enumerate(match.scores) if ours[seat] == who)
            for who in (True, False)
        )
        return they - we if find_game(self.game).lowest_wins else we - they

    def _their_move(self, arguments, moves):
        rival = _rival_in(self.folder)
        print(json.dumps([arguments, moves, self.levels[1]]), file=rival.stdin, flush=True)
        if not (move := rival.stdout.readline().strip()):
            raise ChildProcessError("the other engine stopped; its error is above")
        return move

    def report(self, pairs):
        if self.whole_matches:
            low, high = paired_interval(pairs)
            return f"won {fmean(pairs):.1%} of {2 * len(pairs)} matches ({low:.1%} to {high:.1%})"
        error = stdev(pairs) / len(pairs) ** 0.5
        return f"{fmean(pairs):+.2f} a deal (standard error {error:.2f}) over {len(pairs)} deals"


def main(words=None):
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("commit")
    parser.add_argument("--levels", default="expert,expert", metavar="OURS,THEIRS")
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--matches", type=int, help="to play out, for the share that is won")
    length.add_argument("--deals", type=int, help="to play twice each, for the margin")
    parser.add_argument("--players", type=int)
    add_option_flag(parser, "deck=80")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first game number")
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args(words)
    levels, options = tuple(asked.levels.split(",")), parse_options(asked.option)
    seeds = range(asked.seed, asked.seed + max(2, asked.deals or (asked.matches + 1) // 2))
    pairs = []
    with checked_out(asked.commit) as folder:
        contest = Contest(asked.game, folder, levels, asked.players, options, not asked.deals)
        with closing(share_out(contest.play_pair, seeds, asked.jobs)) as played:
            for pair in played:
                pairs.append(pair)
                if len(pairs) % max(10, len(seeds) // 10) == 0 and len(pairs) < len(seeds):
                    print(f"so far: {contest.report(pairs)}", file=sys.stderr, flush=True)
    print(f"{levels[0]} against {asked.commit}'s {levels[1]}: {contest.report(pairs)}")


if __name__ == "__main__":
    main()
