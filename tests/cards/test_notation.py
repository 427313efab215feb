import pytest
from hypothesis import given
from hypothesis import strategies as st

import pinochle_rules as pr
from support import CARDS, text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", ""),
        ("AS as aS", "AS AS AS"),
        ("10h T♦ ♠A h10 9c", "TH TD AS TH 9C"),
        ("A♤ K♡ Q♢ J♧", "AS KH QD JC"),
        ("A♠\ufe0f K♥\ufe0f Q❤\ufe0f ♣\ufe0eJ", "AS KH QH JC"),
        ("queen of spades, Jack Of Diamonds 10 of hearts", "QS JD TH"),
        ("ace spades; K ♥; nine of club", "AS KH 9C"),
        ("\ufeffAS,KH;QD\r\nJC\tTS\u00a0,, AH,", "AS KH QD JC TS AH"),
        ("S: A A 10 K  H: Q J", "AS AS TS KS QH JH"),
        ("s:aa10k h : q,j", "AS AS TS KS QH JH"),
        ("Spades: ace, king\nHearts: -\nClubs:\nD: QD J", "AS KS QD JD"),
        ("♠AATK ♥QJ", "AS AS TS KS QH JH"),
        ("♠AK♥—♦10J", "AS KS TD JD"),
        ("♠ A K ♥ ♦ Q ♣", "AS KS QD"),
        ("♠A K QH", "AS KS QH"),
        ("A♠K♠10♥ ＡＳ", "AS KS TH AS"),
    ],
)
def test_cards_as_people_type_them(typed, meant):
    assert text(pr.parse_cards(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "culprit"),
    [
        ("AS 2H", "'2H' is not a card"),
        ("1H", "'1H' is not a card"),
        ("AS XX KH", "'XX' is not a card"),
        ("AKs", "'AKs' is not a card"),
        ("hat", "'hat' is not a card"),
        ("A♠K", "'A♠K' is not a card"),
        ("AS K", "'K' has no suit"),
        ("A K ♠", "'A' has no suit"),
        ("♠A KH Q", "'Q' has no suit"),
        ("queen of swords", "'queen' has no suit"),
        ("AS ♥", "'♥' is a suit with no rank"),
        ("♠ A K ♥", "'♥' is a suit with no rank"),
        ("H: AS", "'AS' is listed under another suit"),
        ("♠ A - J", "a dash marks a void"),
        ("♥ - K", "a dash marks a void"),
        ("A, S", "'A' has no suit"),
        ("AKQ♠", "put its sign or a heading first"),
        ("X: A", "'X:' is not a card"),
        ("AS " * 2000, "the limit is 4,000"),
        (b"AS", "must be text"),
    ],
)
def test_what_is_unclear_is_refused_by_name(typed, culprit):
    with pytest.raises(pr.InvalidInput, match=culprit):
        pr.parse_cards(typed)


@pytest.mark.parametrize("typed", ["h", "H", " Hearts ", "heart", "♥", "♡", "♥\ufe0f"])
def test_suits(typed):
    assert pr.Suit.parse(typed) is pr.Suit.HEARTS


@pytest.mark.parametrize("typed", ["", "AS KS", None])
def test_a_card_is_one_card(typed):
    with pytest.raises(pr.InvalidInput):
        pr.Card.parse(typed)


@given(st.lists(st.sampled_from(CARDS), max_size=30), st.sampled_from([" ", ", ", ";", "\n"]))
def test_labels_read_back_in_order(some, separator):
    assert pr.parse_cards(separator.join(card.label for card in some)) == tuple(some)


pieces = st.sampled_from([*"ATKQJ910shdc♠♥:-, ", "of", "ace", "bid ", "play ", "give ", "trump "])


@pytest.mark.parametrize("parse", [pr.Hand.parse, pr.Card.parse, pr.Suit.parse, pr.parse_action])
@given(typed=st.text() | st.lists(pieces).map("".join))
def test_any_text_is_refused_or_read_as_something_that_reads_back(parse, typed):
    try:
        value = parse(typed)
    except pr.InvalidInput:
        return
    assert parse(str(value)) == value
