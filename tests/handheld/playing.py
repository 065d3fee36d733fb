"""Making a move as a person does: by finding its cards and buttons on the screen."""

import random

import engine
from engine.cards import SUIT_NAMES
from handheld.tables.cover import Cover, Gather
from handheld.tables.ending import Ending
from handheld.ui.dialog import Dialog
from tests.engine.staging import staged

BUTTONS = {
    "draw": "Draw",
    "pass": "Pass",
    "help": "Pass with help",
    "misdeal": "Misdeal",
    "dix": "Show the dix",
    "check": "Check",
    "fold": "Fold",
}


def sensible(view):
    return engine.computer_move(view)


def at_random(seed):
    """Any kind of move as often as another, so that bids and raises do not crowd out the rest."""
    dice = random.Random(seed)

    def choose(view):
        unoffered = ("concede", "" if getattr(view, "help_is_heard", True) else "help")
        moves = [move for move in view.legal_moves if move not in unoffered] or ["concede"]
        verb = dice.choice(sorted({move.split()[0] for move in moves}))
        like = [move for move in moves if move.split()[0] == verb]
        return dice.choice(like[:3] if verb == "bid" else like)

    return choose


def take_turn(user, choose=sensible):
    """Do the one thing that the screen is waiting for."""
    moment = user.moment
    if isinstance(user.app.top, Dialog):
        user.tap("OK")
    elif isinstance(moment, Cover):
        user.tap("Show my cards")
    elif moment:
        user.tap(moment.action)
    else:
        match, before = user.match, user.match.move_count
        made = make_move(user, choose)
        assert sorted(match.moves[before : before + len(made)]) == sorted(made), made


def play_until(user, done, choose=sensible):
    while not done():
        take_turn(user, choose)


def play_round(user, choose=sensible):
    play_until(user, lambda: user.match.round_over and not isinstance(user.moment, Gather), choose)


def play_match(user, choose=sensible):
    play_until(user, lambda: isinstance(user.moment, Ending), choose)


def make_move(user, choose):
    """Returns the moves that the taps should have made."""
    view = user.match.view(user.match.to_move)
    move = choose(view)
    verb, *words = move.split()
    if verb in ("give", "bury"):
        return _choose_cards(user, verb, choose)
    if verb == "play":
        if not user.reads("Which suit"):  # as it does for a queen that has just been drawn
            user.use(user.cards(words[0])[0])
        if len(words) == 2:
            if len(view.hand) == 1:  # a last queen goes out with no question
                return [f"play {words[0]} {words[0][1]}"]
            user.tap(SUIT_NAMES[engine.parse_suit(words[1])])
    elif verb == "meld":
        _raise_cards(user, words)
        user.tap("Meld")
    elif verb == "trump":
        user.tap(SUIT_NAMES[engine.parse_suit(words[0])])
    elif verb == "bid":
        start = user.board.scene.marked and user.board.scene.marked.amount
        steps = view.bids.index(int(words[0])) - view.bids.index(start or view.bids[0])
        for _ in range(abs(steps)):
            user.tap("more bid" if steps > 0 else "less bid")
        user.tap(f"Bid {user.board.amount(int(words[0]))}")
    elif verb == "raise":
        _raise_to(user, view, int(words[0]))
    elif verb == "call":
        user.tap(f"Call ${view.call_cost:,}")
    elif verb == "concede":
        user.tap("Concede", "Concede")
    elif verb == "shoot":
        user.tap("Shoot the moon", "Shoot")
    else:
        user.tap(BUTTONS[verb])
    return [move]


def _raise_cards(user, words):
    for index, word in enumerate(words):
        user.use(user.cards(word)[words[:index].count(word)])


def _choose_cards(user, verb, choose):
    trial = engine.load_match(user.match.save())
    seat, moves = trial.to_move, []
    for _ in range(trial.view(seat).to_choose):
        moves.append(choose(trial.view(seat)))
        trial.play(moves[-1])
    _raise_cards(user, [move.split()[1] for move in moves])
    user.tap(verb.capitalize())
    return moves


def _raise_to(user, view, amount):
    if len(view.raise_range) == 1:
        user.tap(next(it for it in reversed(user.texts) if it.startswith(("Bet $", "Raise "))))
        return
    user.tap("Raise…" if view.highest_bet else "Bet…")
    amounts = view.raise_range
    most = "All in" if user.find("All in") and not user.find("Whole pot") else "Whole pot"
    starts = {"Least": amounts[0], "Half pot": view.raise_by_pot(0.5), most: amounts[-1]}
    label = min(starts, key=lambda label: abs(starts[label] - amount))
    user.tap(label)
    for _ in range(abs(starts[label] - amount) // amounts.step):
        user.tap("more raise" if amount > starts[label] else "less raise")
    user.tap("confirm")


def match_where(game, found, players=None, options=None, choose=sensible, seat=0):
    """The first match, by seed, in which that seat comes to a view that `found` accepts."""
    for seed in range(300):
        match = engine.new_match(game, seed, players, options)
        while match.to_move is not None and match.round <= 2:
            view = match.view(match.to_move)
            if view.seat == seat and found(view):
                return match
            match.play(choose(view))
    raise AssertionError("no such position came up")


def checked_down(match, **fields):
    """That match of Ponker at the end of its first round, left with these scores and so on."""

    def check_down(round_):
        while not round_.over:
            round_.apply("check")
        vars(round_).update(fields)

    return staged(match, check_down)


def always_calls(view):
    return "call" if "call" in view.legal_moves else view.legal_moves[0]


def outbids_everybody(view):
    return view.legal_moves[0] if view.bids and view.seat == 0 else sensible(view)
