"""Our own generator, and the deals that must never change."""

import json
from collections import Counter
from pathlib import Path

import pytest

from engine import GAMES, card_text, computer_move, load_match, new_match
from engine.shuffle import MAX_GAME_NUMBER, Shuffler, secret_seed

DEALS = json.loads(Path(__file__).with_name("deals.json").read_text())


def test_the_generator_is_splitmix64():
    shuffler = Shuffler(0, 0)
    shuffler._state = 0
    published = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [shuffler.below(2**64) for _ in published] == published


def test_every_order_is_as_likely_as_the_next():
    orders = Counter(tuple(Shuffler(seed, 1).shuffled(range(4))) for seed in range(12_000))
    chi_square = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert len(orders) == 24
    assert chi_square < 49.7  # passed once in a thousand by chance, with 23 degrees of freedom


def test_neighbouring_games_and_rounds_share_no_numbers():
    shufflers = [Shuffler(seed, number) for seed in range(20) for number in range(1, 21)]
    numbers = [shuffler.below(2**64) for shuffler in shufflers for _ in range(50)]
    assert len(set(numbers)) == len(numbers)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1234, 2**63 + 12345])
def test_every_bit_of_a_seed_changes_the_deal(game, seed):
    seeds = [seed, *(seed ^ 1 << bit for bit in range(64))]
    assert len({new_match(game, each).open_hands() for each in seeds}) == len(seeds)


def test_no_bit_of_a_seed_stands_in_for_the_round():
    seeds = [high << 32 | 7 for high in range(40)]
    firsts = {Shuffler(seed, number).below(2**64) for seed in seeds for number in range(1, 41)}
    assert len(firsts) == 40 * 40


def test_the_upper_bits_of_a_seed_reach_the_computers_dice():
    view = new_match("pentagon", 1, hands=["6H 7D AC 8S 9S", None], dealer=1).view(0)
    assert len({computer_move(view, "easy", 5 + (high << 48)) for high in range(20)}) > 1


def test_a_secret_seed_is_saved_whole_and_is_in_no_text():
    match = new_match("ponker", secret_seed())
    assert match.seed > MAX_GAME_NUMBER
    assert load_match(match.save()).open_hands() == match.open_hands()
    assert str(match.seed) not in f"{match} {match.view(0)}"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, 1, 1234, 2**31 - 1])
def test_a_game_number_always_gives_the_same_deal(game, seed):
    pinned = DEALS[game][str(seed)]
    match = new_match(game, seed)
    hands = [sorted(map(card_text, match.view(seat).hand)) for seat in range(match.players)]
    assert [" ".join(hand) for hand in hands] == pinned["hands"]
    assert match.to_move == pinned["to_move"]
