"""Why the best row of a table beats the one that was chosen; or, if that is no fault, its merit.

A merit is said in the hint's own words. Faults with one template are one idea.
"""

from collections.abc import Sequence

from engine.cards import (
    ACE,
    NINE,
    SUIT_NAMES,
    Card,
    card_label,
    of_suit,
    parse_suit,
    rank_of,
    suit_of,
)
from engine.coaching import Reason
from engine.computer import carry_on
from engine.pinochle import moves
from engine.pinochle.coach.cards import of_card
from engine.pinochle.deck import without
from engine.pinochle.named_melds import PINOCHLE_CARDS
from engine.pinochle.player import hints, two_handed
from engine.pinochle.player.calls import CallSearch
from engine.pinochle.player.exchange import cards_of
from engine.pinochle.player.passing import GIFT, is_wanted, meld_after, purpose_of
from engine.pinochle.player.rating import rate
from engine.pinochle.player.search import PinochleRow
from engine.pinochle.signals import SHOWING, Meaning, call_made_by, help_in
from engine.pinochle.view import Phase, PinochleView
from engine.search_table import SearchTable
from engine.sentences import Points, say

KINDS = {
    "overbid": "Bidding too high",
    "underbid": "Not bidding a good hand",
    "signal": "Misleading your partner",
    "trump": "Naming trump",
    "pass": "Passing and burying",
    "concede": "Conceding and shooting",
    "lead": "Choosing a lead",
    "counter": "Giving counters to the wrong side",
    "follow": "Playing to a trick",
    "meld": "Losing a meld",
}

Table = SearchTable[PinochleRow]


def reason(view: PinochleView, table: Table, made: PinochleRow, faulted: bool) -> Reason:
    best = table.best if faulted else made
    figures = _figures(view, table, made)
    if view.phase is Phase.BIDDING:
        search = CallSearch(view, carry_on)
        kind, text = _of_call(search, made, table.best, faulted)
        call = call_made_by(view, search.bidder.auction, made.moves[0] if view.bids else moves.PASS)
        if call.amount and call.meaning not in SHOWING and search.bidder.rating.limit:
            figures = search.bidder.odds(call.amount)
    elif view.phase is Phase.NAMING_TRUMP:
        kind, text = "trump", _of_trump(view, made.moves[0], best.moves[0])
    elif view.phase is Phase.MELDING:
        kind, text = "meld", _of_meld(view, made)
    elif view.to_choose:
        kind, text = "pass", _of_pass(view, cards_of(made.moves), cards_of(best.moves))
    elif (cards := cards_of(made.moves)) and (better := cards_of(best.moves)):
        kind, text = of_card(view, cards[0], better[0])
        if not text and (better := cards_of(table.best.moves)):
            kind, text = of_card(view, cards[0], better[0])
    else:
        kind, text = "concede", _of_contract(view, table, made, best)
    idea = getattr(text, "template", text) if faulted else ""
    return Reason(text, kind, idea, figures)


def _figures(view: PinochleView, table: Table, made: PinochleRow) -> str:
    """The choice against the best, or else the next best, in the round's own terms."""
    pair = table.best, table.rows[min(1, len(table.rows) - 1)] if made is table.best else made
    if view.phase is Phase.NAMING_TRUMP:
        return hints.compared(view, [_suit_named(row.moves[0]) for row in pair], *pair)
    if view.phase in (Phase.BIDDING, Phase.MELDING):
        return ""
    first, second = (cards_of(row.moves) for row in pair)
    names = [
        " ".join(map(card_label, without(*both))) for both in ((first, second), (second, first))
    ]
    if not all(names) or (len(names[0]) > 8 and made is table.best):
        return ""
    return hints.compared(
        view, ["the better cards", "these"] if len(names[0]) > 8 else names, *pair
    )


