import pickle

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import two_handed as th
from pinochle_rules.two_handed import dealing, ending, scoring
from support import H, act, cards, hand, invalid, refusal, text
from two_handed_support import dealt, states

NO_PLAYOFF = th.Rules(playoff="none", dix="meld")


def test_three_packets_of_four_and_then_the_turned_card():
    deck = pr.shuffled_deck(3, pr.SINGLE_DECK)
    game = th.deal(th.new_game(), deck=deck)
    assert game == th.deal(th.new_game(), seed=3)
    assert game.hands[1] == pr.Hand(deck[0:4] + deck[8:12] + deck[16:20])
    assert (game.turned, game.trump, game.stock, game.turn) == (
        deck[24],
        deck[24].suit,
        deck[25:],
        1,
    )


def test_the_winner_melds_draws_first_and_leads():
    game = act(dealt(leader="AS", dealer="9H TS", stock="KS QS"), "play AS", "play 9H")
    assert (game.phase, game.turn, game.trick_points) == (pr.Phase.MELD, 1, (0, 11))
    assert refusal(game, "play TS")[0] == "wrong_phase"
    game = act(game, "meld none")
    assert th.events_for(game, 0, since=3) == (
        th.Melded(4, 1, None),
        th.CardDrawn(4, 1, None),
        th.CardDrawn(4, 0, *cards("QS")),
    )
    assert (game.turn, len(game.stock), cards("KS")[0] in game.hands[1]) == (1, 21, True)


@pytest.mark.parametrize(
    ("held", "led", "playoff", "legal"),
    [
        ("AS 9S AH", "KS", "head_trumps", "AS 9S"),
        ("AS 9S AH", "KS", "head_always", "AS"),
        ("AS 9S AH", "KS", "none", "AS 9S AH"),
        ("AH KH 9H AS", "KH", "head_trumps", "AH"),
        ("KH 9H AS", "KH", "head_trumps", "KH 9H"),
        ("9H AS", "KD", "head_trumps", "9H"),
        ("9C AS", "KD", "head_trumps", "AS 9C"),
    ],
)
def test_duties_begin_when_the_stock_is_gone(held, led, playoff, legal):
    position = hand(held), cards(led), H, evolve(NO_PLAYOFF, playoff=playoff)
    assert text(th.legal_plays(*position, stock_left=0)) == legal
    assert th.legal_plays(*position, stock_left=1) == tuple(hand(held))


def test_the_last_draw_is_shown_and_the_table_is_picked_up():
    games = list(states(th.CLASSIC, 1))
    before = [game for game in games if game.stock][-1]
    before, winner = th.rewind(games[-1], before.step), before.turn
    after = act(before, "meld none")
    assert (after.turned, after.tabled, len(after.tricks)) == (None, ((), ()), 12)
    drawn = {winner: before.stock[0], 1 - winner: before.turned}
    assert {e.seat: e.card for e in th.events_for(after, None, since=before.step)[1:]} == drawn
    assert any(before.tabled)
    for seat, tabled in enumerate(before.tabled):
        seen = th.view_for(before, None).known[seat] + [drawn[seat], *(c for c, _ in tabled)]
        assert th.view_for(after, None).known[seat] == seen
    codes = {
        (violation.code, violation.rule)
        for game in games[after.step : -1]
        for each in game.hands[game.turn]
        if (violation := th.why_illegal(game, game.turn, pr.Play(each)))
    }
    assert ("must_follow_suit", "two_handed.playoff") in codes


@pytest.mark.parametrize(("rules", "turns"), [(th.CLASSIC, 12), (NO_PLAYOFF, 23)])
def test_turns_to_meld(rules, turns):
    *_, game = states(rules, 2)
    assert sum(event.kind == "melded" for event in th.events_for(game, 0)) == turns
    assert sum(game.trick_points) == 250


@pytest.mark.parametrize(
    ("points", "up_from", "score"),
    [(47, 7, 50), (46, 7, 40), (45, 5, 50), (47, 0, 47), (40, 1, 40)],
)
def test_rounding(points, up_from, score):
    line = scoring.score_line((20, 0), (points, 0), th.Rules(round_up_from=up_from))
    assert line.scores == (20 + score, 0)


ONES = {"card_points": (1, 1, 1, 0, 0, 0), "last_trick_points": 1}


