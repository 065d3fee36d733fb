"""A view's events behave as a tuple does, though nothing is copied to make them."""

import pickle
from itertools import product

import pytest

from engine import Event, new_match
from engine.events import History

EVENTS = tuple(Event(number) for number in range(7))


def history_of(*rounds):
    history = None
    for events in rounds:
        history = History(history, list(events))
    return history


HISTORY = history_of(EVENTS[:3], EVENTS[3:4], EVENTS[4:])


def test_it_is_indexed_and_sliced_as_a_tuple_is():
    assert [HISTORY[index] for index in range(-7, 7)] == [*EVENTS, *EVENTS]
    ends = [None, *range(-9, 10)]
    for start, stop, step in product(ends, ends, [None, 2, -1, -3]):
        assert HISTORY[start:stop:step] == EVENTS[start:stop:step]
    assert tuple(reversed(HISTORY)) == EVENTS[::-1]


@pytest.mark.parametrize("index", [7, -8])
def test_an_index_past_either_end_is_refused(index):
    with pytest.raises(IndexError):
        HISTORY[index]


def test_it_equals_and_hashes_as_its_events():
    assert HISTORY == EVENTS == history_of(EVENTS)
    assert hash(HISTORY) == hash(EVENTS)
    assert history_of(EVENTS[:-1]) != HISTORY
    assert history_of(EVENTS[::-1]) != HISTORY


def test_it_does_not_grow_with_the_list_that_it_looks_at():
    events = list(EVENTS[:2])
    history = History(None, events)
    events.append(EVENTS[2])
    assert (len(history), history[-1]) == (2, EVENTS[1])
    assert tuple(history) == history.this_round == history[:] == EVENTS[:2]


def test_thousands_of_rounds_can_be_read_and_pickled():
    history = history_of(*([Event(number)] for number in range(5000)))
    copy = pickle.loads(pickle.dumps(history))
    assert (copy, copy.this_round, copy[0]) == (history, (Event(4999),), Event(0))


def test_events_are_not_built_again_for_each_view():
    match = new_match("pentagon", 0)
    dealt = match.view(0).events[0]
    while match.round < 3:
        match.play(match.legal_moves()[0])
    assert match.view(0).events[0] is dealt
