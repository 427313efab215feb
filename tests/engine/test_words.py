"""describe and prompt, for both games."""

import re
from typing import get_args

import pytest
from attrs import evolve

import pinochle_rules as pr
import two_handed_support as two
from pinochle_rules import two_handed as th
from pinochle_rules.engine.actions import KINDS
from pinochle_rules.engine.result import Reason
from pinochle_rules.errors import ViolationCode
from pinochle_rules.formats.game_types import GAME_TYPES
from support import FOUR_SUITS, NO_MARRIAGE, PASSES, H, act, card, cards, dealt, invalid, states

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
DECLARING = evolve(pr.YACHT_CLUB, declare_meld=True)
BUSY = evolve(pr.SINGLE_DECK, declare_meld=True, pass_together=True, moon_points=500, max_deals=1)
MOON = evolve(pr.BIG_MIKE, moon_points=500)


def say(value, rules, you=None):
    return pr.describe(value, rules, names=NAMES[: rules.players], you=you)


def ask(game, seat):
    return pr.prompt(pr.view_for(game, seat), names=NAMES[: game.rules.players])


def stored(value):
    return pr.from_data(type(value), pr.to_data(value))


def assert_plain(sentence):
    assert re.fullmatch(r"[A-Z].*\.", sentence)
    assert not re.search(r"(?i)(seat|team) \d|\bits\b|: it |None|  ", sentence.replace("none", ""))


@pytest.fixture(scope="module")
def games():
    """Every state of some deals that between them have every phase and kind of event."""
    tables = (BUSY, pr.THREE_HANDED, pr.SIX_HANDED)
    return [
        *([*states(rules, seed)] for rules in tables for seed in range(3)),
        *([*two.states(th.CLASSIC, seed)] for seed in range(2)),
        [act(dealt(evolve(pr.BIG_MIKE, all_pass="redeal")), *PASSES, "pass")],
        [act(dealt(MOON, *FOUR_SUITS), *PASSES, "trump S", "moon")],
    ]


def test_every_kind_of_event_has_words(games):
    met = set()
    for *_, game in games:
        for event in pr.events_for(game, 0):
            met.add(type(event))
            assert_plain(said := say(event, game.rules, you=0))
            assert said == say(stored(event), game.rules, you=0)
            assert "Ann" not in said
    assert met == {event for game in GAME_TYPES for event in game.events}


def test_every_phase_has_a_prompt_for_every_seat(games):
    met = set()
    for game in (game for each in games for game in each):
        met.add(game.phase)
        for seat in (None, 0, game.turn):
            assert_plain(asked := ask(game, seat))
            assert len(asked) < 150
            if game.result is None:
                assert asked.startswith("Waiting") is (seat is None or seat != game.turn)
    assert met == set(pr.Phase)


ACTIONS = {
    pr.Bid(52): "bid 52",
    pr.Pass(): "pass",
    pr.Misdeal(): "claim a misdeal",
    pr.NameTrump(H): "name hearts as trump",
    pr.Bury(cards("9S TD")): "bury 9♠ 10♦",
    pr.Give(cards("AS")): "give A♠",
    pr.Declare(cards("KS QS")): "meld K♠ Q♠",
    pr.Declare(()): "meld none",
    th.Dix(): "score the dix",
    th.DeclareOut(): "declare out",
    pr.Concede(): "concede",
    pr.ShootMoon(): "shoot the moon",
    pr.Play(card("TH")): "play the 10♥",
}


def test_every_kind_of_action_has_words_that_read_back():
    assert {*map(type, ACTIONS)} == KINDS
    for action, words in ACTIONS.items():
        assert (say(action, pr.BIG_MIKE), pr.parse_action(words)) == (words, action)


def test_a_violation_names_the_seat_that_it_mentions():
    waiting = pr.why_illegal(dealt(pr.BIG_MIKE), 2, pr.Pass())
    with pytest.raises(pr.IllegalAction) as late:
        pr.auction_state([50, None, None, None, 55], 0, pr.BIG_MIKE)
    assert say(stored(waiting), pr.BIG_MIKE, 2) == "It is not your turn: wait for Bo."
    over = stored(late.value.violation)
    assert say(over, pr.BIG_MIKE) == "The auction is over: Bo won the bid."
    assert say(over, pr.BIG_MIKE, 1) == "The auction is over: you won the bid."
    for violation in (waiting, over):
        assert pr.describe(violation, pr.BIG_MIKE) == violation.message


def test_no_refusal_leaves_a_seat_number(games):
    for game in (game for each in games for game in each[::3]):
        for seat in range(2):
            for action in ACTIONS:
                if game.rules.deck.count(card("9S")) and (no := pr.why_illegal(game, seat, action)):
                    assert_plain(say(no, game.rules, seat))


@pytest.mark.parametrize("code", get_args(ViolationCode))
def test_a_violation_of_your_own_or_from_older_data_keeps_its_message(code):
    data = {"code": code, "rule": "house", "message": "Not so.", "allowed": []}
    assert say(pr.from_data(pr.Violation, data), pr.BIG_MIKE) == "Not so."


RESULTS = [
    (pr.BIG_MIKE, 1, "winning_score", None, "Bo and Di win the game."),
    (pr.BIG_MIKE, 0, "winning_meld", None, "You and Cy win the game with a winning meld."),
    (pr.SIX_HANDED, 0, "max_deals", None, "You, Cy and Ed win the game on the higher score."),
    (pr.BIG_MIKE, None, "losing_score", None, "The game is a draw."),
    (pr.THREE_HANDED, 2, "resigned", 0, "You resign, and Cy wins the game."),
    (pr.THREE_HANDED, None, "resigned", 1, "Bo resigns, and you and Cy share the game in a draw."),
    (th.CLASSIC, 1, "declared_out", 1, "Bo declares out, and wins the game."),
    (th.CLASSIC, 0, "declared_out", 1, "Bo declares out too soon, and you win the game."),
]


