from engine.prices import Price


def choice_length(view):
    return 1


def price(view, made, dice, pulse):
    return Price(made, 0, 0, 1, "One card is as good as another")


def result(view):
    return view.scores[view.seat]


def describe(view, moves):
    return moves[0].capitalize()
