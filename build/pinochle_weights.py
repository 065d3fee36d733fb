"""Fits all the weights of Pinochle's players, by self-play. It needs numpy.

    python build/pinochle_weights.py [STEP ...] [--share SHARE] [--into FOLDER]

The steps run in this order, since each plays by what those before it have fitted:

    cards      the tables that judge a card, for each family of forms (several hours)
    passing    the weights of a pass or a burial (two minutes)
    contracts  the forecast of a contract, and from that the quick count (two minutes)
    leanings   where a guess expects the unseen trump and aces (two minutes)
    stock      two-handed's weights (half an hour)

Each measures a position by the same code that the players use.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from math import exp, prod, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from typing import Any

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from engine import computer_move, new_match
from engine.cards import ACE, FOUR_SUITS, Card, Suit, rank_of, suit_of
from engine.computer import carry_on
from engine.match import Match
from engine.pinochle import GAME, Phase, PinochleView
from engine.pinochle.deck import full_deck, without
from engine.pinochle.forms import rules_for
from engine.pinochle.named_melds import cards_shown
from engine.pinochle.player import card_tables, contracts, passing, rating, stock, two_handed
from engine.pinochle.player.exchange import exchanged
from engine.pinochle.player.guess import Piles, PlayGuesser, leaning_of
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.position import Option, Position
from engine.pinochle.player.rating import Count, Rater
from engine.pinochle.player.weights import WEIGHTS, table_name
from engine.pinochle.rules import Rules

PLAYER = Path(card_tables.__file__).parent
ROUGH_COUNT = Count(0, 12, 0, 25, 22, 6)  # chooses the contracts to play


def table(players: int, deck: int, pass_cards: int = 0, **options: Any) -> Rules:
    form = next(it for it in GAME.forms if (it.players, it.defaults["deck"]) == (players, deck))
    return rules_for(form, {"pass_cards": pass_cards, "trump_marriage": False, **options})


def view_of(match: Match, seat: int | None) -> PinochleView:
    view = match.view(seat)
    assert isinstance(view, PinochleView)
    return view


def random_contract(rater: Rater, dice: Random) -> tuple[Piles, int, Suit]:
    """The hands, the declarer and trump. Most are the best hand's, but weak ones are met too."""
    rules, size = rater.rules, rater.rules.hand_size
    cards = dice.sample(full_deck(rules.deck), rules.deck)
    hands = [cards[seat * size : (seat + 1) * size] for seat in range(rules.players)]
    seats = dice.sample(range(rules.players), dice.choice([1, 3, rules.players, rules.players]))
    declarer = max(seats, key=lambda seat: rater.rate(hands[seat]).limit)
    hands[declarer] += cards[rules.players * size :]
    limits = rater.rate(hands[declarer]).limits
    return hands, declarer, max(FOUR_SUITS, key=lambda suit: limits[suit] + 40 * dice.random())


def first_lead(rules: Rules, dealt: Piles, hands: Piles, declarer: int, trump: Suit) -> Position:
    """From the hands before and after the exchange."""
    shown = [cards_shown(rules.melds_in(hand, trump)) for hand in hands]
    passed = [Counter(new) - Counter(old) for old, new in zip(dealt, hands, strict=True)]
    told = [list((Counter(a) | b).elements()) for a, b in zip(shown, passed, strict=True)]
    return Position(rules, trump, declarer, hands, shown, told)


def play_contract(
    rules: Rules, dealt: Piles, declarer: int, trump: Suit, *parted: Any
) -> tuple[int, int]:
    """The meld and the points in tricks of the declarer's side."""
    hands, buried = exchanged(rules, dealt, declarer, trump, *parted)
    position, side = first_lead(rules, dealt, hands, declarer, trump), rules.side_of(declarer)
    position.play_out()
    meld = sum(rules.meld_in(hand, trump) for hand in hands[side :: rules.sides])
    return meld, position.taken[side] + rules.points_in(buried)


# The tables start at nothing and play random deals against themselves. At each choice the likeliest
# cards are all played out on the true deal, and the entries move towards the differences found. A
# seat's entries depend only on what it can see, so they come to hold the mean over what it cannot.

