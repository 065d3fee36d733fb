"""The forms of Pinochle, one row each, and the options that each allows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine.options import Form, Option, Preset, Setup, Value
from engine.pinochle.deck import CARD_POINTS
from engine.pinochle.meld_table import MOST, MeldTable, parse_melds
from engine.pinochle.rules import Rules
from engine.sentences import listed

_DOUBLE_DECK: dict[str, Any] = {
    "bids_high": True,
    "double_deck": True,
    "trump_marriage": True,
    "meld_minimum": 200,
    "trick_minimum": 200,
}

# The options stand at their defaults.
# fmt: off
_ROWS = (
    #      name                     players deck hand sides bid target
    (Rules("Partnership",                4, 48, 12, 2, 250, 1500, pass_cards=4),
     "Two against two: bid, pass cards and meld"),
    (Rules("Partnership, 64 cards",      4, 64, 16, 2, 250, 1500, pass_cards=4),
     "Two against two, with sevens and eights"),
    (Rules("Cut-throat",                 3, 48, 15, 3, 250, 1500),
     "Three players, each alone, bid for a widow"),
    (Rules("Double deck",                4, 80, 20, 2, 500, 5000, **_DOUBLE_DECK),
     "Two against two, with 80 cards and no nines"),
    (Rules("Double deck with nines",     4, 96, 24, 2, 500, 5000, **_DOUBLE_DECK),
     "Two against two, with 96 cards"),
    (Rules("Six-handed",                 6, 96, 16, 2, 500, 5000, bids_high=True),
     "Three against three, with 96 cards"),
    (Rules("Eight-handed",               8, 96, 12, 4, 250, 1500),
     "Four pairs, with partners sitting opposite"),
    (Rules("Two-handed",                 2, 48, 12, 2,   0, 1000, card_points="classic"),
     "Draw from a stock, and meld trick by trick"),
    (Rules("Two-handed, 64 cards",       2, 64, 16, 2,   0, 1000, card_points="classic"),
     "The game for two, with sevens and eights"),
)
# fmt: on

# Each option's group, label and line, in the order of the rules pages.
_WORDS = {
    "lowest_bid": ("bidding", "Lowest bid", "The bidding opens at this, or higher."),
    "misdeal": (
        "bidding",
        "Misdeal on nines",
        "A player dealt five or more nines may ask for a new deal.",
    ),
    "stick_dealer": ("bidding", "Stick the dealer", "If all pass, the dealer must take the bid."),
    "dealer_discount": (
        "bidding",
        "Dealer's discount",
        "A dealer who is stuck takes the bid this much under the lowest.",
    ),
    "one_call": ("bidding", "One call each", "Everybody calls once, and the highest bid wins."),
    "trump_marriage": (
        "bidding",
        "Marriage in trump",
        "The declarer may name only a suit in which they hold a marriage.",
    ),
    "melds": ("meld", "Table of meld", "What each meld is worth."),
    "extra_royals": (
        "meld",
        "Extra royals",
        "Beside a run, each further trump king or queen counts as a royal marriage.",
    ),
    "meld_minimum": ("meld", "Least meld", "A side's meld under this counts as none."),
    "deck": ("play", "Deck", "How many cards are in the deck."),
    "pass_cards": (
        "play",
        "Cards passed",
        "The declarer gets this many from partner, and gives as many back.",
    ),
    "must_beat": (
        "play",
        "Must beat",
        "Beat the winning card if you can: always, or only when trump is led.",
    ),
    "kitty": ("play", "Kitty", "Four cards lie aside. The declarer takes them, and buries four."),
    "moon": (
        "play",
        "Shoot the moon",
        "The declarer may stake this much more on taking every trick.",
    ),
    "target": ("scoring", "Play to", "The match ends when a side reaches this score."),
    "rounds": ("scoring", "Rounds", "Play this many rounds, and not to a score."),
    "card_points": (
        "scoring",
        "Card points",
        "Tens: A, 10 and K count. Fives: the queen too. Classic: the jack too.",
    ),
    "trick_minimum": (
        "scoring",
        "Least in tricks",
        "A side that takes less than this in tricks scores nothing.",
    ),
    "set_scoring": (
        "scoring",
        "A failed bid",
        "Lose: it comes off your score. Give: it goes on to the others' scores.",
    ),
    "bid_to_win": ("scoring", "Bid to win", "A side goes out only by making its own bid."),
}
_IN_POINTS = ("target", "lowest_bid", "dealer_discount", "meld_minimum", "trick_minimum", "moon")


class _MeldsOption(Option):
    """Its `values` are only examples."""

    def allows(self, value: object) -> bool:
        return type(value) is str and not self.fault(value)

    def fault(self, value: object) -> str:
        try:
            parse_melds(value if type(value) is str else "")
        except ValueError as error:
            return str(error)
        return ""

    def allowed(self) -> str:
        return (
            f"a text such as 'run 250, pinochle 40 300 450': a row ({listed(MeldTable._fields)}), "
            f"then one to four values from 0 to {MOST}, in tens, and no row may fall"
        )


def _options(row: Rules) -> tuple[Option, ...]:
    allowed: dict[str, tuple[Value, ...] | range] = {
        "target": range(100, 10_001),
        "card_points": tuple(CARD_POINTS),
        "rounds": range(25),
        "melds": ("", "run 250", "pinochle 40 300 450"),
    }
    if not row.two_handed:
        switches = ("stick_dealer", "extra_royals", "one_call", "trump_marriage", "bid_to_win")
        allowed |= dict.fromkeys(switches, (False, True))
        allowed |= {
            "must_beat": ("always", "trump"),
            "lowest_bid": range(100, row.lowest_bid + 51, 10),
            "dealer_discount": range(0, 51, 10),
            "meld_minimum": range(0, 201, 10),
            "trick_minimum": range(0, 201, 10),
            "moon": (0, 250, 500, 1000, 1500),
            "set_scoring": ("lose", "give"),
        }
        if row.players == 4:
            allowed["pass_cards"] = (0, 3, 4)
        if row.deck == 48:
            allowed["misdeal"] = (False, True)
        if (row.players, row.deck) == (4, 48):
            allowed["kitty"] = (False, True)
    return tuple(
        (_MeldsOption if name == "melds" else Option)(
            name,
            label,
            explanation,
            default=getattr(row, name),
            values=allowed.get(name, (getattr(row, name),)),
            step=100 if name == "target" else 1,
            group=group,
            in_points=name in _IN_POINTS,
        )
        for name, (group, label, explanation) in _WORDS.items()
    )


# In cut-throat a usual hand makes about 230, so from 250 few deals are fought for.
_LOW_START = Preset(
    "Low start", "The bidding opens low, so most deals are fought for", {"lowest_bid": 180}
)

FORMS = tuple(
    Form(
        row.name,
        summary,
        row.players,
        row.sides,
        _options(row),
        chosen_by="deck",
        proposed=None if row.partnerships or row.two_handed else _LOW_START,
    )
    for row, summary in _ROWS
)

PRESETS = (
    Preset("Standard", "The rules as the rule book gives them", {}),
    Preset(
        "Kitty",
        "Bid for four hidden cards; no passing",
        {"kitty": True, "pass_cards": 0, "lowest_bid": 200},
    ),
    Preset(
        "Old style",
        "No passing, low bids, and beat only in trump",
        {"pass_cards": 0, "lowest_bid": 150, "must_beat": "trump", "misdeal": True},
    ),
    Preset(
        "Shoot the moon",
        "Stake it all on every trick, and bid to go out",
        {"moon": 500, "bid_to_win": True, "extra_royals": True},
    ),
    _LOW_START,
    Preset("Short match", "Four rounds, and the highest score wins", {"rounds": 4}),
)


def rules_for(form: Form, options: Mapping[str, Any]) -> Rules:
    """The options are settled ones."""
    rules = replace(next(row for row, _ in _ROWS if row.name == form.name), **options)
    return replace(rules, hand_size=rules.hand_size - 1) if rules.kitty else rules


def rules_of(setup: Setup) -> Rules:
    return rules_for(setup.form, setup.options)
