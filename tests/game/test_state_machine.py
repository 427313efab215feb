"""Random games under presets and random house rules, with every invariant checked at each step."""

import copy
import random

import pytest
from attrs import evolve
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

import pinochle_rules as pr
from strategies import rule_sets, seeds
from support import random_action

reached = set()


def candidates(game, rng):
    """Return every action but the gifts, and gifts of several sizes from any cards."""
    deck = list(game.rules.deck)
    top = pr.legal_bids(None, game.rules)[-1]
    amounts = range(top + 2) if game.phase is pr.Phase.AUCTION else [game.rules.min_bid]
    return [
        pr.Pass(),
        pr.Concede(),
        *map(pr.Bid, rng.sample(amounts, min(len(amounts), 25))),
        *map(pr.NameTrump, pr.Suit),
        *map(pr.Play, sorted(set(deck))),
        *(pr.Give(rng.sample(deck, size)) for size in (0, 1, 1, 2, 3, 4)),
    ]


class Games(RuleBasedStateMachine):
    @initialize(rules=rule_sets, dealer=st.integers(0, 3), seed=seeds)
    def start(self, rules, dealer, seed):
        self.rng = random.Random(seed)
        self.game = pr.new_game(evolve(rules, max_deals=rules.max_deals or 2), dealer=dealer)

    @rule(steps=st.sampled_from([1, 2, 7, 30]), rash=st.booleans())
    def advance(self, steps, rash):
        old, kept = self.game, copy.deepcopy(self.game)
        for _ in range(steps):
            game = self.game
            if game.result:
                break
            if game.turn is None:
                self.game = pr.deal(game, seed=self.rng.random().hex())
            elif rash and self.rng.random() < 0.3:  # the top bid, or a concession
                self.game = pr.apply(game, game.turn, pr.legal_actions(game, game.turn)[-1])
            else:
                self.game = pr.apply(game, game.turn, random_action(game, self.rng))
            assert self.game.step == game.step + 1
            self.check_cards_and_points()
        assert old == kept

    def check_cards_and_points(self):
        game = self.game
        reached.update([game.phase, *(line.outcome for line in game.score_sheet)])
        piles = [*game.hands, game.trick, *(trick.cards for trick in game.tricks)]
        assert pr.Hand(card for pile in piles for card in pile) == game.rules.deck
        assert game.scores == tuple(
            sum(line.scores[t] for line in game.score_sheet) for t in (0, 1)
        )
        assert (game.turn is None) == (game.phase in (pr.Phase.DEAL, pr.Phase.OVER))
        if game.turn is None and game.tricks:
            counters = [0, 0]
            for trick in game.tricks:
                assert trick.winner == (trick.leader + pr.trick_winner(trick.cards, game.trump)) % 4
                counters[trick.winner % 2] += pr.count_counters(trick.cards, game.rules)
            teams = game.score_sheet[-1].teams
            assert [team.counters for team in teams] == counters
            assert teams[game.tricks[-1].winner % 2].last_trick == game.rules.last_trick_points
            assert sum(team.last_trick for team in teams) == game.rules.last_trick_points

    @invariant()
    def the_three_questions_agree(self):
        game = self.game
        for seat in {game.turn, self.rng.randrange(4)}:
            legal = pr.legal_actions(game, seat)
            assert bool(legal) == (seat is not None and seat == game.turn)
            allowed = set(legal)
            assert len(allowed) == len(legal)
            for action in [*candidates(game, self.rng), *legal[:30]]:
                assert (pr.why_illegal(game, seat, action) is None) == (action in allowed)
                if action not in allowed:
                    with pytest.raises(pr.IllegalAction):
                        pr.apply(game, seat, action)


def test_random_games_keep_every_invariant_and_reach_everything():
    run_state_machine_as_test(Games, settings=settings(max_examples=150, stateful_step_count=14))
    assert reached == {*pr.Phase, *pr.Outcome}
