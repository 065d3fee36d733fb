"""`pocket-cards hand` and `pocket-cards arena`."""

import argparse
import io
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from handheld.commands import arena, hand
from handheld.commands.progress import ProgressBar

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(capsys):
    def run(line, *more):
        name, *words = *line.split(), *more
        command = {"hand": hand, "arena": arena}[name]
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        assert command.run(parser.parse_args(words)) == 0
        return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]

    return run


def start(line, *flags, **more):
    return subprocess.Popen(
        [sys.executable, *flags, "-m", "handheld", *line.split()],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **more,
    )


def test_a_ponker_layout_is_printed_best_hand_first(run):
    assert run("hand ponker AS KD 7R 7s, 7♥ 2C") == [
        "Lucky Sevens 7S 7H 7R",
        "Two-card Ponk AS KD",
        "Left over 2C",
    ]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("hand Ponker Ace of Spades, king OF tridents 10 of axe", "hand ponker AS KT TX"),
        ("hand PINOCHLE --trump Spade q of s jack of ♦ 9s", "hand pinochle --trump S QS JD 9S"),
    ],
)
def test_games_suits_and_cards_are_taken_by_name_in_any_case(run, typed, plain):
    assert run(typed) == run(plain)


def test_the_arena_takes_the_apps_own_spellings(run):
    lines = run("arena Pentagon --levels Normal,Easy --matches 2 --jobs 1 --option Draw-One=True")
    assert lines[0] == "Pentagon, 2 players, draw_one=true"


@pytest.mark.parametrize("levels", ["normal:Bo,easy", "NORMAL:bo,Easy"])
def test_the_arena_seats_a_regular(run, levels):
    lines = run(f"arena pentagon --levels {levels} --matches 2 --jobs 1 --option target=20")
    assert [line.split()[0] for line in lines[4:6]] == ["normal:Bo", "easy"]


def test_five_ponker_cards_are_valued_for_the_five_to_come(run):
    said = "Wins 95% of showdowns against one other hand, with five more cards to come"
    assert run("hand ponker AR 2C 5H AX JD")[-1] == said


def test_the_command_reads_cards_as_ask_does_and_gives_its_answers(run):
    lines = run("hand pinochle A 10 K Q J of spades --advice")
    assert lines[:3] == ["With spades as trump", "Run 150 AS TS KS QS JS", "Total 150"]
    assert lines.count("Total 20") == 3 and lines[-1].startswith("For advice, give all 12")
    assert run("hand ponker KS QS vs AS KD")[:2] == [
        "Hand 2 wins",
        "Hand 2's Two-card Ponk beats Hand 1's Toon. "
        "That is so far: a showdown has ten cards each.",
    ]


def test_ponker_cards_that_make_nothing(run):
    assert run("hand ponker 2S 3H") == ["No hand"]


def test_meld_is_counted_by_the_table_that_is_given(run):
    assert run("hand pinochle --trump S QS JD 9S --option", "melds=pinochle 150, dix 0") == [
        "Pinochle 150 QS JD",
        "Total 150",
    ]


def test_each_meld_is_printed_and_the_total_comes_last(run):
    assert run("hand pinochle --trump S AS 10S KS QS JS JD 9S") == [
        "Run 150 AS TS KS QS JS",
        "Pinochle 40 QS JD",
        "Dix 10 9S",
        "Total 200",
    ]


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("--trump h 9H", 10),
        ("9H --trump hearts --deck 64", 0),
        ("--deck 64 7H --trump ♥", 10),
        ("--deck 80 --trump C QS QS QS JD JD JD", 600),
        ("--trump H AH TH KH QH JH KH --option extra_royals=true", 190),
        ("--trump H 7H --option deck=64", 10),
    ],
)
def test_the_deck_is_48_unless_another_is_named(run, words, total):
    assert run(f"hand pinochle {words}")[-1] == f"Total {total}"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hand ponker AS ZZ", "'ZZ' is not a card"),
        ("hand ponker ace of cups", "'ace of cups' is not a card"),
        ("hand ponker ,", "there are no cards"),
        ("hand ponker AS as", "AS is given twice"),
        ("hand ponker 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS", "at most ten"),
        ("hand pinochle --trump Z AS", "--trump must be S, H, D or C, not 'Z'"),
        ("hand pinochle --trump R AS", "--trump must be S, H, D or C, not 'R'"),
        ("hand pinochle --trump S AS AS AS", "AS is given too often"),
        ("hand pinochle --trump S 7S", "7S is not in the 48-card deck"),
        ("hand pinochle --trump S --deck 52 AS", "48, 64, 80 or 96"),
        ("arena ponker --levels expert", "--levels takes two"),
        ("arena ponker --levels expert,hard", "no level 'hard'"),
        ("arena ponker --levels easy:Zed,easy", "no regular 'Zed'"),
        (
            "arena pinochle --players 3 --option stick_dealer=false --option trick_minimum=200",
            "would never end. Nobody would bid",
        ),
        ("arena ponker --matches 0", "matches must be 1 or more"),
        ("arena ponker --jobs 0", "jobs must be 1 or more"),
        ("arena ponker --seed -1", "the seed is a whole number"),
        ("arena ponker --players 8", "players may be"),
        ("arena ponker --option rounds", "NAME=VALUE"),
        ("arena ponker --option rounds=x", "a whole number from 1 to 99"),
        ("arena ponker --option rounds=3 --option rounds=4", "given twice"),
        ("arena ponker --option deck=48", "the options are rounds"),
        ("arena pentagon --option draw_one=1", "False or True"),
    ],
)
def test_bad_input_names_its_cause_and_prints_nothing(run, capsys, line, cause):
    with pytest.raises(ValueError, match=cause):
        run(line)
    assert capsys.readouterr() == ("", "")


