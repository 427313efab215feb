from xml.etree import ElementTree

import pytest
from attrs import evolve

import pinochle_rules as pr
from support import H, card, cards, hand

MELDS = pr.score_meld(hand("KH QH QS JD"), H, pr.BIG_MIKE)


def texts(value):
    picture = ElementTree.fromstring(pr.to_svg(value))
    return [(node.text, node.get("fill")) for node in picture.iterfind(".//{*}text")]


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (card("TH"), ["10"]),
        (hand("JC AS AS"), ["A", "A", "J"]),
        (hand(""), []),
        (cards("JC AS"), ["J", "A"]),
        (MELDS.items[1], ["Pinochle: 4", "Q", "J"]),
        (MELDS, ["Royal marriage: 4", "K", "Q", "Pinochle: 4", "Q", "J", "Total: 8"]),
        (evolve(MELDS.items[1], name="<b>&\0", cards=()), ["<b>&: 4"]),
    ],
)
def test_what_a_picture_says(value, words):
    assert [text for text, _ in texts(value)] == words
    assert isinstance(value, tuple) or value._repr_svg_() == pr.to_svg(value)


def test_hearts_and_diamonds_are_one_colour_and_the_rest_another():
    spade, heart, diamond, club = (colour for _, colour in texts(hand("AS AH AD AC")))
    assert spade == club != heart == diamond


def test_a_trick_names_its_seats_and_marks_the_winner():
    captions = texts(pr.Trick(3, cards("KH JH AH QH"), 1))[1::2]
    assert [text for text, _ in captions] == ["Seat 3", "Seat 0", "Seat 1", "Seat 2"]
    assert [colour != "#fff" for _, colour in captions] == [False, False, True, False]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        *((each, "a value to draw that is no Card") for each in ("AS", None, pr.BIG_MIKE)),
        (["AS"], "each card of a list to draw must be a Card"),
        (cards("AS") * 201, "^a list to draw must have 0 to 200 cards, not 201$"),
    ],
)
def test_anything_else_is_refused(value, message):
    with pytest.raises(pr.InvalidInput, match=message):
        pr.to_svg(value)