FAMILIES = {
    "single": (150_000, [(4, 48, 4)] * 7 + [(4, 48, 0), (4, 48, 3), (4, 64, 4)]),
    "double": (80_000, [(4, 80, 0)] * 8 + [(4, 96, 0), (4, 80, 4)]),
    "alone": (30_000, [(3, 48, 0)]),
    "crowded": (12_500, [(6, 96, 0), (8, 96, 0)]),
}
STRAY = 0.06  # of the cards: a deal goes on with a random one, so that mistakes are met too
LOOSE_DUTY = 0.12  # the share of deals with `must_beat` as "trump"
LIKELIEST = 3  # cards played out, beside one at random
CARD_CAUTION = 150  # as if each entry had been seen this often to be nothing


def fit_cards(share: float, folder: Path) -> None:
    for family, (deals, forms) in FAMILIES.items():
        entries = card_entries(Random(family), max(1, round(share * deals)), forms)
        (folder / f"cards_{family}.bin").write_bytes(zlib.compress(entries, 9))
    card_tables.tables_of.cache_clear()


def card_entries(dice: Random, deals: int, forms: list[tuple[int, int, int]]) -> bytes:
    rows = sum(map(prod, (*card_tables.LeadTables(), *card_tables.FollowTables())))
    entries, seen = np.zeros((2, rows, card_tables.COLUMNS))
    # Where a row is a tuple of its own number, a sum of rows lists those that were added.
    numbered = card_tables.shaped((row,) for row in count())
    raters = [
        [Rater(table(*form, must_beat=duty), ROUGH_COUNT) for duty in ("always", "trump")]
        for form in forms
    ]

    def packed() -> bytes:
        steps = np.round(128 + card_tables.STEPS_A_POINT * entries)
        return bytes(np.clip(steps, 0, 255).astype(np.uint8))

    def worth(option: Option) -> float:
        return float(entries[option[3], option[2]].sum())

    for deal in range(deals):
        if not deal % 50:
            tables = card_tables.unpacked(packed())
        rater = dice.choice(raters)[dice.random() < LOOSE_DUTY]
        dealt, declarer, trump = random_contract(rater, dice)
        hands, _ = exchanged(rater.rules, dealt, declarer, trump)
        position = first_lead(rater.rules, dealt, hands, declarer, trump)
        position.tables, rate = numbered, min(1.0, 1.4 * (1 - deal / deals))
        while position.tricks_left:
            options = sorted(position.options(position.hands[position.turn]), key=worth)[::-1]
            tried = options[:LIKELIEST] + dice.sample(options[LIKELIEST:], len(options) > LIKELIEST)
            if len(tried) > 1:
                errors = [outcome(position, tables, each) - worth(each) for each in tried]
                for (_, _, column, at), error in zip(tried, errors, strict=True):
                    seen[at, column] += 1
                    step = rate * (error - fmean(errors))
                    entries[at, column] += step / (CARD_CAUTION + 3 * np.sqrt(seen[at, column]))
            position.play(*(dice.choice(options) if dice.random() < STRAY else options[0])[:2])
    return packed()


def outcome(position: Position, tables: card_tables.Tables, option: Option) -> float:
    """The points that the seat's side takes. Among several defenders, the declarer's count too."""
    after = position.branch()
    after.tables = tables
    after.play(*option[:2])
    after.play_out()
    taken = after.taken[position.turn % position.sides]
    if position.sides == 2 or position.roles[position.turn] < 2:
        return taken
    return 0.7 * taken - 0.5 * after.taken[position.roles.index(0) % position.sides]


# On random deals several plans are each played out, and least squares explains their differences.
# A gift's worth depends on what is given back, and the plans tried are those near the best, so it
# goes round twice, adding to its evidence.

SINGLE, DOUBLE = [table(4, 48, 4)], [table(4, 80, 4), table(4, 96, 3)]
PASSES = (
    (passing.RETURN, SINGLE, 4000),
    (passing.GIFT, SINGLE, 4000),
    (passing.BURIAL, [table(3, 48), table(4, 48, kitty=True)], 2000),
    (passing.RETURN, DOUBLE, 600),
    (passing.GIFT, DOUBLE, 600),
)
PLANS = 6  # on each deal
TRICK_POINT = 1.3  # beside a point of meld, since the opponents lose it too
MOST_MELD = 400  # more than this, gained by luck, only makes a won match more won
PASS_CAUTION = 40  # as if each weight had been seen this often to be nothing


