"""`pocket-cards review`."""

import re

import pytest

from engine import computer_move, review
from handheld.cli import main
from tests.engine.pentagon.test_coach import CHAIN, QUICK, played


@pytest.fixture
def match():
    return played("play 9C", CHAIN, "8D 9D TD JD 8C", options=QUICK.options)


@pytest.fixture
def file(match, tmp_path):
    match.play("deal")
    (tmp_path / "match.json").write_text(match.save())
    return str(tmp_path / "match.json")


def test_it_prints_what_the_engine_says_in_plain_letters(match, file, capsys):
    assert main(["review", file, "--seat", "1"]) == 0
    printed = capsys.readouterr().out
    assert printed.isascii()
    assert printed.startswith("Round 1, seat 1: ")
    rows = [line.split(maxsplit=2) for line in printed.splitlines() if line[:5].strip().isdigit()]
    assert rows == [[str(each.index), each.verdict, each.move] for each in review(match, 1)] != []


def test_a_match_ends_with_what_mattered_and_each_rounds_figures_add_up(match, tmp_path, capsys):
    match.play("deal")
    while not match.round_over:
        match.play(computer_move(match.view(match.to_move)))
    (tmp_path / "match.json").write_text(match.save())
    assert main(["review", str(tmp_path / "match.json")]) == 0
    printed = capsys.readouterr().out
    sums = [re.findall(r"[+-]\d+", line) for line in printed.splitlines() if line[:4] == "Deal"]
    assert len(sums) == 2
    for *parts, result in sums:
        assert sum(map(int, parts)) == int(result)
    ours, theirs = match.copy(match.moves.index("deal")).scores
    assert int(sums[0][-1]) == theirs - ours
    assert re.search(r"What mattered most:\n  Round [12], move \d+: Lay", printed)


@pytest.mark.parametrize(
    ("words", "named"),
    [("--seat 5", "no seat 5"), ("--round 2", "round 2 is not finished"), ("--round 0", "round 0")],
)
def test_a_wrong_seat_or_round_is_named(file, capsys, words, named):
    with pytest.raises(SystemExit, match="2"):
        main(["review", file, *words.split()])
    assert named in capsys.readouterr().err


def test_a_bad_file_is_named(tmp_path, capsys):
    (tmp_path / "cut.json").write_text('{"format": 2, ')
    for name, why in (("cut.json", "cut short"), ("none.json", "No such file")):
        with pytest.raises(SystemExit, match="2"):
            main(["review", str(tmp_path / name)])
        error = capsys.readouterr().err
        assert name in error
        assert why.lower() in error.lower()
