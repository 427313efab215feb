from itertools import combinations

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import THREE_HANDED, Outcome, Phase
from support import H, act, cards, dealt, finish_deal, hand, invalid, refusal

NEVER = evolve(THREE_HANDED, bury_trumps="never")
ONLY_FOR_WANT = "cannot_bury_trump", "kitty.trumps"


def test_the_kitty_is_dealt_after_the_first_round():
    deck = pr.shuffled_deck(1, THREE_HANDED)
    game = pr.deal(pr.new_game(THREE_HANDED), deck=deck)
    assert game.kitty == tuple(sorted(deck[9:12]))
    rounds = [deck[top : top + 3] for top in (0, 12, 21, 30, 39)]
    assert game.hands[1] == pr.Hand(sum(rounds, ()))
    assert pr.deal(pr.new_game(THREE_HANDED), hands=game.hands) == game
    assert pr.new_game(THREE_HANDED).kitty == ()


@pytest.mark.parametrize(
    ("rules", "buried", "held", "ids", "message"),
    [
        (THREE_HANDED, "KH QH 9C", "KH QH 9C AS", None, ""),
        (
            THREE_HANDED,
            "9C",
            "9C AS",
            ("wrong_card_count", "kitty.bury"),
            "You must bury 3 cards, not 1.",
        ),
        (
            THREE_HANDED,
            "9C 9C AS",
            "9C AS KS",
            ("card_not_held", "kitty.bury"),
            "You hold only 1 of 9♣: bury 3 cards from your hand.",
        ),
        (NEVER, "9C 9D AS", "9C 9D AS 9H", None, ""),
        (NEVER, "9C 9D 9H", "9C 9D AS 9H", ONLY_FOR_WANT, "bury plain cards."),
        (NEVER, "9C 9D 9H", "9C 9D AH 9H", None, ""),
        (
            NEVER,
            "9C AH 9H",
            "9C 9D AH 9H",
            ONLY_FOR_WANT,
            "bury all your plain cards, and 1 of your trumps.",
        ),
    ],
)
def test_what_may_be_buried(rules, buried, held, ids, message):
    if ids == ONLY_FOR_WANT:
        message = f"A trump may be buried only for want of plain cards: {message}"
    expected = ids and pr.Violation(*ids, message)
    assert pr.why_illegal_bury(cards(buried), hand(held), H, rules) == expected


def test_cards_that_the_deck_lacks_are_malformed():
    for buried, held in [("AS AS AS", "AS"), ("AS", "AS AS AS")]:
        with invalid("too many of AS (A♠): this deck has only 2"):
            pr.why_illegal_bury(cards(buried), hand(held), H, THREE_HANDED)


def test_with_no_kitty_nothing_is_buried():
    violation = pr.why_illegal_bury(cards("AS"), hand("AS"), H, pr.BIG_MIKE)
    assert violation.message == "You must bury 0 cards where there is no kitty, not 1."


KITTY = "AS QH 9C"
NO_QUEEN = "♠ATTKK ♥ATTKK ♦AATTK"


def taken(**options):
    game = dealt(evolve(THREE_HANDED, **options), NO_QUEEN, kitty=KITTY)
    return act(game, "pass", "pass")


def test_a_deal_with_a_kitty():
    game = taken(trump_needs_marriage=True)  # the kitty brings the only marriage
    assert (game.phase, game.hands[0]) == (Phase.TRUMP, hand(NO_QUEEN) + cards(KITTY))
    game = act(game, "trump H")
    views = [pr.view_for(game, seat) for seat in (0, 1)]
    assert (game.phase, game.turn, game.melds, game.trumps_buried) == (Phase.BURY, 0, (), None)
    assert [(view.must_bury, view.legal_actions) for view in views] == [(3, ()), (0, ())]
    assert refusal(game, "play AS")[2] == "You cannot do that now: you must bury 3 cards."

    game = act(game, "bury KH QH TD")
    assert (game.buried, game.trumps_buried, game.kitty) == (cards("KH QH TD"), 2, cards(KITTY))
    assert game.melds[0] == pr.score_meld(game.hands[0], H, game.rules)
    assert [len(held) for held in game.hands] == [15, 15, 15]


def test_buried_counters_are_the_bidders():
    game = finish_deal(act(taken(set_if_unreachable=False), "trump H", "bury AS TS KS"))
    won = [each for trick in game.tricks if trick.winner == 0 for each in trick.cards]
    assert game.score_sheet[0].teams[0].counters == 30 + pr.count_counters(won, game.rules)


@pytest.mark.parametrize("shown", [False, True])
@pytest.mark.parametrize(("bury_trumps", "trumps"), [("free", None), ("announced", 1)])
@pytest.mark.parametrize("seat", [0, 1, None])
def test_who_sees_what(shown, bury_trumps, trumps, seat):
    game = act(taken(kitty_shown=shown, bury_trumps=bury_trumps), "trump H", "bury KH TD 9C")
    kitty = cards(KITTY) if shown or seat == 0 else ()
    buried = cards("KH TD 9C") if seat == 0 else ()
    view = pr.view_for(game, seat)
    assert (view.kitty, view.buried, view.trumps_buried) == (kitty, buried, trumps)
    assert pr.view_for(pr.rewind(game, 2), seat).kitty == ()
    assert pr.events_for(game, seat, since=2)[1:5] == (
        pr.AuctionWon(3, 0, 250),
        pr.KittyTaken(3, 0, 3, kitty),
        pr.TrumpNamed(4, 0, H),
        pr.CardsBuried(5, 0, 3, buried, trumps),
    )


@pytest.mark.parametrize("bury_trumps", ["free", "never"])
def test_every_way_to_bury_is_listed_once(bury_trumps):
    game = act(taken(bury_trumps=bury_trumps), "trump H")
    allowed = [each for each in game.hands[0] if bury_trumps == "free" or each.suit is not H]
    assert pr.legal_actions(game, 0) == tuple(map(pr.Bury, dict.fromkeys(combinations(allowed, 3))))
    assert (refusal(game, "bury AH TH KH") is None) == (bury_trumps == "free")


def test_with_no_marriage_nothing_is_buried_and_the_hands_count_as_they_stand():
    rules = evolve(THREE_HANDED, trump_needs_marriage=True, no_marriage="set_after_meld")
    game = act(dealt(rules, NO_QUEEN, kitty="AC 9C 9D"), "pass", "pass")
    assert (game.score_sheet[0].outcome, game.buried) == (Outcome.NO_MARRIAGE, ())
    assert (len(game.hands[0]), game.melds[0].total) == (18, 100)


def test_an_exchange_follows_the_burying():
    game = act(dealt(evolve(pr.SINGLE_DECK, kitty=4), "9S 9S 9H 9H"), *["pass"] * 3, "trump H")
    game = act(game, "bury 9S 9S 9H 9H")
    assert (game.phase, game.turn) == (Phase.EXCHANGE, 2)


def test_for_want_of_plain_cards_trumps_are_listed():
    rules = evolve(THREE_HANDED, copies=6, nines=False, meld_table=pr.BIG_MIKE.meld_table)
    rules = evolve(rules, players=6, teams=2, kitty=6, bury_trumps="never")
    game = dealt(rules, "♥" + "ATKQJ" * 3 + "AAA ♣J", kitty="♥TTTKKK")
    ways = pr.legal_actions(act(game, *["pass"] * 5, "trump H"), 0)
    assert len(ways) > 1
    assert all(way.cards[-1] == cards("JC")[0] for way in ways)
