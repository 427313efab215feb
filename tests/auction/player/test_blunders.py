"""However a few guessed deals fall, they do not overrule good sense."""

import pytest
from attrs import evolve

import pinochle_rules as pr
from duels import at_the_lead, choice, first_deal, has_lost_the_trick
from pinochle_rules import SINGLE_DECK, SINGLE_DECK_ONES, YACHT_CLUB, bots
from pinochle_rules.auction.player.blunders import sensible
from support import PASSES, act, dealt


def advised(game, seed, effort):
    return bots.advise(pr.view_for(game, game.turn), seed, effort=effort)[0]


def test_it_does_not_throw_an_ace_on_an_opponents_ace():
    game = pr.deal(pr.new_game(YACHT_CLUB, dealer=3), seed=47)
    game = act(game, "pass", "bid 51", "pass", "pass", "trump C", "play AH", "play JH", "play TH")
    assert {str(advised(game, seed, 5).action) for seed in range(10)} <= {"play JH", "play QH"}


@pytest.mark.parametrize("rules", [YACHT_CLUB, SINGLE_DECK, pr.THREE_HANDED])
def test_a_lost_trick_gets_the_fewest_points_and_a_reason_for_that(rules):
    choices = 0
    for seed in range(8):
        game = at_the_lead(rules, seed)
        while (seat := game.turn) is not None:
            if len(game.trick) == rules.players - 1 and has_lost_the_trick(game):
                points = {
                    a: pr.count_counters([a.card], rules) for a in pr.legal_actions(game, seat)
                }
                best, least = advised(game, seed, 3), min(points.values())
                choices += least < max(points.values())
                assert points[best.action] == least
                assert "counter" not in best.reason
            game = pr.apply(game, seat, choice(game))
    assert choices > 10


def test_a_lucky_guess_does_not_name_a_suit_that_it_lacks():
    rules = evolve(SINGLE_DECK, set_if_unreachable=False)
    game = act(dealt(rules, "", "S: A T K J 9  H: A T Q 9  D: K J 9"), "bid 500", *PASSES)
    named = {advised(game, seed, 3).action.suit for seed in range(25)}
    assert named <= {pr.Suit.SPADES, pr.Suit.HEARTS}


def test_giving_back_keeps_as_much_meld_as_any_choice():
    rules = evolve(SINGLE_DECK_ONES, pass_cards=3)
    for seed in range(12):
        game = first_deal(rules, seed)
        while not (game.phase is pr.Phase.EXCHANGE and game.turn == game.auction.declarer):
            game = pr.apply(game, game.turn, choice(game))

        def kept(give, game=game):
            return pr.score_meld(game.hands[game.turn] - give.cards, game.trump, rules).total

        most = max(map(kept, pr.legal_actions(game, game.turn)))
        assert [kept(advised(game, seed, effort).action) for effort in (0, 4)] == [most, most]


def test_no_guess_may_break_a_meld_or_give_back_a_trump():
    game = dealt(SINGLE_DECK, "S: AA TT  H: K Q 99  D: T 9  C: 9 J", "", "KS JS AH AD")
    game = act(game, *PASSES, "trump S", "give KS JS AH AD")
    usual, plain, *worse = (
        pr.parse_action(f"give 9D 9C JC {card}") for card in ("TD", "9H", "QH", "JS")
    )
    assert sensible([plain, *worse], usual, pr.view_for(game, 0), 0) == [usual, plain]


def test_no_guess_may_throw_an_ace_to_partner_or_grudge_it_a_king():
    game = act(dealt(YACHT_CLUB), *PASSES, "trump S", "play JH", "play AH", "play QH")
    view, king = pr.view_for(game, 3), pr.parse_action("play KH")
    assert sensible([*view.legal_actions], king, view, 3) == [king]
