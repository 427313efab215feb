import pytest

import pinochle_rules as pr
from support import H, card, cards, invalid


@pytest.mark.parametrize(
    ("action", "written", "typed"),
    [
        (pr.Bid(52), "bid 52", "  BID\t52 "),
        (pr.Pass(), "pass", "Pass"),
        (pr.NameTrump(H), "trump H", "trump hearts"),
        (pr.Give(cards("JD AS KH AS")), "give AS AS KH JD", "Give ♠AA, ♥K, jd"),
        (pr.Misdeal(), "misdeal", "Misdeal"),
        (pr.ShootMoon(), "moon", "Shoot the Moon"),
        (pr.Bury(cards("JD 9S")), "bury 9S JD", "Bury j♦, 9♠"),
        (pr.Concede(), "concede", "CONCEDE\n"),
        (pr.Play(card("TH")), "play TH", "play ten of hearts"),
    ],
)
def test_actions_are_written_and_read(action, written, typed):
    assert str(action) == written
    assert pr.parse_action(written) == pr.parse_action(typed) == action


EVERY_FORM = (
    "'bid 52', 'pass', 'trump H', 'bury 9S 9C JD', 'give AS KH', 'meld KS QS', 'play TH', "
    "'concede', 'misdeal', 'moon', 'dix' or 'out'"
)


@pytest.mark.parametrize(
    ("typed", "forms"),
    [
        *((typed, EVERY_FORM) for typed in ("", "52", "bdi 52")),
        *((typed, "'bid 52'") for typed in ("bid", "bid 5 2", "bid -5", "bid 52.0", "bid 5²")),
        ("concede now", "'concede'"),
        ("Play", "'play TH'"),
        ("trump", "'trump H'"),
        ("as", "'play AS'"),
    ],
)
def test_anything_else_is_refused_with_the_nearest_form(typed, forms):
    with invalid(f"{typed!r} is not an action: write one like {forms}"):
        pr.parse_action(typed)


def test_declare_is_another_word_for_meld():
    assert pr.parse_action("declare KC QC") == pr.parse_action("meld KC QC")
