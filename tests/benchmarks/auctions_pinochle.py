"""How the computer bids: `python -m tests.benchmarks.auctions_pinochle [LEVEL [DEALS]]`.

Only the auctions of first rounds are played, on game numbers that were not used for tuning.
"""

import sys
from collections import Counter

from engine import computer_move, new_match
from engine.cards import FOUR_SUITS, KING, QUEEN, card_of, of_suit
from engine.pinochle import GAME, Bid, Passed, Phase
from tests.benchmarks.pairings import FIRST_SEED


def auction(match, level, regular=None):
    """Play it out. Returns its calls."""
    manner = {"regular": regular} if regular else {}
    while (view := match.view(match.to_move)).phase is Phase.BIDDING:
        match.play(computer_move(view, level, match.seed, **manner))
    return [event for event in view.events if isinstance(event, Bid | Passed)]


def raises_of_partner(calls, players, sides):
    """How often a partner's bid was raised once every opponent was out."""
    out, high, raises = set(), None, 0
    for call in calls:
        if isinstance(call, Passed):
            out.add(call.seat)
            continue
        rivals = {seat for seat in range(players) if (seat - call.seat) % sides}
        raises += high is not None and high.seat not in rivals and rivals <= out
        high = call
    return raises


def figures(level, deals, players, options):
    seen = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        match = new_match("pinochle", seed, players, options)
        calls = auction(match, level)
        bids = [call.amount for call in calls if isinstance(call, Bid)]
        seen["calls"] += len(calls)
        seen["first call is a bid"] += isinstance(calls[0], Bid)
        seen["nobody bids"] += not bids
        seen["partners fight"] += raises_of_partner(calls, players, match.form.sides) > 2
        seen["bid"] += match.view(None).bid or 0
    return {name: count / deals for name, count in seen.items()}


def taken_over(level, deals):
    """After pass, 520, pass in double deck: by a hand with seven of a suit and its marriage."""
    answers = []
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        match = new_match("pinochle", seed, 4, {"deck": 80})
        for move in ("pass", "bid 520", "pass"):
            match.play(move)
        view = match.view(match.to_move)
        if any(
            len(cards := of_suit(view.hand, suit)) >= 7
            and {card_of(KING, suit), card_of(QUEEN, suit)} <= set(cards)
            for suit in FOUR_SUITS
        ):
            answers.append(computer_move(view, level, seed).startswith("bid"))
    return sum(answers) / len(answers)


def manners(level, deals, deck):
    """How often the boldest and the most careful regular bid, on the same positions."""
    views = []
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        match = new_match("pinochle", seed, 4, {"deck": deck})
        while (view := match.view(match.to_move)).phase is Phase.BIDDING:
            views.append(view)
            match.play(computer_move(view, "normal", seed))
    return [
        sum(computer_move(view, level, regular=name).startswith("bid") for view in views)
        / len(views)
        for name in ("Ed", "Hal")
    ]


def thrown_in(level, deals):
    """With no exchange and no stuck dealer: at the usual lowest bid, and at the one proposed."""
    from engine.pinochle.player.lowest_bid import proposed_lowest_bid

    options = {"pass_cards": 0, "stick_dealer": False}
    for bid in (250, proposed_lowest_bid(GAME.forms[0], options)):
        yield bid, figures(level, deals, 4, options | {"lowest_bid": bid})["nobody bids"]


def main(level="normal", deals="400"):
    for form in GAME.forms:
        if form.players > 2:
            found = figures(level, int(deals), form.players, {"deck": form.defaults["deck"]})
            print(f"{form.name}:", ", ".join(f"{k} {v:.2f}" for k, v in found.items()), flush=True)
    print(f"A meld bid is taken over: {taken_over(level, int(deals)):.0%}")
    for deck in (48, 80):
        bold, careful = manners(level, int(deals) // 4, deck)
        print(
            f"With {deck} cards Ed bids {bold:.0%} of the time, and Hal {careful:.0%}", flush=True
        )
    for bid, share in thrown_in(level, int(deals)):
        print(f"No exchange, no stuck dealer, from {bid}: {share:.0%} are thrown in")


if __name__ == "__main__":
    main(*sys.argv[1:])
