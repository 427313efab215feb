"""The solver, against a plain search that knows only the public API."""

import random
from functools import cache

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import two_handed
from pinochle_rules.analysis import solve
from pinochle_rules.cards.packed import distinct
from pinochle_rules.engine.tricks import playable
from pinochle_rules.search import solver
from pinochle_rules.search.shortcuts import MasterTrumps
from support import S, card, cards, hand

SEATINGS = [(3, 3), (4, 2), (4, 2), (4, 4), (5, 5), (6, 2), (6, 3), (7, 7), (8, 2), (8, 4)]
CARD_POINTS = [(1, 1, 1, 0, 0, 0), (11, 10, 4, 3, 2, 0), (0, 1, 0, 1, 7, 7), (0,) * 6, (5,) * 6]


def plain_search(hands, trick, leader, trump, rules):
    team = pr.team_of((leader + len(trick)) % rules.players, rules)
    whole = (len(rules.deck) - rules.kitty) // rules.players

    def values(hands, trick, leader):
        seat = (leader + len(trick)) % rules.players
        first = len(hands[seat]) == whole
        return {
            each: value(
                (*hands[:seat], hands[seat] - [each], *hands[seat + 1 :]), (*trick, each), leader
            )
            for each in pr.legal_plays(hands[seat], trick, trump, rules, first_trick=first)
        }

    @cache
    def value(hands, trick, leader):
        seat = (leader + len(trick)) % rules.players
        if len(trick) < rules.players:
            choose = max if pr.team_of(seat, rules) == team else min
            return choose(values(hands, trick, leader).values())
        winner = (leader + pr.trick_winner(trick, trump, rules)) % rules.players
        ours = pr.team_of(winner, rules) == team
        rest = value(hands, (), winner) if hands[0] else ours * rules.last_trick_points
        return ours * pr.count_counters(trick, rules) + rest

    return values(tuple(hands), tuple(trick), leader)


def any_table(rng):
    players, teams = rng.choice(SEATINGS)
    copies = rng.choice([2, 4, 6])
    return evolve(
        pr.BIG_MIKE,
        players=players,
        teams=teams,
        copies=copies,
        nines=True,
        kitty=24 * copies % players,
        must_trump=rng.random() < 0.7,
        must_head=rng.choice(["always", "trump", "never"]),
        head_after_trump=rng.random() < 0.5,
        must_overtrump=rng.random() < 0.5,
        card_points=rng.choice([*CARD_POINTS, [rng.randrange(10**6) for _ in range(6)]]),
        last_trick_points=rng.choice([0, 2, 25]),
    )


def any_ending(rng, rules, size):
    """Deal from a few suits, so that ties, touching cards and trumps are all common."""
    trump, leader = rng.choice(list(pr.Suit)), rng.randrange(rules.players)
    suits = rng.sample(list(pr.Suit), rng.randint(2, 4))
    deck = rng.sample([*rules.deck], len(rules.deck))
    deck.sort(key=lambda each: each.suit not in suits)
    hands = [pr.Hand(deck[seat * size :][:size]) for seat in range(rules.players)]
    trick = []
    for place in range(rng.choice([0, rng.randrange(rules.players)])):
        seat = (leader + place) % rules.players
        trick.append(rng.choice(pr.legal_plays(hands[seat], trick, trump, rules)))
        hands[seat] -= trick[-1:]
    return hands, trick, leader, trump, rules


@pytest.mark.parametrize("seed", range(10))
def test_it_agrees_with_plain_search_at_any_table(seed):
    rng = random.Random(seed)
    for _ in range(8):
        rules = any_table(rng)
        most = {3: 5, 4: 4, 5: 3, 6: 3}.get(rules.players, 2)
        ending = any_ending(rng, rules, rng.choice([most, most, most - 1]))
        assert solve(*ending) == plain_search(*ending), ending


def without_shortcuts(monkeypatch):
    """Leave only pruning and a table of exact positions, which outreach plain search."""

    class NoShortcuts:
        def __init__(self, hands, table):
            self.cards_to_try = lambda seat, so_far, _: distinct(
                playable(hands[seat], so_far.duties)
            )
            self.position_key = lambda all_hands, leader: (all_hands, leader)
            self.master_trumps = lambda all_hands: [MasterTrumps(0, 0)] * 2
            self.replies_to_try = lambda all_hands, *others: self.cards_to_try(*others)

    monkeypatch.setattr(solver, "Shortcuts", NoShortcuts)


def test_no_shortcut_changes_an_answer_in_a_longer_ending(monkeypatch):
    rng = random.Random(0)
    tables = [any_table(rng) for _ in range(25)]
    longer = [any_ending(rng, rules, {3: 7, 4: 5, 5: 4}.get(rules.players, 3)) for rules in tables]
    answers = [solve(*each) for each in longer]
    without_shortcuts(monkeypatch)
    assert [solve(*each) for each in longer] == answers


def plain_playoff(hands, trick, leader, trump, rules):
    """Return the points that the seat to play takes after each card, by trying every line."""
    seat, values = (leader + len(trick)) % 2, {}
    for each in two_handed.legal_plays(hands[seat], trick, trump, rules, stock_left=0):
        rest = [held - [each] if n == seat else held for n, held in enumerate(hands)]
        played, won = [*trick, each], 0
        left = two_handed.count_counters([*rest[0], *rest[1], *played], rules)
        left += rules.last_trick_points
        if trick:
            turn = (leader + pr.trick_winner(played, trump)) % 2
            won = two_handed.count_counters(played, rules) if rest[0] else left
            later = plain_playoff(rest, [], turn, trump, rules)
        else:
            turn, later = 1 - seat, plain_playoff(rest, played, leader, trump, rules)
        taken = won + max(later.values(), default=0)
        values[each] = taken if turn == seat else left - taken
    return values


@pytest.mark.parametrize("playoff", ["head_trumps", "head_always", "none"])
def test_it_agrees_with_plain_search_in_a_two_handed_playoff(playoff):
    rng = random.Random(0)
    for _ in range(25):
        rules = two_handed.Rules(playoff=playoff, dix="meld", card_points=rng.choice(CARD_POINTS))
        deck, leader = rng.sample([*rules.deck], 8), rng.randrange(2)
        hands, trick = [pr.Hand(deck[:4]), pr.Hand(deck[4:])], []
        if rng.random() < 0.5:
            trick = [deck[4 * leader]]
            hands[leader] -= trick
        assert solve(hands, trick, leader, S, rules) == plain_playoff(
            hands, trick, leader, S, rules
        )


def test_a_whole_playoff_is_solved():
    game = pr.deal(pr.new_game(two_handed.CLASSIC), seed=1)
    assert set(solve(game.hands, (), 0, game.trump, game.rules)) == set(game.hands[0])


def ending(*held, trick=""):
    return [hand(each) for each in held], cards(trick), 0, S, pr.BIG_MIKE


def test_touching_cards_differ_when_another_hand_ties_one():
    tied = ending("AH TH", "TH JC", "JH QC", "QH JC")
    assert solve(*tied) == plain_search(*tied)
    ties_the_ace = ending("JC", "AH TH", "JH QC", "QH JC", trick="TH")
    assert solve(*ties_the_ace) == {card("AH"): 5}
