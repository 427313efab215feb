import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from pinochle_rules import two_handed as th
from pinochle_rules.formats.rule_files import to_toml
from strategies import damaged
from support import invalid
from two_handed_support import two_handed_rules

# These files stand for games that people have saved. Never edit or regenerate them.
SAVED = Path(__file__).parents[1] / "formats" / "records_v3"
TEXT = (SAVED / "two-handed-mid-deal.json").read_text(encoding="utf-8")
GAME = th.loads(TEXT)


def test_version_3_records_still_open():
    assert (GAME.step, GAME.scores, GAME.meld_points) == (84, (100, 170), (0, 70))
    out = th.loads((SAVED / "two-handed-declared-out.json").read_bytes())
    assert (out.scores, out.result) == ((104, 303), pr.GameResult(1, "declared_out"))
    resigned = pr.loads((SAVED / "resigned.json").read_bytes())
    assert (resigned.step, resigned.result) == (93, pr.GameResult(2, "resigned"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[100, 170]", "[170, 100]", r"deal 1: the score is given as \[170, 100\], but .* \[100, "),
        ('"meld none"', '"meld AS AS"', r"deal 1, action \d+ .* breaks two_handed.meld"),
        ('"deck": "QC', '"deck": "AC', "deal 1: too many of AC"),
        ('"deck": "QC ', '"deck": "', "deal 1: deck must have 48 cards, not 47"),
        ('"version": 3', '"version": 5', "newer than this release"),
    ],
)
def test_tampering_is_refused(old, new, message):
    with pytest.raises(pr.InvalidInput, match=message):
        th.loads(TEXT.replace(old, new, 1))


def test_each_game_refuses_what_is_the_others_and_says_what_to_call():
    with pytest.raises(
        pr.InvalidInput, match=r"two-handed game: call pinochle_rules\.two_handed\."
    ):
        pr.loads(TEXT)
    with pytest.raises(pr.InvalidInput, match=r"an auction: call pinochle_rules\.loads"):
        th.loads(pr.dumps(pr.new_game(pr.BIG_MIKE)))
    for text in ('extends = "two-handed"', to_toml(th.CLASSIC)):
        with pytest.raises(pr.InvalidInput, match=r"call pinochle_rules\.two_handed\.load_rules"):
            pr.parse_rules(text)
    for text in ('extends = "big-mike"', to_toml(pr.BIG_MIKE)):
        with pytest.raises(pr.InvalidInput, match=r"call pinochle_rules\.load_rules"):
            th.parse_rules(text)


@pytest.mark.parametrize("rules", [th.CLASSIC, pr.BIG_MIKE])
def test_any_game_is_read_when_that_is_asked_for(rules, tmp_path):
    game = pr.deal(pr.new_game(rules), seed=1)
    assert pr.loads(pr.dumps(game), any_game=True) == game
    (path := tmp_path / "rules.toml").write_text(to_toml(rules), encoding="utf-8")
    assert pr.load_rules(path, any_game=True) == rules
    assert pr.parse_rules(pr.to_data(rules), any_game=True) == rules
    with invalid("any_game must be true or false, not 'no'"):
        pr.loads(pr.dumps(game), any_game="no")


def test_the_verbs_take_either_game():
    assert pr.deal(pr.new_game(th.CLASSIC), seed=1) == th.deal(th.new_game(), seed=1)
    assert pr.new_game(th.CLASSIC, scores=(1040, 1010), target=1250).target == 1250
    assert isinstance(pr.view_for(GAME, 0), th.View)
    with invalid("target has no meaning in a game with an auction"):
        pr.new_game(pr.BIG_MIKE, target=600)
    with invalid("throw_ins has no meaning in the two-handed game"):
        pr.new_game(th.CLASSIC, throw_ins=1)
    with invalid("hands do not fix a two-handed deal, which has a stock: give a deck"):
        pr.deal(th.new_game(), hands=GAME.hands)
    with invalid("the two-handed game has no claim"):
        pr.claim(GAME, 0)


@given(two_handed_rules)
@settings(max_examples=20)
def test_rules_read_back_from_a_file_and_from_data(rules):
    assert th.parse_rules(to_toml(rules)) == th.parse_rules(pr.to_data(rules)) == rules
    assert pr.from_data(th.Rules, pr.to_data(rules)) == rules


def test_dix_is_both_an_option_and_a_price():
    rules = th.parse_rules('extends = "Two Handed"\ndix = "meld"\n[prices]\ndix = 20')
    assert rules == th.Rules(dix="meld", prices=th.Prices(dix=20))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("run = 250", r"'run' belongs under \[prices\]"),
        ("[prices]\nplayoff = 'none'", r"'playoff' is no part of \[prices\]"),
        ("[prices]\nkings = -1", "kings must be at least 0"),
        ("round_up_from = 10", "round_up_from must be at most 9"),
        ("playoff = 'none'", "playoff='none' needs dix='meld'"),
        ("card_points = [1, 1]", "for A, 10, K, Q, J and 9. must have 6 values"),
    ],
)
def test_faults_in_rules_are_named(line, message):
    with pytest.raises(pr.InvalidInput, match=message):
        th.parse_rules(f'extends = "two-handed"\n{line}')


@given(st.data())
@settings(max_examples=60)
def test_damaged_data_is_read_or_refused(data):
    for read, good in [
        (lambda each: th.loads(json.dumps(each)), json.loads(TEXT)),
        (lambda each: pr.from_data(th.View, each), pr.to_data(th.view_for(GAME, 1))),
    ]:
        try:
            value = read(data.draw(damaged(good)))
        except pr.InvalidInput:
            continue
        assert str(value).startswith("Score ")


def test_table_cards_can_be_drawn():
    assert (
        pr.to_svg(GAME.tabled[1])
        == pr.to_svg([card for card, _ in GAME.tabled[1]])
        != pr.to_svg([])
    )


def test_a_printed_rule_file_opens_and_one_cut_short_does_not():
    text = (SAVED.parent / "data_v3" / "two-handed.toml").read_text(encoding="utf-8")
    assert th.parse_rules(text) == th.CLASSIC
    with invalid("prices.dix is missing"):
        th.parse_rules(text[: text.rindex("dix =")])
    with pytest.raises(pr.InvalidInput, match="such as 'two-handed'"):
        th.parse_rules({})


def test_changed_rules_do_not_keep_the_presets_name():
    assert th.parse_rules({"extends": "two-handed"}).name == "two-handed"
    assert th.parse_rules({"extends": "two-handed", "max_deals": 2}).name == ""
