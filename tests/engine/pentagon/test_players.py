"""What each level of Pentagon player does with cards written out, and the reasons it gives."""

import pytest

from engine import LEVELS, REGULARS, advise, computer_move, new_match
from engine.arena import compare
from engine.pentagon.forms import QUICK
from engine.reviews import Choice, remark_on
from tests.benchmarks.manners_pentagon import habits, positions
from tests.engine.pentagon.table import cards, play, table

GOOD_LEVELS = pytest.mark.parametrize("level", ["normal", "expert"])


def choices(match, level):
    return {computer_move(match.view(match.to_move), level, seed) for seed in range(4)}


@GOOD_LEVELS
@pytest.mark.parametrize(
    ("hand", "top", "options"),
    [
        ("KH 7H AH", "9H", {}),
        ("QS 6H AH 6C KC", "9H", {}),
        ("QS QH 7D AC TC", "9H", {}),
        ("AH 7H 7C TC", "9H", QUICK.options),
        ("AH 7H QC", "9H", QUICK.options),
    ],
)
def test_a_chain_of_skips_that_goes_out_is_found(level, hand, top, options):
    match = table(hand, "8D 9D TD", pile=top, **options)
    assert "you go out" in advise(match.view(0), level).reason
    while not match.round_over:
        assert match.to_move == 0
        match.play(computer_move(match.view(0), level))
    assert match.view(0).result.winner == 0


@pytest.mark.parametrize(
    "hands", [("AH 7H KC", "8D 9D"), ("AH 8H 9H", "8D 9D"), ("AH KH", "8D 9D", "8S 9S")]
)
def test_no_chain_is_promised_where_there_is_none(hands):
    assert "chain" not in advise(table(*hands, pile="TH").view(0), "normal").reason


@GOOD_LEVELS
def test_a_queen_is_kept_while_there_is_no_danger(level):
    match = table("QS TH 8C 9D 8S", "6D 7D 8D TD JD KD", pile="9H")
    assert choices(match, level) == {"play TH"}


@GOOD_LEVELS
def test_a_queen_is_shed_when_an_opponent_is_about_to_go_out(level):
    match = table("QS 8H 8C 9C 9D", "TD", "JD", pile="9H", **QUICK.options)
    assert all(move.startswith("play QS") for move in choices(match, level))


@GOOD_LEVELS
def test_points_are_shed_when_an_opponent_is_about_to_go_out(level):
    match = table("TH 8H 8C 9C", "TD", pile="9H")
    assert choices(match, level) == {"play TH"}


def test_a_hint_says_what_decided_it():
    def hint(*hands):
        advice = advise(table(*hands, pile="9H").view(0), "normal")
        return advice.move, advice.cards, advice.reason

    assert hint("TH 8H 8C", "TD") == (
        "play TH",
        cards("TH"),
        "Somebody is down to one card: 10♥ sheds 10 points, and 8♥ none",
    )
    assert hint("QS 8H 8C 9D", "6D 7D 8D TD JD")[2].startswith("Keep your queen")
    assert hint("6H 8H JC 9D", "6D 7D 8D TD JD")[2].startswith("Keep your six")
    assert hint("QS 8C 9C KC 9D", "6D 7D")[2] == (
        "Ordering clubs leaves you 3 clubs to follow with, against 1 diamond"
    )
    assert hint("8H 8C", "TD")[2] == "It is your only card that covers"


@pytest.mark.parametrize("level", LEVELS)
def test_a_queen_orders_a_suit_that_is_held(level):
    match = table("QS 8C 9C KC", "6D 7D 8D TD JD", pile="9H")
    assert choices(match, level) == {"play QS C"}


def test_only_expert_remembers_the_suit_that_the_last_card_is_not():
    match = table("8H QS TH TC 9C", "TS", deck="KH …", scores=(90, 90), queen_passes_turn=True)
    play(match, "play 8H, draw, play KH")
    assert choices(match, "normal") == {"play QS C"}
    assert choices(match, "expert") <= {"play QS H", "play TH"}


def test_the_coach_tells_what_memory_knows():
    match = table("8H QS TH TC 9C", "TS", deck="KH …", scores=(90, 90), queen_passes_turn=True)
    play(match, "play 8H, draw, play KH")
    remark = remark_on(Choice(3, match.view(0), ("play QS S",)))
    assert remark.kind == "memory"
    assert (
        remark.reason == "10♥ stumps the next to move: by the draws, they have no hearts or queens"
    )


def test_easy_makes_mistakes_but_mostly_keeps_its_queen():
    view = table("QS TH 7H 8C 9D", "6D 7D 8D TD JD KD", pile="9H").view(0)
    moves = [computer_move(view, "easy", seed) for seed in range(100)]
    assert {"play TH", "play 7H"} < set(moves)
    assert 0 < sum(move.startswith("play QS") for move in moves) < 30


def test_a_pulse_can_end_a_search():
    def stop():
        raise InterruptedError

    match = new_match("pentagon", 1)
    with pytest.raises(InterruptedError):
        advise(match.view(match.to_move), "expert", pulse=stop)


def test_normal_beats_easy():
    normal, _ = compare("pentagon", "normal", "easy", 40, jobs=1).standings
    assert normal.interval[0] > 0.5


@pytest.mark.parametrize("regular", [None, *REGULARS])
@pytest.mark.parametrize("stopper", ["6H", "7H", "AH"])
def test_normal_stops_a_player_with_one_card(stopper, regular):
    match = table(f"{stopper} TH QS 8C", "9D", "8S 9S", "8D JD", pile="9H", **QUICK.options)
    advice = advise(match.view(0), "normal", regular=regular)
    assert advice.move == f"play {stopper}"
    assert advice.reason.startswith("The next player has one card left")


def test_each_trait_shows_in_the_same_positions():
    views = list(positions(rounds=25))
    queens, attacks, dearest, bluffs = (
        dict(zip(REGULARS, habit, strict=True))
        for habit in zip(*(habits(views, "normal", name) for name in REGULARS), strict=True)
    )
    assert queens["Flo"] > queens["Di"] + 0.5
    assert attacks["Ed"] > attacks["Hal"] + 0.5
    assert dearest["Ada"] > dearest["Bo"] + 0.5
    assert bluffs["Cy"] > bluffs["Gus"] + 0.5


def test_an_unknown_regular_is_named():
    with pytest.raises(ValueError, match=r"no regular 'Zed'; the regulars are Ada, Bo"):
        computer_move(table("6H 7H", "9D").view(0), regular="Zed")
    with pytest.raises(ValueError, match="no regular 'Zed'"):
        compare("pentagon", "normal:Zed", "normal", 2)


def test_the_arena_seats_a_regular():
    table = {"options": QUICK.options, "jobs": 1}
    assert compare("pentagon", "normal", "normal", 4, **table).score_difference == 0
    outcome = compare("pentagon", "normal:Flo", "normal", 4, **table)
    assert outcome.standings[0].name == "normal:Flo"
    assert outcome.score_difference != 0
