import json
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import pinochle_rules as pr
from formats.make_schemas import FOLDER, ROOTS, schema_for
from formats.near_misses import CONTRADICTIONS, MISSING, changed, near_misses, places, refusal
from pinochle_rules import loads
from pinochle_rules.auction.saving import AUCTION_GAME
from pinochle_rules.formats.game_types import game_type_of
from pinochle_rules.formats.reading import decode
from pinochle_rules.two_handed.melding import melds_under
from strategies import any_rules, seeds
from support import act, dealt, every_preset, played, states

HERE = Path(__file__).parent
SCHEMAS = {name: json.loads((FOLDER / f"{name}.schema.json").read_text()) for name in ROOTS}
VALIDATORS = {name: Draft202012Validator(schema) for name, schema in SCHEMAS.items()}


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schema_is_valid_and_up_to_date(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    assert SCHEMAS[name] == schema_for(name), "run tests/formats/make_schemas.py"


@every_preset
def test_rules_records_and_views_fit(rules):
    VALIDATORS["rules"].validate(pr.to_data(rules))
    for game in list(states(evolve(rules, max_deals=2), 1, deals=2))[::19]:
        VALIDATORS["record"].validate(json.loads(pr.dumps(game)))
        VALIDATORS["view"].validate(pr.to_data(pr.view_for(game, game.turn)))


@given(any_rules, seeds)
@settings(max_examples=12)
def test_any_table_and_house_rules_fit(rules, seed):
    games = list(states(rules, seed))
    VALIDATORS["record"].validate(json.loads(pr.dumps(games[-1])))
    for game in [*games[:12:3], games[-1]]:
        VALIDATORS["view"].validate(pr.to_data(pr.view_for(game, game.turn)))


@pytest.mark.parametrize("path", sorted(HERE.glob("records_v*/*.json")), ids=lambda path: path.stem)
def test_stored_games_fit_once_saved_again_and_so_do_their_views(path):
    game = loads(path.read_bytes(), any_game=True)
    VALIDATORS["record"].validate(json.loads(pr.dumps(game)))
    data = pr.to_data(view := pr.view_for(game, game.turn))
    VALIDATORS["view"].validate(data)
    assert pr.from_data(type(view), data) == view


def test_two_handed_rules_and_every_kind_of_its_events_fit():
    game = loads((HERE / "records_v3" / "two-handed-declared-out.json").read_bytes(), any_game=True)
    VALIDATORS["rules"].validate(pr.to_data(game.rules))
    events = {type(event): event for event in pr.events_for(game, 0)}
    assert set(events) == set(game_type_of(game.rules).events)
    for event in events.values():
        VALIDATORS["event"].validate(pr.to_data(event))


def test_a_meld_that_only_two_handed_play_has_fits():
    melds = melds_under(pr.Suit.SPADES, pr.two_handed.CLASSIC).values()
    assert {meld.kind for meld in melds} <= set(SCHEMAS["event"]["$defs"]["MeldKind"]["enum"])


def test_every_kind_of_event_fits():
    game = played(evolve(pr.BIG_MIKE, pass_cards=2, pass_together=True, max_deals=1), 1)
    events = {event.kind: event for event in pr.events_for(game, game.auction.declarer)}
    rules = evolve(pr.SINGLE_DECK, misdeal_nines=1, moon_points=1500, pass_cards=0, kitty=4)
    rules = evolve(rules, declare_meld=True)
    for actions in (
        ["misdeal"],
        ["pass", "pass", "pass", "trump S", "bury AS AS TS TS", *["meld none"] * 4, "moon"],
    ):
        events |= {
            event.kind: event
            for event in pr.events_for(act(dealt(rules, "AS AS TS TS", "9S"), *actions), 0)
        }
    assert set(events) == {event.kind for event in AUCTION_GAME.events}
    for event in events.values():
        VALIDATORS["event"].validate(pr.to_data(event))


def written_about(name):
    """Return a stored game's record, view and events as data, each with its schema and class."""
    game = loads((HERE / name).read_bytes(), any_game=True)
    game_type = game_type_of(game.rules)
    events = {type(event): event for event in pr.events_for(game, 0)}.values()
    record = json.loads(pr.dumps(game))
    record["deals"] = [deal | {"actions": deal["actions"][:3]} for deal in record["deals"][:1]]
    return [
        ("record", game_type.record, record),
        ("view", game_type.view, pr.to_data(pr.view_for(game, 0))),
        *(("event", pr.Event, pr.to_data(event)) for event in events),
    ]


WRITTEN = [
    *written_about("records_v1/winning-meld.json"),
    *written_about("records_v3/two-handed-declared-out.json"),
]


def test_every_key_that_is_always_written_is_required():
    for name, _, data in WRITTEN:
        VALIDATORS[name].validate(data)
        for path, _ in places(data):
            in_a_later_item = any(isinstance(key, int) and key > 0 for key in path)
            if isinstance(path[-1], str) and not in_a_later_item:
                assert not VALIDATORS[name].is_valid(changed(data, path, MISSING)), path


@given(st.sampled_from(WRITTEN), st.data())
@settings(max_examples=150)
def test_what_fits_can_be_read(written, data):
    name, cls, good = written
    nearly = data.draw(near_misses(good))
    if error := refusal(decode, cls, nearly, ""):
        disagrees = CONTRADICTIONS.search(error) or "but should be" in error
        assert disagrees or not VALIDATORS[name].is_valid(nearly), error


def test_the_schemas_refuse_wrong_data():
    assert not VALIDATORS["rules"].is_valid(pr.to_data(pr.BIG_MIKE) | {"must_head": "often"})
    for change in ({"players": 9}, {"kitty": 7}, {"losing_score": 0}, {"stuck_bid": 0}):
        assert not VALIDATORS["rules"].is_valid(pr.to_data(pr.BIG_MIKE) | change)
    assert not VALIDATORS["event"].is_valid(
        {"kind": "card_played", "step": 1, "seat": 0, "card": "2H"}
    )
    assert not VALIDATORS["record"].is_valid(
        json.loads(pr.dumps(played(pr.BIG_MIKE, 1)).replace("play", "ply"))
    )