def test_every_reason_for_a_result_has_words():
    assert {reason for _, _, reason, _, _ in RESULTS} == {*get_args(Reason)}
    for rules, winner, reason, seat, words in RESULTS:
        assert say(stored(pr.GameResult(winner, reason, seat=seat)), rules, 0) == words
    assert pr.describe(pr.GameResult(1, "winning_score"), th.CLASSIC) == "Seat 1 wins the game."


def lines():
    """Yield a line for each outcome, with its rules and how its description begins."""
    deal = {"bid": 50, "bidding_team": 0, "meld": (30, 24)}

    def played(rules, points, **more):
        return rules, pr.score_deal(**deal, trick_points=points, rules=rules, **more)

    def unplayed(outcome, rules=pr.TWENTY_TWENTY, **more):
        figures = deal | more | {"outcome": pr.Outcome(outcome)}
        return rules, pr.score_unplayed_deal(**figures, rules=rules)

    yield *played(pr.BIG_MIKE, (28, 22)), "made it with 58. You and Cy score 58 (30 in meld, 28 in"
    yield *played(pr.YACHT_CLUB, (18, 32)), "short. You and Cy lose your meld: you needed 20"
    yield *played(MOON, (50, 0), moon=True, tricks_taken=(20, 0)), "Bo and Di lose their meld"
    yield *played(MOON, (40, 10), moon=True), "but lost a trick. You and Cy lose 500."
    yield *unplayed("no_marriage"), "are set: the declarer has no marriage"
    yield *unplayed("short_of_meld", meld=(8, 24)), "are set: you held 8 meld, and needed 20"
    yield *unplayed("unreachable", bid=100), "your meld and every trick would come to only 80."
    yield *unplayed("conceded"), "Bo and Di score 24 (24 in meld, 0 in tricks)."
    yield *unplayed("winning_meld", pr.YACHT_CLUB), "so the deal is not scored."
    renege = pr.score_renege(**deal, offending_team=1, rules=pr.BIG_MIKE)
    yield pr.BIG_MIKE, renege, "Bo and Di reneged: they lose their meld"


def test_every_outcome_has_words_and_the_notes_are_among_them():
    assert {line.outcome for _, line, _ in lines()} == set(pr.Outcome)
    for rules, line, part in lines():
        assert_plain(said := say(stored(line), rules, 0))
        assert part in said
        assert all(note in pr.describe(line, rules) for note in line.notes)


def test_a_score_names_the_declarer():
    (line,) = act(dealt(pr.BIG_MIKE, NO_MARRIAGE), *PASSES).score_sheet
    assert "are set: Ann has no marriage" in say(line, pr.BIG_MIKE)
    assert "are set: you have no marriage" in say(line, pr.BIG_MIKE, 0)


def test_bidders_who_held_too_little_are_not_told_that_it_was_what_they_showed():
    rules = evolve(DECLARING, min_meld=500)
    (line,) = act(dealt(rules), *PASSES, "trump S", *["meld none"] * 4).score_sheet
    assert line.notes == (
        "Team 0 bid 50 and is set: it held less than the 500 meld needed to get down.",
    )


def test_names_are_copied_as_they_are():
    names = ["Seat 1", "{0}", "<b>", "de la Cruz"]
    said = [
        pr.describe(pr.GameResult(team, "winning_score"), pr.BIG_MIKE, names=names)
        for team in (0, 1)
    ]
    assert said == ["Seat 1 and <b> win the game.", "{0} and de la Cruz win the game."]
    assert pr.describe(pr.BidMade(2, 3, None), pr.BIG_MIKE, names=names) == "de la Cruz passes."


def test_what_cannot_be_described():
    with invalid("names (one for each seat) must have 4 items, not 1"):
        pr.describe(pr.Pass(), pr.BIG_MIKE, names=["Ann"])
    with invalid("a seat under these rules must be at most 1, not 3"):
        say(pr.CardPlayed(2, 3, card("AS")), th.CLASSIC)
    with pytest.raises(pr.InvalidInput, match="of the game that the rules are for"):
        say(pr.BidMade(2, 1, 50), th.CLASSIC)


@pytest.mark.parametrize(
    ("rules", "moves", "asked"),
    [
        (pr.BIG_MIKE, ["bid 58"], "Pass, or bid 59, or 60 to 500 by fives."),
        (pr.BIG_MIKE, ["bid 495"], "Pass, or bid 500."),
        (pr.BIG_MIKE, ["bid 500"], "Pass."),
        (pr.SINGLE_DECK, [], "Pass, or bid 250 to 2000 by tens."),
        (pr.BIG_MIKE, PASSES, "Name spades, hearts, diamonds or clubs as trump."),
        (pr.SINGLE_DECK, [*PASSES, "trump S"], "Give 4 cards to Ann."),
        (pr.THREE_HANDED, ["pass", "pass", "trump S"], "Bury 3 cards."),
        (
            evolve(pr.THREE_HANDED, bury_trumps="never"),
            ["pass", "pass", "trump S"],
            "Bury 3 cards, with no trumps.",
        ),
    ],
)
def test_a_prompt_sums_up_the_choices(rules, moves, asked):
    game = act(dealt(rules), *moves)
    assert ask(game, game.turn) == asked


def test_a_prompt_with_nobody_to_act():
    game = pr.new_game(th.CLASSIC)
    assert ask(game, 1) == "Waiting for Ann to deal."
    assert ask(pr.resign(game, 0), 1) == "The game is over. Ann resigns, and you win the game."
