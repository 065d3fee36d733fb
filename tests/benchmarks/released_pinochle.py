"""The first release's players of the forms with an auction, read from the repository's history.

Its package `engine.pinochle` is loaded under another name. Only the events are today's.
"""

import re
import subprocess
import sys
from dataclasses import fields
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path

COMMIT = "c387011"
PACKAGE = "released_pinochle"


class _FromHistory:
    def find_spec(self, name, path, target=None):
        if name.partition(".")[0] == PACKAGE:
            return ModuleSpec(name, self, is_package=name in (PACKAGE, f"{PACKAGE}.strategy"))
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        if hasattr(module, "__path__"):
            return
        path = f"{COMMIT}:engine/pinochle{module.__name__[len(PACKAGE) :].replace('.', '/')}.py"
        found = subprocess.run(
            ["git", "show", path], cwd=Path(__file__).parent, capture_output=True, encoding="utf-8"
        )
        if found.returncode:
            raise SystemExit(f"git has no {path}; this needs a clone with its whole history")
        source = re.sub(r"engine\.pinochle\b(?!\.events)", PACKAGE, found.stdout)
        exec(compile(source, path, "exec"), vars(module))


@cache
def _modules():
    sys.meta_path.insert(0, _FromHistory())
    return [import_module(f"{PACKAGE}.{name}") for name in ("player", "view", "forms")]


def _as(kind, value, **changes):
    return kind(**{field.name: getattr(value, field.name) for field in fields(kind)} | changes)


def _move(view, level, dice):
    player, views, forms = _modules()
    rules, phase = _as(forms.Rules, view.rules), views.Phase(view.phase.value)
    view = _as(views.PinochleView, view, rules=rules, phase=phase)
    return player.advise(view, level, dice, lambda: None).move


def released_normal(view, dice):
    return _move(view, "normal", dice)


def released_expert(view, dice):
    return _move(view, "expert", dice)
