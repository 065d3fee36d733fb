import pytest

from engine import IllegalMove, parse_cards
from engine.pinochle import TrickWon
from tests.engine.pinochle.deals import declared, events_of, play, texts, view_of, words


def after(moves, *hands, **options):
    """Spades are trump, and seat 0 has led."""
    return play(declared(*hands, fill=False, pass_cards=0, **options), moves)


@pytest.mark.parametrize(
    ("hand", "allowed", "prompt"),
    [
        ("AC TC QC AS", "AC TC", "Follow clubs, and beat the king"),
        ("KC QC 9C AS", "KC QC 9C", "Follow clubs"),
        ("9S AS AH", "9S AS", "Play a trump"),
        ("9H AD", "9H AD", "Play any card"),
    ],
)
def test_follow_suit_else_trump_and_beat_if_you_can(hand, allowed, prompt):
    view = view_of(after("KC", "KC", hand))
    assert (texts(view.playable), view.prompt) == (words(allowed), prompt)


def test_you_must_beat_even_your_partner():
    assert texts(view_of(after("KC 9C", "KC", "9C", "AC JC")).playable) == ["AC"]


def test_once_a_trick_is_trumped_any_card_of_the_suit_follows():
    assert texts(view_of(after("KC 9S", "KC", "9S", "AC JC AS")).playable) == words("AC JC")


def test_you_must_overtrump_if_you_can_and_trump_even_if_you_cannot():
    assert texts(view_of(after("KC QS", "KC", "QS", "KS 9S AH")).playable) == ["KS"]
    assert texts(view_of(after("KC QS", "KC", "QS", "QS 9S AH")).playable) == words("QS 9S")


def test_with_must_beat_as_trump_only_a_trump_lead_must_be_beaten():
    def allowed(*deal):
        return texts(view_of(after(*deal, must_beat="trump")).playable)

    assert allowed("KC", "KC", "AC 9C") == words("AC 9C")
    assert allowed("KC QS", "KC", "QS", "KS 9S AH") == words("KS 9S")
    assert allowed("KS", "KS", "AS 9S") == ["AS"]


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("KC TC QC 9C", 1),  # the ten is above the king
        ("9C AH AD JC", 3),
        ("AC 9S AC TC", 1),
        ("AC 9S JS AH", 2),
        ("AC AC TC TC", 0),  # of identical cards the first wins
        ("9C AC TC AC", 1),
        ("AC KS KS 9S", 1),
    ],
)
def test_the_highest_trump_or_else_the_highest_of_the_suit_led_wins_and_leads(trick, winner):
    spare = ["9H", "9H", "JH", "JH"]
    hands = [f"{card} {other}" for card, other in zip(trick.split(), spare, strict=True)]
    view = view_of(after(trick, *hands))
    assert view.seat == winner
    assert (view.trick, view.last_trick) == ((), tuple(enumerate(parse_cards(trick))))


def test_two_identical_cards_are_one_move_and_only_one_is_played():
    match = after("AC", "AC", "9C 9C")
    assert match.legal_moves() == ("play 9C",)
    assert texts(play(match, "9C").view(1).hand) == ["9C"]


@pytest.mark.parametrize(
    ("card_points", "expected"), [("tens", [30, 10]), ("fives", [30, 10]), ("classic", [28, 12])]
)
def test_cards_count_by_the_option_and_the_last_trick_ten(card_points, expected):
    hands = ("AC JH", "TC 9H", "KC 9H", "QC 9D")
    match = after("AC TC KC QC JH 9H 9H 9D", *hands, card_points=card_points)
    assert [trick.points for trick in events_of(match, TrickWon)] == expected


@pytest.mark.parametrize(
    ("hand", "card", "rule"),
    [
        ("AC 9C AS", "AS", "You must follow clubs when you can"),
        ("AC 9C AS", "9C", "You must beat the king when you can"),
        ("9S AH", "AH", "You have no clubs, so you must play a trump"),
    ],
)
def test_a_card_is_refused_with_the_rule_against_it(hand, card, rule):
    match = after("KC", "KC", hand)
    assert view_of(match).why_not(*parse_cards(card)) == rule
    with pytest.raises(IllegalMove, match=rule[1:]):
        match.play(f"play {card}")
