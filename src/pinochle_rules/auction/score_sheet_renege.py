"""score.renege: a deal spoilt by an illegal card. A Game refuses those, but real tables cannot."""

from collections.abc import Sequence

from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.dealing_seating import check_team
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.melding import gets_down
from pinochle_rules.auction.options import RuleSet, deck_counters
from pinochle_rules.auction.score_sheet_contract import check_contract
from pinochle_rules.auction.scoring_by_formula import by_formula, formula_for
from pinochle_rules.auction.scoring_points import not_down_note


def score_renege(
    *,
    bid: int,
    bidding_team: int,
    offending_team: int,
    meld: Sequence[int],
    rules: RuleSet,
    strict: bool = True,
) -> DealScore:
    """Score a deal in which *offending_team* reneged. *meld* is as held, by team.

    The offenders lose the amount of the bid, which is not tested. Each other team scores its meld,
    if it gets down, and where there is only one other, every trick point too. The rules'
    ``formulas`` may say otherwise. *strict* is as in :func:`score_deal`.

    >>> score_renege(
    ...     bid=60, bidding_team=0, offending_team=1, meld=(30, 24), rules=pr.YACHT_CLUB
    ... ).scores
    (80, -60)
    """
    bid, bidders, meld = check_contract(bid, bidding_team, meld, rules, strict)
    offenders = check_team(offending_team, rules, "offending_team")
    tricks = (deck_counters(rules), rules.last_trick_points) if rules.teams == 2 else (0, 0)

    teams, notes = [], []
    for team, held in enumerate(meld):
        if team == offenders:
            teams.append(TeamScore(held, meld_lost=held))
        elif gets_down(held, rules) or not held:
            teams.append(TeamScore(held, *tricks))
        else:
            teams.append(TeamScore(held, *tricks, meld_lost=held))
            notes.append(not_down_note(team, held, rules))
    scores = tuple(-bid if team == offenders else kept.total for team, kept in enumerate(teams))
    usual = not formula_for(Outcome.RENEGE, "offenders", rules)
    cost = f": it loses its meld, its trick points and the bid, {bid}" if usual else ""
    notes.append(f"Team {offenders} reneged{cost}.")
    line = DealScore(bid, bidders, Outcome.RENEGE, scores, tuple(teams), tuple(notes))
    return by_formula(line, rules, offenders)
