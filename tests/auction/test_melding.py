from itertools import groupby

import pytest
from attrs import evolve

import pinochle_rules as pr
from support import (
    FOUR_SUITS,
    NO_MARRIAGE,
    PASSES,
    S,
    act,
    dealt,
    finish_deal,
    hand,
    offered,
    priced,
    refusal,
    states,
    text,
)

HIDDEN = evolve(pr.YACHT_CLUB, show_short_meld=False, meld_table=pr.BIG_MIKE.meld_table)


@pytest.mark.parametrize(
    ("min_meld", "seat", "totals"),
    [
        (17, 0, [300, 0, 8, 0]),
        (17, 1, [300, 8, 8, 0]),
        (17, None, [300, 0, 8, 0]),
        (16, None, [300, 8, 8, 8]),
    ],
)
def test_short_meld_is_seen_only_by_its_holder(min_meld, seat, totals):
    game = act(dealt(evolve(HIDDEN, min_meld=min_meld), *FOUR_SUITS), *PASSES, "trump S")
    seen = pr.view_for(game, seat).melds
    assert [melds.total for melds in seen] == totals
    assert [bool(melds.items) for melds in seen] == [bool(total) for total in totals]
    assert tuple(event.melds for event in pr.events_for(game, seat)[-4:]) == seen
    assert [melds.total for melds in game.melds] == [300, 8, 8, 8]


def test_between_defenders_a_winning_meld_goes_to_the_lowest_seat():
    rules = priced(pr.THREE_HANDED, pinochle=("win", "win"))
    game = dealt(rules, "9C 9C 9D", "QS JD", "QS JD")
    assert act(game, "pass", "pass", "trump H", "bury 9C 9C 9D").result.winner == 1


DECLARING = evolve(pr.TWENTY_TWENTY, declare_meld=True)
"""Each seat is dealt one of every card, and with spades as trump holds 53."""
ACES = "meld AS AH AD AC"


def declaring(rules=DECLARING, *hands, dealer=1):
    return act(dealt(rules, *hands, dealer=dealer), *PASSES, "trump S")


def test_each_seat_declares_in_turn_and_nothing_is_shown_until_all_have():
    start = declaring()
    game = act(start, "meld KS QS TH", "meld none", ACES)
    assert (start.turn, game.phase, game.turn, game.melds) == (1, pr.Phase.MELD, 0, ())
    told = [pr.MeldDeclared(start.step + seat, seat) for seat in (1, 2, 3)]
    assert [*pr.events_for(game, 0, since=start.step)] == told

    game = act(game, "meld QS JD")
    assert ([melds.total for melds in game.melds], game.team_meld) == ([4, 4, 0, 10], (4, 14))
    assert game.melds[1].cards == hand("KS QS")
    assert (game.phase, game.turn, game.hands) == (pr.Phase.PLAY, 1, start.hands)
    kinds = [event.kind for event in pr.events_for(game, 0, since=game.step - 1)]
    assert kinds == ["meld_declared", *["meld_shown"] * 4]
    assert pr.loads(pr.dumps(game)) == game


def test_a_declared_card_that_scores_nothing_is_shown_to_nobody():
    one, other = (act(declaring(), f"meld KS QS {spare}", *[ACES] * 3) for spare in ("", "TH"))
    for seat in (None, 0, 1, 2, 3):
        assert pr.to_data(pr.view_for(one, seat)) == pr.to_data(pr.view_for(other, seat))
        assert pr.to_data(pr.events_for(one, seat)) == pr.to_data(pr.events_for(other, seat))


def test_two_choices_are_listed_and_any_cards_held_are_legal():
    game = declaring(DECLARING, "S: AAA TTT KKKK QQQQ JJJ H: JJJ", NO_MELD, dealer=0)
    everything = pr.score_meld(game.hands[0], S, DECLARING).cards
    assert pr.view_for(game, 0).legal_actions == (pr.Declare(everything), pr.Declare(()))
    assert offered(act(game, "meld JH")) == ["meld none"]
    assert refusal(game, "meld AS AS AS AS") == (
        "card_not_held",
        "meld.declare",
        "You hold only 3 of A♠: declare cards from your hand.",
    )
    assert refusal(game, "play AS")[0] == refusal(game, "concede")[0] == "wrong_phase"
    assert refusal(declaring(pr.BIG_MIKE), "meld none")[0] == "wrong_phase"


NO_MELD = "H: AAAA TTTT KKKK  D: AAAA TTTT"


def test_holding_meld_back_is_no_way_out_of_the_play():
    game = finish_deal(act(declaring(), *["meld none"] * 4))
    (line,) = game.score_sheet
    assert (line.outcome, line.scores[1], len(game.tricks)) == (pr.Outcome.SET, -50, 20)
    assert line.notes[-1].endswith("is set: it declared 0 meld, and needed 20 to get down.")
    figures = {"trick_points": game.trick_points, "last_trick_team": game.tricks[-1].winner % 2}
    assert line == pr.score_deal(bid=50, bidding_team=1, meld=(0, 0), **figures, rules=DECLARING)


def test_bidders_who_hold_too_little_lose_once_all_have_declared():
    game = act(declaring(evolve(DECLARING, min_meld=500)), *[ACES] * 3)
    assert game.phase is pr.Phase.MELD
    (line,) = act(game, ACES).score_sheet
    assert (line.outcome, line.teams[0].meld) == (pr.Outcome.SHORT_OF_MELD, 20)


def test_a_winning_meld_has_to_be_declared():
    game = declaring(priced(DECLARING, aces=("win",) * 4))
    assert act(game, *["meld none"] * 4).result is None
    assert act(game, *["meld none"] * 3, ACES).result == pr.GameResult(0, "winning_meld")


def test_with_no_trump_nobody_declares():
    game = act(dealt(DECLARING, NO_MARRIAGE), *PASSES)
    assert game.melds == tuple(pr.score_meld(held, None, DECLARING) for held in game.hands)
    assert game.score_sheet[0].outcome is pr.Outcome.NO_MARRIAGE


def test_meld_is_declared_after_the_cards_have_moved():
    rules = evolve(pr.SINGLE_DECK, kitty=4, pass_cards=1, declare_meld=True)
    phases = [phase for phase, _ in groupby(game.phase for game in states(rules, 0))]
    assert text(phases[:6]) == "deal auction trump bury exchange meld"
