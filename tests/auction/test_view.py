import attrs
import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from pinochle_rules import bots
from strategies import any_rules, seeds
from support import FOUR_SUITS, PASSES, act, dealt, hand, invalid, states, text

SHARED = [name for name in attrs.fields_dict(pr.View) if hasattr(pr.Game, name)]
MAY_BE_HIDDEN = ("melds", "team_meld", "kitty", "buried", "trick_points")
SHARED = [name for name in SHARED if name not in MAY_BE_HIDDEN]


@given(any_rules, seeds)
@settings(max_examples=15)
def test_a_view_has_the_public_facts_and_its_own_cards(rules, seed):
    for game in states(rules, seed, deals=2):
        for seat in (None, seed % rules.players):
            view = pr.view_for(game, seat)
            assert [getattr(view, name) for name in SHARED] == [
                getattr(game, name) for name in SHARED
            ]
            assert (view.seat, view.hand) == (seat, hand("") if seat is None else game.hands[seat])
            assert view.melds == game.melds or not rules.show_short_meld
            assert view.hand_sizes == tuple(map(len, game.hands))
            assert view.legal_actions == (
                () if view.must_give or view.must_bury else pr.legal_actions(game, seat)
            )


@pytest.mark.parametrize(
    ("together", "moves", "declarer", "partner"),
    [
        (False, [], ("", "", 0), ("", "", 2)),
        (False, ["give AD JD"], ("", "AD JD", 2), ("AD JD", "", 0)),
        (True, ["give AD JD"], ("", "", 2), ("AD JD", "", 0)),
        (True, ["give AD JD", "give AS AS"], ("AS AS", "AD JD", 0), ("AD JD", "AS AS", 0)),
    ],
)
def test_each_seat_sees_only_its_own_exchange(together, moves, declarer, partner):
    rules = evolve(pr.BIG_MIKE, pass_cards=2, pass_together=together)
    game = act(dealt(rules, *FOUR_SUITS), "pass", "pass", "pass", "trump S", *moves)
    views = [pr.view_for(game, seat) for seat in (0, 2, 1, 3, None)]
    seen = [(text(view.given), text(view.received), view.must_give) for view in views]
    assert seen == [declarer, partner, *[("", "", 0)] * 3]


def test_trick_points_have_buried_counters_only_for_a_seat_that_could_know_them():
    game = act(dealt(pr.THREE_HANDED, "AS AS TS"), "pass", "pass", "trump H")
    assert (game.trick_points, game.team_meld, pr.view_for(game, 1).team_meld) == ((0,) * 3, (), ())
    game = act(game, "bury AS AS TS")
    while game.turn is not None:
        taken = [[c for t in game.tricks if t.winner == s for c in t.cards] for s in range(3)]
        seen = tuple(pr.count_counters(cards, game.rules) for cards in taken)
        assert pr.view_for(game, 1).trick_points == pr.view_for(game, None).trick_points == seen
        assert pr.view_for(game, 0).trick_points == game.trick_points == (seen[0] + 30, *seen[1:])
        game = pr.apply(game, game.turn, pr.legal_actions(game, game.turn)[0])
    assert pr.view_for(game, 1).trick_points == game.trick_points
    assert sum(game.trick_points) == 250


@pytest.mark.parametrize(
    ("teams", "min_meld", "seat", "seen"),
    [
        (2, 6, None, (8, 6)),
        (2, 8, None, (8, None)),
        (2, 8, 1, (8, None)),
        (4, 4, 0, (4, None, 4, 4)),
        (4, 4, 1, (4, 2, 4, 4)),
    ],
)
def test_team_meld_is_none_where_any_of_it_is_hidden(teams, min_meld, seat, seen):
    rules = evolve(pr.BIG_MIKE, teams=teams, min_meld=min_meld, show_short_meld=False)
    rules = evolve(rules, declare_meld=True, short_of_meld="play_on")
    game = act(dealt(rules), *PASSES, "trump S", "meld KS QS", "meld KH QH", *["meld QS JD"] * 2)
    view = pr.view_for(game, seat)
    assert (view.team_meld, sum(game.team_meld)) == (seen, 14)
    data = pr.to_data(view)
    assert (data.pop("team_meld"), data.pop("trick_points")) == ([*seen], [0] * teams)
    assert pr.from_data(pr.View, data).team_meld == seen


