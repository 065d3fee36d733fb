"""The three levels in the two-handed game."""

from collections.abc import Iterator, Sequence

from engine.cards import TEN, Card, card_label, rank_of, suit_of
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.deck import STRENGTH
from engine.pinochle.face_up import meld_offers
from engine.pinochle.named_melds import Kind, Meld
from engine.pinochle.player.card_play import playing
from engine.pinochle.player.endgame import Endgame
from engine.pinochle.player.exchange import cards_of
from engine.pinochle.player.search import Moves, PinochleRow
from engine.pinochle.player.stock import (
    FITTED,
    Keeping,
    StockMemory,
    Weights,
    counted,
    lead_worth,
    reply_worth,
    worth_of_winning,
)
from engine.pinochle.player.two_handed_hints import why_card
from engine.pinochle.player.worth import MatchWorth
from engine.pinochle.tricks import beats
from engine.pinochle.view import Phase, PinochleView
from engine.regulars import Manner
from engine.search_table import SearchTable, dice_for
from engine.sentences import Points, say

ENDGAME_EFFORT = 3000  # positions
_HABIT = 0.4  # the share by which a regular's manner changes a weight
_GUESSES = 32  # at the other hand, for a lead
_MATTERS = 14  # points of lead
_WEIGHED, _UNSOLVED = 7, 14  # the error of a row from the weights, and from a search cut short
# The weights are fitted to rank cards. In rounds played, this share of a gap between two comes
# true, and this share of one between two hands; and good play gains this much on normal.
_REAL, _PROMISED, _EDGE = 0.62, 0.3, 25
_STOCK_TO_GROW_A_RUN = 7  # cards: enough to expect one more trick


def advise(view: PinochleView, level: str, pulse: Pulse, manner: Manner) -> Advice:
    weights = FITTED._replace(
        ace=FITTED.ace * (1 + _HABIT * manner.hoarding),
        hoped_for=FITTED.hoped_for * (1 + _HABIT * manner.hoarding),
        trick=FITTED.trick * (1 + _HABIT * manner.bold),
    )
    return advise_by(weights, view, level, pulse)


def advise_by(weights: Weights, view: PinochleView, level: str, pulse: Pulse) -> Advice:
    if view.phase is Phase.MELDING:
        return choose_meld(view, level)
    if level == "easy":
        return _beginner(view)
    memory = StockMemory(view, weights)
    if not view.stock_size:
        return _solved(memory, pulse) if level == "expert" else _last_tricks(memory)
    worth = card_worths(memory, level == "expert", pulse)
    card = max(worth, key=worth.__getitem__)
    return playing(card, why_card(memory, card))


def table_for(view: PinochleView, pulse: Pulse, also: Moves) -> SearchTable[PinochleRow]:
    """While there is a stock, what is still to come goes by `_promise`."""
    assert view.seat is not None
    memory, error = StockMemory(view), 0
    ours, theirs = (view.side_points[it] + view.meld_points[it] for it in (view.seat, memory.other))
    left = view.rules.trick_points - sum(view.side_points)
    if view.phase is Phase.MELDING:
        gains = _meld_gains(view)
    elif view.stock_size:
        worths, error = card_worths(memory, True, pulse), _WEIGHED
        cards = sorted(worths, key=lambda card: -worths[card])
        gains = {moves.play(card): _REAL * (worths[card] - worths[cards[0]]) for card in cards}
    else:
        found = [_last_search(memory, pulse)]
        if also and cards_of(also) != found[0][:1]:
            found.append(_last_search(memory, pulse, cards_of(also)))
        gains = {moves.play(card): 2 * points - left for card, points, _ in found}
        error = 0 if all(certain for _, _, certain in found) else _UNSOLVED
    worth, best, rows = MatchWorth(view), next(iter(gains)), []
    promise = _promise(memory) if view.stock_size else 0
    obvious = _beginner(view).move if view.playable else None
    for move, gain in gains.items():
        gain += promise
        totals = [round(ours + (left + gain) / 2), round(theirs + (left - gain) / 2)]
        chance = worth.two_handed(totals, left if error or view.stock_size else 0)
        rows.append(
            PinochleRow(
                moves=(move,),
                chance=chance,
                points=ours - theirs + gain,
                error=error * worth.slope * (move != best),
                weight=float(move == best),
                excused=gains[move] >= gains[best],
                obvious=move == obvious,
            )
        )
    return SearchTable(tuple(rows), _MATTERS * worth.slope)


