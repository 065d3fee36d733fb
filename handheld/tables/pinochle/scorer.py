"""Pinochle on the score pad. A deal's figures go through the engine's own scoring.

The figures are `declarer`, `bid` and `trump`; for each side N `meld N`; and for all sides but one
`tricks N`, in points. `took N` says whether a side with next to no points took a trick at all.
`hand N` is the meld of a seat whose cards Ask about a hand has counted.
"""

from collections.abc import Sequence
from math import gcd

from engine.cards import FOUR_SUITS, SUIT_NAMES, SUIT_SYMBOLS, Card
from engine.pinochle import scoring
from engine.pinochle.deck import CARD_POINTS, COPIES
from engine.pinochle.forms import rules_for
from handheld.model.pads import Figures, Pad
from handheld.tables.scorer import Scorer, Standing

NONE = -1  # as the declarer, all passed; as trump, the declarer had no marriage to name


class PinochleScorer(Scorer):
    def __init__(self, pad: Pad) -> None:
        super().__init__(pad)
        self.rules = rules_for(self.form, self.options)
        self.step = gcd(*CARD_POINTS[self.rules.card_points])  # of the points in tricks

    def declaring(self, deal: Figures) -> int | None:
        seat = deal.get("declarer", NONE)
        return None if seat == NONE or self.rules.two_handed else self.rules.side_of(seat)

    def wanted(self, deal: Figures) -> list[str]:
        """The figures that this deal needs, in the order in which a table comes to them."""
        rules, declaring = self.rules, self.declaring(deal)
        contract = [] if rules.two_handed else ["declarer", "bid", "trump"]
        if contract and NONE in (deal.get("declarer"), deal.get("trump")):
            return contract[:1] if deal.get("declarer") == NONE else contract
        sides = sorted(range(rules.sides), key=lambda side: side != declaring)
        melds = [f"meld {side}" for side in sides]
        if contract and deal.get("conceded"):
            return [*contract, *melds, "conceded"]
        tricks = sorted((f"tricks {side}" for side in sides), key=lambda name: name not in deal)
        # Buried cards count for the declarer, and are no trick.
        buried = rules.widow_size * max(CARD_POINTS[rules.card_points])
        taken = enumerate(self.taken(deal))
        low = [side for side, points in taken if points <= buried * (side == declaring)]
        return [*contract, *melds, *tricks[:-1], *(f"took {side}" for side in low if contract)]

    def taken(self, deal: Figures) -> list[int]:
        """By side, with the last worked out; nothing while that cannot be done."""
        names = [f"tricks {side}" for side in range(self.rules.sides)]
        given = [name for name in names if name in deal][: len(names) - 1]
        rest = self.rules.trick_points - sum(deal[name] for name in given)
        if len(given) < len(names) - 1:
            return []
        return [deal[name] if name in given else rest for name in names]

    def bids(self) -> list[int]:
        rules = self.rules
        stuck = [rules.stuck_bid] if rules.stick_dealer and rules.dealer_discount else []
        return [*stuck, *rules.bids_above(0)]

    def figures(self, deal: Figures) -> Figures:
        """Those that it needs and has. One that cannot be is a ValueError."""
        deal = {name: deal[name] for name in self.wanted(deal) if name in deal}
        self._check_contract(deal)
        self._check_points(deal)
        return deal

    def _check_contract(self, deal: Figures) -> None:
        rules, amount, bids = self.rules, self.amount, self.bids()
        if deal.get("declarer", 0) not in range(0 if rules.stick_dealer else NONE, rules.players):
            raise ValueError("There is no such declarer.")
        if deal.get("trump", 0) not in (*FOUR_SUITS, *[NONE] * rules.trump_marriage):
            raise ValueError("There is no such trump.")
        if (bid := deal.get("bid", bids[0])) not in bids:
            higher = [it for it in bids if it > bid]
            if higher and bid > bids[0]:
                raise ValueError(f"No bid is {amount(bid)}: the next is {amount(higher[0])}.")
            raise ValueError(f"A bid is from {amount(bids[0])} to {amount(bids[-1])}.")

    def _check_points(self, deal: Figures) -> None:
        rules, table, copies = self.rules, self.rules.meld_table, COPIES[self.rules.deck]
        melds = [it for name, it in deal.items() if name.startswith("meld")]
        tricks = [it for name, it in deal.items() if name.startswith("tricks")]
        if min((*melds, *tricks), default=0) < 0:
            raise ValueError("No figure is below zero.")
        if any(meld % 10 for meld in melds):
            raise ValueError("Meld comes in tens.")
        rows = (*table, table.royal, table.marriage, table.marriage)  # extra royals; three suits
        if sum(melds) > sum(max(row[n] * copies / n for n in range(1, copies + 1)) for row in rows):
            raise ValueError("The deck does not hold so much meld.")
        # The marriage in trump is sure to be melded only if no card leaves the hand.
        married = rules.trump_marriage and not (rules.pass_cards or rules.widow_size)
        least = min(table.royal[1], table.run[1]) * married
        if deal.get(f"meld {self.declaring(deal)}", least) < least:
            raise ValueError(f"The declarer's marriage alone is {self.amount(least)}.")
        if sum(tricks) > rules.trick_points:
            raise ValueError(f"All the tricks together are {self.amount(rules.trick_points)}.")
        if any(points % self.step for points in tricks):
            raise ValueError(f"Tricks count in {rules.card_points}.")

    def after(self, before: Standing, deal: Figures) -> Standing:
        rules, declaring, wanted = self.rules, self.declaring(deal), self.wanted(deal)
        figures = self.figures(deal)
        if missing := [name for name in wanted if name not in deal]:
            kind = missing[0].split()[0]
            what = "who took a trick" if kind == "took" else f"the {kind}"
            raise ValueError(f"It does not give {what}.")
        dealer = (before.dealer + 1) % rules.players
        if wanted == ["declarer"]:
            return Standing(before.scores, dealer, (), before.scored, "All passed")
        sides, bid, taken = range(rules.sides), figures.get("bid", 0), self.taken(figures)
        totals = [rules.meld_that_counts(figures.get(f"meld {side}", 0)) for side in sides]
        made, shot = False, bool(taken and rules.moon and deal.get("moon"))
        if taken:
            tricks = [int(figures.get(f"took {side}", 1) != 0) for side in sides]
            totals = scoring.totals_of(rules, totals, taken, tricks)
            made = declaring is not None and scoring.is_made(totals, tricks, declaring, bid, shot)
        changes = scoring.changes_of(rules, totals, declaring, bid, made, shot)
        scores = [score + change for score, change in zip(before.scores, changes, strict=True)]
        winners = scoring.winning_sides(rules, scores, declaring, made, before.scored + 1)
        outcome = "made" if made else "set" if taken else "conceded"
        note = f"{self._contract(figures)}{', moon' * shot}: {outcome}" if bid else ""
        return Standing(scores, dealer, winners, before.scored + 1, note)

    def _contract(self, deal: Figures) -> str:
        suit = "" if deal.get("trump", NONE) == NONE else f" in {SUIT_SYMBOLS[deal['trump']]}"
        return f"{self.names[deal['declarer']]} bid {self.amount(deal['bid'])}{suit}"

    def why_not_counted(self, deal: Figures, side: int) -> str:
        """What a side loses by a minimum, or for want of a trick."""
        rules, deal = self.rules, self.figures(deal)
        meld, taken = deal.get(f"meld {side}", 0), self.taken(deal)
        forfeit = taken and scoring.forfeit_of(rules, deal.get(f"took {side}", 1), taken[side])
        if forfeit is scoring.Forfeit.NO_TRICK:
            return "With no trick, nothing counts."
        if forfeit:
            return f"Under {self.amount(rules.trick_minimum)} in tricks, nothing counts."
        short = rules.meld_that_counts(meld) < meld
        return f"Meld under {self.amount(rules.meld_minimum)} does not count." * short

    def goal(self) -> str:
        """With the rule that has decided, where the scores alone would start an argument."""
        rules, now, target = self.rules, self.standings[-1], self.amount(self.rules.target)
        if rules.rounds:
            return f"Rounds to play: {rules.rounds}."
        goal = f"The match is to {target}{', on your own bid' * rules.bid_to_win}."
        if now.winners and now.scores[now.winners[0]] < max(now.scores):
            return f"{goal} The bidder counts out first."
        return goal + f" It ends at −{target} too." * (min(now.scores) <= -rules.target)

    def needs(self, deal: Figures) -> str:
        """What the declarer must take, once their side's meld is known."""
        rules, meld = self.rules, deal.get(f"meld {self.declaring(deal)}")
        if meld is None or "bid" not in deal:
            return ""
        needed = scoring.still_needed(rules, deal["bid"], rules.meld_that_counts(meld))
        if rules.moon and deal.get("moon"):
            return "needs every trick"
        if needed > rules.trick_points:
            return f"needs {self.amount(needed)}, more than there is"
        return f"needs {self.amount(needed)} in tricks" if needed else "needs one trick"

    def under_way(self, draft: Figures) -> str:
        try:
            self.figures(draft)
        except ValueError:
            return ""
        if self.declaring(draft) is None or "bid" not in draft:
            return ""
        return ", and ".join(filter(None, (self._contract(draft), self.needs(draft)))) + "."

    def case(self) -> int | None:
        return trump if (trump := self.pad.draft.get("trump")) in FOUR_SUITS else None

    def with_hand(self, draft: Figures, seat: int, cards: Sequence[Card], case: int) -> Figures:
        """The case is trump. Partners' hands add up, and one that is sent again counts once."""
        if (trump := draft.get("trump", case)) not in (case, NONE):
            raise ValueError(f"The pad has {SUIT_NAMES[trump]} as trump.")
        rules, side = self.rules, self.rules.side_of(seat)
        if len(cards) > rules.hand_size and not rules.two_handed:
            raise ValueError(f"Meld is counted from {rules.hand_size} cards, not {len(cards)}.")
        points = sum(meld.points for meld in rules.melds_in(cards, case))
        draft = draft | {f"hand {seat}": points} | ({} if rules.two_handed else {"trump": case})
        draft.pop(f"meld {side}", None)
        if len(hands := self.hands_counted(draft, side)) == len(rules.seats_of(side)):
            draft[f"meld {side}"] = sum(hands.values())
        return draft

    def hands_counted(self, deal: Figures, side: int) -> dict[int, int]:
        """The meld of those of its seats whose cards Ask about a hand has counted."""
        seats = self.rules.seats_of(side)
        return {seat: deal[f"hand {seat}"] for seat in seats if f"hand {seat}" in deal}

    def cells(self, deal: Figures) -> dict[str, str | int]:
        figures = self.figures(deal)
        seat, trump = figures.get("declarer", NONE), figures.get("trump", NONE)
        taken = dict(enumerate(self.taken(figures)))
        points = {"Bid": figures.get("bid")}
        for side, name in enumerate(self.side_names):
            points[f"Meld {side + 1}: {name}"] = figures.get(f"meld {side}")
            points[f"Tricks {side + 1}: {name}"] = taken.get(side)
        return {
            "Declarer": "" if seat == NONE else self.names[seat],
            "Trump": "" if trump == NONE else SUIT_NAMES[trump],
            **{name: "" if it is None else it // self.unit for name, it in points.items()},
        }