def _of_call(
    search: CallSearch, made: PinochleRow, best: PinochleRow, faulted: bool
) -> tuple[str, str]:
    view, (move,), (better,) = search.view, made.moves, best.moves
    if not faulted and made.moves in search.advices:
        return "", search.advices[made.moves].reason
    bidder, advice = search.bidder, search.advices[best.moves]
    if moves.MISDEAL in (move, better):
        return "underbid" if advice.amount else "overbid", advice.reason
    call, rating = call_made_by(view, bidder.auction, move), bidder.rating
    meld, helps = (
        Points(rating.plain_meld),
        bidder.auction.system.is_help(rating.plain_meld, rating.aces),
    )
    if bidder.auction.partners_in(call.seat):
        has = say("{} meld and {} ace{}", meld, rating.aces, "s" * (rating.aces != 1))
        if call.meaning is Meaning.ACES and rating.ace_suits < 4:
            return "signal", say(
                "That promised an ace of each suit, and you had {}", rating.ace_suits
            )
        if call.meaning is Meaning.MELD and call.meld > meld:
            return "signal", say(
                "That promised {} meld in any trump, and you had {}", Points(call.meld), meld
            )
        if call.meaning is Meaning.HELP and not helps:
            return "signal", say("Help promises {}; you had {}", help_in(view.rules), has)
        if call.meaning is Meaning.NO_HELP and better == moves.HELP:
            return "signal", say("A plain pass denies help, and you had {}", has)
        if call.meaning is Meaning.HELP and not advice.amount:
            return "signal", say("You had {}, which is help", has)
    if call.amount > (advice.amount or 0):
        if rating.limit and not faulted:
            return "", bidder.worth(call.amount)
        if rating.limit and call.meaning not in SHOWING and not bidder.makes(call.amount, 0.5):
            return "overbid", bidder.too_risky(call.amount)
        if advice.amount:
            return "overbid", say(
                "{} was high enough, and every step adds to what you must make",
                Points(advice.amount),
            )
        return "overbid", advice.reason
    if not advice.amount:
        return "signal", ""
    shows = call_made_by(view, bidder.auction, better).meaning in SHOWING
    return "signal" if shows else "underbid", advice.reason


def _suit_named(move: str) -> str:
    return SUIT_NAMES[parse_suit(move[-1])]


def _of_trump(view: PinochleView, move: str, better: str) -> str:
    rating, suits = rate(view.rules, view.hand), [parse_suit(it[-1]) for it in (better, move)]
    if move == better:
        return hints.why_trump(rating, suits[0])
    best, ours = ((rating.suits[it].length, Points(rating.meld_with(it))) for it in suits)
    if best[0] <= ours[0] and best[1] <= ours[1]:
        return ""
    names = _suit_named(better).capitalize(), _suit_named(move)
    return say("{} give you {} trump and {} meld; {}, {} and {}", names[0], *best, names[1], *ours)


def _of_meld(view: PinochleView, made: PinochleRow) -> str:
    advice, offers = two_handed.choose_meld(view, "expert"), view.meld_offers
    if made.moves == (advice.move,):
        return advice.reason
    most = Points(max((offer.meld.points for offer in offers), default=0))
    laid = [offer.meld.points for offer in offers if offer.move == made.moves[0]]
    if laid == [most]:
        return say("No meld of yours is worth more than these {}", most)
    if not most:
        return "The dix scores only if you show it, after a trick that you have won"
    return say("You could meld {}, and may not win another trick while there is a stock", most)


def _of_pass(view: PinochleView, cards: Sequence[Card], better: Sequence[Card]) -> str:
    assert view.trump is not None
    trump, purpose = view.trump, purpose_of(view)
    sent, kept = without(cards, better), without(better, cards)
    if not sent:
        return hints.why_cards(view, cards)
    ours, theirs = (
        meld_after(view.rules, without(view.hand, plan), plan, trump, purpose)
        for plan in (cards, better)
    )
    wanted, given_up = ([it for it in some if is_wanted(it, trump)] for some in (kept, sent))
    if purpose == GIFT and len(wanted) > len(given_up):
        return say(
            "The declarer needed your {}: send {} first",
            card_label(wanted[0]),
            "the pinochle, trump and aces" if wanted[0] in PINOCHLE_CARDS else "trump and aces",
        )
    aces = [it for it in kept if rank_of(it) == ACE]
    low = [it for it in of_suit(sent, trump) if rank_of(it) <= NINE]
    if purpose == GIFT and aces and low and ours >= theirs:
        ace, small = card_label(aces[0]), card_label(low[0])
        return say("{} can take a trick and help to aces around; {} is a low trump", ace, small)
    if ours < theirs:
        return say(
            "You broke up {} of meld, which other cards would have kept", Points(theirs - ours)
        )
    good = [it for it in given_up if it not in PINOCHLE_CARDS or suit_of(it) == trump]
    if purpose != GIFT and len(good) > len(wanted):
        return say("You parted with {}: keep trump and aces for the tricks", card_label(good[0]))
    return ""


def _of_contract(view: PinochleView, table: Table, made: PinochleRow, best: PinochleRow) -> str:
    """Before the first lead, where one of the two rows concedes or shoots."""
    playing_on = next(row for row in table.rows if cards_of(row.moves))
    if not cards_of(best.moves):
        return hints.why_not_lead(view, best, playing_on)
    if made.moves == (moves.SHOOT,):
        loss = Points((view.bid or 0) + view.rules.moon)
        return say("You take every trick in {}, and a miss costs {}", hints.in_ten(made.made), loss)
    if made.chance < 0.01 and playing_on.chance >= 0.05:
        return say(
            "To concede loses the match; to play wins it in {}", hints.in_ten(playing_on.chance)
        )
    return hints.the_task(view, playing_on.made)
