"""Deals and games between computer players, for tests and benchmarks.

These measure what ``bots.match`` does not: whole games, and trick points from the middle of a deal.
A player here is (view, seed) -> action.
"""

import random
from statistics import fmean

import pinochle_rules as pr
from pinochle_rules import bots


def random_cards(view, seed):
    """Bid, give cards and meld as the baseline does, but play any legal card."""
    action = bots.choose_action(view, seed)
    if not isinstance(action, pr.Play):
        return action
    plays = [each for each in view.legal_actions if isinstance(each, pr.Play)]
    return random.Random(f"{seed} {view.step}").choice(plays)


def finish_deal(game, seed, challenger=None, team=None, others=bots.choose_action):
    while (seat := game.turn) is not None:
        player = challenger if pr.team_of(seat, game.rules) == team else others
        game = pr.apply(game, seat, player(pr.view_for(game, seat), seed))
    return game


def first_deal(rules, seed, **start):
    return pr.deal(pr.new_game(rules, dealer=seed % rules.players, **start), seed=seed)


def whole_game(rules, seed, challenger=None, team=None, others=bots.choose_action, **start):
    game = finish_deal(first_deal(rules, seed, **start), seed, challenger, team, others)
    while game.result is None:
        game = finish_deal(pr.deal(game, seed=seed), seed, challenger, team, others)
    return game


def share_of_games(rules, seed, challenger, others=bots.choose_action, **start):
    """Return the part of one seed's games that the challenger wins."""
    return fmean(
        whole_game(rules, seed, challenger, team, others, **start).result.winner == team
        for team in range(rules.teams)
    )


def lead(by_team, team):
    """Return a team's figure less the mean of the others'."""
    return by_team[team] - fmean(each for other, each in enumerate(by_team) if other != team)


def margins(start, seed, challenger, others=bots.choose_action):
    """Finish a deal, and return the challenger's mean lead in trick points and in score."""
    in_tricks, in_score = [], []
    for team in range(start.rules.teams):
        game = finish_deal(start, seed, challenger, team, others)
        for line in game.score_sheet[len(start.score_sheet) :]:
            in_tricks.append(lead([each.counters + each.last_trick for each in line.teams], team))
            in_score.append(lead(line.scores, team))
    return sum(in_tricks) / start.rules.teams, sum(in_score) / start.rules.teams


def at_the_lead(rules, seed):
    """Let the baseline bid, and return the first deal of this seed in which it leads a card."""
    game = first_deal(rules, seed)
    while True:
        if game.turn is None:
            game = pr.deal(game, seed=seed) if not game.result else first_deal(rules, seed + 10**6)
        action = bots.choose_action(pr.view_for(game, game.turn), seed)
        if isinstance(action, pr.Play):
            return game
        game = pr.apply(game, game.turn, action)


def free_bids_made(rules, seed):
    """Play a game, and say of each contract that was bid, and not stuck, whether it was made."""
    game, made = pr.new_game(rules, dealer=seed % rules.players), []
    while game.result is None:
        game = finish_deal(pr.deal(game, seed=seed), seed)
        if any(game.auction.calls) and not game.thrown_in:
            made.append(game.score_sheet[-1].outcome in (pr.Outcome.MADE, pr.Outcome.MOON_MADE))
    return made


def has_lost_the_trick(game):
    """Say whether the last seat to play must leave the trick to the other side of the contract."""
    seat, bidders = game.turn, pr.team_of(game.auction.declarer, game.rules)
    winners = [pr.apply(game, seat, a).tricks[-1].winner for a in pr.legal_actions(game, seat)]
    ours, *theirs = (pr.team_of(each, game.rules) == bidders for each in (seat, *winners))
    return ours not in theirs


def choice(game):
    """Return the baseline's action for the seat to act."""
    return bots.choose_action(pr.view_for(game, game.turn), 0)
