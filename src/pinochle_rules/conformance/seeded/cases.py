"""Cases for any rule set: questions from a fixed seed, answered by the library itself."""

import json
from collections import Counter
from collections.abc import Iterator
from random import Random

from pinochle_rules import ALL_PRESETS, RuleSet, to_data
from pinochle_rules.conformance.seeded import before_play, play, scoring, two_handed
from pinochle_rules.conformance.seeded.question import Question
from pinochle_rules.conformance.suite import HOUSE, Check, Json
from pinochle_rules.protocol import Referee
from pinochle_rules.two_handed import Rules

SEEDED = "seeded"
MOST_OF_A_KIND = 3

_AUCTION_GAME = (
    *(before_play.dealing, before_play.bids, before_play.auctions, before_play.trumps),
    *(before_play.burying, before_play.meld, play.tricks, play.move_trees),
    *(scoring.counters, scoring.unplayed_deals, scoring.played_deals, scoring.reneges),
    *(scoring.endings, play.whole_deals, play.claims),
)
_TWO_HANDED = (two_handed.melds, two_handed.deals, two_handed.rounding, two_handed.endings)

# The clause that a kind of meld, or a deal's outcome, comes from.
_CLAUSE_OF = {
    "run": "meld.run",
    **dict.fromkeys(["royal_marriage", "marriage"], "meld.marriage"),
    **dict.fromkeys(["run_with_marriages", "run_extra"], "meld.run_extras"),
    "menage_a_trois": "meld.menage",
    "pinochle": "meld.pinochle",
    **dict.fromkeys(["aces", "kings", "queens", "jacks"], "meld.arounds"),
    "dix": "meld.dix",
    **dict.fromkeys(["round_robin", "court_intrigue"], "meld.bonus"),
    "winning_meld": "meld.win",
    **dict.fromkeys(["made", "set"], "score.contract"),
    **dict.fromkeys(["moon_made", "moon_set"], "score.moon"),
    "no_marriage": "trump.no_marriage",
    "short_of_meld": "unplayed.min_meld",
    "unreachable": "unplayed.unreachable",
    "conceded": "unplayed.concede",
}
_NEVER_EXPECTED = {"violation", "items", "kinds", "teams", "notes", "reason"}
# A program whose rules have no kitty, say, need not report one.
_EXPECTED_IF_ANY = {"rule", "kitty", "buried", "trumps_buried", "moon", "thrown_in", "throw_ins"}


def seeded_checks(rules: RuleSet | Rules) -> Iterator[Check]:
    """Yield the same checks each time. Of the many questions, a few of each kind are kept."""
    preset = next((name for name, known in ALL_PRESETS.items() if known == rules), HOUSE)
    sent = to_data(rules) if preset == HOUSE else preset
    kinds: Counter[object] = Counter()
    numbers: Counter[str] = Counter()
    asked = set()
    for question in _questions(rules):
        request = {"op": question.op, **question.arguments}
        if (text := json.dumps(request)) in asked:
            continue
        asked.add(text)
        result = Referee().answer(request | {"rules": sent})["result"]
        clauses = _clauses(question, result)
        kind = question.op, question.about, clauses, result.get("legal"), result.get("outcome")
        kinds[kind] += 1
        if kinds[kind] > MOST_OF_A_KIND:
            continue
        chapter = question.chapter or clauses[0].partition(".")[0]
        numbers[chapter] += 1
        case_id = f"{SEEDED}-{chapter}-{numbers[chapter]:03}"
        yield Check(
            case_id=case_id,
            preset=preset,
            house=preset == HOUSE,
            players=rules.players,
            set=SEEDED,
            chapter=chapter,
            about=question.about,
            clauses=clauses,
            request={"id": f"{case_id}@{preset}", **request, "rules": sent},
            expect=_expected(result),
            optional=question.op == "claim",  # a program can play any rules without claims
        )


def _questions(rules: RuleSet | Rules) -> list[Question]:
    """Seed each topic by its name, so that a change to one leaves the others' cases alone."""
    if isinstance(rules, RuleSet):
        return [each for ask in _AUCTION_GAME for each in ask(rules, Random(ask.__name__))]
    return [each for ask in _TWO_HANDED for each in ask(rules, Random(ask.__name__))]


def _clauses(question: Question, result: Json) -> tuple[str, ...]:
    """Put the clauses that decided the answer ahead of those that the question tests anyway."""
    found = [*result.get("kinds", []), result.get("outcome", "")]
    deciding = [result.get("rule"), *map(_CLAUSE_OF.get, found)]
    if result.get("wins_game"):
        deciding.append("meld.win")
    return tuple(dict.fromkeys([*filter(None, deciding), *question.clauses]))


def _expected(result: Json) -> Json:
    unwanted = _NEVER_EXPECTED | {key for key in _EXPECTED_IF_ANY if not result.get(key)}
    if result.get("melds_shown") == result.get("melds"):
        unwanted.add("melds_shown")
    if "phase" in result and result["turn"] is None:
        unwanted.add("hands")  # a program may have gathered the cards in
    return {key: value for key, value in result.items() if key not in unwanted}
