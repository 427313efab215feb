"""Names for rules, seats and teams, where the library has ids and numbers."""

import re
import unicodedata
from collections.abc import Sequence

import pinochle_rules as pr

TITLES = {
    "yacht-club": "Yacht Club",
    "big-mike": "Big Mike",
    "twenty-twenty": "Twenty-twenty",
    "single-deck": "Single deck",
    "single-deck-ones": "Single deck, scored in ones",
    "three-handed": "Three-handed",
    "six-handed": "Six-handed",
}
STAND_INS = ("Alder", "Birch", "Cedar", "Elm", "Fir", "Larch", "Maple", "Oak")
SPARE_NAMES = ("Hazel", "Holly", "Laurel", "Pine", "Rowan", "Spruce", "Willow", "Yew")
LONGEST_NAME = 20
SUITS = {"S": "♠ Spades", "H": "♥ Hearts", "D": "♦ Diamonds", "C": "♣ Clubs"}


def title(rules_name: str) -> str:
    return TITLES.get(rules_name, rules_name)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def goal(rules: pr.RuleSet) -> str:
    limit = "" if rules.max_deals is None else f" or {count(rules.max_deals, 'deal')}"
    return f"to {rules.winning_score}{limit}"


class Names:
    """What everyone at one table is called. No two seats have one name."""

    def __init__(self, given: Sequence[str], rules: pr.RuleSet) -> None:
        self.seats = [""] * len(given)
        for seat in sorted(range(len(given)), key=lambda seat: not given[seat]):  # stand-ins last
            self.seats[seat] = self.free_for(seat, given[seat])
        self.members: dict[int, list[str]] = {}
        for seat, name in enumerate(self.seats):
            self.members.setdefault(pr.team_of(seat, rules), []).append(name)
        self.alone = len(self.members) == len(self.seats)
        self.teams = [
            " & ".join(team) if len(team) <= 2 else f"{team[0]} & co."
            for team in self.members.values()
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


def describe(name: str, rules: pr.RuleSet) -> dict[str, object]:
    """Present a rule set in the lobby, with each seat as the host sees it."""
    players, teams = rules.players, rules.teams
    sides = "each alone" if teams == players else f"in {teams} teams"
    return {
        "name": name,
        "title": title(name),
        "about": f"{players} players {sides} · {len(rules.deck)} cards · {goal(rules)}",
        "seats": [
            {"where": _where(seat, rules), "stand_in": STAND_INS[seat]} for seat in range(players)
        ],
    }


def _where(seat: int, rules: pr.RuleSet) -> str:
    if seat == 0:
        return "Me"
    places, side = min((seat, "left"), (rules.players - seat, "right"))
    where = f"on my {side}" if places == 1 else f"{places} to my {side}"
    if 2 * seat == rules.players:
        where = "across"
    partner = pr.team_of(seat, rules) == pr.team_of(0, rules)
    return f"My partner, {where}" if partner else where.capitalize()
