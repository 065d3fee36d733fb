"""The bidding system at one table, in a player's words."""

from collections.abc import Iterator

from engine.pinochle.events import NUMBERS
from engine.pinochle.rules import Rules
from engine.pinochle.signals import STEP, help_in, system_for
from engine.sentences import Points, say


def explained(rules: Rules) -> Iterator[tuple[str, str]]:
    """Each kind of call, and what it promises."""
    system, lowest = system_for(rules), rules.lowest_bid
    with_ = "a marriage" if rules.trump_marriage else "a marriage or an ace"
    suit = f"{NUMBERS[system.trumps]} cards or more, with {with_}"
    if rules.one_call:
        yield "Any bid", f"asks to name trump, at that price. It promises a suit of {suit}."
    else:
        yield (
            say("{}, or a raise of one step,", Points(lowest)),
            f"asks to name trump. It promises a suit of {suit}; or else very good meld.",
        )
    if system.ceiling:
        yield say("An opening {}", Points(lowest + STEP)), "shows aces around."
        yield "A jump on your first call", _meld_bids(lowest, system.meld_step, system.ceiling)
        yield (
            "Over your partner's meld or aces,",
            "one step takes over, with a suit to name. A pass says that you have none.",
        )
        yield (
            say("Going straight to {} or more,", Points(system.ceiling)),
            "or a jump on a later call, wants the contract, and shuts others out.",
        )
    if system.saves and rules.stick_dealer:
        yield (
            "The dealer's partner",
            say("may open {} on a weaker hand, to save the dealer.", Points(lowest)),
        )
    yield "Pass with help", say("has {}. A plain pass has neither.", help_in(rules))


def _meld_bids(lowest: int, meld_step: int, ceiling: int) -> str:
    return say(
        "shows {} meld for each step over the last bid, or over {} if there is none. "
        "So {} shows {}, and {} shows {}. No meld bid reaches {}.",
        *map(Points, (meld_step, lowest)),
        *map(Points, (lowest + 2 * STEP, 2 * meld_step, lowest + 4 * STEP, 4 * meld_step)),
        Points(ceiling),
    )
