"""The program that plays against another commit."""

from tests.benchmarks.against import main

QUICK = "--option draw_one=true --option match_rank=true --option target=20"


def test_a_player_is_level_with_itself_in_another_process(capsys):
    main(f"pentagon . --levels normal,normal --deals 6 {QUICK}".split())
    assert "+0.00 a deal (standard error 0.00) over 6 deals" in capsys.readouterr().out


def test_the_margin_is_the_better_players_where_points_are_bad(capsys):
    main(f"pentagon . --levels normal,easy --deals 150 {QUICK}".split())
    assert "normal against .'s easy: +" in capsys.readouterr().out
