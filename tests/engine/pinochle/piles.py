"""Where Pinochle's cards lie, for the conformance suite."""

from collections import Counter
from dataclasses import replace

from engine.pinochle import deck, events


def all_cards(round_):
    piles = [*round_.hands, *round_.taken, round_.undealt, round_.buried]
    piles.append([card for _, card in round_.trick])
    if not round_.rules.two_handed:
        piles.append(round_.chosen)
    elif round_.turned_up is not None:
        piles.append([round_.turned_up])
    return [card for pile in piles for card in pile]


def full_deck(round_):
    return list(deck.full_deck(round_.rules.deck))


def scramble(round_, seat, rng):
    """Shuffle the cards that the seat cannot see among the places that it cannot see."""
    places = [(round_.undealt, index) for index in range(len(round_.undealt))]
    for other, hand in enumerate(round_.hands):
        if other != seat:
            seen = _seen_in_hand(round_, other, seat)
            for index, card in enumerate(hand):
                seen[card] -= 1
                if seen[card] < 0:
                    places.append((hand, index))
    if not round_.rules.two_handed and seat != round_.turn:
        places += [(round_.chosen, index) for index in range(len(round_.chosen))]
    # Once the round has been played out, the score tells what the buried cards were worth.
    if seat != round_.declarer and not (round_.over and round_.last_trick):
        places += [(round_.buried, index) for index in range(len(round_.buried))]

    cards = [pile[index] for pile, index in places]
    rng.shuffle(cards)
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card
    round_.events[:] = [_scrambled(event, seat, round_, rng) for event in round_.events]


def _seen_in_hand(round_, holder, seat):
    seen = Counter()
    for event in round_.events:
        if isinstance(event, events.MeldShown) and event.seat == holder:
            seen |= Counter(event.cards)
        elif isinstance(event, events.CardsGiven) and (event.seat, event.to) == (seat, holder):
            seen += Counter(event.cards)
        elif isinstance(event, events.CardPlayed) and event.seat == holder:
            seen -= Counter([event.card])
    if round_.rules.two_handed:
        seen |= Counter(each.card for each in round_.laid[holder])
    return seen


def _scrambled(event, seat, round_, rng):
    """The true event, with other faces on the cards that are hidden from the seat."""

    def others(cards):
        return tuple(rng.sample(full_deck(round_), len(cards)))

    if isinstance(event, events.Dealt):
        hands = (hand if at == seat else others(hand) for at, hand in enumerate(event.hands))
        return replace(event, hands=tuple(hands))
    if isinstance(event, events.CardsGiven) and seat not in (event.seat, event.to):
        return replace(event, cards=others(event.cards))
    if isinstance(event, events.CardsBuried) and seat != event.seat:
        return replace(event, cards=others(event.cards))
    if isinstance(event, events.CardDrawn) and seat != event.seat and not event.shown:
        return replace(event, card=rng.choice(full_deck(round_)))
    return event
