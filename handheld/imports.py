"""Keeps out of the start what other modules import and the app seldom or never uses."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


@contextmanager
def sparing(put_off: tuple[str, ...] = (), refused: tuple[str, ...] = ()) -> Iterator[None]:
    """Meanwhile, a module that is put off loads only once it is used, and one refused fails to."""
    wanted = {name: _StandIn(name) for name in put_off} | dict.fromkeys(refused)
    placed = {name: module for name, module in wanted.items() if name not in sys.modules}
    sys.modules.update(placed)  # type: ignore[arg-type]  # None there makes an import fail at once
    try:
        yield
    finally:
        for name, module in placed.items():
            if sys.modules.get(name) is module:
                sys.modules.pop(name, None)
