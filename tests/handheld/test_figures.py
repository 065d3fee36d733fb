"""Every figure on a table is held to what then really happens, over random play."""

import re
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from engine import new_match
from engine.pinochle import Outcome, Phase
from engine.ponker import GAME, HANDS, evaluate
from engine.ponker.hands import kinds_in
from handheld.tables.pinochle.moments import Melds
from handheld.tables.pinochle.sums import sums
from handheld.tables.ponker.hands import beats
from tests.engine.conformance.tables import random_move

TABLES = [
    (4, {}),
    (3, {}),
    (4, {"kitty": True, "trick_minimum": 100, "meld_minimum": 50}),
    (4, {"deck": 80}),
    (4, {"moon": 500, "card_points": "classic", "lowest_bid": 100}),
    (3, {"trick_minimum": 60, "lowest_bid": 100}),
    (4, {"lowest_bid": 100, "melds": "dix 100 200 300 400"}),
]


def board_of(view):
    return SimpleNamespace(shown=view, amount=str, waiting=False, side_name=str)


def views_of_a_round(seed, players, options):
    """Each seat's view before each card, and how the round ended."""
    match, dice, views = new_match("pinochle", seed, players, options), Random(seed), []
    while not match.round_over:
        view, legal = match.view(match.to_move), match.legal_moves()
        if view.phase is Phase.PLAYING:
            views += map(match.view, range(players))
        choices = [move for move in legal if move != "concede"] or legal
        choices = ["shoot"] if view.may_shoot and seed % 2 else choices
        bidding = view.phase is Phase.BIDDING
        match.play("pass" if bidding else dice.choice(choices[-3:]))
        if match.moves[-1] == "shoot":
            views.clear()  # the bid no longer decides
    return views, match.view(0).events[-1]


def test_what_a_pinochle_side_is_told_that_it_needs_is_what_decides_the_round():
    checked = Counter()
    for seed in range(28):
        views, ended = views_of_a_round(seed, *TABLES[seed % len(TABLES)])
        made = ended.outcome is Outcome.MADE
        for view in views:
            news = sums(board_of(view)).news
            ours, theirs = map(view.rules.side_of, (view.seat, view.declarer))
            more = [it.taken - had for it, had in zip(ended.sides, view.side_points, strict=True)]
            figure = int(found[0]) if (found := re.search(r"\d+", news)) else 0
            truths = {
                "bid is made": made,
                "left to make the bid|cannot be made|moon is (missed|stopped)": not made,
                "more to make|needs? (up to )?\\d": made
                == (more[theirs] >= figure and ended.sides[theirs].tricks > 0),
                "Take a trick to make|only a trick": made == (ended.sides[theirs].tricks > 0),
                "left for you to score": not ended.sides[ours].total,
                "more to s": (more[ours] >= figure) == (ended.sides[ours].total > 0),
                "trick to save": (ended.sides[ours].tricks > 0) == (ended.sides[ours].total > 0),
                "every trick|stops the moon": made == (ended.sides[theirs].moon > 0),
            }
            (said,) = (words for words in truths if re.search(words, news))
            assert truths[said], (seed, news)
            checked[said] += 1
    assert len(checked) == len(truths)


def test_a_bid_that_is_out_of_reach_is_said_to_need_more_than_there_is():
    said = 0
    for seed in range(12):
        views, _ = views_of_a_round(seed, 3, {"lowest_bid": 300})
        for view in views[:3]:
            if len(task := Melds(board_of(view), view)._task()) == 2:
                needed, there_is = (int(re.search(r"\d+", line)[0]) for line in task)
                assert needed > there_is
                said += view.seat == view.declarer and there_is < view.rules.trick_points
    assert said


@pytest.mark.parametrize("players", [2, 3, 7])
def test_a_ponker_lead_that_is_called_safe_wins_by_checking_and_folding(players):
    called = 0
    for seed in range(12):
        options = GAME.presets[seed % 2].options | {"rounds": 5}
        match, dice, leader = new_match("ponker", seed, players, options), Random(seed), None
        while match.legal_moves():
            leader = match.view(None).safe_leader if leader is None else leader
            sitting = match.to_move == leader
            match.play(match.legal_moves()[0] if sitting else random_move(match, dice))
        called += leader is not None
        assert leader is None or match.winners == (leader,)
    assert called


def test_each_ponker_hand_beats_the_share_of_deals_that_the_list_says():
    dice = Random(0)
    places = [kinds_in(evaluate(dice.sample(range(104), 10)))[0].place for _ in range(3000)]
    for kind in HANDS:
        said = beats(kind).split()[-1].replace("all", "100").replace("none", "0")
        real = 100 * sum(place > kind.place for place in places) / len(places)
        assert float(said.rstrip("%")) == pytest.approx(real, abs=2)


def test_what_a_pentagon_hand_costs_if_caught_is_what_the_round_adds():
    for seed in range(12):
        match, dice = new_match("pentagon", seed, 2 + seed % 3), Random(seed)
        while not match.round_over:
            match.play(random_move(match, dice))
        for view in map(match.view, range(match.players)):
            assert view.scores[view.seat] == view.points == sum(map(view.points_of, view.hand))
