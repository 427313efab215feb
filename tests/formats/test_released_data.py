"""What the releases wrote. These files stand for data that people hold: never regenerate them."""

import json
from pathlib import Path

import pytest

import pinochle_rules as pr

HERE = Path(__file__).parent
SEEN = {
    f"records_v{version}/{seen['record']}": seen
    for version in (1, 2)
    for seen in map(json.loads, (HERE / f"data_v{version}/seen.jsonl").read_text().splitlines())
}


def has_all_of(new, old):
    """Say whether today's data has every key that a release wrote, with the same value."""
    if isinstance(old, dict):
        return all(key in new and has_all_of(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(has_all_of, new, old))
    return new == old


@pytest.mark.parametrize(("record", "seen"), SEEN.items(), ids=SEEN)
def test_views_and_events_read_as_what_the_same_game_gives_today(record, seen):
    game = pr.loads((HERE / f"{record}.json").read_bytes())
    view = pr.view_for(game, seen["seat"])
    events = [*{event.kind: event for event in pr.events_for(game, seen["seat"])}.values()]
    assert pr.from_data(pr.View, seen["view"]) == view
    assert [pr.from_data(pr.Event, data) for data in seen["events"]] == events
    assert has_all_of(pr.to_data([view, events]), [seen["view"], seen["events"]])


@pytest.mark.parametrize(
    ("file", "rules"),
    [
        ("data_v1/yacht-club.toml", pr.YACHT_CLUB),
        ("data_v2/three-handed.toml", pr.THREE_HANDED),
        ("data_v2/six-handed.json", pr.SIX_HANDED),
    ],
)
def test_a_printed_rule_file_opens(file, rules):
    assert pr.load_rules(HERE / file) == rules
