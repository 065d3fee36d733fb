"""`ponker.evaluate` beside treys, on hands that are each evaluated once."""

from engine import card_text
from engine.ponker import evaluate
from tests.benchmarks.figures import CannotRun, faster
from tests.benchmarks.speed.timing import each_call, in_turns, seconds
from tests.engine.ponker.dealing import DECK, thinned_hand

TURNS, BATCH = 25, 4000
SAMPLE = 50_000
PEER = "treys, seven cards"


def figures(dice):
    peer = treys_timer(dice)
    ours, theirs = in_turns(TURNS, lambda: each_call(evaluate, deals(dice, BATCH)), peer)
    yield faster(4, "`ponker.evaluate`, ten cards", ours, PEER, theirs)

    dealt = slowest(deals(dice, SAMPLE), SAMPLE // 100)
    for what, hands in (
        (f"… the slowest 1% of {SAMPLE:,} deals", dealt),
        (f"… the slowest of them: {written(dealt[0])}", dealt[:1] * 200),
        (f"… the slowest that a search finds: {written(worst := climb(dice))}", [worst] * 200),
    ):
        ours, theirs = in_turns(5, lambda hands=hands: each_call(evaluate, hands), peer)
        yield faster(None, what, ours, PEER, theirs)._replace(result=f"{ours / theirs:.2f} ×")


def deals(dice, count):
    return [dice.sample(DECK, 10) for _ in range(count)]


def treys_timer(dice):
    try:
        import treys
    except ImportError:
        raise CannotRun("treys is not installed") from None
    peer, deck = treys.Evaluator().evaluate, treys.Deck.GetFullDeck()

    def call_all(hands):
        for hole, board in hands:
            peer(hole, board)

    def measure():
        hands = [dice.sample(deck, 7) for _ in range(BATCH // 2)]
        return seconds(call_all, [(cards[:2], cards[2:]) for cards in hands]) / len(hands)

    return measure


def cost(hand):
    return min(each_call(evaluate, [hand] * 3) for _ in range(3))


def slowest(hands, count):
    """Slowest first."""
    return sorted(hands, key=cost, reverse=True)[:count]


def climb(dice):
    """From the slowest hands of thinned decks, change one card at a time while that slows them."""
    peaks = []
    for hand in slowest([thinned_hand(dice) for _ in range(3000)], 8):
        highest = cost(hand)
        for _ in range(800):
            card = dice.choice([card for card in DECK if card not in hand])
            changed = [*dice.sample(hand, 9), card]
            if (height := cost(changed)) > highest:
                hand, highest = changed, height
        peaks.append(hand)
    return slowest(peaks, 1)[0]


def written(hand):
    return f"`{' '.join(map(card_text, sorted(hand)))}`"
