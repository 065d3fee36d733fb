"""The table with cards face up, a row for each seat: at a showdown, and in a review."""

from collections.abc import Sequence

from pygame import Rect

from engine.ponker import Hand
from engine.ponker.decision import Decision
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import GOLD, PALE, ROSE, WHITE, Colour
from handheld.tables import plates
from handheld.tables.ponker.holding import holding_of
from handheld.tables.ponker.layout import PonkerLayout
from handheld.tables.ponker.places import HEAD, ROWS, SEAT, Row, spread
from handheld.tables.ponker.ring import deed_of, draw_chips, draw_plate
from handheld.ui.canvas import Canvas

GAIN = 44  # the room for what a seat won or lost
NOTE = 54  # the room for a line on a plate
_INKS = {"+": GOLD, "−": ROSE}


def draw_rows(canvas: Canvas, board: PonkerLayout) -> None:
    view, rows, ended = board.shown, board.rows, board.ended
    canvas.text(board.which_round, HEAD, PALE, shadow=True)
    if view.pot:
        draw_chips(canvas, view.pot, HEAD.centerx - 6, HEAD.y + 10)
        canvas.text(f"Pot {board.amount(view.pot)}", HEAD, GOLD, BOLD, "right", shadow=True)
    elif ended and board.learning:
        canvas.text("Tap a face for a closer look", HEAD, PALE, align="right", shadow=True)
    for seat, box in board.plates().items():
        note = board.gain(ended.gains[seat]) if ended else ""
        if not ended and not view.shown:
            note = deed_of(view.seats[seat])
        if seat in rows:
            _draw_rack(canvas, board, seat, rows[seat])
        if seat in rows and rows[seat].names is None and view.shown:
            _draw_named_plate(canvas, board, seat, box, note)
            continue
        if seat not in rows or _draw_names(canvas, board, seat, rows[seat], note):
            note = ""
        tight = REGULAR.width(note) > NOTE
        draw_plate(canvas, board, seat, box, note.replace("$", "") if tight else note)


def _draw_named_plate(canvas: Canvas, board: PonkerLayout, seat: int, box: Rect, gain: str) -> None:
    holding = board.holding(seat)
    known = holding.share is not None and seat not in board.turning
    best = _names(holding.layout[:1], "", 0)[0] if known else ""
    won = _deciding(board.decision, seat)[1] == GOLD
    draw_plate(canvas, board, seat, box, best, note=gain.replace(",", ""), loud=won)


def _deciding(decision: Decision | None, seat: int) -> tuple[int | None, Colour | None]:
    """How many of that seat's hands had a say, if not all; and the light on the last of them."""
    if decision is None:
        return None, None
    won = any(seat == winner.seat for winner in decision.winners)
    if decision.hand is None or len(decision.winners) > 1:
        return (None, GOLD) if won else (0, None)
    if won or (decision.runner_up and seat == decision.runner_up.seat):
        return decision.hand + 1, GOLD if won else ROSE
    return 0, None


def _draw_rack(canvas: Canvas, board: PonkerLayout, seat: int, row: Row) -> None:
    if not row.small:
        plates.panel(canvas, Rect(row.plate.right + 1, row.plate.y, ROWS.w - SEAT - 1, row.plate.h))
        canvas.surface.set_clip(row.cards.inflate(4, 2).move(0, -1))
    _draw_cards(canvas, board, seat, row)
    canvas.surface.set_clip(None)


def _draw_cards(canvas: Canvas, board: PonkerLayout, seat: int, row: Row) -> None:
    holding, given_up = board.holding(seat), board.given_up(seat)
    if given_up:
        held = [card for group in holding.groups for card in group]
        places = spread([len(held), len(given_up)], row.cards, row.small)
        for cards, spots in zip((held, given_up), places, strict=True):
            for card, pos in zip(cards, spots, strict=True):
                canvas.card(card, pos, row.small, dim=cards is given_up)
        return
    count, light = _deciding(board.decision, seat)
    lit = []
    turned = board.turning.get(seat, len(holding.cards))
    for number, (group, card, pos) in enumerate(holding.placed(row.cards, row.small)):
        idle = holding.is_idle(group) or (count is not None and group >= count)
        rect = canvas.card(card if number < turned else None, pos, row.small, dim=idle)
        if light and not idle and (count is None or group == count - 1):
            lit.append(rect)
    if light and lit:
        canvas.outline(lit[0].unionall(lit).inflate(4, 4), light, 3, 2)


def _draw_names(canvas: Canvas, board: PonkerLayout, seat: int, row: Row, note: str) -> bool:
    """The names of the hands, with the note if there is room. Returns whether there was."""
    holding, box = board.holding(seat), row.names
    if box is None:
        return False
    layout, lead = holding.layout, ""
    if board.given_up(seat):
        layout, lead = holding_of(tuple(board.scene.face_up[seat])).layout, "Gave up "
    known = holding.share is not None and seat not in board.turning
    names = _names(layout, lead, box.w - GAIN * row.small) if known else []
    width = sum(map(REGULAR.width, names))
    count, light = _deciding(board.decision, seat)
    x, y = max(box.x, min(row.plate.right + 3, box.right - width)), box.y
    for number, name in enumerate(names):
        if x + REGULAR.width(name) > box.right:
            x, y = box.x, box.bottom - LINE
        colour = light if light and count in (None, number + 1) else WHITE if count != 0 else PALE
        x = canvas.text(name, Rect(x, y, box.right - x, LINE), colour, shadow=True).right
    if width + (BOLD.width(note) + 6) * row.small > box.w:
        return False
    corner = Rect(box.x + 2 * row.small, box.bottom - LINE, box.w - 2, LINE)
    canvas.text(note, corner, _INKS.get(note[:1], PALE), BOLD, shadow=True)
    return True


def _names(layout: Sequence[Hand], lead: str, room: int) -> list[str]:
    """Piece by piece, so that one can be lit; short if they must be."""
    for short in (False, True):
        names = [hand.short_name if short else hand.name for hand in layout] or ["no hand"]
        pieces = [f"{name}, " for name in names[:-1]] + names[-1:]
        pieces[0] = lead + pieces[0] if lead else pieces[0][0].upper() + pieces[0][1:]
        if sum(map(REGULAR.width, pieces)) <= room:
            break
    return pieces
