"""The computer's players: which module answers, by form, level and phase."""

from random import Random

from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.player import easy, exchange, two_handed
from engine.pinochle.player.bidding import NORMAL_WORK, Bidder
from engine.pinochle.player.calls import CallSearch
from engine.pinochle.player.card_play import CardSearch, choose_card
from engine.pinochle.player.declaring import ContractSearch, TrumpSearch
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.search import Moves, PinochleRow
from engine.pinochle.view import Phase, PinochleView
from engine.regulars import Manner
from engine.search_table import SearchTable


def advise(view: PinochleView, level: str, dice: Random, pulse: Pulse, manner: Manner) -> Advice:
    """Expert with no manner plays the best row of `table_for`."""
    if view.legal_moves == (moves.CONCEDE,):
        return Advice(moves.CONCEDE, "You have no marriage to name as trump")
    if len(view.legal_moves) == len(view.playable) == 1:
        return Advice(view.legal_moves[0], "It is the only card that you may play", view.playable)
    if view.rules.two_handed:
        return two_handed.advise(view, level, pulse, manner)
    spent = 0.0
    if view.playable and view.may_concede:
        contract = ContractSearch(view, pulse, level)
        if not contract.plays_on:
            return contract.advice()
        spent = contract.spent
    if level == "easy":
        return easy.advise(view, dice, manner)
    if view.to_choose:
        return exchange.choose_cards(view, level, pulse)
    if view.phase is Phase.NAMING_TRUMP:
        return TrumpSearch(view, pulse, level).advice()
    if view.phase is Phase.BIDDING:
        if level == "normal":
            return Bidder(view, dice, pulse, manner, NORMAL_WORK).choose()
        return CallSearch(view, pulse, manner).advice()
    if level == "normal":
        return choose_card(Memory(view), manner)
    return CardSearch(view, pulse, manner, spent).advice()


def table_for(view: PinochleView, pulse: Pulse, also: Moves = ()) -> SearchTable[PinochleRow]:
    """The choices worth a look at the start of one, and a row for `also`."""
    if view.rules.two_handed:
        return two_handed.table_for(view, pulse, also)
    if view.to_choose:
        return exchange.PassSearch(view, pulse).table(also)
    if view.phase is Phase.BIDDING:
        return CallSearch(view, pulse).table(also)
    if view.phase is Phase.NAMING_TRUMP:
        return TrumpSearch(view, pulse).table(also)
    if view.may_concede:
        return ContractSearch(view, pulse).with_leads(also)
    return CardSearch(view, pulse).table(also)
