"""Loading a match: what an editor may do to a save, what is refused, and the limits."""

import json
import tracemalloc

import pytest

from engine import SaveError, load_match, new_match, saves
from engine.saves import NewerSaveError


def played(moves=30):
    match = new_match("pentagon", 1234, 3, {"match_rank": True})
    for _ in range(moves):
        match.play(match.legal_moves()[0])
    return match


SAVE = played().save()


def changed(**fields):
    return json.dumps(json.loads(SAVE) | fields)


def test_a_save_names_its_versions_and_every_option():
    assert json.loads(SAVE) == {
        "format": 3,
        "game": "pentagon",
        "rules": 1,
        "seed": 1234,
        "players": 3,
        "options": {
            "draw_one": False,
            "queen_passes_turn": False,
            "match_rank": True,
            "target": 100,
        },
        "moves": list(played().moves),
    }


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SAVE,
        json.dumps(json.loads(SAVE), indent="\t", sort_keys=True).replace("\n", "\r\n") + "\r\n",
        json.dumps(json.loads(SAVE), separators=(",", ":")),
        SAVE.replace("play", "\\u0070lay"),
        changed(note='[[[[[[[[[[[[[[[[[[[[ \\" ]]', more=[{"a": 1.5}]),
    ],
    ids=["byte-order mark", "CRLF, tabs and order", "no spaces", "escapes", "other keys"],
)
def test_a_save_that_an_editor_wrote_again_loads_as_before(text):
    assert load_match(text).save() == SAVE


FAULTS = [
    ("", "it is empty"),
    ("\ufeff \r\n", "it is empty"),
    ("\0" * 500, "only zero bytes"),
    (SAVE[:-20], "cut short"),
    (SAVE + SAVE, "Extra data"),
    (SAVE + "[" * 100, "Extra data"),
    ("[]", "not an object"),
    ("null", "not an object"),
    ("{}", "it has no 'format'"),
    (SAVE.encode()[:-1] + b"\xeb}", "not Unicode"),
    ("[" * 19_000 + "]" * 19_000, "nested too deeply"),
    (None, "a save is a text"),
    (SAVE.replace('"seed"', '"seed": 1, "seed"'), "gives 'seed' twice"),
    (changed(format=0), "versions start at 1"),
    (changed(format=True), "'format' must be a whole number"),
    (changed(game="whist"), "the games are"),
    (changed(seed=1.0), "'seed' must be a whole number"),
    (changed(seed=float("nan")), "'seed' must be a whole number"),
    (changed(seed=-1), "from 0 to 18446744073709551615"),
    (changed(players=9), "players may be 2, 3 or 4"),
    (changed(options=[]), "'options' must be an object"),
    (changed(options={"draw_one": None}), "option 'draw_one' cannot be None"),
    (changed(moves=["deal"] * 500), "501 rounds, and the limit is 500"),
    (changed(moves="draw"), "'moves' must be a list"),
    (changed(moves=[*played(4).moves, "deal"]), "move 5: 'deal' is not allowed"),
    (changed(moves=[["draw"]]), "move 1: .* a move is a text"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_bad_save_is_refused_with_its_cause(text, cause):
    with pytest.raises(SaveError, match=cause) as refusal:
        load_match(text)
    assert not isinstance(refusal.value, NewerSaveError)


def test_a_save_cut_anywhere_says_that_it_is_cut_short():
    for length in range(1, len(SAVE)):
        with pytest.raises(SaveError, match="cut short"):
            load_match(SAVE[:length])


@pytest.mark.parametrize("fields", [{"format": 4, "game": "whist"}, {"rules": 2, "moves": [1]}])
def test_a_newer_save_is_told_from_a_damaged_one(fields):
    with pytest.raises(NewerSaveError, match="newer version"):
        load_match(changed(**fields))


def refusal_and_peak(text):
    tracemalloc.start()
    try:
        with pytest.raises(SaveError) as refusal:
            load_match(text)
        return str(refusal.value), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("start", "piece", "count", "cause"),
    [
        ("", " ", 50_000_000, "the limit is 4,000,000 bytes"),
        ("", "[", 3_000_000, "nested too deeply"),
        ("", '{"a":', 700_000, "nested too deeply"),
        ("[", "[],", 1_300_000, "the limit is 20,000"),
        ("{", '"a":0,', 150_000, "the limit is 100,000"),
        ("[", "0,", 1_900_000, "the limit is 200,000"),
    ],
)
def test_past_a_limit_a_save_is_refused_before_anything_is_built(start, piece, count, cause):
    message, peak = refusal_and_peak((start + piece * count).encode())
    assert cause in message
    assert peak < 100_000


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: changed(moves=["draw"] * 100_001), "100,001 moves, and the limit is 100,000"),
        (lambda: '{"format": ' + "9" * 3_900_000 + "}", "more than 20 digits"),
        (lambda: "[" + '"' * 3_900_000, "not valid JSON"),
        (lambda: changed(game="x" * 3_900_000), "there is no game"),
        (lambda: changed(moves=["play " + "A " * 1_900_000]), "move 1"),
        (lambda: json.dumps({f"k{n}": n for n in range(99_000)}), "it has no 'format'"),
    ],
    ids=["moves", "digits", "quotes", "long text", "long move", "keys"],
)
def test_the_worst_that_is_read_stays_under_a_cap_on_memory(build, cause):
    message, peak = refusal_and_peak(build())
    assert cause in message
    assert len(message) < 200
    assert peak < 50_000_000


def test_a_save_at_the_limits_of_size_and_depth_loads():
    deepest = "[" * (saves.MAX_DEPTH - 1) + "]" * (saves.MAX_DEPTH - 1)
    text = changed(note=json.loads(deepest))
    assert load_match(text.ljust(saves.MAX_SIZE)).save() == SAVE
    with pytest.raises(SaveError, match="too large"):
        load_match(text.ljust(saves.MAX_SIZE + 1))
    with pytest.raises(SaveError, match="nested too deeply"):
        load_match(changed(note=[json.loads(deepest)]))
