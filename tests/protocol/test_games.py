from unittest.mock import Mock

import pytest
from attrs import asdict, evolve

import pinochle_rules as pr
from pinochle_rules import bots, two_handed
from pinochle_rules.protocol import games
from protocol.client import Client
from support import FOUR_SUITS, act, dealt, played, text


@pytest.fixture
def client():
    return Client()


@pytest.mark.parametrize("preset", pr.PRESETS)
def test_a_deal_over_the_protocol_is_the_librarys_own(client, preset):
    game, ours = client.dealt(preset), pr.deal(pr.new_game(pr.PRESETS[preset]), seed=1)
    for seat, action in client.bot_moves(game):
        assert action == str(bots.choose_action(pr.view_for(ours, seat), 0))
        ours = pr.apply(ours, seat, pr.parse_action(action))
        if ours.step % 8 == 0:
            view = client.ask("game.view", game=game, seat=seat)
            assert view == {"view": pr.to_data(pr.view_for(ours, seat))}
    for seat, since in [(None, {}), (1, {}), (2, {"since": 3})]:
        events = client.ask("game.events", game=game, seat=seat, **since)
        assert events == {"events": pr.to_data(pr.events_for(ours, seat, **since))}
    assert client.ask("game.save", game=game) == {"record": pr.dumps(ours)}


def test_a_game_starts_where_it_is_told_to(client):
    start = {"dealer": 2, "scores": [-60, 120], "deals_played": 3, "throw_ins": 1}
    game = client.ask("game.new", rules="big-mike", **start)["game"]
    view = client.ask("game.view", game=game, seat=0)["view"]
    assert {key: view[key] for key in start} == start


def test_a_saved_game_resumes_in_another_referee(client):
    game, other = client.dealt(), Client()
    client.ask("game.act", game=game, seat=1, action="bid 50")
    resumed = other.ask("game.load", **client.ask("game.save", game=game))["game"]
    assert other.ask("game.view", game=resumed, seat=2) == client.ask(
        "game.view", game=game, seat=2
    )
    assert "is not open" in other.refusal("game.view", game=game, seat=2)


def test_the_cards_come_from_a_seed_a_deck_or_the_hands(client):
    deck = pr.shuffled_deck(7, pr.BIG_MIKE)
    ours = pr.deal(pr.new_game(pr.BIG_MIKE), deck=deck)
    for source in [
        {"seed": 7},
        {"deck": text(deck), "seed": None},
        {"hands": [*map(text, ours.hands)]},
        {"hands": pr.to_data(ours.hands)},
    ]:
        game = client.ask("game.new", rules="big-mike")["game"]
        assert client.ask("game.deal", game=game, **source) == {"step": 1, "turn": 1}
        assert client.ask("game.save", game=game)["record"] == pr.dumps(ours)


def test_without_a_seed_each_shuffle_is_new(client):
    decks = {client.ask("shuffle", rules="big-mike")["deck"] for _ in range(2)}
    assert [pr.Hand.parse(deck) for deck in decks] == [pr.BIG_MIKE.deck] * 2
    records = {client.ask("game.save", game=client.dealt(seed=None))["record"] for _ in range(2)}
    assert len(records) == 2


@pytest.mark.parametrize(
    ("move", "code", "rule"),
    [
        ({"seat": 1, "action": "bid 50", "step": 0}, "stale_step", "turn.order"),
        ({"seat": 1, "action": "bid 50", "step": 2}, "stale_step", "turn.order"),
        ({"seat": 2, "action": "bid 50", "step": 0}, "stale_step", "turn.order"),
        ({"seat": 2, "action": "bid 50", "step": 1}, "not_your_turn", "turn.order"),
        ({"seat": 1, "action": "bid 49"}, "below_min_bid", "auction.minimum"),
    ],
)
def test_an_illegal_action_gets_a_verdict_and_changes_nothing(client, move, code, rule):
    game = client.dealt()
    before = client.ask("game.save", game=game)
    verdict = client.ask("game.act", game=game, **move)
    assert verdict.pop("violation")["code"] == code
    assert verdict == {"legal": False, "rule": rule, "step": 1, "turn": 1}
    assert client.ask("game.save", game=game) == before


def test_a_move_sent_twice_is_taken_once(client):
    move = {"game": client.dealt(), "seat": 1, "action": "bid 50", "step": 1}
    taken = {"legal": True, "rule": None, "violation": None, "step": 2, "turn": 2}
    assert client.ask("game.act", **move) == taken
    assert client.ask("game.act", **move)["violation"]["code"] == "stale_step"