def test_a_game_prints_no_hidden_card_and_no_hidden_meld():
    rules = evolve(pr.BIG_MIKE, min_meld=20, show_short_meld=False, moon_points=500)
    game = act(dealt(rules, *FOUR_SUITS, scores=(5, 6)), "bid 60", *PASSES, "trump H", "moon")
    game = act(game, "play JH", "play AD", "play AC", "play AS", "play TH", "play JD")
    assert str(game).splitlines() == [
        "Score 5 to 6. Deal 1, play: seat 3 to act.",
        "Dealer: seat 0. Seat 1 won the bid at 60, in hearts.",
        "The bidders have promised every trick.",
        "Seat  Team  Call  Meld  Cards  Tricks  Trick",
        "   0     0  pass     -     19       0",
        "   1     1    60   300     18       1    10♥",
        "   2     0  pass     -     18       0     J♦",
        "   3     1  pass     8     19       0",
    ]
    assert str(pr.view_for(game, None)) == str(game)


def test_a_view_adds_the_cards_that_its_seat_has_seen():
    rules = evolve(pr.SINGLE_DECK, kitty=4, pass_cards=1)
    game = dealt(rules, "♠AATTKKQQJJ9", "", "9C", kitty="9S 9H 9H 9D")
    game = act(game, *PASSES, "trump S", "bury 9S 9S 9H 9H", "give 9C", "give 9D")
    assert str(pr.view_for(game, 0)).splitlines()[-5:] == [
        "Seat 0 holds A♠ A♠ 10♠ 10♠ K♠ K♠ Q♠ Q♠ J♠ J♠ 9♣",
        "Kitty: 9♠ 9♥ 9♥ 9♦",
        "Buried: 9♠ 9♠ 9♥ 9♥",
        "Given: 9♦",
        "Received: 9♣",
    ]


def test_between_deals_and_at_the_end():
    def heading(game):
        return str(game).splitlines()[:-5]

    thrown = act(dealt(evolve(pr.BIG_MIKE, all_pass="redeal"), deals_played=2), *PASSES, "pass")
    assert heading(thrown) == [
        "Score 0 to 0. Waiting for deal 3.",
        "Last deal. Dealer: seat 0.",
        "The cards were thrown in: all passed.",
    ]
    assert (
        heading(act(dealt(pr.BIG_MIKE), *PASSES))[1] == "Dealer: seat 0. Seat 0 won the bid at 50."
    )
    won = act(dealt(pr.YACHT_CLUB, *FOUR_SUITS), *PASSES, "trump S")
    assert heading(won)[0] == "Score 0 to 0. Team 0 wins the game with a winning meld."


def test_columns_with_nothing_in_them_are_left_out():
    assert str(act(dealt(pr.THREE_HANDED, dealer=2), "bid 250")).splitlines()[2:] == [
        "Seat  Team  Call  Cards",
        "   0     0   250     15",
        "   1     1           15",
        "   2     2           15",
    ]


