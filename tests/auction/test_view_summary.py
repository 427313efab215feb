from attrs import evolve

import pinochle_rules as pr
from support import FOUR_SUITS, PASSES, act, dealt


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
