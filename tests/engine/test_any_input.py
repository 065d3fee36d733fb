"""Arbitrary and mutated input raises only the promised error, and changes nothing."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import IllegalMove, SaveError, card_text, load_match, parse_cards

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

SAVES = [
    path.read_text() for path in sorted(Path(__file__).with_name("saves").glob("*.playing.json"))
]

any_text = st.text(st.characters() | st.sampled_from('AQT1079 SHDC♠,"\\[]{}\0\ufeff\ud800²٣'))
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def mutated(draw, texts):
    """One of the texts, with a few stretches dropped, doubled or replaced."""
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 6))
        put = draw(st.sampled_from(["", text[start:end] * 2, "0", "-", "9" * 5000]) | any_text)
        text = text[:start] + put + text[end:]
    return text


def assert_loads_or_says_why(text):
    try:
        match = load_match(text)
    except SaveError as error:
        assert 5 < len(str(error)) < 600
        assert str(error).isprintable()
    else:
        assert load_match(match.save()).view(0) == match.view(0)


@seeded
@given(any_text | any_json.map(json.dumps))
def test_load_match_takes_any_text(text):
    assert_loads_or_says_why(text)


@seeded
@given(mutated(SAVES))
def test_load_match_takes_a_mutated_save(text):
    assert_loads_or_says_why(text)


@seeded
@given(st.sampled_from(SAVES), st.data())
def test_load_match_takes_any_value_anywhere_in_a_save(text, data):
    document = json.loads(text)
    part = data.draw(st.sampled_from([document, document["options"], document["moves"]]))
    key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
    if data.draw(st.booleans()):
        part[key] = data.draw(any_json)
    else:
        del part[key]
    assert_loads_or_says_why(json.dumps(document))


@seeded
@given(any_text | mutated(["AS 10h, q♦", "7R 7V 7X 7T"]))
def test_parse_cards_reads_each_word_or_names_a_bad_one(text):
    try:
        cards = parse_cards(text)
    except ValueError as error:
        assert "is not a card" in str(error)
        assert str(error).isprintable()
    else:
        assert len(cards) == len(text.replace(",", " ").split())
        assert parse_cards(" ".join(map(card_text, cards))) == cards


@settings(seeded, max_examples=600)
@given(st.sampled_from(SAVES), st.data())
def test_play_takes_a_legal_move_or_refuses_and_changes_nothing(text, data):
    moves = json.loads(text)["moves"]
    count = data.draw(st.integers(0, len(moves)))
    match = load_match(json.dumps(json.loads(text) | {"moves": moves[:count]}))
    legal, view = match.legal_moves(), match.view(match.to_move)
    move = data.draw(mutated(legal) | mutated(moves) | any_json | st.binary())
    if move in legal:
        match.play(move)
        assert match.moves[count:] == (move,)
        return
    with pytest.raises(IllegalMove) as refusal:
        match.play(move)
    assert len(str(refusal.value)) < 400
    assert str(refusal.value).isprintable()
    assert (match.view(match.to_move), match.move_count) == (view, count)
