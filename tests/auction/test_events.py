from unittest import mock

from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from strategies import any_rules, seeds
from support import FOUR_SUITS, NO_MARRIAGE, PASSES, H, act, cards, dealt, finish_deal, hand, states


def test_a_deal_is_told_in_order():
    game = dealt(evolve(pr.BIG_MIKE, max_deals=1), *FOUR_SUITS, scores=(1, 2))
    game = finish_deal(act(game, "bid 60", *PASSES, "trump H"))
    events, trick = pr.events_for(game, 2), cards("AH AD AC AS")
    assert events[:16] == (
        pr.Dealt(1, 0, hand(FOUR_SUITS[2])),
        pr.BidMade(2, 1, 60),
        pr.BidMade(3, 2, None),
        pr.BidMade(4, 3, None),
        pr.BidMade(5, 0, None),
        pr.AuctionWon(5, 1, 60),
        pr.TrumpNamed(6, 1, H),
        *(pr.MeldShown(6, seat, game.melds[seat]) for seat in range(4)),
        *(pr.CardPlayed(7 + place, (1 + place) % 4, card) for place, card in enumerate(trick)),
        pr.TrickWon(10, 1, pr.Trick(1, trick, 1)),
    )
    assert events[-3:] == (
        pr.TrickWon(86, 1, game.tricks[-1]),
        pr.DealScored(86, game.score_sheet[0], (17, 360)),
        pr.GameWon(86, pr.GameResult(1, "max_deals")),
    )
    assert pr.events_for(game, None)[0] == pr.Dealt(1, 0, hand(""))


def test_forced_steps_share_the_step_that_caused_them():
    game = act(dealt(pr.TWENTY_TWENTY, NO_MARRIAGE), *PASSES)
    kinds = [event.kind for event in pr.events_for(game, 0, since=3)]
    assert kinds == ["bid", "auction_won", *["meld_shown"] * 4, "deal_scored"]


def exchange_events(together, seat):
    rules = evolve(pr.BIG_MIKE, pass_cards=1, pass_together=together)
    game = act(dealt(rules, *FOUR_SUITS), *PASSES, "trump S", "give JD", "give AS")
    return pr.events_for(game, seat, since=5)[:-4]


def test_only_the_bidders_are_told_the_cards_given():
    jack, ace = cards("JD"), cards("AS")
    for seat in (0, 2):
        assert exchange_events(False, seat) == (
            pr.CardsGiven(6, 2, 0, 1, jack),
            pr.CardsGiven(7, 0, 2, 1, ace),
        )
        assert exchange_events(True, seat) == (
            pr.CardsChosen(6, 2, 1, jack if seat == 2 else ()),
            pr.CardsGiven(7, 2, 0, 1, jack),
            pr.CardsGiven(7, 0, 2, 1, ace),
        )
    for seat in (1, 3, None):
        assert [event.cards for event in exchange_events(True, seat)] == [()] * 3


@given(any_rules, seeds)
@settings(max_examples=15)
def test_catching_up_gives_what_was_told_live(rules, seed):
    games, seat = list(states(rules, seed, deals=2)), seed % rules.players
    live = [pr.events_for(game, seat, since=game.step - 1) for game in games[1:]]
    assert [{event.step for event in told} for told in live] == [{g.step} for g in games[1:]]
    for since in (0, len(live) // 2, len(live) - 1, len(live), len(live) + 5):
        assert pr.events_for(games[-1], seat, since=since) == sum(live[since:], ())


@given(any_rules, seeds)
@settings(max_examples=20)
def test_telling_the_latest_step_replays_nothing(rules, seed):
    games = list(states(rules, seed, deals=2))
    whole_story = pr.events_for(games[-1], 1)
    with mock.patch("pinochle_rules.engine.history.before_deal", side_effect=AssertionError):
        latest = [pr.events_for(game, 1, since=game.step - 1) for game in games[1:]]
    assert sum(latest, ()) == whole_story
