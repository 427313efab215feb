import pydoc

import attrs
import pytest
from attrs import evolve

import pinochle_rules as pr
from support import FIRST_PRESETS

OPTIONS = {
    "copies": (4, 4, 4, 2),
    "nines": (False, False, False, True),
    "packet": (4, 5, 5, 3),
    "min_bid": (50, 50, 50, 250),
    "bid_steps": (*[((60, 1), (500, 5))] * 3, ((2000, 10),)),
    "trump_needs_marriage": (False, True, True, False),
    "no_marriage": ("set", "set", "set_after_meld", "set"),
    "pass_cards": (0, 0, 0, 4),
    "pass_together": (False,) * 4,
    "min_meld": (20, 0, 20, 0),
    "concede": ("dealer", "never", "declarer", "declarer"),
    "set_if_unreachable": (False, False, True, True),
    "unplayed_meld": (False, False, True, True),
    "unplayed_bonus": (0,) * 4,
    "must_trump": (True,) * 4,
    "must_head": ("always",) * 4,
    "head_after_trump": (False,) * 4,
    "must_overtrump": (False, True, True, True),
    "card_points": (*[(1, 1, 1, 0, 0, 0)] * 3, (10, 10, 10, 0, 0, 0)),
    "last_trick_points": (2, 2, 2, 10),
    "save_points": (20, 0, 20, 10),
    "last_trick_saves": (False, True, True, True),
    "short_of_save": ("lose_meld", "lose_meld", "lose_all", "lose_meld"),
    "winning_score": (501, 500, 500, 1500),
    "max_deals": (None,) * 4,
}


@pytest.mark.parametrize("option", OPTIONS)
def test_preset_values(option):
    assert tuple(getattr(rules, option) for rules in FIRST_PRESETS.values()) == OPTIONS[option]


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("bid_steps", ((500, 5), (60, 1))),
        ("bid_steps", ((60, 1), (60, 5))),
        ("bid_steps", ((60, 0),)),
        ("bid_steps", ()),
        ("bid_steps", (60, 1)),
        ("bid_steps", ((10**9, 1),)),
        ("min_bid", 505),
        ("min_bid", 50.0),
        ("copies", 3),
        ("copies", 4.0),
        ("packet", 0),
        ("pass_cards", 5),
        ("pass_cards", True),
        ("must_head", "sometimes"),
        ("concede", ["never"]),
        ("must_trump", "false"),
        ("min_meld", -1),
        ("save_points", 51),
        ("card_points", (1, 1, 1)),
        ("card_points", (1, 1, 1, 0, 0, -1)),
        ("card_points", None),
        ("winning_score", 0),
        pytest.param("winning_score", 10**5000, id="huge"),
        ("max_deals", 0),
        ("meld_table", pr.SINGLE_DECK.meld_table),
        ("meld_table", {}),
        ("name", "two\nlines"),
    ],
)
def test_an_unplayable_rule_set_is_refused_naming_the_field(option, value):
    with attrs.validators.disabled(), pytest.raises(pr.InvalidInput, match=option):
        evolve(pr.BIG_MIKE, **{option: value})


@pytest.mark.parametrize(
    ("row", "value"),
    [
        ("aces", (10, 100, 150)),
        ("aces", (10, 100, 150, 200, 250)),
        ("kings", (8, -80, 120, 160)),
        ("run", (15, 150, 225, "lose")),
        ("run", 15),
        ("run_with_marriages", (45, 75)),
        ("round_robin", (25,)),
        ("dix", -1),
        ("menage_a_trois", 1),
    ],
)
def test_an_unplayable_meld_table_is_refused_naming_the_row(row, value):
    with pytest.raises(pr.InvalidInput, match=row):
        evolve(pr.BIG_MIKE, meld_table=evolve(pr.BIG_MIKE.meld_table, **{row: value}))


def test_points_to_save_may_be_all_that_count():
    assert evolve(pr.BIG_MIKE, save_points=50).save_points == 50
    assert evolve(pr.YACHT_CLUB, save_points=48).save_points == 48
    with pytest.raises(pr.InvalidInput, match="only 48 points"):
        evolve(pr.YACHT_CLUB, save_points=49)


def test_lists_become_tuples_and_the_name_is_no_rule():
    table = evolve(pr.BIG_MIKE.meld_table, aces=[10, 100, 150, 200])
    same = evolve(pr.BIG_MIKE, name="Ours", bid_steps=[[60, 1], [500, 5]], meld_table=table)
    assert same == pr.BIG_MIKE
    assert hash(same) == hash(pr.BIG_MIKE)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"players": 2}, "players"),
        ({"players": 9}, "players"),
        ({"teams": 1}, "teams"),
        ({"teams": 3}, "teams.*players.*try teams=2 or 4"),
        ({"teams": 4, "pass_cards": 1}, "pass_cards.*players.*teams"),
        ({"players": 6, "copies": 6, "pass_cards": 1}, "pass_cards.*players.*teams"),
        ({"players": 3, "teams": 3}, "copies.*kitty.*players.*try kitty=2 or 5"),
        ({"kitty": 3}, "kitty.*players"),
        ({"kitty": 8}, "kitty"),
        ({"stuck_bid": 51}, "stuck_bid.*min_bid"),
        ({"stuck_bid": 0}, "stuck_bid"),
        ({"misdeal_nines": 5}, "misdeal_nines.* nines"),
        ({"first_lead": "dealers_left", "concede": "dealer"}, "first_lead.*concede"),
        ({"first_lead": "dealers_left", "moon_points": 1}, "first_lead.*moon_points"),
        ({"losing_score": 0}, "losing_score"),
        ({"raise_by": "step_or_more", "bid_steps": [(10_050, 50)]}, "bid_steps.*10,001.*raise_by"),
        ({"bid_steps": [(10**12, 1)]}, "bid_steps allow 999,999,999,951"),
    ],
)
def test_options_that_cannot_go_together_are_named(options, named):
    with pytest.raises(pr.InvalidInput, match=named):
        evolve(pr.BIG_MIKE, **options)


def test_a_ladder_may_be_as_long_as_the_limit():
    for options in ({"raise_by": "step_or_more"}, {}):
        rules = evolve(pr.BIG_MIKE, bid_steps=[(20, 1), (10_049, 1)], **options)
        assert len(pr.legal_bids(None, rules)) == 10_000


def test_the_new_presets():
    assert [*pr.PRESETS] == [*FIRST_PRESETS, "single-deck-ones", "three-handed", "six-handed"]
    assert {**pr.PRESETS, "two-handed": pr.two_handed.CLASSIC} == pr.ALL_PRESETS

    def tenth(data):
        return [*map(tenth, data)] if isinstance(data, list) else data // 10

    tens, ones = pr.to_data(pr.SINGLE_DECK), pr.to_data(pr.SINGLE_DECK_ONES)
    amounts = [
        "min_bid",
        "bid_steps",
        "card_points",
        "last_trick_points",
        "save_points",
        "winning_score",
    ]
    rows = {k: tenth(v) for k, v in tens["meld_table"].items() if type(v) is not bool}
    tens["meld_table"] |= rows
    assert ones == tens | {name: tenth(tens[name]) for name in amounts}


@pytest.mark.parametrize("options", [pr.RuleSet, pr.MeldTable])
def test_help_explains_each_option(options):
    shown = pydoc.render_doc(options)
    assert all(field.metadata["about"] in shown for field in attrs.fields(options))