LEAD = act(dealt(pr.BIG_MIKE), "pass", "pass", "pass", "trump S")
VIEW = pr.to_data(pr.view_for(act(LEAD, *["play AS"] * 4, "play TS"), 1))
AUCTION, (TRICK,) = VIEW["auction"], VIEW["tricks"]
LINE = pr.to_data(
    pr.score_unplayed_deal(
        bid=50,
        bidding_team=0,
        meld=(0, 0),
        outcome=pr.Outcome.CONCEDED,
        rules=pr.BIG_MIKE,
        strict=False,
    )
)
NO_PLAY = {"phase": "deal", "leader": None, "trick": [], "tricks": []}
NO_DECLARER = {**NO_PLAY, "auction": AUCTION | {"declarer": None}}
BAD_SEAT = "each seat in a view must be at most 3, not 4"
NEEDS_TRUMP = "a view of the play must have a trump and melds"
NEEDS_DECLARER = "a view with a trump or melds must have a declarer"
NEEDS_LEADER = "a view must have a leader during the play, and only then"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seat": 4}, BAD_SEAT),
        ({"auction": AUCTION | {"declarer": 4}}, BAD_SEAT),
        ({"tricks": [TRICK | {"winner": 4}]}, BAD_SEAT),
        ({"tricks": [TRICK | {"cards": ["AS"]}]}, "each finished trick must have 4 cards, not 1"),
        ({"trick": ["KH"] * 4}, "trick must have 0 to 3 cards, not 4"),
        ({"hand": ["AS"]}, "too many of AS (A♠): this deck has only 4"),
        ({"auction": AUCTION | {"callers": []}}, "auction.callers must have 3 items, not 0"),
        ({"hand_sizes": [20]}, "hand_sizes must have 4 items, not 1"),
        ({"melds": VIEW["melds"][:2]}, "melds must have 4 items, not 2"),
        ({"scores": [0]}, "scores must have 2 items, not 1"),
        ({"score_sheet": [LINE | {"scores": []}]}, "scores must have 2 items, not 0"),
        ({"score_sheet": [LINE | {"bidding_team": 2}]}, "bidding_team must be at most 1, not 2"),
        ({"result": {"winner": 7, "reason": "x"}}, "result.winner must be at most 1, not 7"),
        ({"must_give": 1}, "must_give must be at most 0, not 1"),
        ({"trump": None, "trick": [], "tricks": []}, NEEDS_TRUMP),
        ({"melds": [], "phase": "deal", "trick": []}, NEEDS_TRUMP),
        ({"melds": [], "phase": "deal", "tricks": []}, NEEDS_TRUMP),
        ({**NO_DECLARER, "melds": []}, NEEDS_DECLARER),
        ({**NO_DECLARER, "trump": None}, NEEDS_DECLARER),
        ({"leader": None, "trick": []}, NEEDS_LEADER),
        ({"phase": "deal"}, NEEDS_LEADER),
        ({"phase": "deal", "leader": None}, NEEDS_LEADER),
    ],
)
def test_a_misshapen_view_is_refused(change, message):
    with invalid(message):
        pr.from_data(pr.View, VIEW | change)


BURIED = act(dealt(pr.THREE_HANDED, "9S 9S 9C"), "pass", "pass", "trump H", "bury 9S 9S 9C")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"kitty": ["AS"]}, "kitty must have 3 items, not 1"),
        ({"kitty": ["AS"] * 3}, "too many of AS (A♠): this deck has only 2"),
        ({"buried": ["9C"]}, "buried must have 3 items, not 1"),
        ({"buried": ["9S"] * 3}, "too many of 9S (9♠): this deck has only 2"),
        ({"trumps_buried": 4}, "trumps_buried must be at most 3, not 4"),
        ({"must_bury": 4}, "must_bury must be at most 3, not 4"),
        ({"must_bury": 1, "hand": []}, "must_bury must be at most 0, not 1"),
    ],
)
def test_a_misshapen_kitty_is_refused(change, message):
    with invalid(message):
        pr.from_data(pr.View, pr.to_data(pr.view_for(BURIED, 0)) | change)


def test_a_view_may_lack_cards_that_its_seat_has_not_seen():
    view = pr.view_for(BURIED, 1)
    assert (view.buried, pr.from_data(pr.View, pr.to_data(view))) == ((), view)


def test_a_game_started_at_the_limits_can_run_past_them():
    most = 10**15
    game = dealt(pr.TWENTY_TWENTY, scores=(-most, -most), deals_played=most, throw_ins=most)
    game = pr.deal(act(game, "pass", "pass", "pass", "trump S", "concede"), seed=1)
    assert (game.scores[0], game.deals_played) == (-most - 50, most + 1)
    for value in (pr.view_for(game, 0), *pr.events_for(game, 0)):
        assert pr.from_data(type(value), pr.to_data(value)) == value
    assert pr.loads(pr.dumps(game)) == game
    assert pr.game_result(game.scores, 0, game.deals_played, game.rules) is None
    assert bots.sample_game(pr.view_for(game, 0), 0).scores == game.scores
