import random
from collections import Counter
from itertools import combinations_with_replacement, product

import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from pinochle_rules import bots
from pinochle_rules.auction.playing import claimed_play, why_not_claim
from strategies import any_rules, seeds
from support import FOUR_SUITS, PASSES, S, act, cards, dealt, hand, states, text

LEAD = act(dealt(pr.BIG_MIKE, *FOUR_SUITS), *PASSES, "trump S")
SECOND_LEAD = act(LEAD, "play JS", "play JH", "play JD", "play JC")


@pytest.mark.parametrize(
    ("hands", "allowed"),
    [
        ("9S 9S / AH AH / AD AD / AC AC", True),
        ("9S 9S / AH AH / AS AD / AC AC", False),  # the claimer cannot know that it is partner's
        ("AS AH / 9S AD / AD AC / 9S AC", False),  # nor that the trumps are split
        ("AS AS / 9S 9S / JS JS / AC AC", True),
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
    assert may_claim([*map(hand, hands.split("/"))], leader=0) is allowed


def may_claim(hands, leader):
    return why_not_claim(hands[0], sum(hands[1:], pr.Hand()), S, leader == 0) is None


def could_lose_a_trick(hands, leader, rules, trick=()):
    """Try every card that the others may play. Seat 0 leads as it does in a claim."""
    if len(trick) == rules.players:
        winner = (leader + pr.trick_winner(trick, S, rules)) % rules.players
        return winner != 0 or (bool(hands[0]) and could_lose_a_trick(hands, winner, rules))
    seat = (leader + len(trick)) % rules.players
    legal = pr.legal_plays(hands[seat], trick, S, rules)
    return any(
        could_lose_a_trick(
            [*hands[:seat], hands[seat] - [card], *hands[seat + 1 :]], leader, rules, (*trick, card)
        )
        for card in (legal if trick or seat else [claimed_play(legal, True, S)])
    )


TRIPLE = evolve(pr.SIX_HANDED, players=4, nines=True)
FREE = evolve(TRIPLE, must_trump=False, must_head="never", must_overtrump=False)


@pytest.mark.parametrize("rules", [TRIPLE, FREE, evolve(FREE, players=3, teams=3)])
def test_no_claim_loses_a_trick_in_any_ending_of_two_tricks_from_five_cards(rules):
    pairs = [*combinations_with_replacement(cards("AS KS AH KH AD"), 2)]
    claims = Counter()
    for dealing in filter(within_a_deck, product(pairs, repeat=rules.players)):
        hands = [*map(pr.Hand, dealing)]
        for leader in range(rules.players):
            if may_claim(hands, leader):
                assert not could_lose_a_trick(hands, leader, rules), hands
                claims[leader] += 1
    assert claims[0] > 100
    assert claims[1]


def within_a_deck(hands):
    dealing = sum(hands, ())
    return max(map(dealing.count, dealing)) <= 2


@pytest.mark.parametrize("rules", [TRIPLE, FREE, evolve(FREE, players=6, teams=2)])
def test_no_claim_loses_a_trick_in_longer_endings(rules):
    rng, claims, size = random.Random(1), 0, 3 if rules.players == 4 else 2
    while claims < 25:
        deck = rng.sample([*pr.SINGLE_DECK.deck], size * rules.players)
        hands = [pr.Hand(deck[seat :: rules.players]) for seat in range(rules.players)]
        if may_claim(hands, leader=0):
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
        (SECOND_LEAD, 2, "cannot_claim"),
        (SECOND_LEAD, None, "not_your_turn"),
        (pr.resign(SECOND_LEAD, 1), 0, "game_over"),
    ],
)
def test_a_claim_is_refused_out_of_its_time(game, seat, code):
    with pytest.raises(pr.IllegalAction) as caught:
        pr.claim(game, seat)
    assert caught.value.violation == pr.why_illegal_claim(game, seat)
    assert caught.value.violation.code == code


def test_the_holder_of_the_last_trumps_may_claim_off_lead():
    rules = evolve(pr.BIG_MIKE, first_lead="dealers_left", must_trump=False)
    hands = "S: AAAA TTTT KKKK QQQQ JJJ  C: J", FOUR_SUITS[1], "D: AAAA TTTT KKKK QQQQ JJJ  S: J"
    game = act(dealt(rules, *hands), *PASSES, "trump S", "play AH", "play JS", "play AC", "play JC")
    assert game.turn == 2
    assert pr.why_illegal_claim(game, 1).code == "cannot_claim"
    assert {trick.winner for trick in pr.claim(game, 0).tricks[1:]} == {0}


@pytest.mark.parametrize("rules", [pr.SINGLE_DECK, pr.THREE_HANDED])
def test_the_answer_is_the_same_however_the_hidden_cards_lie(rules):
    late = [
        g for seed in range(4) for g in states(rules, seed) if len(g.tricks) > 8 and not g.trick
    ]
    assert late
    for game, seat in product(late, range(rules.players)):
        guess = bots.sample_game(pr.view_for(game, seat), seed=0)
        assert pr.why_illegal_claim(guess, seat) == pr.why_illegal_claim(game, seat)


def test_a_refusal_names_the_card_that_is_out():
    refusal = why_not_claim(hand("AS TH"), hand("AH 9C"), S, on_lead=True)
    assert refusal.message == "You cannot claim the rest: A♥ is still out, and beats your 10♥."
