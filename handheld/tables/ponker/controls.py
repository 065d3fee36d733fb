"""What a player taps at Ponker: fold, check or call, and the size of a raise."""

from functools import partial

from pygame import Rect

from engine.ponker import moves
from handheld.art.font import BOLD
from handheld.art.theme import CONTROL
from handheld.tables.ponker.layout import PonkerLayout
from handheld.tables.ponker.places import CONTROLS, STRIP_TOP
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button, row_of, step_buttons
from handheld.ui.guard import PAUSE


def draw_controls(canvas: Canvas, board: PonkerLayout) -> None:
    if board.raising is not None:
        _draw_raise(canvas, board, board.raising)
        return
    view, advice = board.shown, board.scene.marked
    fold = Rect(CONTROLS.topleft, (54, CONTROLS.h))
    stay, more = row_of(Rect(fold.right + 3, fold.y, CONTROLS.w - fold.w - 3, fold.h), 2)
    board.offer(canvas, fold, "Fold", moves.FOLD, letters="f")
    if view.can_call:
        label = f"Call {board.amount(view.call_cost)}"
        board.offer(canvas, stay, label, moves.CALL, first=True, pause_ms=PAUSE, letters="c")
    else:
        board.offer(canvas, stay, "Check", moves.CHECK, first=True, letters="c")
    verb = "Raise" if view.highest_bet else "Bet"
    if len(view.raise_range) == 1:
        (amount,) = view.raise_range
        label = f"{'Raise to' if view.highest_bet else verb} {board.amount(amount)}"
        label = label if BOLD.width(label) <= more.w - 4 else label.replace(" to", "")
        board.offer(canvas, more, label, moves.raise_to(amount), letters="br")
    elif view.can_raise:
        start = partial(_choose, board, (advice and advice.amount) or view.raise_by_pot(0.5))
        button(canvas, more, f"{verb}…", start, marked=bool(advice and advice.amount), letters="br")
    else:
        button(canvas, more, verb, None)


def _choose(board: PonkerLayout, amount: int | None) -> None:
    board.raising = amount


def _draw_raise(canvas: Canvas, board: PonkerLayout, amount: int) -> None:
    view, choose = board.shown, partial(_choose, board)
    amounts, me = view.raise_range, view.seats[board.scene.bottom]
    top = Rect(CONTROLS.x, STRIP_TOP, CONTROLS.w, CONTROL)
    sizes = {
        "Least": amounts[0],
        "Half pot": view.raise_by_pot(0.5),
        "All in" if amounts[-1] == me.cash + me.bet else "Whole pot": amounts[-1],
    }
    for box, (label, size) in zip(row_of(top, 3), sizes.items(), strict=True):
        button(canvas, box, label, partial(choose, size), repeats=True)
    y = top.bottom + 1
    button(canvas, Rect(top.x, y, 52, CONTROL), "Cancel", partial(choose, None))
    less, more = Rect(top.x + 55, y, 28, CONTROL), Rect(top.x + 86, y, 28, CONTROL)
    step_buttons(canvas, less, more, "raise", amounts, amount, choose)
    label = f"{'Raise to' if view.highest_bet else 'Bet'} {board.amount(amount)}"
    confirm = Rect(more.right + 3, y, top.right - more.right - 3, CONTROL)
    move = moves.raise_to(amount)
    send = partial(board.send, move)
    button(canvas, confirm, label, send, key="confirm", first=True, marked=board.advised(move))
