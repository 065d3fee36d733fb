"""Written by `build/pentagon_weights.py`."""

# ruff: noqa: E501
# fmt: off

# By whether there are just two players, and `draw_one`. `judgement.Weights` names the columns.
JUDGEMENTS: dict[tuple[bool, bool], tuple[float, ...]] = {
    (True, False): (1.42, 0.45, 14.21, -10.4, -3.95, 6.2, -12.06, -4.02, -2.31, 5.23, -1.37, 0.64, -10.25, -3.53, -0.36),
    (True, True): (1.71, 0.12, 16.8, -4.4, -4.51, 1.37, -12.91, -7.79, 3.61, 3.19, -0.75, -3.76, -0.28, -10.24, -5.75),
    (False, False): (1.44, -0.39, 10.93, -8.95, 0.87, 1.57, -17.57, -8.24, -5.12, 4.3, -1.68, -8.23, 0, 0, -2.35),
    (False, True): (1.7, 0.52, 20.42, -3.2, 0.64, 4.64, -11.55, -8.09, 0.5, 2.16, -1.35, -6.83, 0, 0, -1.82),
}

# By the players, and `draw_one`: the least doubt in a lead, and more for each point to the target.
DOUBTS: dict[tuple[int, bool], tuple[float, ...]] = {
    (2, False): (1950, 18),
    (2, True): (550, 23),
    (3, False): (240, 11),
    (3, True): (110, 6.3),
    (4, False): (145, 6.3),
    (4, True): (65, 4.8),
}
