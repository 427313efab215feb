"""A deal from the auction to the score, and a game from deal to deal."""

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, TWENTY_TWENTY, YACHT_CLUB, Outcome, Phase
from support import (
    FOUR_SUITS,
    NO_MARRIAGE,
    PASSES,
    H,
    act,
    cards,
    dealt,
    finish_deal,
    hand,
    invalid,
)


def test_a_new_game_waits_for_its_deal():
    game = pr.new_game(BIG_MIKE, dealer=2, scores=[10, -20], deals_played=3)
    assert (game.phase, game.turn, game.dealer, game.step) == (Phase.DEAL, None, 2, 0)
    assert (game.scores, game.deals_played, game.score_sheet, game.result) == (
        (10, -20),
        3,
        (),
        None,
    )
    assert (game.hands, game.auction) == ((hand(""),) * 4, pr.Auction(2, (), (), None))
    assert repr(game) == "<Game at step 0: deal, scores (10, -20)>"
    assert pr.new_game(BIG_MIKE) == pr.new_game(BIG_MIKE, dealer=0, scores=(0, 0), deals_played=0)


def test_a_game_cannot_start_finished():
    with invalid(
        "a game with scores [0, 500] and deals_played 0 is already over: winning_score is 500"
    ):
        pr.new_game(BIG_MIKE, scores=(0, 500))
    with invalid("a game with scores [0, 0] and deals_played 2 is already over: max_deals is 2"):
        pr.new_game(evolve(BIG_MIKE, max_deals=2), deals_played=2)


def test_the_three_sources_of_cards_agree():
    game = pr.new_game(YACHT_CLUB, dealer=3, deals_played=2)
    deck = pr.shuffled_deck(0, YACHT_CLUB, deal_number=2)
    hands = pr.deal_hands(deck, 3, YACHT_CLUB)
    assert pr.deal(game, seed=0) == pr.deal(game, deck=deck) == pr.deal(game, hands=list(hands))
    assert pr.deal(game).hands != pr.deal(game).hands


def test_a_whole_deal():
    game = dealt(BIG_MIKE, *FOUR_SUITS, scores=(7, 9))
    assert repr(game) == "<Game at step 1: auction, seat 1 to act, scores (7, 9)>"
    game = act(game, "bid 60", *PASSES)
    assert (game.phase, game.turn, game.melds, game.leader) == (Phase.TRUMP, 1, (), None)
    game = act(game, "trump H")
    assert (game.phase, game.turn, game.trump) == (Phase.PLAY, 1, H)
    assert [melds.total for melds in game.melds] == [8, 300, 8, 8]
    game = act(game, "play JH", "play AD", "play AC")
    assert (game.trick, game.leader, game.turn, game.step) == (cards("JH AD AC"), 1, 0, 9)
    game = act(game, "play AS")
    assert (game.trick, game.tricks) == ((), (pr.Trick(1, cards("JH AD AC AS"), 1),))

    game = finish_deal(game)
    assert (game.phase, game.turn, game.dealer, game.step) == (Phase.DEAL, None, 1, 86)
    assert (game.scores, game.deals_played, game.score_sheet[0].scores) == ((23, 367), 1, (16, 358))
    assert (len(game.tricks), game.trump, game.auction.declarer, len(game.melds)) == (20, H, 1, 4)

    game = pr.deal(game, seed=1)
    assert (game.tricks, game.trump, game.auction.calls, game.melds, game.step) == (
        (),
        None,
        (),
        (),
        87,
    )


def test_the_opener_rotates_whether_or_not_a_deal_is_played():
    game, openers = pr.new_game(evolve(TWENTY_TWENTY, min_meld=35), dealer=2), []
    for _ in range(6):
        game = pr.deal(game, seed=1)
        openers.append(game.turn)
        game = finish_deal(game)
    assert openers == [3, 0, 1, 2, 3, 0]
    assert {Outcome.SHORT_OF_MELD, Outcome.MADE} <= {line.outcome for line in game.score_sheet}


@pytest.mark.parametrize(
    ("start", "result"), [(141, None), (142, pr.GameResult(1, "winning_score"))]
)
def test_landing_exactly_on_the_target_wins(start, result):
    game = finish_deal(act(dealt(BIG_MIKE, *FOUR_SUITS, scores=(0, start)), "bid 60", *PASSES))
    assert (game.scores[1], game.result) == (start + 358, result)
    assert game.phase is (Phase.OVER if result else Phase.DEAL)


