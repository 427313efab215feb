"""Scoring a deal that was played."""

from collections.abc import Collection, Sequence

from attrs import evolve

from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.melding import gets_down
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.scoring_by_formula import by_formula, formula_for
from pinochle_rules.auction.scoring_points import cost_of_a_set, not_down_note, short_of_meld


def score_played(
    bid: int,
    bidders: int,
    meld: Sequence[int],
    counters: Sequence[int],
    last_trick_team: int | None,
    trick_takers: Collection[int],
    moon: bool,
    rules: RuleSet,
) -> DealScore:
    """Score each team on its own. *trick_takers* has each team that won a trick."""
    teams, notes = [], []
    for team, (held, taken) in enumerate(zip(meld, counters, strict=True)):
        last_trick = rules.last_trick_points if team == last_trick_team else 0  # score.last_trick
        excused = team == bidders and rules.who_saves == "defenders"  # score.who_saves
        unsaved = "" if excused else _why_not_saved(taken, last_trick, team in trick_takers, rules)
        kept, why = _kept(team, held, taken, last_trick, unsaved, rules)
        teams.append(kept)
        notes += why

    if moon and set(trick_takers) <= {bidders}:
        return by_formula(_moon_made(bid, bidders, teams, rules), rules)
    outcome, gain, verdict = _contract(bid, teams[bidders], moon, rules)
    # score.defenders: whatever becomes of the bid, the others score what they keep.
    scores = tuple([gain if team == bidders else kept.total for team, kept in enumerate(teams)])
    notes.append(f"Team {bidders} bid {bid} and {verdict}.")
    return by_formula(DealScore(bid, bidders, outcome, scores, tuple(teams), tuple(notes)), rules)


def _kept(
    team: int, meld: int, counters: int, last_trick: int, unsaved: str, rules: RuleSet
) -> tuple[TeamScore, list[str]]:
    """Return what a team keeps, and why it lost the rest. *unsaved* is why it did not save."""
    meld_lost = trick_points_lost = 0
    notes = []
    if meld and not gets_down(meld, rules):
        meld_lost = meld
        notes.append(not_down_note(team, meld, rules))

    if unsaved:
        losses = ["meld"] if meld > meld_lost else []
        meld_lost = meld
        if rules.short_of_save == "lose_all" and counters + last_trick:
            trick_points_lost = counters + last_trick
            losses.append("trick points")
        if losses:
            notes.append(f"Team {team} loses its {' and '.join(losses)}: {unsaved}.")
    return TeamScore(meld, counters, last_trick, 0, meld_lost, trick_points_lost), notes


def _why_not_saved(counters: int, last_trick: int, took_a_trick: bool, rules: RuleSet) -> str:
    saving = counters + (last_trick if rules.last_trick_saves else 0)
    if saving < rules.save_points:  # score.save
        unit = "trick points" if rules.last_trick_saves else "counters"
        return f"it needed {rules.save_points} {unit} to save, and took {saving}"
    if rules.save_needs_trick and not took_a_trick:  # score.save_trick
        return "it needed a trick to save, and took none"
    return ""


def _contract(bid: int, kept: TeamScore, moon: bool, rules: RuleSet) -> tuple[Outcome, int, str]:
    """score.contract: return what became of the bid, the bidders' score, and words for it."""
    cost = cost_of_a_set(bid, rules, played=True)
    if moon:
        return Outcome.MOON_SET, -max(rules.moon_points, cost), "shot the moon, but lost a trick"
    if not gets_down(kept.meld, rules):  # unplayed.play_on: no number of tricks makes up for it
        return Outcome.SET, -cost, f"is set: {short_of_meld(kept.meld, rules)}"
    if kept.total < bid:
        return Outcome.SET, -cost, f"is set: its total of {kept.total} is {bid - kept.total} short"
    return Outcome.MADE, kept.total, f"made it with {kept.total}"


def _moon_made(bid: int, bidders: int, teams: list[TeamScore], rules: RuleSet) -> DealScore:
    """score.moon: its points stand in place of all else, and the other teams score nothing."""
    notes, scores = [], [0] * len(teams)
    for team, kept in enumerate(teams):
        if team == bidders:
            scores[team] = rules.moon_points
        elif kept.meld:
            teams[team] = evolve(kept, meld_lost=kept.meld)
            notes.append(f"Team {team} loses its meld: the bidders made the moon.")
    usual = not formula_for(Outcome.MOON_MADE, "bidders", rules)
    prize = f", which scores {rules.moon_points}" if usual else ""
    notes.append(f"Team {bidders} bid {bid} and made the moon{prize}.")
    return DealScore(bid, bidders, Outcome.MOON_MADE, tuple(scores), tuple(teams), tuple(notes))
