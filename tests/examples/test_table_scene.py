"""What the server tells the page to draw."""

import random

import attrs
import pytest

import pinochle_rules as pr
from pinochle_rules import two_handed
from support import FOUR_SUITS, NO_MARRIAGE, PASSES, act, dealt, finish_deal, played, states


def test_the_lobby_offers_every_preset_under_a_title_and_the_rule_files(server):
    offered = server.http.get("/api/lobby").json()["rules"]
    names = [*pr.PRESETS, "two-handed", "<b>Ours</b>", "Duel"]
    assert server.http.get("/api/rules").json() == [rules["name"] for rules in offered] == names
    assert not {rules["title"] for rules in offered} & set(pr.PRESETS)
    six = offered[names.index("six-handed")]
    assert [seat["where"] for seat in six["seats"]] == [
        *("Me", "On my left", "My partner, 2 to my left"),
        *("Across", "My partner, 2 to my right", "On my right"),
    ]


@pytest.mark.parametrize(
    ("rules", "teams", "partners"),
    [
        (pr.THREE_HANDED, ["Ann", "Birch", "Cedar"], []),
        (pr.SINGLE_DECK, ["Ann & Cedar", "Birch & Elm"], [3]),
        (
            attrs.evolve(pr.BIG_MIKE, players=5, teams=5),
            ["Ann", "Birch", "Cedar", "Elm", "Fir"],
            [],
        ),
        (pr.SIX_HANDED, ["Ann & co.", "Birch & co."], [3, 5]),
        (attrs.evolve(pr.SIX_HANDED, teams=3), ["Ann & Elm", "Birch & Fir", "Cedar & Larch"], [4]),
    ],
)
def test_each_step_of_a_deal_can_be_drawn_at_any_table(server, rules, teams, partners):
    game = next(game for game in states(rules, 0, deals=20) if game.tricks and game.turn is None)
    me = server.seat(game, names={0: "Ann"})[1]
    first = game.step - len(game.tricks) * rules.players
    for step in [*range(min(first, 16)), *range(first, game.step, 19), game.step]:
        state = me.get(step=step).json()
        scene = state["scene"]
        assert sorted(held["card"] for held in scene["hand"]) == sorted(state["view"]["hand"])
    assert scene["teams"] == teams
    assert [n for n, seat in enumerate(scene["seats"]) if "partner" in seat["tags"]] == partners
    assert [each["seat"] for each in scene["trick"] if each["won"]] == [game.tricks[-1].winner]
    assert state["counters"] == [team.counters for team in game.score_sheet[-1].teams]
    rows = {name: row for name, *row in scene["result"]["line"]["rows"]}
    taken = zip(rows["Counters"], rows["Last trick"], strict=True)
    assert [*map(sum, taken)] == state["view"]["trick_points"]


def test_a_refusal_names_the_player_and_keeps_the_librarys_violation(server):
    seats = server.seat(dealt(pr.BIG_MIKE), names={1: r"\1 seat 2"})
    refusal = seats[0].send("pass").json()
    assert refusal["detail"] == r"It is not your turn: wait for \1 seat 2."
    assert refusal["violation"]["message"] == "It is not your turn: wait for seat 1."


def test_only_a_stuck_dealer_is_said_to_be_stuck(server):
    stuck = server.seat(act(dealt(pr.BIG_MIKE), *PASSES))[1].scene
    assert stuck["news"] == ["Nobody bid, so the dealer, Alder, is stuck with 50."]
    assert server.seat(act(dealt(pr.BIG_MIKE), "bid 50", *PASSES))[1].scene["news"] == []


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"max_deals": 1}, "on the higher score"),
        ({"losing_score": -50}, "falls to the losing score"),
    ],
)
def test_an_ending_short_of_the_winning_score_is_explained(server, options, why):
    game = finish_deal(act(dealt(attrs.evolve(pr.BIG_MIKE, **options), NO_MARRIAGE), *PASSES))
    scene = server.seat(game)[0].scene
    assert scene["result"]["heading"].startswith("Birch and Elm win the game")
    assert why in scene["result"]["heading"]
    assert scene["result"]["why"] == "Final score: Alder & Cedar -50, Birch & Elm 0."


