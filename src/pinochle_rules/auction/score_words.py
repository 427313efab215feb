"""Plain English for a deal's score, worked out from its figures and the rules."""

from collections.abc import Iterator

from attrs import evolve

from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.formulas import UNPLAYED, Outcome
from pinochle_rules.auction.melding import gets_down
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.scoring import all_trick_points, formula_for, nobody_melds, role_of
from pinochle_rules.engine import words
from pinochle_rules.engine.voice import Voice, Who


def describe_score(line: DealScore, rules: RuleSet, voice: Voice) -> str:
    """Tell what became of the bid, why points were lost, and what each team scores."""
    if line.outcome is Outcome.RENEGE and line.offending_team is None:
        return " ".join(line.notes)  # stored by a release that had only the notes to say who
    told = [_verdict(line, rules, voice), *_losses(line, rules, voice)]
    if line.outcome is not Outcome.WINNING_MELD:
        for team, kept in enumerate(line.teams):
            tricks = kept.counters + kept.last_trick - kept.trick_points_lost
            parts = line.scores[team], kept.meld - kept.meld_lost, tricks
            who = voice.team(team)
            told.append(_by_formula(line, team, rules, who) or words.team_scores(who, *parts))
    return " ".join(told)


def notes_on(line: DealScore, rules: RuleSet) -> tuple[str, ...]:
    """Write a line's notes. Scoring leaves them out until a caller is to see the line."""
    voice = Voice()
    notes = [*_losses(line, rules, voice)]
    for team in range(rules.teams) if rules.formulas else ():
        if note := _by_formula(line, team, rules, voice.team(team)):
            notes.append(note)
    return *notes, _verdict(line, rules, voice)


def with_notes(line: DealScore, rules: RuleSet) -> DealScore:
    return evolve(line, notes=notes_on(line, rules))


def _verdict(line: DealScore, rules: RuleSet, voice: Voice) -> str:
    """Say what became of the bid."""
    who, kept = voice.team(line.bidding_team), line.teams[line.bidding_team]
    bid = f"{who.opening} bid {line.bid}"
    if line.outcome is Outcome.WINNING_MELD:
        return "A meld wins the game outright, so the deal is not scored."
    if line.offending_team is not None:
        who = voice.team(line.offending_team)
        if formula_for(line.outcome, "offenders", rules):
            return f"{who.opening} reneged."
        lose = "it loses" if who.they == "it" else f"{who.they} lose"
        cost = f"{who.their} meld, {who.their} trick points and the bid, {line.bid}"
        return f"{who.opening} reneged: {lose} {cost}."
    if line.outcome is Outcome.MADE:
        return f"{bid} and made it with {kept.total}."
    if line.outcome is Outcome.MOON_SET:
        return f"{bid} and shot the moon, but lost a trick."
    if line.outcome is Outcome.MOON_MADE:
        usual = not formula_for(line.outcome, "bidders", rules)
        return f"{bid} and made the moon{f', which scores {rules.moon_points}' if usual else ''}."
    return f"{bid} and {who.verb('are')} set: {_why_set(line, rules, voice)}."


def _why_set(line: DealScore, rules: RuleSet, voice: Voice) -> str:
    who, kept = voice.team(line.bidding_team), line.teams[line.bidding_team]
    short, most = not gets_down(kept.meld, rules), kept.meld + all_trick_points(rules)
    declarer = Who("the declarer", "The declarer", True)
    if line.declarer is not None and (voice.names or voice.you == line.declarer):
        declarer = voice.seat(line.declarer)

    # meld.declare: a bid is lost unplayed by the meld held, but the line has only the meld shown.
    match line.outcome:
        case Outcome.NO_MARRIAGE:
            return f"{declarer.name} {declarer.verb('have')} no marriage to name trump with"
        case Outcome.CONCEDED:
            return f"{declarer.name} conceded"
        case Outcome.SHORT_OF_MELD if short and rules.declare_meld:
            return f"{who.they} held less than the {rules.min_meld} meld needed to get down"
        case Outcome.SHORT_OF_MELD | Outcome.SET if short:
            return _not_down(f"{kept.meld} meld", line, rules, who)
        case Outcome.UNREACHABLE if most < line.bid and rules.declare_meld:
            return f"all {who.their} meld and every trick would not reach that"
        case Outcome.UNREACHABLE if most < line.bid:
            return f"{who.their} meld and every trick would come to only {most}"
        case Outcome.SET:
            return f"{who.their} total of {kept.total} is {line.bid - kept.total} short"
    return f"the deal was entered as {line.outcome}, though the meld does not bear that out"


def _losses(line: DealScore, rules: RuleSet, voice: Voice) -> Iterator[str]:
    """Say why each team's meld or trick points did not count, where the verdict does not."""
    for team, kept in enumerate(line.teams):
        if kept.meld_lost or kept.trick_points_lost:
            who = voice.team(team)
            for what, why in _lost_by(team, line, rules, who):
                yield f"{who.does('lose')} {who.their} {what}: {why}."


def _lost_by(team: int, line: DealScore, rules: RuleSet, who: Who) -> Iterator[tuple[str, str]]:
    """Yield what one team lost, and why."""
    kept, defends = line.teams[team], team != line.bidding_team
    not_down = _not_down(str(kept.meld), line, rules, who)
    if line.outcome is Outcome.WINNING_MELD or team == line.offending_team:
        return
    if line.outcome is Outcome.MOON_MADE:
        if defends and kept.meld_lost:
            yield "meld", "the bidders made the moon"
    elif str(line.outcome) in UNPLAYED:
        if defends and kept.meld_lost:
            could_count = rules.unplayed_meld and not nobody_melds(line.outcome, rules)
            yield "meld", not_down if could_count else "the deal was not played"
        if taken := kept.trick_points_lost:
            yield "trick points", f"{who.they} took {taken}, but the bid was already lost"
    else:
        unsaved = []
        if kept.meld_lost and not gets_down(kept.meld, rules):
            yield "meld", not_down
        elif kept.meld_lost:
            unsaved.append("meld")
        if kept.trick_points_lost:
            unsaved.append("trick points")
        if unsaved:
            yield " and ".join(unsaved), _not_saved(kept, line, rules, who)


def _not_down(meld: str, line: DealScore, rules: RuleSet, who: Who) -> str:
    declared = rules.declare_meld and line.outcome is not Outcome.NO_MARRIAGE
    had = "declared" if declared else "held"
    return f"{who.they} {had} {meld}, and needed {rules.min_meld} to get down"


def _not_saved(kept: TeamScore, line: DealScore, rules: RuleSet, who: Who) -> str:
    taken = kept.counters + (kept.last_trick if rules.last_trick_saves else 0)
    # A sheet that does not say who took the last trick has its points among the counters.
    mixed_in = not rules.last_trick_saves and not any(team.last_trick for team in line.teams)
    if mixed_in and taken >= max(rules.save_points, rules.last_trick_points):
        taken -= rules.last_trick_points
    if taken >= rules.save_points:
        return f"{who.they} needed a trick to save, and took none"
    unit = "trick points" if rules.last_trick_saves else "counters"
    return f"{who.they} needed {rules.save_points} {unit} to save, and took {taken}"


def _by_formula(line: DealScore, team: int, rules: RuleSet, who: Who) -> str | None:
    formula = formula_for(line.outcome, role_of(team, line), rules)
    if formula is None:
        return None
    unshown = nobody_melds(line.outcome, rules) and "meld" in formula
    aside = ", in which unshown meld is 0" if unshown else ""
    return f"{who.does('score')} {line.scores[team]}, by the formula {formula}{aside}."
