"""Two games that differ only in what a seat cannot know must look the same to it."""

import gc
import random
from collections import Counter
from itertools import takewhile

import attrs
import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from strategies import any_rules, seeds
from support import CARDS, act, dealt, first_deals_actions, played, states

CANDIDATES = [
    pr.Pass(),
    pr.Bid(55),
    pr.Misdeal(),
    pr.ShootMoon(),
    pr.Concede(),
    *map(pr.NameTrump, pr.Suit),
    *map(pr.Play, CARDS),
    *(pr.Give(CARDS[first : first + size]) for first in range(0, 24, 3) for size in (1, 2, 3, 4)),
    *(pr.Bury(CARDS[first : first + 3]) for first in range(0, 24, 5)),
    *(pr.Declare(CARDS[first : first + 2]) for first in range(0, 25, 4)),
]
SECRETS = ("kitty", "buried", "melds")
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
    view = pr.view_for(game, seat)
    return view, str(view), pr.events_for(game, seat), answers, repr(game), str(game)


def face_up(game, viewer):
    """Return what the rules show the viewer of other seats' cards, stated here a second time."""
    rules, declarer = game.rules, game.auction.declarer
    totals = [sum(each.total for each in game.melds[t :: rules.teams]) for t in range(rules.teams)]
    melds = [
        each
        for seat, each in enumerate(game.melds)
        if rules.show_short_meld or totals[seat % rules.teams] >= rules.min_meld
    ]
    taken = game.trump if rules.trump_before_kitty else declarer is not None
    kitty = game.kitty if taken and (rules.kitty_shown or viewer == declarer) else ()
    return game.phase, melds, game.score_sheet, kitty, game.trumps_buried


def twin_of(games, viewer, rng):
    """Swap two unseen cards, change any choice of cards hidden from the viewer, and replay.

    Return None unless every action is still legal, and all that is face up is still the same.
    """
    game, rules = games[-1], games[-1].rules
    piles = [*games[1].hands, pr.Hand(game.kitty)]
    one, other = rng.sample([n for n, pile in enumerate(piles) if pile and n != viewer], 2)
    first, second = rng.choice(list(piles[one])), rng.choice(list(piles[other]))
    piles[one], piles[other] = piles[one] - [first] + [second], piles[other] - [second] + [first]
    twin = pr.deal(games[0], hands=piles[:-1])
    for action in first_deals_actions(game):
        seat = twin.turn
        if isinstance(action, (pr.Give, pr.Bury)) and seat is not None:
            waiting = rules.pass_together and game.phase is pr.Phase.EXCHANGE
            alone = waiting or isinstance(action, pr.Bury)
            shown_to = (seat,) if alone else (seat, (seat + rules.teams) % rules.players)
            if viewer not in shown_to and rng.random() < 0.7:
                action = type(action)([*action.cards[1:], rng.choice(list(twin.hands[seat]))])
        if isinstance(action, pr.Declare) and seat not in (viewer, None):
            held = twin.hands[seat]
            kept = [*(Counter(action.cards) & Counter(held)).elements()]
            action = pr.Declare(kept + [*held - kept][: rng.randrange(2)])
        try:
            twin = pr.apply(twin, seat, action)
        except pr.PinochleError:
            return None
    return twin if twin != game and face_up(twin, viewer) == face_up(game, viewer) else None


HIDDEN_KITTY = evolve(pr.THREE_HANDED, kitty_shown=False)
HIDDEN_MELD = evolve(pr.BIG_MIKE, min_meld=40, show_short_meld=False, short_of_meld="play_on")
LATE_KITTY = evolve(pr.THREE_HANDED, trump_before_kitty=True, concede_early=True)
DECLARED = evolve(HIDDEN_MELD, declare_meld=True)
secretive = st.sampled_from([HIDDEN_KITTY, HIDDEN_MELD, LATE_KITTY, DECLARED, pr.SINGLE_DECK])


@given(any_rules | secretive, seeds)
@settings(max_examples=80)
def twins_look_alike(rules, seed):
    rng = random.Random(seed)
    games = [*takewhile(lambda game: game.turn is None or not game.throw_ins, states(rules, seed))]
    viewer = rng.choice([None, *range(rules.players)])
    for end in [*range(2, min(len(games), 14) + 1), rng.randint(2, len(games))]:
        game = games[end - 1]
        if twin := next(filter(None, (twin_of(games[:end], viewer, rng) for _ in range(8))), None):
            assert everything_told(twin, viewer) == everything_told(game, viewer)
            compared.add(game.phase)
            compared.update(n for n in SECRETS if getattr(twin, n) != getattr(game, n))


def test_hidden_cards_make_no_difference():
    twins_look_alike()
    assert compared >= {*pr.Phase, *SECRETS} - {pr.Phase.OVER}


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
    hands = {value for value in found.values() if isinstance(value, pr.Hand)}
    assert hands == {view.hand, *(melds.cards for melds in view.melds)}
    assert all(type(value).__name__ in (*pr.__all__, "tuple") for value in found.values())
    assert not any(isinstance(value, pr.Game) for value in found.values())
