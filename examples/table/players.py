"""What the players at a table are called. No two have names that read alike."""

import re
import unicodedata
from collections.abc import Sequence

STAND_INS = ("Alder", "Birch", "Cedar", "Elm", "Fir", "Larch", "Maple", "Oak")
SPARE_NAMES = ("Hazel", "Holly", "Laurel", "Pine", "Rowan", "Spruce", "Willow", "Yew")
LONGEST_NAME = 20
BLANK = re.compile("[\u034f\u115f\u1160\u2800\ufe00-\ufe0f]")  # "printable", but nothing shows


def name_everyone(wanted: Sequence[str]) -> tuple[str, ...]:
    """Give each seat a name of its own. Those that want none take their stand-ins last."""
    names = [""] * len(wanted)
    for seat in sorted(range(len(wanted)), key=lambda seat: not _as_read(wanted[seat])):
        names[seat] = _free_name(wanted[seat], seat, names)
    return tuple(names)


def renamed(seat: int, wanted: str, names: Sequence[str]) -> tuple[str, ...]:
    """Change one seat's name, and no other's."""
    names = name_everyone(names)
    return *names[:seat], _free_name(wanted, seat, names), *names[seat + 1 :]


def team_names(names: Sequence[str], teams: int) -> list[str]:
    """Label each team briefly enough to head a column. The teams take turns round the table."""
    sides = [names[team::teams] for team in range(teams)]
    return [" & ".join(side) if len(side) <= 2 else f"{side[0]} & co." for side in sides]


def _free_name(wanted: str, seat: int, names: Sequence[str]) -> str:
    """Return a name that no other seat has: the one wanted, numbered if need be."""
    stem = re.sub(r" [2-9]$", "", wanted)[: LONGEST_NAME - 2]
    numbered = [f"{stem} {number}" for number in range(2, 10)]
    choices = [wanted, *numbered] if _as_read(wanted) else [STAND_INS[seat], *SPARE_NAMES]
    taken = {_as_read(name) for other, name in enumerate(names) if other != seat}
    return next(name for name in choices if _as_read(name) not in taken)


def _as_read(name: str) -> str:
    """Leave out what a reader would not notice: case, spacing and invisible characters."""
    shown = "".join(each for each in name if each.isprintable() or each.isspace())
    return " ".join(BLANK.sub("", unicodedata.normalize("NFKC", shown)).casefold().split())