def _promise(memory: StockMemory) -> float:
    """How far ahead this hand should end, beside those that the other may hold."""
    hand, (mine, _) = memory.view.hand, memory.keeping.prospects(memory.draws, len(memory.unseen))
    theirs = [keep[card] for cards, keep, _ in _guesses(memory, _GUESSES // 2) for card in cards]
    usual = sum(theirs) / len(theirs)
    return _EDGE + _PROMISED * sum([mine[card] - usual for card in hand])


def _guesses(
    memory: StockMemory, count: int
) -> Iterator[tuple[list[Card], dict[Card, float], list[Meld]]]:
    """Hands that the other may hold, each with its `Keeping.prospects`."""
    view, dice = memory.view, dice_for(memory.view)
    for _ in range(count):
        guess = dice.sample(memory.unseen, view.hand_sizes[memory.other] - len(memory.known))
        unseen = counted([*memory.unseen, *view.concealed])
        for card in guess:
            unseen[card] -= 1
        other = Keeping(memory.stock, guess + memory.known, view.laid[memory.other], unseen)
        yield other.hand, *other.prospects(memory.draws, sum(unseen))


def _meld_gains(view: PinochleView) -> dict[str, float]:
    """By move, with expert's first. A meld that is put off may yet be laid after another trick."""
    points = {offer.move: offer.meld.points for offer in view.meld_offers}
    most, dix = max(points.values(), default=0), view.may_dix * view.rules.meld_table.dix[1]
    never = FITTED.patience ** (view.stock_size // 2)
    gains = {move: most + dix - never * (most - laid) for move, laid in points.items()}
    gains[moves.DRAW] = (most + dix) * (1 - max(never, 0.5))
    best = choose_meld(view, "expert").move
    return {best: most + dix} | {move: gain for move, gain in gains.items() if move != best}


def card_worths(memory: StockMemory, trying: bool, pulse: Pulse) -> dict[Card, float]:
    """While there is a stock: by card, how far it should put this player ahead."""
    keep, ready = memory.keeping.prospects(memory.draws, len(memory.unseen))
    winning = worth_of_winning(memory.stock, ready, memory.draws)
    if memory.led is not None:
        return reply_worth(memory.stock, keep, winning, memory.led)
    if trying:
        return _tried_leads(memory, keep, winning, pulse)
    unplayed = memory.unseen + memory.known
    return lead_worth(memory.stock, keep, winning, unplayed, len(memory.view.hand))


def choose_meld(view: PinochleView, level: str) -> Advice:
    """The dix comes first, since the card that it takes may complete a meld."""
    if view.may_dix:
        dix = Points(view.rules.meld_table.dix[1])
        return Advice(moves.DIX, say("The dix scores {}, and does not use up your meld", dix))
    if not view.meld_offers:
        return Advice(moves.DRAW, "There is nothing more to meld after this trick")
    offer = max(view.meld_offers, key=lambda offer: offer.meld.points)
    first, points = card_label(offer.meld.cards[0]), Points(offer.meld.points)
    reason: str = say(
        "One meld a trick, so lay your best: {} ({}), for {}",
        offer.meld.name.lower(),
        first,
        points,
    )
    if level != "easy" and offer.meld.name == "Run" and view.stock_size >= _STOCK_TO_GROW_A_RUN:
        for royal in view.meld_offers:
            if royal.kind is Kind.MARRIAGE and suit_of(royal.meld.cards[0]) == view.trump:
                offer, reason = royal, "Lay the marriage first: it can still grow into your run"
    return Advice(offer.move, reason, offer.meld.cards)


def _beginner(view: PinochleView) -> Advice:
    """It keeps the melds that it holds, but plans for none, and takes what tricks it can."""
    assert view.seat is not None and view.trump is not None
    trump = view.trump
    offers = meld_offers(view.hand, view.laid[view.seat], trump, view.rules)
    spoken_for = {card for offer in offers for card in offer.meld.cards if view.stock_size}
    cards = [card for card in view.playable if card not in spoken_for] or list(view.playable)
    cards.sort(key=lambda card: (suit_of(card) == trump, STRENGTH[card]))
    if winners := [card for _, led in view.trick for card in cards if beats(card, led, trump)]:
        return playing(winners[0], "This takes the trick")
    return playing(cards[0], "This is your lowest card")


def _last_tricks(memory: StockMemory) -> Advice:
    """A club player has counted the cards, but looks only one trick ahead."""
    trump, theirs = memory.trump, memory.unseen + memory.known
    cards = sorted(memory.view.playable, key=lambda card: (suit_of(card) == trump, STRENGTH[card]))
    if memory.led is not None:
        if winners := [card for card in cards if beats(card, memory.led, trump)]:
            tens = [card for card in winners if rank_of(card) == TEN and suit_of(card) != trump]
            return playing((tens or winners)[0], "This takes the trick")
        return playing(cards[0], "You cannot take the trick: give it your lowest card")
    for card in reversed(cards):
        replies = memory.view.rules.playable(theirs, ((memory.seat, card),), trump)
        if suit_of(card) != trump and not any(beats(reply, card, trump) for reply in replies):
            return playing(card, "Nothing in the other hand can take this card")
    return playing(cards[0], "Lead low, and keep your trump for the end")


def _solved(memory: StockMemory, pulse: Pulse) -> Advice:
    card, _, _ = _last_search(memory, pulse)
    return playing(card, why_card(memory, card))


def _last_search(
    memory: StockMemory, pulse: Pulse, among: Sequence[Card] = ()
) -> tuple[Card, int, bool]:
    endgame = Endgame(memory.view.rules, memory.trump, ENDGAME_EFFORT, pulse)
    return endgame.best(list(memory.view.hand), memory.unseen + memory.known, memory.led, among)


def _tried_leads(
    memory: StockMemory, keep: dict[Card, float], winning: float, pulse: Pulse
) -> dict[Card, float]:
    """By card, what leading it gains against the replies of hands that the other may hold."""
    stock, worth = memory.stock, dict.fromkeys(keep, 0.0)
    for _, their_keep, ready in _guesses(memory, _GUESSES):
        pulse()
        their_winning = worth_of_winning(stock, ready, memory.draws)
        for card, cost in keep.items():
            replies = reply_worth(stock, their_keep, their_winning, card)
            reply = max(replies, key=replies.__getitem__)
            pot = stock.points[card] + stock.points[reply]
            # Both figures for winning include the trick's own worth, which counts once.
            lost = beats(reply, card, memory.trump)
            gain = stock.weights.trick - their_winning - pot if lost else winning + pot
            worth[card] += (gain + their_keep[reply] - cost) / _GUESSES
    return worth
