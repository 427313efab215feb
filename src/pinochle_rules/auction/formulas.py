"""How a deal can end, and a table's own formulas for scoring each ending.

A formula is a small sum, such as ``-bid - meld``, for one outcome and one role. It is parsed here,
and never run as code.
"""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple, NoReturn, TypeAlias, TypeVar

from pinochle_rules import checks
from pinochle_rules.cards.card import Named
from pinochle_rules.engine.options import LARGEST_VALUE
from pinochle_rules.errors import InvalidInput

T = TypeVar("T")


class Outcome(Named):
    """How a deal ended. Later releases may add to these."""

    MADE = "made"
    """The deal was played, and the bidders reached their bid."""
    SET = "set"
    """The deal was played, and the bidders fell short."""
    NO_MARRIAGE = "no_marriage"
    """The declarer could name no trump."""
    SHORT_OF_MELD = "short_of_meld"
    """The bidders held less than ``min_meld``."""
    UNREACHABLE = "unreachable"
    """Every trick would not have made the bid."""
    CONCEDED = "conceded"
    """The declarer gave up before the lead."""
    WINNING_MELD = "winning_meld"
    """A meld won the game outright."""
    MOON_MADE = "moon_made"
    """The bidders promised every trick, and took them. That is a made bid."""
    MOON_SET = "moon_set"
    """The bidders promised every trick, and lost one."""
    RENEGE = "renege"
    """A team broke a rule of play. Only :func:`score_renege` gives this."""


LONGEST_FORMULA = 200
LARGEST_MULTIPLE = 1_000

_SIDES = ("bidders", "defenders")
ROLES = {
    str(outcome): (*_SIDES, "offenders") if outcome is Outcome.RENEGE else _SIDES
    for outcome in Outcome
    if outcome is not Outcome.WINNING_MELD
}
"""The outcomes that can have formulas, each with its roles."""

UNPLAYED = ("no_marriage", "short_of_meld", "unreachable", "conceded")
"""The outcomes in which a bid is lost before the lead."""

_ByRole: TypeAlias = Mapping[str, str | None]
Written: TypeAlias = Mapping[str, _ByRole] | Mapping[Outcome, _ByRole]
"""Formulas as a caller gives them: by outcome, and then by role."""


class Formula(NamedTuple):
    """How many times each figure counts, and the plain points to add."""

    total: int = 0
    bid: int = 0
    meld: int = 0
    tricks: int = 0
    points: int = 0

    def value(self, *, total: int, bid: int, meld: int, tricks: int) -> int:
        figures = self.total * total + self.bid * bid + self.meld * meld + self.tricks * tricks
        return figures + self.points

    def __str__(self) -> str:
        """Write formulas that mean the same alike, with what is added before what is taken off."""
        text = ""
        for name, times in sorted(self._asdict().items(), key=lambda term: term[1] < 0):
            if times:
                named = name if abs(times) == 1 else f"{abs(times)} * {name}"
                text += f" {'-' if times < 0 else '+'} {named if name in _NAMES else abs(times)}"
        return re.sub(r"^ \+ |^ (-) ", r"\1", text) or "0"


_NAMES = Formula._fields[:-1]
_WORD = re.compile(r"[0-9]+|[^\W\d]\w*|\S")
_SIGNS = {"+": 1, "-": -1, "\N{MINUS SIGN}": -1, "\N{EN DASH}": -1}


def parse(text: object, key: str) -> Formula:
    """Read a sum of signed terms. *key* says where it was found, for errors."""
    if type(text) is int:
        raise InvalidInput(f"{key} must be text, so put quotes round {checks.show(text)}")
    if not isinstance(text, str):
        raise InvalidInput(f'{key} must be text, such as "-bid"')
    typed = checks.text(text, key, LONGEST_FORMULA)
    words = ["", *reversed(_WORD.findall(typed))]  # the next word is last, and "" is the end

    def refusal(wanted: str) -> InvalidInput:
        found = checks.show(words[-1]) if words[-1] else "nothing"
        return InvalidInput(f"{key} = {checks.show(typed)} has {found} where it needs {wanted}")

    terms = dict.fromkeys(Formula._fields, 0)
    while True:
        times = _SIGNS[words.pop()] if words[-1] in _SIGNS else 1
        if numbered := words[-1].isascii() and words[-1].isdigit():
            times *= int(words.pop())
        if numbered and words[-1] != "*" and not words[-1].isidentifier():
            terms["points"] += times
        else:
            if numbered and words[-1] == "*":
                words.pop()
            if words[-1].lower() not in _NAMES:
                raise refusal(checks.either(_NAMES if numbered else ["a whole number", *_NAMES]))
            terms[words.pop().lower()] += times
        if not words[-1]:
            break
        if words[-1] not in _SIGNS:
            how = ": write a multiple as in 2 * bid" if words[-1] in "*×" else ""
            raise refusal(f"+ or -{how}")

    for name, times in terms.items():
        what, most = f"multiple of {name}", LARGEST_MULTIPLE
        if name not in _NAMES:
            what, most = "plain number", LARGEST_VALUE
        checks.whole_number(times, f"the {what} in {key}", -most, most)
    return Formula(**terms)


class _FrozenDict(dict[str, T]):
    """A dict that can be hashed, and not changed."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("formulas cannot be changed: make another rule set with attrs.evolve")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (dict(self),)


class Formulas(_FrozenDict[Mapping[str, str]]):
    """A rule set's formulas, tidied: by outcome, and then by role."""


def read_formulas(written: Written | None) -> Formulas:
    """Check every formula, and rewrite it so that formulas that mean the same are equal."""
    tidied = {}
    for outcome, roles in _entries(written, "formulas", ROLES):
        key = f"formulas.{outcome}"
        if texts := _entries(roles, key, ROLES[outcome]):
            tidied[outcome] = _FrozenDict({r: str(parse(text, f"{key}.{r}")) for r, text in texts})
    return Formulas(tidied)


def _entries(table: object, key: str, known: Collection[str]) -> list[tuple[str, object]]:
    """Return what one level of the mapping sets, in the order of the *known* keys."""
    if _is_none(table):
        return []
    if not isinstance(table, Mapping):
        example = "bidders" if "." in key else "set.bidders"
        raise InvalidInput(f"{key} must be a table, with a key such as {example}")
    given = {}
    for typed, value in table.items():
        word = str(typed).strip().lower() if isinstance(typed, (str, Outcome)) else typed
        if word not in known:
            wanted = checks.either(map(repr, known))
            if "." not in key:
                wanted += ", as in set.bidders"
            raise InvalidInput(f"{key} has the unknown key {checks.show(typed)}; expected {wanted}")
        if word in given:
            raise InvalidInput(f"{key}.{word} is given twice")
        given[word] = value
    return [(word, given[word]) for word in known if not _is_none(given.get(word))]


def _is_none(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() == "none")
