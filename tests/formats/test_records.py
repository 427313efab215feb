import json
import pickle
import tracemalloc
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from strategies import any_rules, damaged, seeds
from support import FOUR_SUITS, act, dealt, finish_deal, invalid, states

GAME = finish_deal(act(dealt(pr.BIG_MIKE, *FOUR_SUITS), "bid 60", "pass", "pass", "pass"))
GAME = act(pr.deal(GAME, seed=1), "bid 50")
TEXT = pr.dumps(GAME)

# These files stand for games that people have saved. Never edit or regenerate them.
VERSION_1 = {
    "yacht-club-finished": ("over", 347, 4, (183, 144)),
    "big-mike-mid-trick": ("play", 123, 1, (56, 59)),
    "twenty-twenty-between-deals": ("deal", 260, 3, (188, 70)),
    "house-rules-mid-exchange": ("exchange", 6, 3, (340, -250)),
    "winning-meld": ("over", 5, 1, (0, 0)),
    "not-yet-dealt": ("deal", 0, 0, (0, 0)),
}
VERSION_2 = {
    "misdeal-then-a-deal": ("deal", 59, 1, 1, (180, 290)),
    "all-passed": ("deal", 10, 1, 5, (40, -25)),
    "moon-made": ("over", 87, 1, 0, (0, 500)),
    "three-handed": ("deal", 151, 3, 0, (500, 560, -400)),
    "hidden-kitty-mid-bury": ("bury", 4, 0, 0, (0, 0, 0)),
    "six-handed-mid-trick": ("play", 141, 1, 0, (119, 168)),
    "losing-score": ("over", 56, 1, 0, (-502, 300)),
}


@pytest.mark.parametrize(("name", "expected"), VERSION_1.items())
def test_version_1_records_still_open(name, expected):
    game = pr.loads((Path(__file__).parent / "records_v1" / f"{name}.json").read_bytes())
    assert (str(game.phase), game.step, game.deals_played, game.scores) == expected


@pytest.mark.parametrize(("name", "expected"), VERSION_2.items())
def test_version_2_records_still_open(name, expected):
    game = pr.loads(version_2(name))
    assert (str(game.phase), game.step, game.deals_played, game.throw_ins, game.scores) == expected


def version_2(name):
    return (Path(__file__).parent / "records_v2" / f"{name}.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("all-passed", '"all_passed"', '"misdeal"', "deal 1: thrown_in is given as misdeal, but"),
        ("all-passed", '"all_passed"', "null", "given as none, but its actions come to all_passed"),
        ("all-passed", '"throw_ins": 3', '"throw_ins": -1', "throw_ins must be at least 0"),
        ("moon-made", '"moon_points": 500', '"moon_points": 0', "action 6 .* breaks play.moon"),
        ("three-handed", '"kitty": 3', '"kitty": 0', "hand must have 16 cards, not 15"),
    ],
)
def test_tampering_with_house_rules_is_refused(name, old, new, message):
    with pytest.raises(pr.InvalidInput, match=message):
        pr.loads(version_2(name).replace(old, new, 1))


@given(any_rules, seeds)
@settings(max_examples=25)
def test_a_game_loads_equal_at_any_point(rules, seed):
    games = list(states(rules, seed, deals=2))
    for game in [*games[:10], *games[10::17], games[-1]]:
        assert pr.loads(pr.dumps(game)) == game


def test_the_start_and_the_clubs_name_are_kept():
    rules = evolve(pr.BIG_MIKE, name='Café "<b>"')
    game = finish_deal(dealt(rules, dealer=3, scores=(-5, 9), deals_played=7))
    loaded = pr.loads(pr.dumps(game))
    assert (loaded, loaded.rules.name) == (game, rules.name)


def test_a_thousand_deals_load():
    game = pr.new_game(evolve(pr.BIG_MIKE, winning_score=10**9))
    for _ in range(1000):
        game = finish_deal(pr.deal(game, seed=1))
    assert pr.loads(pr.dumps(game)) == pickle.loads(pickle.dumps(game)) == game


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_records_saved_on_windows(encoding):
    saved = TEXT.replace("\n", "\r\n").replace('"always"', '"Always"').replace('"made"', '"MADE"')
    assert pr.loads(saved.encode(encoding)) == pr.loads("\ufeff" + saved) == GAME


