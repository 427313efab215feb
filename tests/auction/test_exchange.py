from attrs import evolve

import pinochle_rules as pr
from support import FOUR_SUITS, act, card, cards, dealt, hand

IN_TURN = evolve(pr.BIG_MIKE, pass_cards=2)
TOGETHER = evolve(IN_TURN, pass_together=True)


def at_the_exchange(rules):
    """Seat 0 holds the spades and is declarer; its partner holds the diamonds."""
    return act(dealt(rules, *FOUR_SUITS), "pass", "pass", "pass", "trump S")


def test_partner_gives_first_and_received_cards_may_go_back():
    game = at_the_exchange(IN_TURN)
    assert (game.phase, game.turn, game.melds) == (pr.Phase.EXCHANGE, 2, ())
    game = act(game, "give JD AD")
    assert (game.turn, [len(held) for held in game.hands]) == (0, [22, 20, 18, 20])
    game = act(game, "give AD AS")
    assert (game.phase, game.turn) == (pr.Phase.PLAY, 0)
    assert game.hands[0] == hand(FOUR_SUITS[0]) - cards("AS") + cards("JD")
    assert game.melds[0].total == 225 + 4 + 4  # counted after the exchange


def test_together_nothing_moves_until_both_have_chosen():
    before = at_the_exchange(TOGETHER)
    game = act(before, "give JD AD")
    assert (game.turn, game.hands) == (0, before.hands)
    assert pr.why_illegal(game, 0, pr.parse_action("give AD AS")).code == "card_not_held"
    game = act(game, "give AS TS")
    assert game.hands[2] == hand(FOUR_SUITS[2]) - cards("JD AD") + cards("AS TS")


def test_the_trump_marriage_may_be_given_away():
    game = act(dealt(IN_TURN), "pass", "pass", "pass", "trump S", "give AH TH", "give KS QS")
    assert game.phase is pr.Phase.PLAY
    assert card("KS") not in game.hands[0]


def test_each_different_gift_is_listed_once():
    ways = pr.legal_actions(at_the_exchange(IN_TURN), 2)
    assert len(ways) == len(set(ways)) == 15  # ten pairs of different ranks, and five of one
    assert list(map(str, ways[:2])) == ["give AD AD", "give AD TD"]
