from engine.coaching import Reason
from engine.search_table import Row, SearchTable

KINDS = {"card": "The wrong card"}


def choice_length(view):
    return 1


def search(view, pulse, also=()):
    rows = (Row(moves=(move,), chance=0.5, points=1.5, weight=1) for move in view.legal_moves)
    return SearchTable(tuple(rows))


def reason(view, table, made, faulted):
    return Reason("One card is as good as another", "card")


def describe(view, moves):
    return moves[0].capitalize()


def result(view):
    return view.scores[view.seat]


def most_at_stake(view):
    return 3


def chance(view):
    raise AssertionError("a match is one round")