@pytest.mark.parametrize(
    ("op", "arguments", "cause"),
    [
        ("game.deal", {}, "finish this deal first"),
        ("game.deal", {"seed": 1, "deck": "AS"}, "at most one of seed, deck and hands"),
        ("game.act", {"seat": 1, "action": "bid fifty"}, "action: 'bid fifty' is not an action"),
        ("game.act", {"seat": 4, "action": "pass", "step": 0}, "seat must be at most 3"),
        ("game.act", {"seat": 1, "action": "pass", "step": True}, "step must be a whole number"),
        ("game.act", {"seat": 1, "action": "pass", "steps": 1}, "did you mean 'step'"),
        ("game.act", {"seat": None, "action": "pass"}, "seat must be a whole number, not null"),
        ("game.bot", {"seat": None, "seed": 1}, "seat must be a whole number, not null"),
        ("game.view", {}, "seat is missing"),
        ("game.bot", {"seat": 0, "seed": 1}, "seat 0 has nothing to choose: it is seat 1's turn"),
        ("game.close", {"seat": 0}, "unknown key 'seat'"),
    ],
)
def test_a_refused_request_changes_nothing(client, op, arguments, cause):
    game = client.dealt()
    before = client.ask("game.save", game=game)
    assert cause in client.refusal(op, game=game, **arguments)
    assert client.ask("game.save", game=game) == before


def test_a_bots_action_is_not_applied(client):
    game = client.dealt()
    client.ask("game.bot", game=game, seat=1, seed="x")
    assert client.ask("game.view", game=game, seat=1)["view"]["step"] == 1


@pytest.mark.parametrize("preset", ["big-mike", "two-handed"])
def test_a_player_thinks_as_hard_and_as_long_as_it_is_asked_to(client, preset, monkeypatch):
    turn = {"game": client.dealt(preset), "seat": 1, "seed": 0}
    for op in ("game.bot", "game.advise"):
        assert "effort must be at most 1,000" in client.refusal(op, **turn, effort=1001)
        assert "seconds must be a number, 0 or more" in client.refusal(op, **turn, seconds=-0.5)
        assert "has nothing to choose" in client.refusal(op, **turn | {"seat": 0})
    monkeypatch.setattr(bots, "choose_action", choose := Mock(return_value=pr.Pass()))
    monkeypatch.setattr(bots, "advise", advise := Mock(return_value=()))
    assert client.ask("game.bot", **turn, effort=3, seconds=0.5) == {"action": "pass"}
    assert client.ask("game.advise", **turn, effort=3, seconds=0.5) == {"advice": []}
    asked = {"effort": 3, "seconds": 0.5, "among": None}
    assert choose.call_args.kwargs == advise.call_args.kwargs == asked


@pytest.mark.parametrize(
    ("preset", "game", "player"), [("big-mike", pr, bots), ("two-handed", two_handed, two_handed)]
)
def test_advice_is_the_players_own(client, preset, game, player):
    turn = {"game": client.dealt(preset), "seat": 1, "seed": 5, "effort": 1}
    ours = game.loads(client.ask("game.save", game=turn["game"])["record"])
    advice = player.advise(game.view_for(ours, 1), 5, effort=1)
    assert client.ask("game.advise", **turn)["advice"] == [
        asdict(each) | {"action": str(each.action)} for each in advice
    ]
    assert client.ask("game.bot", **turn) == {"action": str(advice[0].action)}


def test_a_record_that_breaks_a_rule_opens_no_game(client):
    game = client.dealt()
    client.ask("game.act", game=game, seat=1, action="bid 50")
    record = client.ask("game.save", game=game)["record"].replace("bid 50", "bid 49")
    assert "breaks auction.minimum" in client.refusal("game.load", record=record)


def test_a_full_referee_opens_a_game_only_once_another_is_closed(client, monkeypatch):
    assert games.MOST_OPEN_GAMES >= 10_000
    monkeypatch.setattr(games, "MOST_OPEN_GAMES", 3)
    first, second, third = (client.dealt() for _ in range(3))
    saved = client.ask("game.save", game=first)
    assert "limit of 3 open games" in client.refusal("game.new", rules="big-mike")
    assert "limit of 3 open games" in client.refusal("game.load", **saved)
    assert client.ask("game.close", game=third) == {}
    assert client.dealt() not in (first, second, third)
    assert client.refusal("game.close", game=third) == f"game '{third}' is not open in this referee"


def test_the_deals_of_all_open_games_are_limited(client, monkeypatch):
    monkeypatch.setattr(games, "MOST_DEALS_HELD", 3)
    first, waiting = client.dealt(), client.ask("game.new", rules="big-mike")["game"]
    record = pr.dumps(played(pr.BIG_MIKE, seed=1, deals=2))
    loaded = client.ask("game.load", record=record)["game"]
    assert "limit of 3 deals" in client.refusal("game.load", record=record)
    assert "limit of 3 deals" in client.refusal("game.deal", game=waiting)
    assert client.ask("game.view", game=waiting, seat=0)["view"]["step"] == 0
    assert [*client.bot_moves(first)]  # a deal in progress can always be finished
    client.ask("game.close", game=loaded)
    client.ask("game.load", record=record)


def test_deals_that_were_thrown_in_count_unless_they_came_before_the_start(client, monkeypatch):
    monkeypatch.setattr(games, "MOST_DEALS_HELD", 2)
    rules = {"extends": "big-mike", "all_pass": "redeal"}
    game = client.ask("game.new", rules=rules, throw_ins=9)["game"]
    for _ in range(2):
        seat = client.ask("game.deal", game=game)["turn"]
        while seat is not None:
            seat = client.ask("game.act", game=game, seat=seat, action="pass")["turn"]
    assert "limit of 2 deals" in client.refusal("game.deal", game=game)