@pytest.mark.parametrize(
    "build",
    [
        th.Rules,
        lambda **options: evolve(th.CLASSIC, **options),
        lambda **options: evolve(pickle.loads(pickle.dumps(th.CLASSIC)), **options),
        lambda **options: evolve(th.parse_rules('extends = "two-handed"'), **options),
        lambda **options: th.parse_rules({"extends": "two-handed", **options}),
    ],
)
def test_ones_are_rounded_only_if_the_rules_say_so(build):
    assert scoring.score_line((0, 0), (14, 11), build(**ONES)).scores == (14, 11)
    assert scoring.score_line((0, 0), (14, 11), build(**ONES, round_up_from=7)).scores == (10, 10)
    assert build(card_points=(10, 10, 5, 5, 0, 0)).round_up_from == 7
    assert type(pr.to_data(build(**ONES))["round_up_from"]) is int


def test_a_printed_line_adds_up():
    assert str(scoring.score_line((30, 110), (102, 148), th.CLASSIC)).splitlines() == [
        "              Seat 0  Seat 1",
        "Meld              30     110",
        "Trick points     102     148",
        "Rounding          -2       2",
        "Score            130     260",
    ]


@pytest.mark.parametrize(
    ("scores", "options", "result", "target"),
    [
        ((1000, 990), {}, (0, "winning_score"), 1000),
        ((990, 990), {}, None, 1000),
        ((1300, 1000), {}, None, 1250),
        ((1300, 1249), {}, None, 1250),
        ((1300, 1250), {}, None, 1500),
        ((2600, 1990), {}, None, 2000),
        ((10**12, 10**12), {"raise_target": 1}, None, 10**12 + 1),
        ((1000, 1010), {"raise_target": 0}, (1, "winning_score"), 1000),
        ((1000, 1000), {"raise_target": 0}, None, 1000),
        ((1300, 1000), {"max_deals": 5}, (0, "max_deals"), 1250),
        ((500, 500), {"max_deals": 5}, (None, "max_deals"), 1000),
        ((5000, 0), {"winning_score": None}, None, None),
    ],
)
def test_the_end(scores, options, result, target):
    rules = th.Rules(**options)
    found = ending.result_after_deal(scores, rules.winning_score, 5, rules)
    assert found == (result and pr.GameResult(*result), target)


@pytest.mark.parametrize(("score", "winner"), [(989, 0), (988, 1)])
def test_declaring_out_counts_the_deal_unrounded(score, winner):
    game = act(dealt(scores=(score, 0), leader="AS", dealer="9S"), "play AS", "play 9S", "out")
    assert (game.result, game.scores) == (pr.GameResult(winner, "declared_out"), (score + 11, 0))
    assert game.score_sheet == (th.DealScore((0, 0), (11, 0), (11, 0), declared_out=0),)
    assert game.result.seat == 0


@pytest.mark.parametrize(("score", "listed"), [(989, True), (988, False)])
def test_declaring_out_is_listed_only_when_it_wins(score, listed):
    melding = act(dealt(scores=(score, 0), leader="AS", dealer="9S"), "play AS", "play 9S")
    for game in (melding, act(melding, "meld none")):
        assert (th.DeclareOut() in th.view_for(game, 0).legal_actions) is listed
        assert ("out" in th.why_illegal(game, 0, pr.Pass()).allowed) is listed


@pytest.mark.parametrize("rules", [th.Rules(declare_out=False), th.Rules(winning_score=None)])
def test_declaring_out_needs_the_rule_and_a_target(rules):
    assert refusal(dealt(rules), "out")[:2] == ("cannot_declare_out", "two_handed.declare_out")


@pytest.mark.parametrize(
    ("option", "scores", "dealer"),
    [("alternate", (0, 50), 1), ("behind", (0, 50), 0), ("behind", (50, 50), 1)],
)
def test_who_deals_after_seat_0(option, scores, dealer):
    assert dealing.next_dealer(0, scores, th.Rules(next_dealer=option)) == dealer


def test_taking_up_a_game():
    assert th.new_game(scores=(1300, 1000), target=1250).result is None
    with pytest.raises(pr.InvalidInput, match="is already over: winning_score is 1000"):
        th.new_game(scores=(1000, 0))
    with invalid("target is given, but these rules have no winning_score"):
        th.new_game(th.Rules(winning_score=None), target=500)


def test_the_leader_is_known_only_while_a_trick_is_being_played():
    game = dealt(leader="AS", dealer="9S")
    led, taken = act(game, "play AS"), act(game, "play AS", "play 9S")
    assert (game.leader, led.leader, taken.leader) == (0, 0, None)
