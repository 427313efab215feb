"""Pictures of a hand, with its melds side by side beneath it."""

from xml.etree import ElementTree

from worked_examples import case_for

import pinochle_rules as pr

SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)


def readme_picture():
    _hand_and_meld(pr.deal(pr.new_game(pr.BIG_MIKE), seed=6).hands[1], pr.Suit.SPADES, pr.BIG_MIKE)


def example_picture(clause):
    check = case_for(clause)
    hand, trump = pr.Hand.parse(check.request["hand"]), pr.Suit(check.request["trump"])
    _hand_and_meld(hand, trump, pr.PRESETS[check.preset])


def _hand_and_meld(hand, trump, rules):
    top, *melds = (
        ElementTree.fromstring(pr.to_svg(value))
        for value in (hand, *pr.score_meld(hand, trump, rules).items)
    )
    right = 0
    for meld in melds:
        meld.attrib.update(x=str(right), y=top.get("height"))
        right += int(meld.get("width"))
    width = max(right, int(top.get("width")))
    height = int(top.get("height")) + int(melds[0].get("height"))
    top.set("x", str((width - int(top.get("width"))) // 2))
    felt = top.find("{*}rect").get("fill")
    print(
        f'<svg xmlns="{SVG}" width="{width}" height="{height}" viewBox="0 0 {width} {height}">',
        f'<rect width="100%" height="100%" rx="6" fill="{felt}"/>',
        *(ElementTree.tostring(part, encoding="unicode") for part in (top, *melds)),
        "</svg>",
        sep="\n",
    )
