"""Random games of either kind, under random rules, with every invariant checked at each step."""

import copy
import random
from collections import Counter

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
import two_handed_support
from pinochle_rules import loads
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


class Games(RuleBasedStateMachine):
    """What holds of any game, by the verbs that all have. Each game adds its own checks."""

    def __init__(self, any_rules):
        super().__init__()
        self.any_rules = any_rules

    @initialize(data=st.data(), dealer=st.integers(0, 7), seed=seeds)
    def start(self, data, dealer, seed):
        rules = data.draw(self.any_rules)
        self.rng = random.Random(seed)
        self.game = pr.new_game(
            evolve(rules, max_deals=rules.max_deals or 2), dealer=dealer % rules.players
        )

    @rule(steps=st.sampled_from([1, 2, 7, 40]), rash=st.booleans())
    def advance(self, steps, rash):
        old, kept = self.game, copy.deepcopy(self.game)
        for _ in range(steps):
            before = self.game
            if before.result:
                break
            if before.turn is None:
                self.game = game = pr.deal(before, seed=self.rng.random().hex())
            else:
                action = (rash and self.bold_action()) or self.random_action(before, self.rng)
                self.game = game = pr.apply(before, before.turn, action)
            teams = range(game.rules.teams)
            assert game.step == before.step + 1
            assert (game.turn is None) == (game.phase in (pr.Phase.DEAL, pr.Phase.OVER))
            assert game.scores == tuple(sum(s.scores[t] for s in game.score_sheet) for t in teams)
            piles = [*game.hands, self.face_down(), game.trick, *(t.cards for t in game.tricks)]
            assert pr.Hand(card for pile in piles for card in pile) == game.rules.deck
            self.check_points()
        assert old == kept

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
            if legal and pr.why_illegal(game, seat, two_handed_support.OUT) is None:
                wins = pr.apply(game, seat, two_handed_support.OUT).result.winner == seat
                assert (two_handed_support.OUT in allowed) == wins
                allowed.add(two_handed_support.OUT)
            for action in [*self.candidates(), *legal[:30]]:
                assert (pr.why_illegal(game, seat, action) is None) == (action in allowed)
                if action not in allowed:
                    with pytest.raises(pr.IllegalAction):
                        pr.apply(game, seat, action)

    def teardown(self):
        """Wherever the game has got to, it can be resigned, saved, rewound and told."""
        if not hasattr(self, "game"):
            return
        game, seat = self.game, self.rng.randrange(self.game.rules.players)
        last = game if game.result else pr.resign(game, seat)
        assert loads(pr.dumps(last), any_game=True) == last
        assert pr.rewind(last, game.step) == game
        view, news = (
            pr.view_for(game, seat),
            pr.events_for(last, seat, since=game.step // 2),
        )
        assert pr.from_data(type(view), pr.to_data(view)) == view
        assert pr.from_data(pr.Event, pr.to_data(event := self.rng.choice(news))) == event
        assert {event.step for event in news} == {*range(game.step // 2 + 1, last.step + 1)}


class WithAnAuction(Games):
    random_action = staticmethod(random_action)

    def candidates(self):
        """Return every action but the choices of cards, and a few of those, of several sizes."""
        game, rng = self.game, self.rng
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

    def bold_action(self):
        """Shoot any moon, and now and then take the top bid, a misdeal or a concession."""
        game = self.game
        if not pr.why_illegal(game, game.turn, MOON):
            return MOON
        if game.phase is not pr.Phase.BURY and self.rng.random() < 0.3:
            return pr.legal_actions(game, game.turn)[-1]
        return None

    def face_down(self):
        game = self.game
        taken = game.trump if game.rules.trump_before_kitty else game.auction.declarer is not None
        return game.buried if taken else game.kitty

    def check_points(self):
        game = self.game
        rules, teams = game.rules, range(game.rules.teams)
        reached.update([game.phase, game.thrown_in, *(line.outcome for line in game.score_sheet)])
        if game.phase is pr.Phase.MELD:  # any cards held will do, listed or not
            declared = pr.Declare(self.rng.sample([*game.hands[game.turn]], 3))
            assert pr.why_illegal(game, game.turn, declared) is None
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


class TwoHanded(Games):
    random_action = staticmethod(two_handed_support.random_action)

    def candidates(self):
        held = [[*hand] for hand in self.game.hands if len(hand) > 3]
        melds = [f"K{suit} Q{suit}" for suit in pr.Suit] + ["QS JD", "9H", "JS JH JD JC", ""]
        return [
            *(pr.Pass(), pr.two_handed.Dix(), two_handed_support.OUT),
            *map(pr.Play, set(self.game.rules.deck)),
            *(pr.Declare(pr.parse_cards(cards)) for cards in melds),
            *(pr.Declare(self.rng.sample(hand, size)) for hand in held for size in (1, 2, 4)),
        ]

    def bold_action(self):
        return self.rng.random() < 0.02 and pr.legal_actions(self.game, self.game.turn)[-1]

    def face_down(self):
        return [*self.game.stock, *filter(None, [self.game.turned])]

    def check_points(self):
        game, rules = self.game, self.game.rules
        reached.add(game.result and game.result.reason)
        points = [0, 0]
        for number, trick in enumerate(game.tricks, 1):
            assert trick.winner == (trick.leader + pr.trick_winner(trick.cards, game.trump)) % 2
            points[trick.winner] += rules.last_trick_points * (number == 24) + sum(
                rules.card_points["ATKQJ9".index(card.rank.value)] for card in trick.cards
            )
        assert game.trick_points == tuple(points)
        known = pr.two_handed.view_for(game, None).known
        for hand, tabled, seen in zip(game.hands, game.tabled, known, strict=True):
            assert Counter(seen + [card for card, _ in tabled]) <= Counter(hand)


def run(machine, rules, examples):
    limits = settings(max_examples=examples, stateful_step_count=14)
    run_state_machine_as_test(lambda: machine(rules), settings=limits)


def test_games_with_an_auction_keep_every_invariant_and_reach_everything():
    run(WithAnAuction, any_rules, 55)
    for rules in EVENTFUL:
        run(WithAnAuction, st.just(rules), 10)
    out_of_reach = {pr.Outcome.MOON_MADE, pr.Outcome.RENEGE}  # of random play, and of any Game
    assert reached | out_of_reach >= {*pr.Phase, *pr.Outcome, None, "misdeal", "all_passed"}


def test_two_handed_games_keep_every_invariant_and_reach_every_end():
    run(TwoHanded, two_handed_support.two_handed_rules, 50)
    assert reached >= {"winning_score", "max_deals", "declared_out"}
