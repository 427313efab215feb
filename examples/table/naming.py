"""Names for rules, seats and teams, where the library has ids and numbers."""

import re
import unicodedata
from collections.abc import Sequence

from store import Rules

import pinochle_rules as pr

TITLES = {
    "yacht-club": "Yacht Club",
    "big-mike": "Big Mike",
    "twenty-twenty": "Twenty-twenty",
    "single-deck": "Single deck",
    "single-deck-ones": "Single deck, scored in ones",
    "three-handed": "Three-handed",
    "six-handed": "Six-handed",
    "two-handed": "Two-handed",
}
STAND_INS = ("Alder", "Birch", "Cedar", "Elm", "Fir", "Larch", "Maple", "Oak")
SPARE_NAMES = ("Hazel", "Holly", "Laurel", "Pine", "Rowan", "Spruce", "Willow", "Yew")
LONGEST_NAME = 20
SUITS = {"S": "♠ Spades", "H": "♥ Hearts", "D": "♦ Diamonds", "C": "♣ Clubs"}


def title(rules_name: str) -> str:
    return TITLES.get(rules_name, rules_name)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def goal(target: int | None, max_deals: int | None) -> str:
    limits = [target and f"to {target}", max_deals and count(max_deals, "deal")]
    return " or ".join(filter(None, limits)) or "no winning score"


def teams_of(rules: Rules) -> list[int]:
    """Return each seat's team."""
    seats = range(rules.players)
    return [seat if rules.teams == rules.players else pr.team_of(seat, rules) for seat in seats]


class Names:
    """What everyone at one table is called. No two seats have one name."""

    def __init__(self, given: Sequence[str], rules: Rules) -> None:
        self.seats = [""] * len(given)
        for seat in sorted(range(len(given)), key=lambda seat: not given[seat]):  # stand-ins last
            self.seats[seat] = self.free_for(seat, given[seat])
        self.team_of = teams_of(rules)
        self.alone = rules.teams == rules.players
        members: dict[int, list[str]] = {}
        for name, team in zip(self.seats, self.team_of, strict=True):
            members.setdefault(team, []).append(name)
        self.teams = [
            " & ".join(team) if len(team) <= 2 else f"{team[0]} & co." for team in members.values()
        ]

    def free_for(self, seat: int, wanted: str) -> str:
        """Return a name that no other seat has: the one wanted, numbered if need be."""
        numbered = [f"{wanted[: LONGEST_NAME - 2]} {number}" for number in range(2, 10)]
        names = [wanted, *numbered] if wanted else [STAND_INS[seat], *SPARE_NAMES]
        taken = {_as_read(name) for other, name in enumerate(self.seats) if other != seat}
        return next(name for name in names if _as_read(name) not in taken)

    def put_in(self, sentence: str) -> str:
        """Reword one of the library's sentences, which say "seat 2" and "Team 0"."""

        def name(match: re.Match[str]) -> str:
            word, number = match[1], int(match[2])
            lone = self.alone or word.lower() == "seat"
            return self.seats[number] if lone else f"{word} {self.teams[number]}"

        if self.alone and sentence.startswith("Team"):  # a team is "it", but a player is not
            sentence = re.sub(r"\bit(?= \w+ed| took| held)", "they", sentence)
            sentence = sentence.replace(" its ", " their ")
        return re.sub(r"\b([Ss]eat|[Tt]eam) (\d)\b", name, sentence)


def _as_read(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