@pytest.mark.parametrize(
    ("score", "deals", "goal"),
    [
        (500, None, "to 500"),
        (500, 8, "to 500 or 8 deals"),
        (None, 8, "8 deals"),
        (None, None, "no winning score"),
    ],
)
def test_how_the_game_ends_is_told_from_the_start(server, score, deals, goal):
    game = dealt(attrs.evolve(pr.BIG_MIKE, winning_score=score, max_deals=deals))
    assert server.seat(game)[0].scene["goal"] == goal


def test_cards_thrown_in_when_all_pass_are_explained_and_dealt_again(server):
    rules = attrs.evolve(pr.BIG_MIKE, all_pass="next_dealer")
    me = server.seat(act(dealt(rules), *PASSES, "pass"))[0]
    assert me.scene["result"]["why"].startswith("Everyone has passed")
    assert me.scene["deal"] == 1
    me.send("deal").raise_for_status()
    assert (me.scene["result"], me.scene["deal"]) == (None, 1)


def test_hidden_short_meld_is_not_passed_off_as_none(server):
    rules = attrs.evolve(pr.BIG_MIKE, min_meld=100, show_short_meld=False, short_of_meld="play_on")
    game = act(dealt(rules, *FOUR_SUITS), *PASSES, "trump S")
    totals = [meld.total for meld in game.melds]
    melds = server.seat(game)[1].scene["melds"]
    assert [meld["total"] for meld in melds] == [
        totals[0],
        f"{totals[1]}, hidden",
        totals[2],
        "hidden",
    ]
    assert melds[3]["items"] == []


def test_a_hidden_kitty_and_buried_cards_reach_only_the_declarer(server):
    rules = attrs.evolve(pr.THREE_HANDED, kitty_shown=False)
    taken = act(dealt(rules, kitty="AS KS QS"), "pass", "pass", "trump S")
    assert [seat.scene["kitty"] for seat in server.seat(taken).values()] == [
        ["AS", "KS", "QS"],
        [],
        [],
    ]
    declarer, other, _ = server.seat(act(taken, "bury AS KS QS")).values()
    assert declarer.scene["recalled"]["You buried"] == ["AS", "KS", "QS"]
    assert (other.scene["recalled"], other.get().json()["counters"]) == ({}, [0, 0, 0])
    assert "Alder buried 3 trumps." in other.scene["news"]


@pytest.mark.parametrize("rules", [pr.TWENTY_TWENTY, pr.THREE_HANDED])
def test_every_line_of_the_sheet_adds_up_and_keeps_the_games_total(server, rules):
    game = played(attrs.evolve(rules, moon_points=500), 1, deals=12)
    sheet, totals = server.seat(game)[0].get("sheet").json(), [0] * rules.teams
    for line in sheet:
        rows = {title: row for title, *row in line["rows"]}
        del rows["Total"]  # which clients of 0.2.0 read
        columns = zip(*rows.values(), strict=True)
        assert [*map(sum, columns)] == line["scores"]
        totals = [total + score for total, score in zip(totals, line["scores"], strict=True)]
        assert line["totals"] == totals
    assert {line["outcome"] for line in sheet} >= {"set", "moon lost"}


