import random
from collections import Counter
from itertools import combinations_with_replacement, product

import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from pinochle_rules.rules.play.claims import claimed_play, why_not_claim
from strategies import any_rules, seeds
from support import FOUR_SUITS, PASSES, S, act, cards, dealt, hand, states, text

LEAD = act(dealt(pr.BIG_MIKE, *FOUR_SUITS), *PASSES, "trump S")
SECOND_LEAD = act(LEAD, "play JS", "play JH", "play JD", "play JC")


@pytest.mark.parametrize(
    ("hands", "allowed"),
    [
        ("9S 9S / AH AH / AS AD / AC AC", True),  # only trumps, and only partner has another
        ("9S 9S / JS AH / AD AD / AC AC", False),
        ("9S AH / AH KH / AD AD / 9S AC", True),  # an equal card does not outrank
        ("9S TH / KH KH / AH AD / AC AC", False),  # but partner's higher one does
        ("AS AH / 9S 9S / AD AD / AC AC", False),
        ("AS AH / AD AD / 9S 9S / AC AC", False),
        ("AH QH / KH 9D / AD AD / AC AC", False),
        ("9H 9H / AD AD / AC AC / TC TC", True),
    ],
)
def test_the_two_tests(hands, allowed):
    refusal = why_not_claim(0, [*map(hand, hands.split("/"))], S, pr.SINGLE_DECK)
    assert (refusal is None) is allowed


def could_lose_a_trick(hands, leader, rules, trick=()):
    """Try every card that any follower may play. A leader plays as it does in a claim."""
    if len(trick) == rules.players:
        winner = (leader + pr.trick_winner(trick, S, rules)) % rules.players
        lost = pr.team_of(winner, rules) != 0
        return lost or (bool(hands[0]) and could_lose_a_trick(hands, winner, rules))
    seat = (leader + len(trick)) % rules.players
    legal = pr.legal_plays(hands[seat], trick, S, rules)
    return any(
        could_lose_a_trick(
            [*hands[:seat], hands[seat] - [card], *hands[seat + 1 :]], leader, rules, (*trick, card)
        )
        for card in (legal if trick else [claimed_play(legal, True, S)])
    )


TRIPLE = evolve(pr.SIX_HANDED, players=4, nines=True)
FREE = evolve(TRIPLE, must_trump=False, must_head="never", must_overtrump=False)


@pytest.mark.parametrize("rules", [TRIPLE, FREE, evolve(FREE, players=3, teams=3)])
def test_no_claim_loses_a_trick_in_any_ending_of_two_tricks_from_five_cards(rules):
    pairs = [*combinations_with_replacement(cards("AS KS AH KH AD"), 2)]
    claims = 0
    for dealing in filter(within_a_deck, product(pairs, repeat=rules.players)):
        hands = [*map(pr.Hand, dealing)]
        if not why_not_claim(0, hands, S, rules):
            assert not could_lose_a_trick(hands, 0, rules), hands
            claims += 1
    assert claims > 100


def within_a_deck(hands):
    dealing = sum(hands, ())
    return max(map(dealing.count, dealing)) <= 2


@pytest.mark.parametrize("rules", [TRIPLE, FREE, evolve(FREE, players=6, teams=2)])
def test_no_claim_loses_a_trick_in_longer_endings(rules):
    rng, claims, size = random.Random(1), 0, 3 if rules.players == 4 else 2
    while claims < 25:
        deck = rng.sample([*pr.SINGLE_DECK.deck], size * rules.players)
        hands = [pr.Hand(deck[seat :: rules.players]) for seat in range(rules.players)]
        if not why_not_claim(0, hands, S, rules):
            assert not could_lose_a_trick(hands, 0, rules), hands
            claims += 1


claimed = []


@settings(max_examples=30)
@given(any_rules, seeds)
def claims_take_the_rest(rules, seed):
    for game in states(rules, seed):
        if game.turn is not None and not pr.why_illegal_claim(game, game.turn):
            end, own = pr.claim(game, game.turn), pr.team_of(game.turn, rules)
            rest = end.tricks[len(game.tricks) :]
            assert {pr.team_of(trick.winner, rules) for trick in rest} == {own}
            assert (end.step, end.deals_played) == (game.step + sum(map(len, game.hands)), 1)
            claimed.append(len(rest))


def test_a_claim_in_any_game_takes_the_rest():
    claims_take_the_rest()
    assert max(claimed) > 1


def test_a_leader_leads_trumps_while_it_has_them():
    hands = "C: AAAA TTTT KKKK QQQQ JJJ  H: A", "H: AAA TTTT KKKK QQQQ JJJJ  C: J", FOUR_SUITS[0]
    game = act(dealt(pr.BIG_MIKE, *hands), *PASSES, "trump C")
    game = act(game, "play QC", "play JC", "play JS", "play JD")
    assert text(trick.cards[0] for trick in pr.claim(game, 0).tricks[-3:]) == "JC JC AH"


def test_the_steps_of_a_claim():
    end = pr.claim(SECOND_LEAD, 0)
    assert end.trick_points == (50, 0)
    assert end.tricks[1].cards == cards("AS AH AD AC")
    kinds = Counter(event.kind for event in pr.events_for(end, 1, since=SECOND_LEAD.step))
    assert kinds == {"card_played": 76, "trick_won": 19, "deal_scored": 1}
    assert pr.rewind(end, SECOND_LEAD.step) == SECOND_LEAD
    assert pr.loads(pr.dumps(end)) == end


@pytest.mark.parametrize(
    ("game", "seat", "code"),
    [
        (pr.new_game(pr.BIG_MIKE), 0, "not_dealt"),
        (dealt(pr.BIG_MIKE), 1, "wrong_phase"),
        (LEAD, 0, "cannot_claim"),
        (act(SECOND_LEAD, "play AS"), 1, "cannot_claim"),
        (SECOND_LEAD, 2, "not_your_turn"),
        (SECOND_LEAD, None, "not_your_turn"),
        (pr.resign(SECOND_LEAD, 1), 0, "game_over"),
    ],
)
def test_only_a_leader_may_claim_and_not_at_first(game, seat, code):
    with pytest.raises(pr.IllegalAction) as caught:
        pr.claim(game, seat)
    assert caught.value.violation == pr.why_illegal_claim(game, seat)
    assert caught.value.violation.code == code


def test_a_failed_claim_is_always_told_the_same():
    leads = [game for seed in range(4) for game in states(pr.BIG_MIKE, seed) if not game.trick]
    answers = {pr.why_illegal_claim(g, g.turn) for g in leads if g.tricks and g.turn is not None}
    message = "You cannot claim the rest, since you are not sure to take every trick: play a card."
    assert answers - {None} == {pr.Violation("cannot_claim", "play.claim", message)}