def test_the_arena_prints_win_rates_with_intervals(run):
    lines = run("arena pentagon --levels normal,easy --matches 9 --seed 5 --jobs 1")
    assert lines[:2] == [
        "Pentagon, 2 players",
        "10 matches: games 5 to 9, each played from both sides",
    ]
    row = r"(\w+) [\d.]+ ([\d.]+)% ([\d.]+)% to ([\d.]+)% [\d.]+ ms [\d.]+ ms"
    rows = {found[1]: found.groups()[1:] for line in lines if (found := re.fullmatch(row, line))}
    assert list(rows) == ["normal", "easy"]
    assert sum(float(rate) for rate, _, _ in rows.values()) == 100
    assert all(float(low) <= float(rate) <= float(high) for rate, low, high in rows.values())


def test_the_arena_takes_each_kind_of_option_and_says_what_is_even(run):
    options = "--option target=100 --option misdeal=TRUE --option card_points=fives"
    lines = run(f"arena pinochle --levels easy,easy --matches 2 --players 3 {options}")
    assert lines[0] == "Pinochle, Cut-throat, misdeal=true, target=100, card_points=fives"
    assert "an even rate is 50%" in lines[2]


class Terminal(io.StringIO):
    def isatty(self):
        return True


def progress_on(stream):
    bar = ProgressBar(stream, "matches")
    for done in range(0, 1001, 2):
        bar.show(done, 1000)
    bar.close()
    return stream and stream.getvalue()


def test_on_a_terminal_the_bar_is_redrawn_in_place_and_wiped():
    drawn = progress_on(Terminal())
    _, first, *_, last, wiped, _ = drawn.split("\r")
    assert (first, last.strip()) == (
        f"[{'.' * 30}] 0/1,000 matches",
        f"[{'#' * 30}] 1,000/1,000 matches",
    )
    assert (wiped.strip(), "\n" in drawn) == ("", False)
    assert len(wiped) >= len(last.strip())


def test_in_a_log_the_bar_takes_four_lines():
    assert re.findall(r"\] (\S+)/", progress_on(io.StringIO())) == ["250", "500", "750", "1,000"]


def test_without_a_console_the_bar_is_silent(capsys):
    progress_on(None)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("hand ponker A♠ K♦", "Two-card Ponk  AS KD"),
        ("hand pinochle --trump ♠ Q♠ J♦", "QS JD"),
        ("arena pentagon --levels easy,easy --matches 4 --jobs 2", "50.0%"),
    ],
)
def test_a_command_needs_neither_pygame_nor_a_console_that_has_suits(line, printed):
    process = start(line, "-X", "importtime")
    out, imports = process.communicate()
    assert (process.returncode, printed in out) == (0, True)
    assert "engine.cards" in imports
    assert "pygame" not in imports


def test_a_bad_card_gets_a_message_and_status_2_on_such_a_console():
    process = start("hand ponker 1♠")
    _, message = process.communicate()
    assert (process.returncode, "is not a card" in message) == (2, True)
    assert "Traceback" not in message


@pytest.mark.skipif(
    sys.platform == "win32", reason="it signals a process group, as a terminal does"
)
def test_ctrl_c_stops_the_arena_and_its_workers_without_a_traceback():
    process = start(
        "arena pentagon --levels easy,easy --matches 120 --jobs 2",
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert "30/120" in process.stderr.readline()
    os.killpg(process.pid, signal.SIGINT)
    # The workers hold the same pipes, so this returns only when they too have gone.
    out, message = process.communicate(timeout=60)
    assert (process.returncode, out) == (130, "")
    assert message.endswith("Stopped before the last match.\n")
    assert "Traceback" not in message
