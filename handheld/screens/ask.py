"""Ask about a hand: picking the cards."""

from functools import partial

from pygame import Rect

from engine.cards import Card, card_of
from handheld.art.cards import CARD
from handheld.art.font import REGULAR
from handheld.art.theme import BODY, MIST, NAVY, RED, RULE
from handheld.model.rule_sets import OWN
from handheld.model.typed_cards import typed_hands
from handheld.screens.answer import Answer
from handheld.screens.choosing_rules import RuleChooser
from handheld.screens.tabs import game_tabs
from handheld.sittings import starting
from handheld.tables.adviser import Adviser, Hands, adviser_of
from handheld.tables.card_grid import CardGrid
from handheld.tables.games import GAMES, inks_of
from handheld.tables.suit_rows import PER_ROW, alternating
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.controls import field, one_of_buttons
from handheld.ui.dialog import sentence
from handheld.ui.entry import Entry
from handheld.ui.foot import draw_foot
from handheld.ui.screen import HelpPage, Screen

LONGEST_TYPED = 400
IN_A_ROW = 16  # small cards
TRAY = Rect(4, BODY.top + 55, BODY.w - 8, CARD[1] + 4)


class Ask(Screen):
    help_page = HelpPage("About asking", "ask", "ask")

    def __init__(self, app: App, pad: str | None = None) -> None:
        """It goes by that pad's rules, or else an open one's, or else the last match's."""
        super().__init__(app)
        pads = app.store.pads.value
        self._pads = {pad: pads.pads[pad]} if pad else pads.open
        self._games = [game for game, room in GAMES.items() if room.answers]
        self._turn_to(pads.pads[pad].game if pad else self._games[0])

    def _turn_to(self, game: str) -> None:
        self._game, self._rules = game, RuleChooser(self.app, game)
        if pad := next((it for it in self._pads.values() if it.game == game), None):
            self._rules.take(len(pad.seats), pad.options)
        self._grid = CardGrid()
        self._clear()

    def _clear(self) -> None:
        self._hands: list[list[Card]] = [[]]
        self._at, self._complaint = 0, ""

    @property
    def _adviser(self) -> Adviser:
        return adviser_of(self._game)(self._rules.form, dict(self._rules.options), self._rules.unit)

    def title(self) -> str:
        return "Ask about a hand"

    def draw_body(self, canvas: Canvas) -> None:
        adviser, hand, rules = self._adviser, self._hands[self._at], self._rules
        canvas.inks = inks_of(self._game, self.app.settings)
        row = Rect(6, game_tabs(canvas, self._games, self._game, self._switch) + 3, BODY.w - 12, 23)
        if adviser.by_rules:
            name = f"{rules.form.name}: {rules.known.name if rules.known else OWN}"
            change = partial(self.app.open, rules)
            field(canvas, row, "rules", REGULAR.shorten(name, row.w - 20), change)
        else:
            self._draw_tabs(canvas, row, adviser.most_hands)
        self._draw_hand(canvas, adviser, hand)
        fault = self._complaint or _fault(adviser, self._hands)
        words = fault or (adviser.glance(hand) if hand else "Tap the cards below, or type them.")
        canvas.paragraph(words, 6, TRAY.bottom + 1, BODY.w - 12, RED if fault else NAVY, room=26)
        elsewhere = [card for other in self._hands if other is not hand for card in other]
        area = Rect(3, TRAY.bottom + 28, BODY.w - 6, 0)
        self._grid.draw(canvas, area, adviser.ranks, adviser.suits, hand, elsewhere, self._tap)
        hands = [list(it) for it in self._hands if it]
        ready = hands and not _fault(adviser, hands)
        buttons = {
            "Type…": partial(self.typed, ""),
            "Undo": self._undo if hand else None,
            "Clear": self._clear if hands else None,
            "Answer": partial(self._answer, adviser, hands) if ready else None,
        }
        draw_foot(canvas, buttons, marked="Answer")

    def _draw_tabs(self, canvas: Canvas, row: Rect, most: int) -> None:
        count = len(self._hands)
        labels = [f"{'Hand ' * (count < 4)}{at + 1}" for at in range(count)]
        more = "Add a hand" if count < 3 else "Add" if count < 6 else "+"
        one_of_buttons(canvas, row, [*labels, more][:most], self._at, self._show)

    def _draw_hand(self, canvas: Canvas, adviser: Adviser, hand: list[Card]) -> None:
        """In large cards while each can show its index."""
        canvas.box(TRAY, MIST, RULE, 3)
        suits = dict.fromkeys([*alternating(adviser.suits), *adviser.suits])
        deck = [card_of(rank, suit) for suit in suits for rank in adviser.ranks]
        cards = sorted(hand, key=lambda card: deck.index(card) if card in deck else len(deck))
        across = max(PER_ROW, -(-len(cards) // 2))
        if canvas.large and len(cards) <= IN_A_ROW:  # two rows of them would be too tall
            across = max(across, len(cards))
            canvas.grow_small_cards()
        pitch = min(17, (TRAY.w - 20) // (across - 1))
        for at, card in enumerate(cards):
            place = TRAY.x + 4 + pitch * (at % across), TRAY.y + 2 + 26 * (at // across)
            canvas.card(card, place, small=len(cards) > PER_ROW)

    def _switch(self, game: str) -> None:
        if game != self._game:
            self._turn_to(game)

    def _show(self, at: int) -> None:
        self._hands += [[]] * (at == len(self._hands))
        self._at, self._complaint = at, ""

    def _undo(self) -> None:
        self._hands[self._at].pop()
        self._complaint = ""

    def _tap(self, card: Card) -> None:
        """One more of that card; or none, when the hand has all that there are."""
        hands = [list(hand) for hand in self._hands]
        hand = hands[self._at]
        if hand.count(card) < self._adviser.copies:
            hand.append(card)
        else:
            hands[self._at] = [it for it in hand if it != card]
        self._complaint = _fault(self._adviser, hands) if card in hands[self._at] else ""
        self._hands = self._hands if self._complaint else hands
        self.app.sound("refuse" if self._complaint else "card")

    def typed(self, text: str) -> None:
        def accept(typed: str) -> None:
            first, *others = typed_hands(typed)
            hands = [hand + first * (at == self._at) for at, hand in enumerate(self._hands)]
            self._adviser.check(hands := hands + [hand for hand in others if hand])
            self._hands, self._complaint, self.focus = hands, "", "Answer"

        request = "Such as: A 10 K Q J of spades\nOr: as ts ks"
        request += "\nPut vs between hands." * (self._adviser.most_hands > 1)
        self.app.open(entry := Entry(self.app, "Add cards", request, "", LONGEST_TYPED, accept))
        entry.typed(text)

    def _answer(self, adviser: Adviser, hands: Hands) -> None:
        pads = [id_ for id_, pad in self._pads.items() if pad.game == self._game]
        if self._rules.can_be_played():
            answer = partial(Answer, self.app, self._game, adviser, hands, pads, self)
            starting.unless_it_helps(self.app, self._game, hands, lambda: self.app.open(answer()))


def _fault(adviser: Adviser, hands: Hands) -> str:
    try:
        adviser.check(hands)
    except ValueError as error:
        return sentence(error)
    return ""
