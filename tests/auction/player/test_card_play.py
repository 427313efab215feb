import pytest
from attrs import evolve

import pinochle_rules as pr
from duels import at_the_lead, choice
from pinochle_rules import BIG_MIKE, SINGLE_DECK, THREE_HANDED
from pinochle_rules.auction.player.card_play import tactics_for
from pinochle_rules.auction.player.weights import TUNED
from pinochle_rules.cards.hand import pack
from support import PASSES, S, act, card, dealt, hand

NO_EXCHANGE = evolve(SINGLE_DECK, pass_cards=0, min_bid=10, must_head="trump")


def after(game, cards):
    return act(game, *(f"play {each}" for each in cards.split()))


@pytest.mark.parametrize(("trick", "smear"), [("JH AH QH", "KH"), ("AH JH QH", "JH")])
def test_counters_go_to_partner_and_jacks_to_the_opponents(trick, smear):
    assert choice(after(act(dealt(BIG_MIKE), *PASSES, "trump S"), trick)) == pr.Play(card(smear))


@pytest.mark.parametrize(("trick", "smear"), [("JH AH", "KH"), ("AH JH", "9H")])
def test_a_lone_defender_gives_counters_to_the_other_and_none_to_the_bidder(trick, smear):
    rules = evolve(THREE_HANDED, min_bid=10)
    game = dealt(rules, "AH JH", "AH JH", "H: KK 99", kitty="9C 9C JC")
    game = act(game, "pass", "pass", "trump S", "bury 9C 9C JC")
    assert choice(after(game, trick)) == pr.Play(card(smear))


@pytest.mark.parametrize(("partner", "played"), [("AS AH AD AC", "KH"), ("AS AH AD TC", "9H")])
def test_it_counts_on_an_ace_that_partner_has_melded(partner, played):
    game = dealt(NO_EXCHANGE, "JH AC AC"[: 5 if "AC" in partner else 8], "H: KK 99", "AH", partner)
    assert choice(after(act(game, *PASSES, "trump S"), "JH")) == pr.Play(card(played))


def test_a_defender_leads_no_guarded_trump_while_it_has_a_plain_card():
    leads = 0
    for seed in range(25):
        game = at_the_lead(BIG_MIKE, seed)
        while (seat := game.turn) is not None:
            action, held = choice(game), [each.suit for each in game.hands[seat]]
            bidders = [h for s, h in enumerate(game.hands) if s % 2 == game.auction.declarer % 2]
            draws = any(each.suit is game.trump for cards in bidders for each in cards)
            defends = seat % 2 != game.auction.declarer % 2
            if defends and draws and not game.trick and 1 < held.count(game.trump) < len(held):
                leads += 1
                assert action.card.suit is not game.trump
            game = pr.apply(game, seat, action)
    assert leads > 50


def test_a_void_defender_feeds_partner_when_a_low_trump_is_led():
    game = dealt(NO_EXCHANGE, "S: TT KK QQ JJ 99", "H: KK 99 JJ QQ  D: 99 JJ", "", "AS AS")
    assert choice(after(act(game, *PASSES, "trump S"), "9S")) == pr.Play(card("KH"))


def test_the_declarer_leads_its_last_loser_before_its_low_trumps():
    tactics = tactics_for(S, 0, SINGLE_DECK, TUNED.playing)
    held, others = hand("QS JS 9S TD"), hand("S: A K  H: A T K  D: A K 9  C: A K Q J")
    own, may = pack(held), [pack(others)] * 4
    assert tactics.lead(own, 0, own, pack(held + others), may, [0] * 4) == pack(hand("TD"))
