"""Why a text is not a legal move, from the view of the seat to move."""

from engine.cards import SUIT_LETTERS, SUIT_NAMES, card_text, parse_cards, parse_suit, quoted
from engine.pinochle import moves
from engine.pinochle.deck import by_rank, dix_of
from engine.pinochle.face_up import layable
from engine.pinochle.view import Phase, PinochleView

_AUCTION_VERBS = {
    **dict.fromkeys(("bid", moves.PASS, moves.HELP, moves.MISDEAL), Phase.BIDDING),
    "trump": Phase.NAMING_TRUMP,
    "give": Phase.GIVING,
    "bury": Phase.BURYING,
    moves.CONCEDE: None,
    moves.SHOOT: None,
    "play": Phase.PLAYING,
}
_TWO_HANDED_VERBS = {
    **dict.fromkeys(("meld", moves.DIX, moves.DRAW), Phase.MELDING),
    "play": Phase.PLAYING,
}
_NOW = {
    Phase.BIDDING: "the auction is not over",
    Phase.NAMING_TRUMP: "trump must be named now",
    Phase.GIVING: "cards must be given now",
    Phase.BURYING: "cards must be buried now",
    Phase.PLAYING: "a card must be played now",
    Phase.MELDING: "draw before you lead",
}


def why_not(view: PinochleView, move: str) -> str | None:
    verb, _, rest = " ".join(move.split()).partition(" ")
    verb = verb.lower()
    verbs = _TWO_HANDED_VERBS if view.rules.two_handed else _AUCTION_VERBS
    if verb not in verbs:
        if verb in _AUCTION_VERBS or verb in _TWO_HANDED_VERBS:
            return f"the form {view.rules.name!r} has no move {verb!r}"
        return None
    if verbs[verb] not in (view.phase, None):
        return _NOW[view.phase]
    try:
        meant = _meant(view, verb, rest)
    except ValueError as error:
        return str(error)
    return f"it is written {meant!r}"


def _meant(view: PinochleView, verb: str, rest: str) -> str:
    """The legal move that these words mean, or a `ValueError` with the rule against them."""
    if verb == "bid":
        return _bid(view, rest)
    if verb == "trump":
        return _trump(view, rest)
    if verb == "meld":
        return _meld(view, rest)
    if verb in ("play", "give", "bury"):
        return _card_move(view, verb, rest)
    if verb in view.legal_moves:
        return verb
    if verb == moves.HELP:
        raise ValueError("you have no partner to help")
    if verb == moves.MISDEAL:
        if not view.rules.misdeal:
            raise ValueError("the option 'misdeal' is off")
        raise ValueError("a misdeal needs five nines, and is called on your first turn")
    if verb == moves.SHOOT and not view.rules.moon:
        raise ValueError("the option 'moon' is off")
    if verb in (moves.CONCEDE, moves.SHOOT):
        if view.shooting:
            raise ValueError("the moon has been shot, and every trick must be played")
        raise ValueError(f"only the declarer may {verb}, just before the first lead")
    assert view.trump is not None
    raise ValueError(
        f"you have no concealed dix ({card_text(dix_of(view.trump, view.rules.deck))})"
    )


def _bid(view: PinochleView, word: str) -> str:
    ladder = view.rules.bids_above(0)
    if not (word.isascii() and word.removeprefix("-").isdigit()):
        raise ValueError(f"a bid is a whole number, as in {moves.bid(ladder[0])!r}")
    amount = int(word[:20])
    if amount > ladder[-1]:
        raise ValueError(f"the highest bid is {ladder[-1]}")
    if view.bid is not None and amount <= view.bid:
        raise ValueError(f"a bid must be higher than {view.bid}")
    if amount < ladder[0]:
        raise ValueError(f"the lowest bid is {ladder[0]}")
    if amount not in ladder:
        by_fifties = amount > 600 and 610 not in ladder
        raise ValueError(
            "a bid above 600 is a multiple of 50" if by_fifties else "a bid is a multiple of 10"
        )
    return moves.bid(amount)


def _trump(view: PinochleView, word: str) -> str:
    try:
        suit = parse_suit(word)
    except ValueError:
        suit = None
    if suit is None or SUIT_LETTERS[suit] not in "SHDC":
        raise ValueError(f"{quoted(word)} is not a suit of Pinochle; trump is S, H, D or C")
    if suit not in view.trump_choices:
        raise ValueError(f"you have no marriage in {SUIT_NAMES[suit]}")
    return moves.trump(suit)


def _card_move(view: PinochleView, verb: str, words: str) -> str:
    cards = parse_cards(words)
    if len(cards) != 1:
        raise ValueError(f"{verb!r} takes one card, as in '{verb} {card_text(view.hand[0])}'")
    if cards[0] not in view.hand:
        raise ValueError(f"{card_text(cards[0])} is not in your hand")
    if verb == "play" and (rule := view.why_not(cards[0])):
        raise ValueError(rule[0].lower() + rule[1:])
    return f"{verb} {card_text(cards[0])}"


def _meld(view: PinochleView, words: str) -> str:
    assert view.trump is not None
    cards = by_rank(parse_cards(words))
    if view.has_melded:
        raise ValueError("only one meld may be laid after each trick")
    for card in dict.fromkeys(cards):
        if cards.count(card) > view.hand.count(card):
            often = " that often" if card in view.hand else ""
            raise ValueError(f"{card_text(card)} is not in your hand{often}")
    if all(meld.cards != cards for _, meld in layable(view.rules, view.trump)):
        raise ValueError("those cards are not one meld that scores")
    if moves.meld(cards) not in view.legal_moves:
        raise ValueError("a meld needs a concealed card, and none that has served in its class")
    return moves.meld(cards)
