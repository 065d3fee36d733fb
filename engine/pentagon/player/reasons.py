"""Why one lay is better than another, in a line that is checked against the position."""

from collections.abc import Iterator

from engine.cards import RANK_NAMES, SEVEN, SIX, SUIT_NAMES, card_label, rank_of
from engine.coaching import Reason
from engine.pentagon.player import judgement
from engine.pentagon.player.judgement import merits_in
from engine.pentagon.player.memory import Memory
from engine.pentagon.player.position import ATTACKS, QUEENS, SUITS, Cards, Lay, each_bit, packed
from engine.pentagon.player.search import LayRow, lead_of, mean_of
from engine.pentagon.view import PentagonView
from engine.search_table import SearchTable, dice_for

KINDS = {
    "chain": "Missing a chain that goes out",
    "stop": "Not stopping a last card",
    "points": "Holding on to points",
    "queen": "Spending a queen too soon",
    "attack": "Attacking at the wrong time",
    "suit": "Leaving the wrong suit",
    "memory": "Forgetting what the others hold",
    "foresight": "Not looking a few turns ahead",
}
LAST_CARD = "Your last card wins the round"
_SIX_OR_SEVEN = "Keep your six, and attack with the seven: a six also covers any six"
_ORDER = "ordering "
_MOST_QUOTED = 10  # cards drawn: more take so many turns that the figure teaches nothing
_GUESSES = 100  # at the next hand
_CLEAR = 2.5  # standard errors, for a figure from the playouts to be quoted


def by_judgement(view: PentagonView, ours: Lay, theirs: Lay) -> Reason:
    """Normal's reason, which needs no memory."""
    pair = Pair(view, ours, theirs)
    return next(pair.rules(), None) or next(pair.merits(), None) or pair.level()


def by_search(view: PentagonView, table: SearchTable[LayRow], row: LayRow) -> Reason:
    """Why the best lay beats that row; or why a sound row beats the lay that tempts most."""
    others = [each for each in table.rows if each.lay.effect != row.lay.effect]
    if not others:
        return Reason(f"Your choices are alike: each costs {row.lay.points or 'nothing'}", "points")
    others.sort(key=lambda other: not other.obvious)
    pairs = [(row, other) for other in others[:2]]
    for ours, theirs in pairs if row.sound else [(table.best, row), *pairs]:
        for reason in _reasons_by_search(Pair(view, ours.lay, theirs.lay), ours, theirs):
            own = ours is row and not row.sound
            return reason._replace(text=f"Yours is about as good. {reason.text}") if own else reason
    if row.sound:
        return Pair(view, row.lay, others[0].lay).level()
    return Pair(view, table.best.lay, row.lay).level()


