"""Write the generated cases, whose answers come from the library itself.

Their ids are permanent. Run this to add cases at the end of a list, or after correcting a rule,
and check that nothing else in the files has changed.
"""

import json
from pathlib import Path

from attrs import evolve

import pinochle_rules as pr
from pinochle_rules.protocol import Referee
from support import FIRST_PRESETS

FOLDER = Path(pr.__file__).parent / "conformance" / "cases" / "generated"
PLAY = ["play.follow", "play.head", "play.trump", "play.overtrump", "play.discard", "play.winner"]
MELD = ["meld.classes", "meld.run", "meld.marriage", "meld.pinochle", "meld.arounds"]


def text(cards):
    return " ".join(map(str, cards))


def ask(request):
    return Referee().answer(request)["result"]


def endings(rules, number):
    """Find an ending whose count would change with the duty to overtrump."""
    size, depth = [(2, 8), (3, 6), (3, 12), (4, 8), (4, 16), (5, 10)][number]
    readings = [pr.to_data(evolve(rules, must_overtrump=duty)) for duty in (False, True)]
    for attempt in range(1000):
        deck = pr.shuffled_deck(f"perft {number}", rules, deal_number=attempt)
        hands = [text(pr.Hand(deck[seat * size : (seat + 1) * size])) for seat in range(4)]
        ending = {"hands": hands, "leader": number % 4, "trump": "SHDC"[number % 4], "depth": depth}
        if len({ask({"op": "perft", **ending, "rules": each})["nodes"] for each in readings}) == 2:
            about = f"The move tree of {size} cards each, to depth {depth}."
            return about, PLAY, {"op": "perft", **ending}, ["nodes"]
    raise LookupError("no such ending")


def full_hands(rules, number):
    hand = pr.deal(pr.new_game(rules), seed=f"meld {number}").hands[0]
    request = {"op": "meld", "hand": text(hand), "trump": [*"SHDC", None][number % 5]}
    return "The meld of a shuffled hand.", MELD, request, ["total", "wins_game"]


def cases(chapter, make, count):
    places = [(number, preset) for number in range(count) for preset in FIRST_PRESETS]
    for serial, (number, preset) in enumerate(places, 1):
        about, clauses, request, keys = make(pr.PRESETS[preset], number)
        result = ask(request | {"rules": preset})
        yield {
            "id": f"generated-{chapter}-{serial:03}",
            "about": about,
            "clauses": clauses,
            "presets": [preset],
            "request": request,
            "expect": {key: result[key] for key in keys},
        }


if __name__ == "__main__":
    for chapter, make, count in [("perft", endings, 6), ("meld", full_hands, 10)]:
        lines = ",\n".join(map(json.dumps, cases(chapter, make, count)))
        (FOLDER / f"{chapter}.json").write_text(f"[\n{lines}\n]\n")
