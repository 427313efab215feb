import attrs
import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from strategies import any_rules, seeds
from support import FOUR_SUITS, PASSES, act, dealt, hand, states, text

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