def test_the_bidders_win_when_both_sides_go_out():
    game = finish_deal(act(dealt(BIG_MIKE, *FOUR_SUITS, scores=(499, 142)), "bid 60", *PASSES))
    assert (game.scores, game.result.winner) == ((515, 500), 1)


def test_no_marriage_sets_the_declarers_team_and_nobody_melds():
    game = act(dealt(evolve(BIG_MIKE, unplayed_bonus=9), "", NO_MARRIAGE), "bid 55", *PASSES)
    assert (game.scores, game.melds, game.trump, game.step) == ((0, -55), (), None, 5)
    assert game.score_sheet[0].outcome is Outcome.NO_MARRIAGE
    assert [team.meld for team in game.score_sheet[0].teams] == [0, 0]


def test_no_marriage_after_meld_counts_it_with_no_trump():
    game = act(dealt(TWENTY_TWENTY, NO_MARRIAGE, "QS JD " * 2), *PASSES)
    assert game.melds == tuple(pr.score_meld(held, None, TWENTY_TWENTY) for held in game.hands)
    assert game.scores == (-50, game.melds[1].total + game.melds[3].total)
    assert game.score_sheet[0].outcome is Outcome.NO_MARRIAGE


@pytest.mark.parametrize(("trump", "winner"), [("S", 0), ("H", 1), ("D", 0), ("C", 1)])
def test_a_quadruple_run_wins_for_whoever_holds_it(trump, winner):
    game = act(dealt(YACHT_CLUB, *FOUR_SUITS, scores=(5, 6)), *PASSES, f"trump {trump}")
    assert (game.result, game.scores) == (pr.GameResult(winner, "winning_meld"), (5, 6))
    assert (game.phase, game.score_sheet[0].outcome) == (Phase.OVER, Outcome.WINNING_MELD)


def test_a_winning_meld_comes_before_the_minimum():
    game = act(dealt(evolve(YACHT_CLUB, min_meld=100), *FOUR_SUITS), *PASSES, "trump H")
    assert game.result.winner == 1


@pytest.mark.parametrize("dealer", [0, 1])
def test_if_both_sides_hold_a_winning_meld_the_bidders_win(dealer):
    rules = evolve(YACHT_CLUB, meld_table=evolve(YACHT_CLUB.meld_table, aces=["win"] * 4))
    assert act(dealt(rules, dealer=dealer), *PASSES, "trump S").result.winner == dealer


def test_short_of_meld_and_unreachable_end_the_deal():
    short = act(dealt(evolve(BIG_MIKE, min_meld=17), *FOUR_SUITS), *PASSES, "trump S")
    assert short.phase is Phase.PLAY  # only the bidders' meld decides
    short = act(dealt(evolve(BIG_MIKE, min_meld=309), *FOUR_SUITS), *PASSES, "trump S")
    assert (short.score_sheet[0].outcome, short.scores) == (Outcome.SHORT_OF_MELD, (-50, 0))
    far = act(dealt(TWENTY_TWENTY, *FOUR_SUITS), "bid 360", *PASSES, "trump H")
    assert (far.score_sheet[0].outcome, far.scores) == (Outcome.UNREACHABLE, (0, -360))


def test_conceding():
    game = act(dealt(YACHT_CLUB, dealer=1), *PASSES, "trump S")
    assert pr.legal_actions(game, 1)[-1] == pr.Concede()
    game = act(game, "concede")
    assert (game.scores, game.score_sheet[0].outcome, game.step) == ((0, -50), Outcome.CONCEDED, 6)


def test_a_deal_that_would_carry_a_score_past_the_limit_is_refused():
    rules = evolve(pr.BIG_MIKE, winning_score=None, last_trick_points=10**12)
    rules = evolve(rules, formulas={"made": {"bidders": "1000 * total + 1000 * tricks"}})
    game = pr.new_game(rules, scores=(10**15, 0))

    def play_a_deal(game):  # seat 0 has every trump
        game = pr.deal(game, hands=[*map(pr.Hand.parse, FOUR_SUITS)])
        while game.phase is pr.Phase.AUCTION:
            game = act(game, "bid 50" if game.turn == 0 else "pass")
        return finish_deal(act(game, "trump S"))

    for _ in range(4):
        game = play_a_deal(game)
    assert pr.loads(pr.dumps(game)) == game
    with pytest.raises(pr.InvalidInput, match="this deal would bring a score to 11,0"):
        play_a_deal(game)
