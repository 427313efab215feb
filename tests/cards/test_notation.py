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
        ("XH xs HX X♦ ♣x", "TH TS TH TD TC"),
        ("S: A X K ♥AXX", "AS TS KS AH TH TH"),
        ("10C_1 AS0 as1 9H3 Q♠#2 KD-0 H10_1 S101 ♥A2", "TC AS AS 9H QS KD TH TS AH"),
        ("S10 ♠A10 AS10H AS9H", "TS AS TS AS TH AS 9H"),
        ("club_queen queen_club QUEEN_OF_CLUBS clubs_10_2", "QC QC QC TC"),
        ("ten-of-hearts 9_of_spades J-D s_a", "TH 9S JD AS"),
        ('["AS", "KH"]', "AS KH"),
        ("('10♥','club_queen',)", "TH QC"),
        ('["A\\u2660", "10\\u2661"]', "AS TH"),
        ("[A♠] [K♥] “QD” []", "AS KH QD"),
        ('{"S": ["A", "10"], "H": [], "D": "QJ"}', "AS TS QD JD"),
        ("n s", "9S"),
        ("NH sn ♦KN S: A N", "9H 9S KD 9D AS 9S"),
        ("A 10 K Q J in diamonds", "AD TD KD QD JD"),
        ("K & Q of spades, AAJ in ♥ 9c; nine in clubs", "KS QS AH AH JH 9C 9C"),
        ("x of hearts ♠ A queen of clubs", "TH AS QC"),
        ("Q♠ & J♦", "QS JD"),
        ("KS+QS&JS | queen of spades and jack of diamonds", "KS QS JS QS JD"),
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
        ("♠AKxx", "could be a ten or any low card"),
        ("S: A x", "could be a ten or any low card"),
        ("AS9", "'AS9' is not a card"),
        ("AS10", "'AS10' is not a card"),
        ("ASx2", "'ASx2' is not a card"),
        ("AS 2", "'2' is not a card"),
        ("aces", "'aces' is not a card"),
        ("club_queen_king", "'club_queen_king' is not a card"),
        ("H: club_queen", "'club_queen' is listed under another suit"),
        ("K Q in", "'K' has no suit"),
        ("in spades", "'in' is not a card"),
        ("♠ A K in hearts", "'in' is not a card"),
        ("S: an ace", "'an' is not a card"),
        ("A x x in spades", "could be a ten or any low card"),
        ('["AS", "KH"', "unmatched bracket"),
        ('{"AS": 2}', "'AS:' is not a card"),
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
        ("AS " * 2000, "the text of the cards has 6,000 characters; the limit is 4,000"),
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


pieces = st.sampled_from(
    [*"ATKQJX910shdc♠♥:-_&[], ", "of", " in ", "n", "ace", "bid ", "play ", "give ", "trump "]
)


@pytest.mark.parametrize("parse", [pr.Hand.parse, pr.Card.parse, pr.Suit.parse, pr.parse_action])
@given(typed=st.text() | st.lists(pieces).map("".join))
def test_any_text_is_refused_or_read_as_something_that_reads_back(parse, typed):
    try:
        value = parse(typed)
    except pr.InvalidInput:
        return
    assert parse(str(value)) == value
