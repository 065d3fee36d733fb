"""Fit Pinochle's judge of contracts, and its quick count: `python build/pinochle_judge.py`.

Normal plays out contracts in every form with an auction, and the judge's weights are fitted to
the tricks that they took. The count is then fitted to the judge. Neither depends on the weights
that it replaces. It needs numpy, and writes `engine/pinochle/player/trick_weights.py`.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import Any, NamedTuple

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from pinochle_deals import view_of

from engine import computer_move, new_match
from engine.cards import FOUR_SUITS, Card, Suit
from engine.pinochle import GAME, Phase, RoundEnded, moves
from engine.pinochle.deck import full_deck
from engine.pinochle.player.declaring import known_at_lead
from engine.pinochle.player.rating import Count, rate
from engine.pinochle.player.tricks_expected import OTHER, Weights, gathered, share_of
from engine.pinochle.rules import Rules

TARGET = Path(__file__).resolve().parent.parent / "engine/pinochle/player/trick_weights.py"
WIDTH = 4 + 3 * OTHER
UNITS = [Weights.from_row([at == one for at in range(WIDTH)]) for one in range(WIDTH)]
PLAIN_COUNT = Count(0, 22, 12, 6, 0, 0, 0)  # chooses the contracts to play
MOST_PLAYED = {(4, 48), (4, 80)}  # these forms get three times the rounds
HANDS, DEALS_A_HAND = 400, 31

Options = dict[str, Any]


class Played(NamedTuple):
    before: list[float]  # the terms of the judge's sum
    at_lead: list[float]
    share: float  # of the points in the tricks
    buried: float
    more_meld: int  # than `gathered` expected


def terms(trump: Suit, *cards: Sequence[Card]) -> list[float]:
    return [unit.sum_for(trump, *cards) for unit in UNITS]


def play_round(seed: int, players: int, options: Options) -> Played:
    """The best of a few hands declares, so that weak contracts are seen as well as good ones."""
    match, dice = new_match("pinochle", seed, players, options), Random(seed)
    rules = view_of(match, None).rules
    hands = [match.view(seat).hand for seat in range(players)]
    seats = dice.sample(range(players), dice.choice([1, 3, players]))
    declarer = max(seats, key=lambda seat: rate(rules, hands[seat], PLAIN_COUNT).limit)
    while (view := view_of(match, match.to_move)).phase is Phase.BIDDING:
        match.play(view.legal_moves[0] if view.seat == declarer else moves.PASS)
    trump = rate(rules, view.hand, PLAIN_COUNT).trump
    match.play(moves.trump(trump))
    held, beside, meld = gathered(rules, trump, view.hand, [hands[s] for s in view.partners])
    at_lead: list[float] = []
    while not match.round_over:
        if len(legal := match.legal_moves()) == 1:
            match.play(legal[0])
            continue
        view = view_of(match, match.to_move)
        if view.may_concede:
            at_lead = terms(trump, *known_at_lead(view))
            view = replace(view, legal_moves=tuple(m for m in legal if m != moves.CONCEDE))
        match.play(computer_move(view, "normal", seed))
    ended = match.view(None).events[-1]
    assert isinstance(ended, RoundEnded)
    side, points = ended.sides[rules.side_of(declarer)], rules.trick_points
    before = terms(trump, held, beside)
    return Played(
        before, at_lead, side.taken / points, side.buried / points, side.meld_shown - meld
    )


def fit_curve(
    rows: Sequence[Sequence[float]], shares: Sequence[float]
) -> tuple[list[float], float]:
    """Least squares through the logistic curve, by Gauss-Newton. Returns the error too."""
    x, y = np.array(rows, float), np.array(shares)
    weights, ridge = np.zeros(WIDTH), np.diag([0] + [0.5] * (WIDTH - 1))
    for _ in range(20):
        share = 1 / (1 + np.exp(-x @ weights))
        slopes = x * (share * (1 - share))[:, None]
        weights += np.linalg.solve(
            slopes.T @ slopes + ridge, slopes.T @ (y - share) - ridge @ weights
        )
    error = np.sqrt(np.sum((y - share) ** 2) / (len(y) - WIDTH))
    return [round(float(weight), 3) for weight in weights], round(float(error), 4)


def fit_judge(played: Sequence[Played]) -> tuple[list[float], list[float], list[float]]:
    before, doubt = fit_curve([p.before for p in played], [p.share for p in played])
    at_lead, lead_doubt = fit_curve(
        [p.at_lead for p in played], [p.share - p.buried for p in played]
    )
    # A rare large meld would make every contract look a little better, when it makes one.
    returned = fmean(min(60, max(-60, p.more_meld)) for p in played)
    usual = sorted(p.share for p in played)[len(played) * 6 // 10]
    return before, at_lead, [doubt, round(returned, 1), lead_doubt, round(usual, 2)]


def fit_count(rules: Rules, weights: Weights, returned: float) -> list[float]:
    """To the middle total of each of many hands, in the suit that a plain count likes best."""
    dice, size = Random(0), rules.hand_size
    partners = len(rules.partners_of(0))
    rows, worths, others = [], [], []
    units = [Count(*(1000 * (at == one) for at in range(7))) for one in range(6)]
    for _ in range(HANDS):
        deck = dice.sample(full_deck(rules.deck), rules.deck)
        hand, rest = deck[:size], deck[size:]
        limits = rate(rules, hand, PLAIN_COUNT).limits
        trump = sorted(FOUR_SUITS, key=limits.__getitem__)[dice.choice([-1, -1, -2])]
        own, totals, melds = rules.meld_in(hand, trump), [], []
        for _ in range(DEALS_A_HAND):
            dice.shuffle(rest)
            with_widow = hand + rest[len(rest) - rules.widow_size :]
            beside = [rest[at * size : (at + 1) * size] for at in range(partners)]
            held, kept, meld = gathered(rules, trump, with_widow, beside)
            melds.append(meld + returned - own)
            totals.append(
                melds[-1] + rules.trick_points * share_of(weights.sum_for(trump, held, kept))
            )
        rows.append([round((rate(rules, hand, unit).limits[trump] - own) / 1000) for unit in units])
        worths.append(median(totals))
        others.append(median(melds))
    x, y = np.array(rows, float), np.array(worths)
    usual = y < np.quantile(y, 0.98)
    fitted = np.linalg.lstsq(x[usual], y[usual], rcond=None)[0]
    return [round(float(weight), 1) for weight in (*fitted, median(others))]


def fit(rounds: int, report: Callable[[str], None]) -> str:
    judges, counts = [], []
    for form in GAME.forms:
        allowed = {option.name: option.values for option in form.options}
        players, deck = form.players, form.defaults["deck"]
        for kitty in allowed["kitty"] if players > 2 else ():
            for passes in [(0,), (3, 4, 4)][: len(allowed["pass_cards"])]:
                tables = [
                    {"deck": deck, "kitty": kitty, "pass_cards": n, "trump_marriage": False}
                    for n in passes
                ]
                usual = (players, deck) in MOST_PLAYED and form.defaults["pass_cards"] in passes
                seeds = range(rounds * (3 if usual and not kitty else 1))
                played = [play_round(s, players, tables[s % len(tables)]) for s in seeds]
                before, at_lead, figures = fit_judge(played)
                key = (players, deck, passes != (0,), kitty)
                rows = "".join(f"        {tuple(row)},\n" for row in (before, at_lead, figures))
                judges.append(f"    {key}: (\n{rows}    ),\n")
                report(f"{key}: {figures}")
                for options in tables[:2]:
                    rules = view_of(new_match("pinochle", 0, players, options), None).rules
                    count = fit_count(rules, Weights.from_row(before), figures[1])
                    counts.append(
                        f"    {(players, deck, rules.pass_cards, kitty)}: {tuple(count)},\n"
                    )
    return (
        '"""Made by `build/pinochle_judge.py`. `Judge` and `Count` name the figures."""\n\n'
        "# ruff: noqa: E501\n# fmt: off\n"
        "# By players, deck, whether cards are passed, and kitty.\n"
        "JUDGES: dict[tuple[int, int, bool, bool], tuple[tuple[float, ...], ...]] = {\n"
        f"{''.join(judges)}}}\n\n"
        "# By players, deck, cards passed, and kitty.\n"
        "COUNTS: dict[tuple[int, int, int, bool], tuple[float, ...]] = {\n"
        f"{''.join(counts)}}}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500, help="played for each kind of table")
    TARGET.write_text(fit(parser.parse_args().rounds, print), encoding="utf-8")


if __name__ == "__main__":
    main()