@pytest.mark.parametrize(
    ("bid", "options", "stakes"),
    [
        (50, {}, "you score 100. Lose one and you score -100."),
        (150, {}, "you score 100. Lose one and you score -150."),
        (150, {"set_penalty": "double"}, "you score 100. Lose one and you score -300."),
        (
            50,
            {"formulas": {"moon_made": {"bidders": "tricks"}, "moon_set": {"bidders": "-tricks"}}},
            "you score 50. Lose one and you score from -48 to 0.",
        ),
    ],
)
def test_the_moons_question_names_what_it_wins_and_costs(server, bid, options, stakes):
    rules = attrs.evolve(pr.BIG_MIKE, moon_points=100, **options)
    (moon,) = server.seat(act(dealt(rules), f"bid {bid}", *PASSES, "trump S"))[1].scene["buttons"]
    assert moon["question"].endswith(stakes)


def test_a_lone_player_is_no_team(server):
    game = played(attrs.evolve(pr.THREE_HANDED, min_meld=100, max_deals=3), 1, deals=3)
    me = server.seat(game)[0]
    said = me.get("sheet").text + str(me.scene["result"])
    assert "loses their meld: they held" in said
    assert "Team" not in said
    assert me.scene["result"]["heading"].startswith("You win the game")


def test_a_kitty_lies_face_down_until_trump_is_named_if_the_rules_say_so(server):
    game = act(dealt(attrs.evolve(pr.THREE_HANDED, trump_before_kitty=True)), "pass", "pass")
    me = server.seat(game)[0]
    assert me.scene["kitty"] == [None] * 3
    me.send("trump S")
    assert me.scene["kitty"] == pr.to_data(game.kitty)


def test_the_claim_button_is_there_only_when_a_claim_would_succeed(server):
    trick = ["play AS", "play JH", "play JD", "play JC"]
    sure = act(dealt(pr.BIG_MIKE, *FOUR_SUITS), *PASSES, "trump S", *trick)
    unsure = act(dealt(pr.BIG_MIKE), *PASSES, "trump S", "play AS", *["play JS"] * 3)
    for game, status in (sure, 200), (unsure, 422):
        me, other, *_ = server.seat(game).values()
        assert [button["action"] for button in me.scene["buttons"]] == ["claim"] * (status == 200)
        assert other.scene["buttons"] == []
        assert me.send("claim").status_code == status
        claim = other.get(step=game.step + 1).json()["scene"]["claim"]
        assert (claim and claim["cards"]) == (pr.to_data(game.hands[0]) if game is sure else None)

    me = server.seat(sure)[0]
    for action in "claim", "deal":
        me.send(action).raise_for_status()
        assert bool(me.scene["claim"]) == (action == "claim")


def test_a_seat_that_is_not_on_lead_is_offered_a_claim_that_it_may_make(server):
    game, seat = next(
        (game, seat)
        for seed in range(100)
        for game in states(pr.THREE_HANDED, seed)
        for seat in range(3)
        if seat != game.turn and len(game.hands[seat]) > 1 and not pr.why_illegal_claim(game, seat)
    )
    me = server.seat(game)[seat]
    assert [button["action"] for button in me.scene["buttons"]] == ["claim"]
    me.send("claim").raise_for_status()
    assert me.scene["result"]["line"]


@pytest.mark.parametrize("rules", [pr.THREE_HANDED, two_handed.CLASSIC])
def test_any_seat_may_resign_in_mid_trick_or_while_a_friend_reads_a_result(server, rules):
    game = pr.deal(pr.new_game(rules), seed=1)
    amid = pr.rewind(over := finish_deal(game), over.step - 1)
    for game in amid, over:
        me, other, *_ = server.seat(game).values()
        other.post("moves", step=game.step, action="resign").raise_for_status()
        assert me.scene["result"]["heading"].startswith("Birch resigns")
        assert me.scene["deal"] == 1
        assert me.scene["result"]["line"] is None
    assert me.get(step=over.step).json()["scene"]["prompt"] == "The game has been resigned."


