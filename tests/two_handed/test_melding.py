import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import two_handed as th
from pinochle_rules.cards.hand import pack
from pinochle_rules.two_handed import melding, playing
from support import H, act, card, cards, hand, invalid, offered, refusal
from two_handed_support import dealt

BY_NAME = th.Rules(reuse="other_name")
RUN = "AH TH KH QH JH"


def table(text):
    """Read "KH:run+kings QH:run" as tabled pairs."""
    pairs = (word.split(":") for word in text.split())
    return tuple((card(code), tuple(kinds.split("+"))) for code, kinds in pairs)


def priced(**prices):
    return th.Rules(prices=th.Prices(**prices))


@pytest.mark.parametrize(
    ("meld", "concealed", "tabled", "rules", "code"),
    [
        ("", "", "", th.CLASSIC, None),
        ("QS KS", "KS QS", "", th.CLASSIC, None),
        ("KS QS JD", "KS QS JD", "", th.CLASSIC, "not_a_meld"),
        ("AS TS KS QS JS", "AS TS KS QS JS", "", th.CLASSIC, "not_a_meld"),
        ("KS KS QS QS", "KS KS QS QS", "", th.CLASSIC, "not_a_meld"),
        ("KH QH", "KH QH", "", priced(royal_marriage=0), "not_a_meld"),
        ("9H", "9H", "", th.CLASSIC, "not_a_meld"),
        ("9H", "9H", "", th.Rules(dix="meld"), None),
        ("KS QS", "KS", "", th.CLASSIC, "card_not_held"),
        ("QS QS JD JD", "QS JD JD", "", th.CLASSIC, "card_not_held"),
        ("KS QS", "AS", "KS:kings QS:queens", th.CLASSIC, "no_concealed_card"),
        ("KS QS", "QS", "KS:kings QS:queens", th.CLASSIC, None),
        ("KS QS", "QS", "KS:marriage", th.CLASSIC, "already_used"),
        (RUN, "AH TH JH", "KH:royal_marriage QH:royal_marriage", th.CLASSIC, None),
        (RUN, "AH TH JH QH", "KH:royal_marriage", priced(run=40), "already_used"),
        ("KH QH", "QH", "KH:run", th.CLASSIC, "already_used"),
        ("KH QH", "QH", "KH:run", BY_NAME, None),
        ("KH QH", "QH", "KH:run+royal_marriage", BY_NAME, "already_used"),
        ("AS AH AD AC", "AS AH AD", "AC:aces", th.CLASSIC, "already_used"),
        ("AS AH AD AC", "AS AH AD AC", "AC:aces", th.CLASSIC, None),
        ("QS QS JD JD", "QS JD", "QS:pinochle JD:pinochle", th.CLASSIC, None),
        ("QS JD", "JD", "QS:double_pinochle", th.CLASSIC, "already_used"),
    ],
)
def test_what_may_be_declared(meld, concealed, tabled, rules, code):
    violation = th.why_illegal_meld(cards(meld), hand(concealed), table(tabled), H, rules)
    assert (violation and violation.code) == code


def test_a_refusal_cites_its_clause_and_offers_the_melds():
    assert th.why_illegal_meld(
        cards("KS QS"), hand("JD"), table("KS:kings QS:queens"), H, th.CLASSIC
    ) == pr.Violation(
        "no_concealed_card",
        "two_handed.concealed",
        "A meld needs a card that is not yet on the table: meld Q♠ J♦ or none.",
        ("meld none", "meld QS JD"),
    )


