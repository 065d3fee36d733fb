"""The table while the cards are hidden: rivals round the pot, and you over your own cards."""

from pygame import Rect

from engine.ponker import Action, Player, State
from engine.ponker.hands import FIRST_CARDS
from handheld.art.cards import SMALL
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import CREAM, GOLD, INK, PALE, WIDTH, Point
from handheld.tables import plates
from handheld.tables.course import colour_of
from handheld.tables.ponker.holding import draw_hands, draw_large, draw_meter
from handheld.tables.ponker.layout import PonkerLayout
from handheld.tables.ponker.places import (
    METER,
    OWN_CARDS,
    OWN_HANDS,
    OWN_PLATE,
    POT_LINE,
    ROOMY,
    backs_at,
)
from handheld.ui.canvas import Canvas

CHIPS = (("chip_black", 500), ("chip_blue", 100), ("chip_red", 50), ("chip_white", 10))
TALLEST_STACK = 4
DEED = 59  # the room on your own plate for what you last did
_STATES = {State.FOLDED: "Folded", State.OUT: "Out", State.ALL_IN: "All in"}


def draw_ring(canvas: Canvas, board: PonkerLayout) -> None:
    view = board.shown
    if view.players < 7:
        draw_chips(canvas, view.pot, POT_LINE.centerx, POT_LINE.y - 8)
    canvas.text(board.which_round, POT_LINE, PALE, shadow=True)
    canvas.text(f"Ante {board.amount(view.ante)}", POT_LINE, PALE, align="right", shadow=True)
    if view.pot:
        plates.caption(canvas, f"Pot {board.amount(view.pot)}", POT_LINE, GOLD, BOLD)
    for seat, box in board.plates().items():
        draw_plate(canvas, board, seat, box, kept=DEED * (seat == board.scene.bottom))
        if seat != board.scene.bottom:
            _draw_rival(canvas, board, seat, box)
    _draw_own(canvas, board)


def draw_plate(
    canvas: Canvas, board: PonkerLayout, seat: int, box: Rect, line: str = "", **more: object
) -> None:
    view, player = board.shown, board.shown.seats[seat]
    board.draw_plate(
        canvas,
        seat,
        box,
        line or board.amount(player.cash),
        turn=seat == view.to_move and not view.round_over,
        out=not player.still_in,
        stripe=colour_of(seat, board) if board.chart else None,
        dealer=seat == view.dealer and not board.rows,
        **more,
    )


def draw_chips(canvas: Canvas, amount: int, middle: int, y: int) -> None:
    stacks = []
    for name, worth in CHIPS:
        count, amount = divmod(amount, worth)
        stacks += [(icon(name), min(count, TALLEST_STACK))] if count else []
    for column, (chip, count) in enumerate(stacks):
        for level in range(count):
            canvas.blit(chip, (middle - 7 * len(stacks) + 14 * column, y - 2 * level))


def deed_of(player: Player) -> str:
    """What the seat last did: "Raise $60"."""
    acted = player.last_action
    if acted and (acted.paid or player.state is State.IN):
        return acted.label.replace(",", "")
    return _STATES.get(player.state, "")


def _draw_rival(canvas: Canvas, board: PonkerLayout, seat: int, box: Rect) -> None:
    players, player = board.shown.players, board.shown.seats[seat]
    holds = player.still_in and seat not in board.in_the_air
    canvas.surface.set_clip(Rect(0, box.bottom, WIDTH, SMALL[1] + 1 if players <= ROOMY else LINE))
    for pos in backs_at(box, player.card_count * holds, players):
        canvas.card(None, pos, small=True)
    canvas.surface.set_clip(None)
    if not player.still_in:
        _draw_deed(canvas, board, seat, midtop=box.midbottom)
    elif players <= ROOMY:
        _draw_deed(canvas, board, seat, midtop=(box.centerx, box.bottom + SMALL[1] + 1))
    else:
        _draw_deed(canvas, board, seat, topright=box.bottomright)


def _draw_deed(canvas: Canvas, board: PonkerLayout, seat: int, **anchor: Point) -> None:
    player, ended = board.shown.seats[seat], board.ended
    deed = board.gain(ended.gains[seat]) if ended and player.still_in else deed_of(player)
    tag = REGULAR.render(deed, INK).get_rect(width=REGULAR.width(deed) + 5, **anchor)
    if not player.still_in:
        plates.caption(canvas, deed, tag)
    elif deed:
        acted = player.last_action
        quiet = acted and acted.action in (Action.CHECK, Action.CALL) and not acted.all_in
        canvas.box(tag, CREAM if quiet and not ended else GOLD, INK, 3)
        canvas.text(deed, tag.move(1, 0), INK, align="centre")


def _draw_own(canvas: Canvas, board: PonkerLayout) -> None:
    view, seat = board.shown, board.scene.bottom
    player, holding = view.seats[seat], board.holding(seat)
    if player.state is State.OUT:
        plates.caption(canvas, "Out of cash", OWN_CARDS, PALE, BOLD)
    _draw_deed(canvas, board, seat, bottomright=OWN_PLATE.inflate(-2, -2).bottomright)
    if seat in board.in_the_air:
        return
    if player.still_in or holding.share is not None:
        draw_large(canvas, holding, OWN_CARDS, folded=not player.still_in)
    if player.still_in and holding.share is not None:
        draw_meter(canvas, holding, METER)
        if not board.chart:
            canvas.shade(OWN_HANDS.inflate(4, 0), 170)
            notes = _notes(board) if board.scene.tips and not view.round_over else ()
            draw_hands(canvas, holding, OWN_HANDS, notes, places=board.learning)


def _notes(board: PonkerLayout) -> list[str]:
    """What is worth saying under your hands, the most pressing first."""
    view = board.shown
    flush = any(hand.name.endswith("Flush") for hand in view.layout)
    notes = {
        board.safe_lead(): view.safe_leader is not None,
        "Only the colours count, never the suits": board.learning and (flush or view.round == 1),
        "Five more cards come after this betting": board.learning and len(view.hand) == FIRST_CARDS,
    }
    return [note for note, true in notes.items() if true]