class Pair:
    """A better lay and a worse. Each method yields the reasons that hold, the weightiest first."""

    def __init__(self, view: PentagonView, ours: Lay, theirs: Lay) -> None:
        self.view, self.ours, self.theirs = view, ours, theirs
        self.one, self.other = _named(ours, theirs), _named(theirs, ours)
        merits = merits_in(view, (ours, theirs))
        self.goes_out = bool(merits[ours][judgement.GOES_OUT])
        self.leads = [a - b for a, b in zip(merits[ours], merits[theirs], strict=True)]
        self.hand = packed(view.hand)
        self.out = ~packed(view.hand + view.pile)
        self.kept = [(self.hand & ~lay.bit & SUITS[lay.suit]).bit_count() for lay in (ours, theirs)]

    def rules(self) -> Iterator[Reason]:
        view, ours, theirs = self.view, self.ours, self.theirs
        if len(view.hand) == 1:
            yield Reason(LAST_CARD, "chain")
        if self.goes_out:
            order = f" for {SUIT_NAMES[ours.suit]}" if ours.bit & QUEENS else ""
            start = f"Start with {card_label(ours.card)}{order}"
            yield Reason(f"{start}, and you go out in one chain of missed turns", "chain", "chain")
        if view.other_hand_sizes[0] == 1 and ours.bit & ATTACKS and not theirs.skips:
            stops = f"your {RANK_NAMES[rank_of(ours.card)]} stops them"
            yield Reason(f"The next player has one card left: {stops}", "stop", "stop")
        if self._is_stuck(theirs) and not self._is_stuck(ours):
            lay = _ORDER + SUIT_NAMES[theirs.suit] if theirs.bit & QUEENS else self.other
            stuck = f"After {lay} you move again, with nothing to cover it"
            yield Reason(stuck, "attack", "stuck")

    def memories(self) -> Iterator[Reason]:
        view, ours, theirs = self.view, self.ours, self.theirs
        assert view.seat is not None
        memory = Memory(view, view.seat)
        last = memory.last_card_after(theirs)
        if last and not memory.last_card_after(ours):
            card = f"can only be {_label(last)}" if last.bit_count() == 1 else "is sure to cover"
            known = f"After {self.other} the next to move goes out: their card {card}"
            yield Reason(known, "memory", "last card")
        if memory.stumps_next(ours) and not memory.stumps_next(theirs):
            suit = SUIT_NAMES[ours.suit]
            draws = 0 if view.options.draw_one else memory.draws_to_cover(ours)
            if draws > 1:
                how = f"The next to move has no {suit}, and will draw {draws} cards of the old pile"
            else:
                stumps = f"{card_label(ours.card)} stumps the next to move"
                how = f"{stumps}: by the draws, they have no {suit} or queens"
            yield Reason(how, "memory", "stumps")

    def odds(self) -> Iterator[Reason]:
        """How often the next hand covers each lay, over the ways in which the cards may lie."""
        view, lays = self.view, (self.ours, self.theirs)
        assert view.seat is not None
        seats = [(view.seat + 1 + lay.skips) % view.players for lay in lays]
        if view.seat in seats:
            return
        memory, dice = Memory(view, view.seat), dice_for(view)
        deals = [memory.imagine(dice).hands for _ in range(_GUESSES)]
        fewer, more = (
            round(10 * sum(bool(hands[seat] & lay.covers) for hands in deals) / _GUESSES)
            for seat, lay in zip(seats, lays, strict=True)
        )
        if fewer + 2 <= more:
            one, other = (name.removeprefix(_ORDER) for name in (self.one, self.other))
            often = f"{fewer} time{'s' * (fewer > 1)} in 10" if fewer else "hardly ever"
            covers = f"The next to move can cover {one} {often}; {other}, {more} in 10"
            yield Reason(covers, "memory", "odds")

    def follow_ups(self) -> Iterator[Reason]:
        """With two players, a queen that gives another turn is a way to a card."""
        ours, theirs = self.ours, self.theirs
        if self.view.players == 2 and ours.skips and ours.bit & theirs.bit & QUEENS:
            cards = self.hand & ours.in_suit
            if cards.bit_count() == 1:
                only = f"{_label(cards)}, your only {SUIT_NAMES[ours.suit][:-1]}"
                yield Reason(f"You move again, and can be rid of {only}", "suit", "follow up")

    def merits(self) -> Iterator[Reason]:
        parts = {
            judgement.SHEDS: self._sheds,
            judgement.SPENDS: self._spends,
            judgement.SUIT: self._suit,
            judgement.RUN: self._run,
        }
        for part in sorted(parts, key=lambda part: -self.leads[part]):
            if self.leads[part] > 0:
                yield from parts[part]()
        yield from self._spends()
        yield from self._covers()

    def level(self) -> Reason:
        """For two lays that nothing parts."""
        ours, theirs = self.ours, self.theirs
        if ours.suit != theirs.suit:
            left = " or ".join(map(_counted, self.kept, (ours, theirs)))
            return Reason(f"It is close: you are left with {left} to follow with", "suit")
        both = f"{self.one} and {self.other} both leave {SUIT_NAMES[ours.suit]}"
        same = ", and cost the same" if ours.points == theirs.points else ""
        return Reason(f"It is close: {both}{same}", "points")

    def _sheds(self) -> Iterator[Reason]:
        ours, theirs, fewest = self.ours.points, self.theirs.points, min(self.view.other_hand_sizes)
        if ours > theirs and fewest <= 2:
            danger = f"Somebody is down to {'one card' if fewest == 1 else 'two cards'}"
            shed = f"{self.one} sheds {ours} points, and {self.other} {theirs or 'none'}"
            yield Reason(f"{danger}: {shed}", "points", "shed")
        elif ours > theirs + 1:
            cost = f"{self.one} costs {ours} if you are caught with it"
            less = f"only {theirs}" if theirs else "nothing"
            yield Reason(f"{cost}, and {self.other} {less}", "points", "shed")

    def _spends(self) -> Iterator[Reason]:
        ours, theirs = rank_of(self.ours.card), rank_of(self.theirs.card)
        needed_now = self.view.other_hand_sizes[0] == 1
        if self.theirs.bit & QUEENS and ours != theirs:
            keep = f"Keep your queen while {self.one} will do: she covers any card"
            yield Reason(keep, "queen", "keep queen")
        elif theirs in (SIX, SEVEN) and ours not in (SIX, theirs) and not needed_now:
            keep = f"Keep your {RANK_NAMES[theirs]}: it costs nothing, and can stop a last card"
            yield Reason(keep if ours != SEVEN else _SIX_OR_SEVEN, "attack", "keep attack")
        else:
            yield from self._attacks()

    def _attacks(self) -> Iterator[Reason]:
        ours, theirs = self.ours, self.theirs
        if not ours.skips or theirs.skips:
            return
        if self.view.players > 2:
            effect = f"makes the next player miss a turn, and {self.other} does not"
        elif theirs.bit & ours.covers:
            effect = f"gives you another turn, so you can lay {card_label(theirs.card)} as well"
        elif not self._is_stuck(ours):
            effect = "gives you another turn, and you have a card to cover it"
        else:
            return
        yield Reason(f"{card_label(ours.card)} {effect}", "attack", "attack")

    def _suit(self) -> Iterator[Reason]:
        lays, kept = (self.ours, self.theirs), self.kept
        if self.ours.suit == self.theirs.suit:
            return
        out = [(self.out & SUITS[lay.suit]).bit_count() for lay in lays]
        if kept[0] > kept[1]:
            more, fewer = map(_counted, kept, lays)
            leaves = f"{_opening(self.one)} leaves you {more} to follow with, against {fewer}"
            yield Reason(leaves, "suit", "follow")
        elif out[0] < out[1]:
            fewer, more = map(_counted, out, lays)
            hard = f"{_opening(self.one)} is harder to cover: {fewer} out, against {more}"
            yield Reason(hard, "suit", "scarce")

    def _covers(self) -> Iterator[Reason]:
        fewer, more = ((self.out & lay.covers).bit_count() for lay in (self.ours, self.theirs))
        plain = not (self.ours.bit | self.theirs.bit) & (ATTACKS | QUEENS)
        if plain and 1 < fewer < more:
            cover = f"Of the cards that are out, {fewer} cover {self.one}"
            yield Reason(f"{cover}, and {more} cover {self.other}", "suit", "covers")

    def _run(self) -> Iterator[Reason]:
        links = self.hand & self.theirs.in_suit & ATTACKS & ~self.theirs.bit
        if links and self.theirs.bit & ATTACKS and not self.ours.skips:
            both = f"{self.other} and {_label(next(each_bit(links)))}"
            yield Reason(
                f"Save {both}: played as one chain, they can take you out", "attack", "run"
            )

    def _is_stuck(self, lay: Lay) -> bool:
        return self.view.players == 2 and lay.skips and not self.hand & ~lay.bit & lay.covers


