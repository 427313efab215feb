"""Data that is one change from good, and the faults in it that no schema can describe."""

import copy
import re

from hypothesis import strategies as st

from pinochle_rules import InvalidInput
from pinochle_rules.engine.options import LARGEST_VALUE
from strategies import json_values

MISSING = object()
EDGES = [None, True, False, *range(-1, 11), 1.5, "", "x", "none", " None ", "WIN", [], {}, MISSING]
EDGES += [sign * (LARGEST_VALUE + over) for sign in (1, -1) for over in (0, 1)]
EDGES += [[1] * size for size in range(1, 8)]
EDGES += ["a" * 200, "a" * 201, "two\nlines", "big-mike", "Two Handed", "2 BID-1", "bid * 2"]

CONTRADICTIONS = re.compile(
    r"does not divide|needs partners|bid_steps (must climb|stop at|allow)|is too short"
    r"|the deck holds only|over min_bid|needs a (winning_score|deck with nines)|' needs \w+="
    r"|the (plain number|multiple of \w+) in formulas|is given twice"
)
"""The refusals of options that are each well formed."""


def refusal(read, *arguments):
    """Return the message with which *read* refuses, or None if it does not."""
    try:
        read(*arguments)
    except InvalidInput as error:
        return str(error)
    return None


def places(data, path=()):
    """Yield the path to each value in JSON data, with the value."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key), value
        if isinstance(value, (dict, list)):
            yield from places(value, (*path, key))


def changed(data, path, value):
    holder = data = copy.deepcopy(data)
    for key in path[:-1]:
        holder = holder[key]
    if value is MISSING:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return data


def respellings(value):
    if not isinstance(value, str):
        return []
    return [value.title(), f" {value.upper()}\t", value.replace("-", "_"), value + "s"]


def _has_whole_float(value):
    """JSON Schema takes 1.0 for a whole number, and the library does not."""
    return any(isinstance(each, float) and each.is_integer() for _, each in places([value]))


@st.composite
def near_misses(draw, data):
    """A copy of the data with one value respelled, replaced or removed, or one key respelled."""
    path, old = draw(st.sampled_from([*places(data)]))
    values = st.sampled_from(EDGES) | json_values.filter(lambda value: not _has_whole_float(value))
    if isinstance(path[-1], str) and draw(st.integers(0, 9)) == 9:
        key = draw(st.sampled_from(respellings(path[-1])))
        return changed(changed(data, path, MISSING), (*path[:-1], key), old)
    return changed(data, path, draw(st.sampled_from([old, *respellings(old)]) | values))
