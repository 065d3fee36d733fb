"""The expert of the first release, read from the repository's history, as a contestant.

Its own modules are loaded under other names. The rules, the view and the evaluator are today's.
"""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

COMMIT = "c387011"
# Each imports only those before it.
MODULES = "betting standing advice habits reading equity search expert player"


@cache
def _player():
    for name in MODULES.split():
        path = f"{COMMIT}:engine/ponker/{name}.py"
        found = subprocess.run(
            ["git", "show", path], cwd=Path(__file__).parent, capture_output=True, encoding="utf-8"
        )
        if found.returncode:
            raise SystemExit(f"git has no {path}; this needs a clone with its whole history")
        own = rf"engine\.ponker\.({MODULES.replace(' ', '|')})\b"
        source = re.sub(own, r"released_ponker_\1", found.stdout)
        module = sys.modules[f"released_ponker_{name}"] = ModuleType(f"released_ponker_{name}")
        exec(compile(source, path, "exec"), vars(module))
    return module


def released_expert(view, dice):
    return _player().advise(view, "expert", dice, lambda: None).move