def _reasons_by_search(pair: Pair, ours: LayRow, theirs: LayRow) -> Iterator[Reason]:
    """Where the search has overruled the judgement, what the judgement sees did not decide."""
    yield from pair.rules()
    yield from pair.memories()
    if sum(pair.leads) > 0:
        yield from pair.merits()
    yield from pair.odds()
    yield from pair.follow_ups()
    for text in _from_playouts(pair, ours, theirs):
        yield Reason(text, "foresight")
    yield from pair.merits()
    wins, fewer = round(100 * ours.chance), round(100 * theirs.chance)
    if wins - fewer >= 2 or (not theirs.sound and ours.chance - theirs.chance >= 0.01):
        text = f"After {pair.one} you win {wins} matches in 100; after {pair.other}, {fewer}"
        yield Reason(text, "foresight")
    if (points := round(ours.points - theirs.points)) > 4:
        text = f"In many tries, {pair.one} did {points} points better than {pair.other}"
        yield Reason(text, "foresight")


def _from_playouts(pair: Pair, ours: LayRow, theirs: LayRow) -> Iterator[str]:
    """What clearly differed when the two were played out."""
    one, other = pair.one, pair.other.removeprefix(_ORDER)
    lead, error = lead_of(ours.endings, theirs.endings, "went_out")
    high, low = (round(10 * mean_of(row.endings, "went_out")) for row in (ours, theirs))
    # All or nothing is one line of play in a known deck, which another order of cards may mend.
    if lead > _CLEAR * error and 0 < low <= high - 2 and high < 10:
        yield f"After {one} you go out first {high} times in 10; after {other}, {low}"
    others = "they" if pair.view.players == 2 else "the others"
    for measure, sign, who, how in (
        ("others_drew", 1, others, "more"),
        ("drew", -1, "you", "fewer"),
    ):
        lead, error = lead_of(ours.endings, theirs.endings, measure)
        if sign * lead > _CLEAR * error and 2 <= (cards := round(sign * lead)) <= _MOST_QUOTED:
            yield f"After {one} {who} draw about {cards} {how} cards than after {other}"


def _named(lay: Lay, beside: Lay) -> str:
    """A queen by her order, where it is that which differs."""
    by_order = lay.bit & QUEENS and beside.bit & QUEENS
    return _ORDER + SUIT_NAMES[lay.suit] if by_order else card_label(lay.card)


def _opening(words: str) -> str:
    return words[0].upper() + words[1:]


def _label(bit: Cards) -> str:
    return card_label(bit.bit_length() - 1)


def _counted(count: int, lay: Lay) -> str:
    suit = SUIT_NAMES[lay.suit]
    return f"1 {suit[:-1]}" if count == 1 else f"{count or 'no'} {suit}"
