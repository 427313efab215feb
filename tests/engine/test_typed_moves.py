"""parse_action, on what people really type."""

import pytest
from attrs import evolve

import pinochle_rules as pr
import two_handed_support as two
from pinochle_rules import two_handed as th
from support import PASSES, act, dealt, hand, invalid


def view(game):
    return pr.view_for(game, game.turn)


def melding(held):
    """Seat 0 has won the first trick of a two-handed deal, with hearts as trump."""
    return view(act(two.dealt(leader=f"AH {held}", dealer="9D"), "play AH", "play 9D"))


BIDDING = view(dealt(pr.BIG_MIKE))
NAMING = view(act(dealt(pr.BIG_MIKE), *PASSES))
PLAYING = view(act(dealt(pr.BIG_MIKE), *PASSES, "trump S", "play KH"))
GIVING = view(act(dealt(pr.SINGLE_DECK), *PASSES, "trump S"))
BURYING = view(act(dealt(pr.THREE_HANDED), "pass", "pass", "trump S"))
DECLARING = view(act(dealt(evolve(pr.BIG_MIKE, declare_meld=True)), *PASSES, "trump S"))


@pytest.mark.parametrize(
    ("seen", "typed", "meant"),
    [
        (None, "Pass.", "pass"),
        (None, "play the ace of spades", "play AS"),
        (None, "Trump is hearts!", "trump H"),
        (None, "clubs are trump", "trump C"),
        (None, "discard 9S JD", "bury 9S JD"),
        (None, "pass AS KH QD", "give AS KH QD"),
        (None, "I pass", "pass"),
        (None, "Passes.", "pass"),
        (None, "bids 250", "bid 250"),
        (None, "names hearts as trump", "trump H"),
        (None, "buries 9♠ J♦", "bury 9S JD"),
        (None, "gives A♠", "give AS"),
        (None, "melds QS JD", "meld QS JD"),
        (None, "melds nothing", "meld none"),
        (None, "plays the 10♥.", "play TH"),
        (None, "shoots the moon", "moon"),
        (BIDDING, "53", "bid 53"),
        (BIDDING, "7", "bid 7"),
        (NAMING, "hearts", "trump H"),
        (NAMING, "H", "trump H"),
        (PLAYING, "SA", "play AS"),
        (PLAYING, "the jack of diamonds.", "play JD"),
        (GIVING, "A-10-K of hearts, J◆", "give AH TH KH JD"),
        (BURYING, "9S 9C JD", "bury 9S JD 9C"),
        (DECLARING, "KS QS", "meld KS QS"),
        (DECLARING, "none", "meld none"),
        (DECLARING, "Meld All", str(DECLARING.legal_actions[0])),
        (melding("QS JD"), "meld pinochle", "meld QS JD"),
        (melding("QS JD"), "run", "meld AH TH KH QH JH"),
        (melding("QS JD"), "aces", "meld AS AH AD AC"),
        (melding("KS QS KH QH"), "a marriage in hearts", "meld KH QH"),
        (melding("KS QS KH QH"), "marriage in clubs", "meld KC QC"),
        (melding("KS QS AS AS TS TS JS JS 9S 9S AD"), "marriage", "meld KS QS"),
        (melding("9H"), "meld dix", "dix"),
    ],
)
def test_what_is_read(seen, typed, meant):
    assert str(pr.parse_action(typed, seen)) == meant


@pytest.mark.parametrize(
    ("seen", "typed", "part"),
    [
        (BIDDING, "hearts", "'hearts' is not an action: you could type 'pass' or 'bid 50'"),
        (NAMING, "53", "you could type 'trump S', 'trump H', 'trump D' or 'trump C'"),
        (PLAYING, "AH TH", "has 2"),
        (DECLARING, "meld pinochle", "you could type 'meld all', 'meld "),
        (GIVING, "", "you could type 4 of your cards, as in 'give "),
        (BURYING, "9S K", "'K' has no suit"),
        (DECLARING, "AS", "is not an action"),
        (melding("KS QS KH QH"), "meld marriage", "could be K♥ Q♥, K♠ Q♠ or K♣ Q♣"),
        (melding("QS JD"), "run in spades", "is no meld with hearts as trump"),
        (pr.view_for(dealt(pr.BIG_MIKE), 0), "what", "you have no move to make now"),
        (None, "meld pinochle", "is not a card"),
        ("a view", "pass", "view must be a View"),
    ],
)
def test_what_is_refused(seen, typed, part):
    with pytest.raises(pr.InvalidInput) as caught:
        pr.parse_action(typed, seen)
    assert part in str(caught.value)


def test_an_error_leads_with_what_the_seat_could_type():
    with invalid("you could type 'play AH' or 'play TH'; 'hearts' is a suit with no rank"):
        pr.parse_action("Hearts!", PLAYING)


def test_both_games_have_the_one_reader():
    assert th.parse_action is pr.parse_action


def test_more_ways_to_write_cards():
    assert hand("A-10-K-Q-J of hearts") == hand("♥A-10-K-Q-J") == hand("AH TH KH QH JH")
    assert hand("S: A-K  H:none  D: None  C: 9") == hand("AS KS 9C")
    assert hand("J◆") == hand("JD")
    with invalid("'A-J' could be two cards or all those between: write each rank"):
        hand("A-J of hearts")
    with pytest.raises(pr.InvalidInput, match="void"):
        hand("H: A none")
