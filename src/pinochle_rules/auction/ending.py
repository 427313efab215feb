"""The end of the game."""

from collections.abc import Sequence
from itertools import product

from pinochle_rules import checks
from pinochle_rules.auction.dealing import check_team
from pinochle_rules.auction.options import RuleSet, check_rules
from pinochle_rules.engine.arguments import check_by_team
from pinochle_rules.engine.result import GameResult, alone_ahead
from pinochle_rules.errors import InvalidInput


def game_result(
    scores: Sequence[int],
    bidding_team: int,
    deals_played: int,
    rules: RuleSet,
    *,
    made: bool | None = None,
) -> GameResult | None:
    """Say whether the game is over, once a deal is scored. *deals_played* includes that deal.

    *made* tells whether the bidders made that deal's bid. Only ``win_needs_bid`` can depend on it,
    and if it does, leaving it out raises :class:`InvalidInput`.

    >>> print(game_result((510, 530), 0, 7, pr.BIG_MIKE))
    Team 0 wins the game.
    """
    check_rules(rules)
    scores = check_by_team(scores, rules, "scores", -checks.LARGEST_TOTAL, checks.LARGEST_TOTAL)
    bidders = check_team(bidding_team, rules, "bidding_team")
    deals_played = checks.whole_number(deals_played, "deals_played", high=checks.LARGEST_TOTAL)
    either_way = (True, False) if made is None else (checks.flag(made, "made"),)
    results = {result_after_deal(scores, bidders, each, deals_played, rules) for each in either_way}
    if len(results) > 1:
        raise InvalidInput("made is needed: under win_needs_bid, this result depends on the bid")
    return results.pop()


def sure_result(scores: tuple[int, ...], deals_played: int, rules: RuleSet) -> GameResult | None:
    """Return a result only if these scores end the game whoever bid last, made or set."""
    results = [
        result_after_deal(scores, bidders, made, deals_played, rules)
        for bidders, made in product(range(rules.teams), (False, True))
    ]
    return results[0] if all(results) else None


def result_after_deal(
    scores: tuple[int, ...], bidders: int, made: bool, deals_played: int, rules: RuleSet
) -> GameResult | None:
    out = _teams_out(scores, bidders, made, rules)
    if out and (winner := _winner_among(out, bidders, rules)) is not None:
        return GameResult(winner, "winning_score")
    if rules.losing_score is not None and min(scores) <= rules.losing_score:  # end.losing_score
        return GameResult(alone_ahead(scores), "losing_score")
    if rules.max_deals is not None and deals_played >= rules.max_deals:  # end.max_deals
        return GameResult(alone_ahead(scores), "max_deals")
    return None


def _teams_out(scores: tuple[int, ...], bidders: int, made: bool, rules: RuleSet) -> dict[int, int]:
    """end.target: return the teams that have reached the winning score, each with its score."""
    if rules.winning_score is None:
        return {}
    out = {team: score for team, score in enumerate(scores) if score >= rules.winning_score}
    if rules.win_needs_bid:  # end.needs_bid
        return {bidders: out[bidders]} if made and bidders in out else {}
    return out


def _winner_among(out: dict[int, int], bidders: int, rules: RuleSet) -> int | None:
    if rules.both_out == "bidders" and bidders in out:  # end.both
        return bidders
    # end.higher: a tie goes to the bidders if they are in it, and otherwise play goes on.
    highest = [team for team, score in out.items() if score == max(out.values())]
    if bidders in highest:
        return bidders
    return highest[0] if len(highest) == 1 else None