@pytest.mark.parametrize(
    ("meld", "concealed", "before", "after"),
    [
        ("KS QS", "KS QS", "KS:kings", "KS:kings+marriage QS:marriage"),
        ("KS QS", "KS QS", "KS:marriage", "KS:marriage KS:marriage QS:marriage"),
        ("KS QS", "KS", "QS:queens QS:pinochle", "QS:queens+marriage QS:pinochle KS:marriage"),
        ("KS QS", "KS QS", "QS:queens KS:kings", "QS:queens+marriage KS:kings KS:marriage"),
    ],
)
def test_which_copies_are_melded(meld, concealed, before, after):
    found = melding.melds_under(H, th.CLASSIC)[pack(hand(meld))]
    copies = melding.copies_for(found, pack(hand(concealed)), table(before), th.CLASSIC)
    assert melding.after_melding(found, *copies, table(before)) == table(after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("QS:queens QS:pinochle+marriage", "QS:queens"),
        ("QS:queens KS:kings QS:pinochle", "KS:kings QS:pinochle"),
    ],
)
def test_which_copy_is_played(before, after):
    assert playing.after_playing(card("QS"), table(before)) == table(after)


def test_a_marriage_grows_into_a_run():
    game = act(dealt(leader=f"{RUN} AS AS", dealer="9S 9S"), "play AS", "play 9S")
    assert offered(game)[:3] == ["meld none", f"meld {RUN}", "meld KH QH"]
    game = act(game, "meld KH QH", "play AS", "play 9S", f"meld {RUN}")
    assert game.meld_points == (190, 0)
    assert game.tabled[0] == table(
        "KH:royal_marriage+run QH:royal_marriage+run AH:run TH:run JH:run"
    )
    assert (len(game.hands[0]), game.turn, game.phase) == (12, 0, pr.Phase.PLAY)


def test_one_dix_is_exchanged_and_the_other_is_laid_down():
    game = act(dealt(leader="9H 9H KH AS", dealer="9S", turned="QH"), "play AS", "play 9S", "dix")
    assert (game.turned, th.view_for(game, 1).known[0]) == (card("9H"), hand("QH"))
    game = act(game, "dix")
    assert refusal(game, "dix")[:2] == ("no_dix", "two_handed.dix")
    game = act(game, "meld KH QH")
    assert game.meld_points == (60, 0)
    assert game.tabled[0] == table("9H:dix KH:royal_marriage QH:royal_marriage")
    assert th.view_for(game, 1).known[0] == hand("")
    dixes = [event for event in th.events_for(game, None) if event.kind == "dix_scored"]
    assert dixes == [th.DixScored(4, 0, 10, card("QH")), th.DixScored(5, 0, 10, None)]


def test_a_dix_worth_nothing_is_still_exchanged():
    game = act(dealt(priced(dix=0), leader="9H AS", dealer="9S"), "play AS", "play 9S", "dix")
    assert (game.meld_points, game.turned) == ((0, 0), card("9H"))


@pytest.mark.parametrize(("dix", "points"), [("exchange", (0, 10)), ("meld", (0, 0))])
def test_a_turned_dix(dix, points):
    assert dealt(evolve(th.CLASSIC, dix=dix), turned="9H").meld_points == points


def test_a_dix_as_an_ordinary_meld_ends_the_turn():
    game = act(dealt(th.Rules(dix="meld"), leader="9H AS", dealer="9S"), "play AS", "play 9S")
    assert refusal(game, "dix")[0] == "no_dix"
    game = act(game, "meld 9H")
    assert (game.meld_points, game.turned, game.phase) == ((10, 0), card("JH"), pr.Phase.PLAY)


def test_a_servers_own_state_is_checked():
    def ask(concealed, tabled):
        th.why_illegal_meld(cards("KS QS"), concealed, tabled, H, th.CLASSIC)

    with invalid("too many of KS (K♠): this deck has only 2"):
        ask(hand("KS KS"), table("KS:kings"))
    with pytest.raises(pr.InvalidInput, match=r"each kind in tabled must be 'run', .* not 'wed'"):
        ask(hand(""), table("KS:wed"))
    with invalid("the kinds of a card in tabled must be a list or tuple, in order, not 'run'"):
        ask(hand(""), [(card("KH"), "run")])
