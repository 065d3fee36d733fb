import sys
from importlib import import_module

import pytest

from handheld.imports import sparing


def test_a_module_that_is_put_off_loads_when_used_and_a_refused_one_only_afterwards(monkeypatch):
    for name in "colorsys", "sched":
        monkeypatch.delitem(sys.modules, name, raising=False)
    with sparing(put_off=("colorsys",), refused=("sched",)):
        colours = import_module("colorsys")
        with pytest.raises(ImportError):
            import_module("sched")
    assert "colorsys" not in sys.modules
    assert colours.rgb_to_hsv(1, 0, 0) == (0, 1, 1)
    assert import_module("sched").scheduler
