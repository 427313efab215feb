"""Two games that differ only in what a seat cannot know must look the same to it."""

import gc
import random

import attrs
import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from strategies import rule_sets, seeds
from support import CARDS, act, dealt, first_deals_actions, played, states

CANDIDATES = [
    pr.Pass(),
    pr.Bid(55),
    pr.Concede(),
    *map(pr.NameTrump, pr.Suit),
    *map(pr.Play, CARDS),
    *(pr.Give(CARDS[first : first + size]) for first in range(0, 24, 3) for size in (1, 2, 3, 4)),
]
compared = set()


def everything_told(game, seat):
    answers = []
    for action in CANDIDATES:
        try:
            if violation := pr.why_illegal(game, seat, action):
                answers.append(violation)
                pr.apply(game, seat, action)
        except pr.PinochleError as error:
            answers.append(repr(error))
    return pr.view_for(game, seat), pr.events_for(game, seat), answers, repr(game)


def twin_of(games, viewer, rng):
    """Swap two cards between other seats, change any gift hidden from the viewer, and replay.

    Return None unless every action is still legal, and all that is face up is still the same.
    """
    game, hands = games[-1], list(games[1].hands)
    one, other = rng.sample([seat for seat in range(4) if seat != viewer], 2)
    first, second = rng.choice(list(hands[one])), rng.choice(list(hands[other]))
    hands[one], hands[other] = hands[one] - [first] + [second], hands[other] - [second] + [first]
    twin = pr.deal(games[0], hands=hands)
    for action in first_deals_actions(game):
        seat = twin.turn
        if isinstance(action, pr.Give) and twin.phase is pr.Phase.EXCHANGE:
            waiting = game.rules.pass_together and game.phase is pr.Phase.EXCHANGE
            shown_to = (seat,) if waiting else (seat, (seat + 2) % 4)
            if viewer not in shown_to and rng.random() < 0.7:
                action = pr.Give([*action.cards[1:], rng.choice(list(twin.hands[seat]))])
        try:
            twin = pr.apply(twin, seat, action)
        except pr.PinochleError:
            return None
    face_up = [(each.phase, each.melds, each.score_sheet) for each in (game, twin)]
    return twin if twin != game and face_up[0] == face_up[1] else None


@given(rule_sets, st.sampled_from([0, 1, 4]), seeds, st.sampled_from([None, 0, 1, 2, 3]))
@settings(max_examples=60)
def twins_look_alike(rules, pass_cards, seed, viewer):
    games, rng = list(states(evolve(rules, pass_cards=pass_cards), seed)), random.Random(seed)
    for end in [*range(2, min(len(games), 12) + 1), rng.randint(2, len(games))]:
        game = games[end - 1]
        if twin := next(filter(None, (twin_of(games[:end], viewer, rng) for _ in range(8))), None):
            assert everything_told(twin, viewer) == everything_told(game, viewer)
            compared.add(game.phase)


def test_hidden_cards_make_no_difference():
    twins_look_alike()
    assert compared >= set(pr.Phase) - {pr.Phase.OVER}


@pytest.mark.parametrize("seat", [2, None])
def test_a_move_out_of_turn_does_not_tell_who_holds_the_card(seat):
    ace = pr.parse_action("play AH")
    games = [
        act(dealt(pr.BIG_MIKE, "KS QS " + mine, theirs), "pass", "pass", "pass", "trump S")
        for mine, theirs in [("AH AH AH AH", ""), ("", "AH AH AH AH")]
    ]
    assert pr.why_illegal(games[0], seat, ace) == pr.why_illegal(games[1], seat, ace)
    assert pr.why_illegal(games[0], seat, ace).allowed == ()


def test_a_view_holds_no_reference_to_the_game_or_another_hand():
    game = played(pr.SINGLE_DECK, 1)
    game = pr.rewind(game, game.step - 1)
    view = pr.view_for(game, 1)
    found, waiting = {}, [view]
    while waiting:
        value = waiting.pop()
        if id(value) not in found and (attrs.has(type(value)) or isinstance(value, tuple)):
            found[id(value)] = value
            waiting += gc.get_referents(value)
    assert [value for value in found.values() if isinstance(value, pr.Hand)] == [view.hand]
    assert all(type(value).__name__ in (*pr.__all__, "tuple") for value in found.values())
    assert not any(isinstance(value, pr.Game) for value in found.values())
