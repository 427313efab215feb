"""How a sentence refers to a seat or a team: by number, by name, or as "you".

Every sentence about a player is built from these parts, so a name is never searched or altered.
"""

from typing import NamedTuple

from pinochle_rules import checks

_IRREGULAR = {"are": "is", "have": "has", "pass": "passes", "bury": "buries"}


def capital(words: str) -> str:
    """Capitalise the first letter, and leave the rest alone. Never use it on a player's name."""
    return words[:1].upper() + words[1:]


class Who(NamedTuple):
    """A seat or a team, in each form that a sentence needs."""

    name: str
    opening: str
    """The name as it begins a sentence."""
    singular: bool
    """Whether it takes "wins" rather than "win"."""
    they: str = "they"
    their: str = "their"

    def verb(self, plural: str) -> str:
        return _IRREGULAR.get(plural, f"{plural}s") if self.singular else plural

    def does(self, verb: str) -> str:
        """Begin a sentence: "Ann passes", "You pass"."""
        return f"{self.opening} {self.verb(verb)}"


_YOU = Who("you", "You", False, "you", "your")


class Voice(NamedTuple):
    """What to call the players at one table. ``Voice()`` knows no table, and uses numbers."""

    players: int = 0
    teams: int = 0
    names: tuple[str, ...] | None = None
    you: int | None = None

    def seat(self, seat: int) -> Who:
        if self.players:
            checks.whole_number(seat, "a seat under these rules", 0, self.players - 1)
        if seat == self.you:
            return _YOU
        if self.names:
            return Who(self.names[seat], self.names[seat], True)
        return Who(f"seat {seat}", f"Seat {seat}", True)

    def team(self, team: int) -> Who:
        """A team is its players if they have names, or you are one. In two-handed it is a seat."""
        if self.teams:
            checks.whole_number(team, "a team under these rules", 0, self.teams - 1)
            seats = range(team, self.players, self.teams)
            if self.names or self.you in seats or self.players == 2:
                return together([self.seat(seat) for seat in seats])
        return Who(f"team {team}", f"Team {team}", True, "it", "its")


def together(several: list[Who]) -> Who:
    """Join players into one subject, with "you" first: "you and Cy"."""
    first, *others = sorted(several, key=lambda who: who.they != "you")
    if not others:
        return first
    rest = [who.name for who in others]
    name, opening = (checks.either([start, *rest], "and") for start in (first.name, first.opening))
    return (_YOU if first.they == "you" else Who("", "", False))._replace(
        name=name, opening=opening
    )