@pytest.mark.parametrize("options", [{}, {"dix": "meld", "playoff": "none", "winning_score": None}])
def test_each_step_of_a_two_handed_deal_is_drawn_from_what_the_seat_may_know(server, options):
    rules, rng = attrs.evolve(two_handed.CLASSIC, **options), random.Random(1)
    games = [
        two_handed.deal(finish_deal(two_handed.deal(two_handed.new_game(rules), seed=1)), seed=1)
    ]
    while (game := games[-1]).turn is not None:
        actions = [each for each in two_handed.legal_actions(game, game.turn) if str(each) != "out"]
        action = actions[-1] if game.phase is pr.Phase.MELD else rng.choice(actions)
        games.append(two_handed.apply(game, game.turn, action))
    me = server.seat(game)[0]
    for game in games:
        scene = me.get(step=game.step).json()["scene"]
        assert pr.Hand.parse(" ".join(held["card"] for held in scene["hand"])) == game.hands[0]
        mine = [held["card"] for held in scene["hand"] if held.get("tabled")]
        tabled = [sorted(str(card) for card, _ in each) for each in game.tabled]
        assert [sorted(mine), sorted(scene["tabled"])] == tabled
        points = [sum(item["points"] for item in meld["items"]) for meld in scene["melds"]]
        assert points == [*game.meld_points]
        assert [seat["tags"].count("dealer") for seat in scene["seats"]] == [0, 1]
    assert all(game.meld_points)
    line = scene["result"]["line"]
    assert [*map(sum, [*zip(*line["rows"], strict=True)][1:])] == line["scores"]


@pytest.mark.parametrize(
    "rules",
    [
        attrs.evolve(pr.THREE_HANDED, all_pass="next_dealer"),
        attrs.evolve(two_handed.CLASSIC, winning_score=10, raise_target=10, declare_out=False),
    ],
)
def test_a_transcript_is_of_one_scored_deal_from_the_scores_before_it(server, rules):
    game, starts, ends = pr.new_game(rules), [], []
    for _ in range(2):
        if rules.players == 3:
            game = act(pr.deal(game, seed="secret"), *PASSES)  # thrown in, and never shown
        starts.append(game := pr.deal(game, seed="secret"))
        ends.append(game := finish_deal(act(game, "bid 250") if rules.players == 3 else game))
    names = {0: "Score", 1: "Smith, J # 1"}
    live = pr.deal(game, seed="secret")
    for table in live, pr.resign(live, 0):
        me = server.seat(table, names=names)[1]
        for number, (start, end) in enumerate(zip(starts, ends, strict=True), 1):
            text = me.get("transcript", deal=number).json()["text"]
            copy = pr.from_text(text)
            first = pr.rewind(copy.game, 1)
            assert (first.hands, first.scores) == (start.hands, start.scores)
            assert (copy.game.score_sheet, copy.game.scores) == (end.score_sheet[-1:], end.scores)
            assert (text.count("Dealer:"), "secret" in text) == (1, False)
            assert [*copy.names[:2]] == [*names.values()]
        assert [me.get("transcript", deal=n).status_code for n in (-1, 0, 3, 4)] == [400] * 4


@pytest.mark.parametrize(("name", "lines"), [("single-deck", []), ("Ours", ['name = "Ours"'])])
def test_a_transcript_names_only_rules_that_have_a_name_of_their_own(server, name, lines):
    game = pr.deal(pr.new_game(attrs.evolve(pr.SINGLE_DECK, name=name)), seed=1)
    text = (
        server.seat(finish_deal(act(game, "bid 250")))[0].get("transcript", deal=1).json()["text"]
    )
    assert [line[6:] for line in text.splitlines() if line.startswith("Rule: ")] == lines


@pytest.mark.parametrize(
    ("rules", "picked", "status"),
    [(pr.BIG_MIKE, "KS QS", 200), (pr.BIG_MIKE, "9S", 400), (two_handed.CLASSIC, "KS QS", 400)],
)
def test_only_cards_of_an_auction_games_deck_are_priced(server, rules, picked, status):
    me = server.seat(pr.deal(pr.new_game(rules), seed=1))[0]
    assert me.get("meld", cards=picked).status_code == status
