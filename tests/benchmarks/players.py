"""Players and an executor for ``bots.match``, shared by the benchmarks."""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib import import_module

from tqdm import tqdm

import pinochle_rules as pr
from pinochle_rules import bots, two_handed

BASELINE = partial(bots.choose_action, seed=0)
_loaded = {}


class PoolWithProgress(ProcessPoolExecutor):
    def map(self, function, items):
        return tqdm(super().map(function, items), total=len(items), leave=False, disable=None)


def baseline_of(checkout, view):
    """Choose as another checkout's baseline does. The view goes as data, and the action as text."""
    data = pr.to_data(view)
    with _library_in(checkout):
        library = import_module("pinochle_rules")
        game, player = library, import_module("pinochle_rules.bots")
        if isinstance(view, two_handed.View):
            game = player = library.two_handed
        action = player.choose_action(library.from_data(game.View, data), 0)
    return pr.parse_action(str(action))


@contextmanager
def _library_in(checkout):
    """Put another checkout's modules in the place of ours, since it may import more as it runs."""

    def swap(modules):
        removed = {n: sys.modules.pop(n) for n in [*sys.modules] if n.startswith("pinochle_rules")}
        sys.modules.update(modules)
        return removed

    ours = swap(_loaded.get(checkout, {}))
    sys.path.insert(0, str(checkout / "src"))
    try:
        yield
    finally:
        del sys.path[0]
        _loaded[checkout] = swap(ours)


def interval(match):
    return f"{match.lead:.1f} ± {1.96 * match.standard_error:.1f} lead in score"
