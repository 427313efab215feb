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
from strategies import any_rules, seeds
from support import random_action

MOON = pr.ShootMoon()
_table = evolve(pr.BIG_MIKE.meld_table, pinochle=("win",) * 4)
EVENTFUL = [  # so that the rarer endings are sure to come up
    evolve(pr.BIG_MIKE, meld_table=_table),
    evolve(pr.THREE_HANDED, moon_points=1500, set_if_unreachable=False, all_pass="redeal"),
    evolve(pr.SINGLE_DECK, misdeal_nines=1, trump_needs_marriage=True),
    pr.TWENTY_TWENTY,
    evolve(pr.TWENTY_TWENTY, declare_meld=True, concede_early=True),
]
reached = set()


def candidates(game, rng):
    """Return every action but the choices of cards, and a few of those, of several sizes."""
    deck = list(game.rules.deck)
    top = game.rules.bid_steps[-1][0]
    amounts = range(top + 2) if game.phase is pr.Phase.AUCTION else [game.rules.min_bid]
    return [
        pr.Pass(),
        pr.Misdeal(),
        pr.ShootMoon(),
        pr.Concede(),
        *map(pr.Bid, rng.sample(amounts, min(len(amounts), 25))),
        *map(pr.NameTrump, pr.Suit),
        *map(pr.Play, sorted(set(deck))),
        *(pr.Give(rng.sample(deck, size)) for size in (0, 1, 1, 2, 3, 4)),
        *(pr.Bury(rng.sample(deck, size)) for size in (1, game.rules.kitty)),
        *(
            pr.Bury(rng.sample([*held], min(len(held), game.rules.kitty)))
            for held in game.hands * 2
        ),
    ]


class Games(RuleBasedStateMachine):
    @initialize(rules=any_rules | st.sampled_from(EVENTFUL), dealer=st.integers(0, 7), seed=seeds)
    def start(self, rules, dealer, seed):
        self.rng = random.Random(seed)
        self.game = pr.new_game(
            evolve(rules, max_deals=rules.max_deals or 2), dealer=dealer % rules.players
        )

    @rule(steps=st.sampled_from([1, 2, 7, 40]), rash=st.booleans())
    def advance(self, steps, rash):
        old, kept = self.game, copy.deepcopy(self.game)
        for _ in range(steps):
            game = self.game
            if game.result:
                break
            if game.turn is None:
                self.game = pr.deal(game, seed=self.rng.random().hex())
            elif rash and (bold := self.bold_action()):
                self.game = pr.apply(game, game.turn, bold)
            else:
                self.game = pr.apply(game, game.turn, random_action(game, self.rng))
            assert self.game.step == game.step + 1
            self.check_cards_and_points()
        assert old == kept

    def bold_action(self):
        """Shoot any moon, and now and then take the top bid, a misdeal or a concession."""
        game = self.game
        if not pr.why_illegal(game, game.turn, MOON):
            return MOON
        if game.phase is not pr.Phase.BURY and self.rng.random() < 0.3:
            return pr.legal_actions(game, game.turn)[-1]
        return None

    def check_cards_and_points(self):
        game = self.game
        rules, teams = game.rules, range(game.rules.teams)
        reached.update([game.phase, game.thrown_in, *(line.outcome for line in game.score_sheet)])
        taken = game.trump if rules.trump_before_kitty else game.auction.declarer is not None
        face_down = game.buried if taken else game.kitty
        piles = [*game.hands, face_down, game.trick, *(trick.cards for trick in game.tricks)]
        assert pr.Hand(card for pile in piles for card in pile) == game.rules.deck
        assert game.scores == tuple(sum(line.scores[t] for line in game.score_sheet) for t in teams)
        assert (game.turn is None) == (game.phase in (pr.Phase.DEAL, pr.Phase.OVER))
        if game.turn is None and game.tricks:
            counters = [0 for _ in teams]
            counters[game.auction.declarer % rules.teams] = pr.count_counters(game.buried, rules)
            for trick in game.tricks:
                place = pr.trick_winner(trick.cards, game.trump, rules)
                assert trick.winner == (trick.leader + place) % rules.players
                counters[trick.winner % rules.teams] += pr.count_counters(trick.cards, rules)
            line = game.score_sheet[-1]
            assert (line.declarer, line.trump) == (game.auction.declarer, game.trump)
            assert game.trick_points == tuple(t.counters + t.last_trick for t in line.teams)
            assert game.trick_points == pr.view_for(game, None).trick_points
            assert game.team_meld == tuple(team.meld for team in line.teams)
            assert line == pr.score_deal(
                bid=game.auction.high_bid,
                bidding_team=game.auction.declarer % rules.teams,
                meld=[sum(each.total for each in game.melds[t :: rules.teams]) for t in teams],
                counters=counters,
                last_trick_team=game.tricks[-1].winner % rules.teams,
                tricks_taken=[sum(x.winner % rules.teams == t for x in game.tricks) for t in teams],
                moon=game.moon,
                rules=rules,
            )
        if game.thrown_in != "misdeal" and not game.tricks:
            assert game.auction == pr.auction_state(game.auction.calls, game.auction.dealer, rules)

    @invariant()
    def the_three_questions_agree(self):
        game = self.game
        if game.phase is pr.Phase.BURY and game.rules.kitty > 4:
            return  # there are too many ways to list quickly
        for seat in {game.turn, self.rng.randrange(game.rules.players)}:
            legal = pr.legal_actions(game, seat)
            assert bool(legal) == (seat is not None and seat == game.turn)
            allowed = set(legal)
            assert len(allowed) == len(legal)
            if legal and game.phase is pr.Phase.MELD:  # any cards held will do, listed or not
                held = [*game.hands[seat]]
                assert pr.why_illegal(game, seat, pr.Declare(self.rng.sample(held, 3))) is None
            for action in [*candidates(game, self.rng), *legal[:30]]:
                assert (pr.why_illegal(game, seat, action) is None) == (action in allowed)
                if action not in allowed:
                    with pytest.raises(pr.IllegalAction):
                        pr.apply(game, seat, action)


def test_random_games_keep_every_invariant_and_reach_everything():
    run_state_machine_as_test(Games, settings=settings(max_examples=130, stateful_step_count=14))
    out_of_reach = {pr.Outcome.MOON_MADE, pr.Outcome.RENEGE}  # of random play, and of any Game
    assert reached | out_of_reach == {*pr.Phase, *pr.Outcome, None, "misdeal", "all_passed"}