def test_an_endless_auction_counts_as_many_deals(client, monkeypatch):
    monkeypatch.setattr(games, "MOST_DEALS_HELD", 3)
    game = pr.deal(pr.new_game(evolve(pr.BIG_MIKE, bid_steps=[(2000, 1)])))
    for amount in range(50, 1050):
        game = pr.apply(game, game.turn, pr.Bid(amount))
    assert "limit of 3 deals" in client.refusal("game.load", record=pr.dumps(game))


both_games = pytest.mark.parametrize("preset", ["big-mike", "two-handed"])


@pytest.mark.parametrize("rules", ["Two Handed", {"extends": "two-handed", "prices": {"dix": 20}}])
def test_a_two_handed_deal_over_the_protocol_is_the_librarys_own(client, rules):
    start = {"scores": [1010, 1020], "target": 1250, "dealer": 1}
    game = client.ask("game.new", rules=rules, **start)["game"]
    client.ask("game.deal", game=game, seed=3)
    our_rules = two_handed.parse_rules(rules) if isinstance(rules, dict) else two_handed.CLASSIC
    ours = two_handed.deal(two_handed.new_game(our_rules, **start), seed=3)
    while (seat := ours.turn) is not None:
        view = client.ask("game.view", game=game, seat=seat)["view"]
        assert view == pr.to_data(two_handed.view_for(ours, seat))
        action = view["legal_actions"][0]
        assert client.ask("game.act", game=game, seat=seat, action=action)["legal"]
        ours = pr.apply(ours, seat, pr.parse_action(action))
    loaded = client.ask("game.load", **client.ask("game.save", game=game))["game"]
    events = client.ask("game.events", game=loaded, seat=0)["events"]
    assert events == pr.to_data(pr.events_for(ours, 0))


def test_what_belongs_to_the_other_game_is_refused_by_name(client):
    two = client.ask("game.new", rules="two-handed")["game"]
    assert [
        client.refusal("game.new", rules="two-handed", throw_ins=1),
        client.refusal("game.new", rules="big-mike", target=1250),
        client.refusal("game.deal", game=two, hands=["AS", "AH"]),
        client.refusal("legal_bids", rules={"extends": "two-handed"}, high_bid=None),
        client.refusal("two_handed.round", rules="big-mike", trick_points=47),
    ] == [
        "throw_ins has no meaning in the two-handed game",
        "target has no meaning in a game with an auction",
        "hands do not fix a two-handed deal, which has a stock: give a deck",
        "rules: this operation is for a game with an auction, not the two-handed game",
        "rules: this operation is for the two-handed game, not a game with an auction",
    ]


@both_games
def test_a_seat_resigns_once_and_a_rewind_takes_it_back(client, preset):
    game = client.dealt(preset)
    before = client.ask("game.save", game=game)
    assert client.ask("game.resign", game=game, seat=0, step=0)["violation"]["code"] == "stale_step"
    verdict = client.ask("game.resign", game=game, seat=0)
    assert (verdict["legal"], verdict["step"], verdict["turn"]) == (True, 2, None)
    result = client.ask("game.view", game=game, seat=None)["view"]["result"]
    assert result == {"winner": 1, "reason": "resigned", "seat": 0}
    assert client.ask("game.resign", game=game, seat=1)["violation"]["code"] == "game_over"
    assert "step must be at most 2" in client.refusal("game.rewind", game=game, step=3)
    assert client.ask("game.rewind", game=game, step=1) == {"step": 1, "turn": 1}
    assert client.ask("game.save", game=game) == before


@both_games
def test_a_rewind_frees_the_deals_that_it_undoes(client, preset, monkeypatch):
    monkeypatch.setattr(games, "MOST_DEALS_HELD", 1)
    client.ask("game.rewind", game=client.dealt(preset), step=0)
    assert client.dealt(preset)


def test_a_claim_plays_the_deal_out_or_changes_nothing(client):
    ours = act(dealt(pr.BIG_MIKE, *FOUR_SUITS), "pass", "pass", "pass", "trump S")
    game = client.ask("game.load", record=pr.dumps(ours))["game"]
    assert client.ask("game.claim", game=game, seat=0)["violation"]["code"] == "cannot_claim"
    for seat, action in enumerate(["play AS", "play JH", "play JD", "play JC"]):
        ours = pr.apply(ours, seat, pr.parse_action(action))
        client.ask("game.act", game=game, seat=seat, action=action)
    assert client.ask("game.claim", game=game, seat=1)["violation"]["code"] == "cannot_claim"
    verdict = client.ask("game.claim", game=game, seat=0, step=ours.step)
    assert (verdict["legal"], verdict["step"], verdict["turn"]) == (True, ours.step + 76, None)
    assert client.ask("game.save", game=game)["record"] == pr.dumps(pr.claim(ours, 0))
    two = client.dealt("two-handed")
    assert client.refusal("game.claim", game=two, seat=1) == "the two-handed game has no claim"