def fit_passing(share: float, folder: Path) -> None:
    dice, weights = Random(0), WEIGHTS["passing"]
    squares = {name: PASS_CAUTION * np.eye(passing.PLACES) for name in weights}
    sums = {name: np.zeros(passing.PLACES) for name in weights}
    weights.update({name: [0] * passing.PLACES for name in weights})
    for part in (0.25, 1):
        for purpose, tables, deals in PASSES:
            name, raters = (
                passing.name_of(tables[0], purpose),
                [Rater(it, ROUGH_COUNT) for it in tables],
            )
            for _ in range(max(1, round(share * part * deals))):
                places, gains = plans_tried(dice.choice(raters), purpose, dice)
                counts = np.array([np.bincount(it, minlength=passing.PLACES) for it in places])
                differences = counts - counts.mean(axis=0)
                squares[name] += differences.T @ differences
                sums[name] += differences.T @ gains
            weights[name] = [
                round(it) for it in np.linalg.solve(squares[name], sums[name]).tolist()
            ]
            passing.worths_for.cache_clear()


def plans_tried(rater: Rater, purpose: str, dice: Random) -> tuple[list[list[int]], list[float]]:
    """One deal: for each plan, its weights' places, and its gain beyond the meld in plain sight."""
    rules, (hands, declarer, trump) = rater.rules, random_contract(rater, dice)
    partner, size = (declarer + 2) % rules.players, rules.pass_cards or rules.widow_size
    if purpose == passing.RETURN:
        gift = passing.plans(rules, hands[partner], trump, size, passing.GIFT)[0].cards
        hands[partner], hands[declarer] = without(hands[partner], gift), [*hands[declarer], *gift]
    hand = hands[partner if purpose == passing.GIFT else declarer]
    best = passing.plans(rules, hand, trump, size, purpose)[0].cards
    places, gains, melds = [], [], []
    for changed in range(PLANS):
        cards: list[Card] = dice.sample(best, size - (changed + 2) // 3)
        cards += dice.sample(without(hand, cards), size - len(cards))
        parted = (cards, None) if purpose == passing.GIFT else ((), cards)
        meld, taken = play_contract(rules, hands, declarer, trump, *parted)
        places.append(passing.weights_in(hand, cards, trump))
        gains.append(TRICK_POINT * taken)
        melds.append(meld - passing.meld_after(rules, without(hand, cards), cards, trump, purpose))
    most = min(melds) + MOST_MELD
    return places, [gain + min(meld, most) for gain, meld in zip(gains, melds, strict=True)]


# Random contracts are played out at every kind of table, and least squares fits the forecast to
# what they took. The quick count is then fitted to the middle forecast for each of many hands.

CONTRACTS, MOST_PLAYED = 1000, {(4, 48, 4, False): 8, (4, 80, 0, False): 5, (3, 48, 0, False): 4}
HANDS, DEALS_A_HAND = 400, 31
LOGISTIC_SPREAD = 1.7  # a logistic curve this steep is nearest to a normal one of deviation 1


def every_table() -> Iterator[Rules]:
    for form in GAME.forms:
        allowed = {option.name: option.values for option in form.options}
        for kitty in allowed["kitty"] if form.players > 2 else ():
            for cards in allowed["pass_cards"]:
                yield table(form.players, int(form.defaults["deck"]), int(cards), kitty=kitty)


def fit_contracts(share: float, folder: Path) -> None:
    for rules in every_table():
        more = MOST_PLAYED.get((rules.players, rules.deck, rules.pass_cards, rules.kitty), 1)
        name, rater, dice = table_name(rules), Rater(rules, ROUGH_COUNT), Random(0)
        WEIGHTS["tricks"][name] = fitted_forecast(
            rater, dice, max(2, round(share * more * CONTRACTS))
        )
        WEIGHTS["counts"][name] = fitted_count(rater, dice, max(2, round(share * HANDS)))
    for cached in (rating.rater_for, rating.usual_at, contracts.forecast_for):
        cached.cache_clear()


def fitted_forecast(rater: Rater, dice: Random, deals: int) -> dict[str, Any]:
    rules, rows, odds, returned = rater.rules, [], [], []
    for _ in range(deals):
        hands, declarer, trump = random_contract(rater, dice)
        partners = [rater.rate(hands[seat]) for seat in rules.partners_of(declarer)]
        features, seen = contracts.gathered(rater, trump, rater.rate(hands[declarer]), partners)
        meld, taken = play_contract(rules, hands, declarer, trump)
        rows.append(features)
        # A rare large meld would make every contract look a little better, when it makes one.
        returned.append(min(60, max(-60, meld - seen)))
        odds.append(contracts.log_odds(rules, taken))
    x, y = np.array(rows, float), np.array(odds)
    weights = np.linalg.solve(x.T @ x + np.diag([1e-6] + [2] * (x.shape[1] - 1)), x.T @ y)
    return {
        "features": contracts.Features(*np.round(weights, 3).tolist())._asdict(),
        "steepness": round(LOGISTIC_SPREAD / max(0.1, float(np.std(y - x @ weights))), 2),
        "returned": round(fmean(returned), 1),
    }


def fitted_count(rater: Rater, dice: Random, hands: int) -> dict[str, float]:
    rules, size, fitted = (
        rater.rules,
        rater.rules.hand_size,
        WEIGHTS["tricks"][table_name(rater.rules)],
    )
    weights = np.array(contracts.Features(**fitted["features"]))
    units = [Count(*unit) for unit in np.eye(len(Count._fields) - 1).tolist()]
    rows, worths, others = [], [], []
    for _ in range(hands):
        deck = dice.sample(full_deck(rules.deck), rules.deck)
        own, rest = rater.rate(deck[:size]), deck[size:]
        trump = sorted(FOUR_SUITS, key=own.limits.__getitem__)[dice.choice([-1, -1, -2])]
        totals, melds = [], []
        for _ in range(DEALS_A_HAND):
            dice.shuffle(rest)
            ours = rater.rate([*own.hand, *rest[len(rest) - rules.widow_size :]])
            partners = [
                rater.rate(rest[at * size :][:size]) for at in range(len(rules.partners_of(0)))
            ]
            features, meld = contracts.gathered(rater, trump, ours, partners)
            melds.append(meld + fitted["returned"] - own.meld_with(trump))
            totals.append(melds[-1] + contracts.points_at(rules, weights @ features))
        held = own.suits[trump]
        rows.append([it.for_hand(own.aces, own.ace_suits) + it.for_trump(held) for it in units])
        worths.append(median(totals))
        others.append(median(melds))
    x, y = np.array(rows), np.array(worths)
    usual = y <= np.quantile(y, 0.98)
    found = [*np.linalg.lstsq(x[usual], y[usual], rcond=None)[0], median(others)]
    return Count(*np.round(found, 1).tolist())._asdict()


# Normal plays the first trick of some rounds. Each leaning is moved until the guesses made from
# there put as many trumps, and as many side aces, in its places as were really there.

LEANING_ROUNDS, LEANING_TURNS = ((4, 48, 300), (4, 80, 100), (3, 48, 120)), 7


def fit_leanings(share: float, folder: Path) -> None:
    samples, dice, leanings = list(true_deals(share)), Random(0), WEIGHTS["leanings"]
    real = sum((unseen_in(memory, piles) for memory, piles in samples), Counter())
    leanings.update(dict.fromkeys(leanings, (1.0, 1.0)))
    for _ in range(LEANING_TURNS):
        guesses = (unseen_in(memory, PlayGuesser(memory, dice).deal()) for memory, _ in samples)
        guessed = sum(guesses, Counter())
        for name, pair in leanings.items():
            ratios = [(real[name, at] + 2) / (guessed[name, at] + 2) for at in (0, 1)]
            leanings[name] = [round(max(0.01, pair[at] * ratios[at] ** 1.3), 2) for at in (0, 1)]


def true_deals(share: float) -> Iterator[tuple[Memory, Piles]]:
    for players, deck, rounds in LEANING_ROUNDS:
        for seed in range(max(1, round(share * rounds))):
            match = new_match("pinochle", seed, players, {"deck": deck})
            while not (view := view_of(match, match.to_move)).last_trick and not match.round_over:
                match.play(computer_move(view, "normal"))
            if view.phase is Phase.PLAYING:
                views = [view_of(match, seat) for seat in range(players)]
                piles = [list(it.hand) for it in views] + [[c for it in views for c in it.buried]]
                yield from ((Memory(each), piles) for each in views)


def unseen_in(memory: Memory, piles: Piles) -> Counter[tuple[str, int]]:
    """By leaning: the trumps (0) and the side aces (1) that the seat has not seen in its places."""
    counts: Counter[tuple[str, int]] = Counter()
    for place, known in enumerate([*memory.known, memory.view.buried][: len(piles)]):
        for card in without(piles[place], known):
            if suit_of(card) == memory.trump or rank_of(card) == ACE:
                counts[leaning_of(memory, place), suit_of(card) != memory.trump] += 1
    return counts


# On each deal every weight is nudged up or down at random. That player meets the one with the
# opposite nudges, from both seats, and the weights move towards the winner. They start from those
# in use, which are replaced only if the new ones win clearly on deals of their own.

STOCK_DEALS = 40_000
NUDGE, STOCK_STEP = 0.25, 5e-5  # of a weight's logarithm; and the same, for each point won


def fit_stock(share: float, folder: Path) -> None:
    weights, dice, deals = stock.FITTED, Random(0), max(1, round(share * STOCK_DEALS))
    for seed in range(deals):
        signs = [dice.choice((-1, 1)) for _ in weights]
        won = margin(nudged(weights, signs, NUDGE), nudged(weights, signs, -NUDGE), seed)
        # A double run is luck, more than it is evidence.
        weights = nudged(weights, signs, STOCK_STEP * (1 - seed / deals) * max(-300, min(300, won)))
    weights = stock.Weights._make(round(each, 2) for each in weights)
    margins = [margin(weights, stock.FITTED, deals + seed) for seed in range(max(2, deals // 4))]
    if fmean(margins) > 2 * stdev(margins) / sqrt(len(margins)):
        WEIGHTS["stock"] = weights._asdict()


def margin(ours: stock.Weights, theirs: stock.Weights, seed: int) -> float:
    """By how much the first weights win a deal, on average over the two seats."""
    lead = 0
    for seat in (0, 1):
        match = new_match("pinochle", seed, 2)
        while not match.round_over:
            view = view_of(match, match.to_move)
            weights = ours if view.seat == seat else theirs
            match.play(two_handed.advise_by(weights, view, "normal", carry_on).move)
        lead += match.scores[seat] - match.scores[1 - seat]
    return lead / 2


def nudged(weights: stock.Weights, signs: list[int], size: float) -> stock.Weights:
    new = stock.Weights(*(it * exp(sign * size) for it, sign in zip(weights, signs, strict=True)))
    return new._replace(patience=min(1, new.patience), trumped=min(1, new.trumped))


STEPS: dict[str, Callable[[float, Path], None]] = {
    "cards": fit_cards,
    "passing": fit_passing,
    "contracts": fit_contracts,
    "leanings": fit_leanings,
    "stock": fit_stock,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help="all of them, if none is named")
    parser.add_argument("--share", type=float, default=1, help="of the deals, for a quick try")
    parser.add_argument("--into", type=Path, default=PLAYER, metavar="FOLDER", help="for the files")
    arguments = parser.parse_args()
    if unknown := set(arguments.steps) - set(STEPS):
        parser.error(f"there is no step {min(unknown)!r}; they are {', '.join(STEPS)}")
    for name, fit in STEPS.items():
        if name in (arguments.steps or STEPS):
            fit(arguments.share, arguments.into)
            # One line for each kind of table.
            text = re.sub(r"\n {3,}|\n  (?=[]}])", " ", json.dumps(WEIGHTS, indent=1))
            (arguments.into / "weights.json").write_text(text + "\n", encoding="utf-8")
            print(f"Fitted {name}", flush=True)


if __name__ == "__main__":
    main()