def test_an_illegal_action_is_refused_with_its_place_and_rule():
    with pytest.raises(pr.InvalidInput) as caught:
        pr.loads(TEXT.replace('"play AD"', '"play AH"', 1))
    assert str(caught.value).startswith(
        "deal 1, action 7 ('play AH') breaks play.hand (card_not_held): You"
    )
    assert isinstance(caught.value, pr.IllegalAction)
    assert pickle.loads(pickle.dumps(caught.value)).violation.rule == "play.hand"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"bid 50"', '"bdi 50"', r"deal 2, action 1 \('bdi 50'\): 'bdi 50' is not an action"),
        ('"bid 50"', '"bid 49"', "deal 2, action 1 .* breaks auction.minimum"),
        ('"bid 60"', '"bid 65"', r"deal 1: the score is given as .* bid 60: made\), but .* bid 65"),
        ("[16, 358]", "[16, 359]", r"deal 1: the score is given as \[16, 359\]"),
        ("AS AS AS AS", "AS AS AS AH", "deal 1: the hands have too many of AH"),
        ('"dealer": 1', '"dealer": 2', "deal 2: the dealer is given as 2, but is seat 1"),
        ('"version": 4', '"version": 5, "new": 0', "format version 5, which is newer"),
        ('"version": 4', '"version": true', "version must be a whole number"),
        ('"version": 4', '"version": 4, "version": 4', "the key 'version' is given twice"),
        ('"format"', '"formal"', "not a saved game"),
        ('"packet": 5', '"packet": NaN', "NaN is not a number"),
        ('"packet": 5,', "", "rules.packet is missing"),
        ('"packet": 5', '"packet": ' + "9" * 5000, "a number is too long"),
    ],
    ids=lambda value: value[:30],
)
def test_tampering_is_refused(old, new, message):
    assert old in TEXT
    with pytest.raises(pr.InvalidInput, match=message):
        pr.loads(TEXT.replace(old, new, 1))


def test_only_the_last_deal_may_be_unfinished():
    data = json.loads(TEXT)
    data["deals"].append(data["deals"][0])
    with pytest.raises(pr.InvalidInput, match=r"^deal 3 breaks turn.phase"):
        pr.loads(json.dumps(data))


def test_limits(monkeypatch):
    with invalid("the record is larger than the limit of 20,000,000 bytes"):
        pr.loads(b" " * 20_000_001)
    with invalid("the text is nested deeper than the limit of 16 levels"):
        pr.loads("[" * 100_000)
    with invalid("the record has 5,001 deals; the limit is 5,000"):
        pr.loads(json.dumps(json.loads(TEXT) | {"deals": [0] * 5001}))
    monkeypatch.setattr("pinochle_rules.formats.records.MOST_DEALS", 1)
    with invalid("the record has 2 deals; the limit is 1"):
        pr.dumps(GAME)


@given(
    st.binary()
    | st.text()
    | damaged(json.loads(TEXT)).map(json.dumps)
    | st.integers(0, len(TEXT)).map(lambda n: TEXT[:n])
)
@settings(max_examples=400)
def test_anything_is_refused_or_is_a_game_that_saves_again(content):
    try:
        game = pr.loads(content)
    except pr.InvalidInput:
        return
    assert pr.loads(pr.dumps(game)) == game


def test_a_file_name_is_not_taken_for_a_damaged_record():
    with invalid("'saved/Game.JSON' is a file's name: read the file, and pass its text"):
        pr.loads("saved/Game.JSON")


def with_deals(deals):
    return json.dumps(json.loads(TEXT) | {"deals": "?"}).replace('"?"', f"[{deals}]")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a":"' + "\\n" * 1_000_000 + '"}', "not a saved game"),
        (with_deals("{}," * 700_000 + "{}"), "of '{', and the limit is 50,000"),
        (with_deals("[]," * 700_000 + "[]"), r"of '\[', and the limit is 100,000"),
        ("{" + '"a":0,' * 600_000, "of ':', and the limit is 500,000"),
        ("[" + '"",' * 2_600_000, "of ',', and the limit is 2,500,000"),
        (TEXT.replace('"bid 50"', '"pass",' * 300_000 + '""'), r"deals\[1\] has 300,010 values"),
        (TEXT.replace("[0, 0]", "[" + "0," * 200_000 + "0]"), "apart from its deals, has 200,"),
    ],
    ids=["escapes", "objects", "lists", "keys", "strings", "actions", "numbers"],
)
def test_bulk_is_refused_in_memory_proportional_to_the_text(text, message):
    tracemalloc.start()
    try:
        with pytest.raises(pr.InvalidInput, match=message):
            pr.loads(text)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 12 * len(text)


def test_no_break_spaces_stay_in_the_name_and_separate_all_else():
    saved = TEXT.replace('"name": ""', '"name": "Our club"').replace(" ", "\xa0")
    game = pr.loads(saved.encode())
    assert (game, game.rules.name) == (GAME, "Our\xa0club")


def test_an_unrelated_key_is_told_the_real_ones():
    with invalid(
        "unknown key 'start.version'; expected 'dealer', 'scores', 'deals_played' or 'throw_ins'"
    ):
        pr.loads(TEXT.replace('"start": {', '"start": {"version": 1,'))
