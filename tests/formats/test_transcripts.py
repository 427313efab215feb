import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
import two_handed_support
from pinochle_rules import two_handed
from strategies import any_rules, seeds
from support import FOUR_SUITS, act, dealt, invalid, random_action
from two_handed_support import two_handed_rules

HERE = Path(__file__).parent
KEPT = sorted(HERE.glob("transcripts_v*/*.txt"))

FOUR = """\
Rules: single-deck
Rule: winning_score = 1200
Players: Mae, Otto, Pia, Rex

Dealer: Rex
Mae holds: TS KS JS AH AH TH QH 9H KD QD 9D AC
Otto holds: AS AS TS 9S 9S JH 9H TD QD TC TC QC
Pia holds: KS QH JH TD KD JD JD KC KC QC JC 9C
Rex holds: QS QS JS TH KH KH AD AD 9D AC JC 9C
Auction: 250, pass, pass, pass
Mae: trump H
Pia: give KS QH JH TD
Mae: give KS KS JS 9D
Trick 1, Mae: AC QC KC 9C
Trick 2, Mae: AH 9H KC KH
Trick 3, Mae: AH JH
"""
TWO = """\
Rules: two-handed
Players: Mae, Otto

Dealer: Mae
Mae holds: TS KS JS 9S AH TH JH 9H 9H QD TC JC
Otto holds: AS TS 9S AH QH AD TD QD 9D TC QC QC
Turned: QS
Stock: JC JD TD TH KD AD AC JH KC KH 9C QS KC 9D 9C AC KH KS AS JS JD KD QH
Trick 1, Otto: TC QD
Otto: dix
Otto: meld QS QH QD QC
Trick 2, Otto: TD AH
Trick 3, Otto: QS JD
"""


def seen(game):
    seats = [None, *range(game.rules.players)]
    return game.rules.name, [(pr.view_for(game, s), pr.events_for(game, s)) for s in seats]


def assert_round_trip(game, names=None):
    text = pr.to_text(game, names)
    read = pr.from_text(text.encode())
    assert seen(read.game) == seen(game)
    assert pr.to_text(read.game, read.names) == text
    assert names is None or read.names == tuple(names)


@pytest.mark.parametrize("text", [FOUR, TWO], ids=["four", "two"])
def test_what_is_written_is_what_a_person_would_type(text):
    read = pr.from_text(text)
    assert pr.to_text(read.game, read.names).replace("Version: 4\n", "") == text


def test_the_game_stands_where_the_lines_stop():
    game = pr.from_text(FOUR).game
    assert (game.step, game.turn, game.trick) == (18, 2, pr.parse_cards("AH JH"))
    game = pr.from_text(TWO).game
    assert (game.phase, game.turn, game.meld_points) == (pr.Phase.MELD, 1, (0, 70))
    assert pr.from_text("rules: Big Mike").names == ("Seat 0", "Seat 1", "Seat 2", "Seat 3")


def random_game(rules, seed):
    """Play from a random score to a random step, with any claim, and perhaps a resignation."""
    rng, for_two = random.Random(seed), rules.players == 2
    start = {"scores": [rng.randrange(-50, 200) for _ in range(rules.teams)], "deals_played": 1}
    start |= {"target": 300} if for_two else {"throw_ins": 2}
    game = pr.new_game(rules, dealer=rng.randrange(rules.players))
    with suppress(pr.InvalidInput):  # under some rules that game is over
        game = rng.choice([game, pr.new_game(rules, dealer=game.dealer, **start)])
    for _ in range(rng.choice([0, rng.randrange(20), rng.randrange(200), 200])):
        if game.result or (game.turn is None and game.step and rng.random() < 0.3):
            break
        if game.turn is None:
            game = pr.deal(game, seed=seed)
        elif for_two:
            out = rng.random() < 0.02 and not pr.why_illegal(
                game, game.turn, two_handed_support.OUT
            )
            action = two_handed_support.OUT if out else two_handed_support.random_action(game, rng)
            game = pr.apply(game, game.turn, action)
        elif pr.why_illegal_claim(game, game.turn):
            game = pr.apply(game, game.turn, random_action(game, rng))
        else:
            game = pr.claim(game, game.turn)
    if not game.result and rng.random() < 0.3:
        game = pr.resign(game, rng.randrange(rules.players))
    return game


ODD_NAMES = ["Score", "throw ins", "Trick", "trick 2", "Al holds", "holds", "Smith, J", "a: b", ""]
ODD_NAMES += ['"', "\\", "#1", "a #b", " Al", "A  l", "A l", "a\nb", "a\r", "\x1b[2J", "\ud800"]
ODD_NAMES += ["Seat 1", "7", "resign", "Zoë", "Auction", "a\u2028b", "a\xa0b", "\ufeff", "{"]
names = st.sampled_from(ODD_NAMES) | st.text(max_size=8)
labels = st.none() | st.text(st.sampled_from(" #\"\\':=.é\xa0\u2028a"), max_size=8)


@given(any_rules | two_handed_rules, labels, seeds, st.data())
@settings(max_examples=150)
def test_any_game_at_any_step_comes_back(rules, label, seed, data):
    rules = rules if label is None else evolve(rules, name=label)
    seats = {"min_size": rules.players, "max_size": rules.players}
    players = data.draw(st.none() | st.lists(names, unique_by=str.casefold, **seats))
    assert_round_trip(random_game(rules, seed), players)


@pytest.mark.parametrize("name", ODD_NAMES, ids=ascii)
def test_any_name_comes_back(name):
    assert_round_trip(pr.resign(pr.from_text(TWO).game, 1), ["Mae", name])


@pytest.mark.parametrize(
    "ending", [["meld none"], ["meld none", "out"], ["meld none", "play AS", "out"]]
)
def test_steps_that_no_trick_implies_are_written(ending):
    assert_round_trip(game := act(pr.from_text(TWO).game, *ending))
    assert_round_trip(game if game.result else pr.resign(game, 0))


def test_a_rule_that_follows_another_is_pinned():
    ones = two_handed.Rules(card_points=(1, 1, 1, 0, 0, 0))
    for rules in ones, evolve(ones, round_up_from=7):
        assert_round_trip(pr.new_game(rules))


def test_the_longest_auction_comes_back():
    rules = evolve(pr.BIG_MIKE, min_bid=1, bid_steps=[(10_000, 1)])
    game = act(dealt(rules, *FOUR_SUITS), *[f"bid {n}" for n in range(1, 10_000)])
    assert pr.from_text(pr.to_text(game)).game == game


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_a_released_transcript_is_the_game_that_it_was_written_from(path):
    (record,) = HERE.glob(f"records_v*/{path.stem}.json")
    saved = pr.loads(record.read_bytes(), any_game=True)
    assert seen(pr.from_text(path.read_bytes()).game) == seen(saved)


@pytest.mark.parametrize("path", sorted(HERE.glob("records_v3/*behind*")), ids=lambda p: p.stem)
def test_a_target_that_an_older_release_left_behind_is_kept(path):
    assert_round_trip(two_handed.loads(path.read_bytes()))


def test_an_older_version_is_migrated_as_a_rule_file_is():
    text = "Rules: two-handed\nVersion: {}\nRule: card_points = [1, 1, 1, 0, 0, 0]"
    assert [pr.from_text(text.format(n)).game.rules.round_up_from for n in (3, 4)] == [7, 0]


def swap(old, new, text=FOUR):
    assert old in text
    return text.replace(old, new, 1)


@pytest.mark.parametrize(
    "typed",
    [
        FOUR.replace("\n", "\r\n").encode("utf-16"),
        FOUR.replace("\n", "\r").encode("utf-8-sig"),
        FOUR.lower(),
        swap("WINNING_SCORE", "winning_score", FOUR.upper()),
        FOUR.replace(" ", "\xa0"),
        FOUR.replace(": ", "\t :").replace("\n", '  # a "note: 1\n\n  '),
        swap("Rule: winning_score = 1200\n", "").replace(
            "Rex\n", "Rex\nRule: winning_score=1200\n", 1
        ),
        swap("single-deck", "Single Deck\nStart: 0 0\nDeals Played: 0\nthrow ins: 0"),
        swap("Otto, Pia", '"Otto","PIA"'),
        swap("250, pass, pass, pass", "bid 250 Pass\nAuction: pass; pass."),
        swap("Auction: 250, pass,", "Mae: 250\nOtto: Pass.\nAuction:"),
        swap("trump H", "hearts").replace("give ", ""),
        swap("TS KS JS AH AH TH QH 9H KD QD 9D AC", "S: 10 K J  H: A A 10 Q 9  ♦KQ9, ace of clubs"),
        swap(
            "Trick 1, Mae: AC QC KC 9C", "Mae: A♣\nOtto: play the queen of clubs\nPia: KC\nRex: 9c"
        ),
        swap("Trick 1, Mae", "Trick").replace("Trick 2, Mae", "trick 2").replace("3, Mae", "Mae"),
        re.sub(r"(Mae holds.*\n)(Otto holds.*\n)", r"\2\1", FOUR),
    ],
    ids=lambda _: "",
)
def test_people_type_the_same_game_in_many_ways(typed):
    assert pr.from_text(typed).game == pr.from_text(FOUR).game


def test_a_two_handed_turn_to_meld_may_be_spelt_out_or_left_out():
    for typed in (
        swap("Trick 3", "Otto: meld none\nTrick 3", TWO),
        swap("meld QS QH QD QC", "queens", TWO),
        swap("Otto: meld", "Otto: melds", TWO),
        swap("Trick 3, Otto: QS JD", "Otto: play QS\nMae: JD", TWO),
    ):
        assert pr.from_text(typed).game == pr.from_text(TWO).game


FINISHED = (HERE.parents[1] / "examples" / "deal.txt").read_text(encoding="utf-8")


def test_the_two_handed_example_is_legal():
    example = pr.from_text((HERE.parents[1] / "examples" / "two-handed.txt").read_bytes())
    assert example.game.meld_points == (0, 70)


FAULTS = [
    ("", "line 1: a transcript begins with a preset"),
    ("# note\n\nPlayers: Al, Bo", "line 3: a transcript begins with a preset"),
    ('{"format": 1}', "line 1: this is JSON"),
    (swap("single-deck", "double"), "line 1: 'Rules:' must be 'yacht-club'"),
    (swap("Rule:", "Version: 5\nRule:"), "line 2: .* newer than this release"),
    (swap("Rule:", "Rule: kitty = 4\nRule: wining = 1\nRule:"), "line 3: unknown key 'wining'"),
    (swap("Rule:", "Rule: kitty = 3\nRule:"), "line 2: .* less kitty=3, does not divide"),
    (swap("= 1200", "= lots"), "line 2: not valid TOML: Invalid value in 'winning_score = lots'"),
    (swap("winning_score", "double_pinochle"), "line 2: .* in meld_table.pinochle"),
    (swap("winning_score = 1200", "players = 2"), "line 2: .* 'two-handed'"),
    (swap("Rex\n", "Rex\nPlayers: Al\n"), "line 4: 'Players:' is given twice"),
    (swap("Pia, ", ""), "line 3: these rules are for 4 players, but it has 3 names"),
    (swap("Pia", "MAE"), "line 3: two players are called 'MAE'"),
    (swap("Pia", "Score"), "line 3: the name 'Score' could be misread"),
    (swap("Rex\n", '"Rex\n'), "line 3: .* begins with a quote"),
    (swap("Rex\n", "Rex\nStart: 1,000\n"), "line 4: 'Start:' takes 2 whole numbers"),
    (swap("Rex\n", "Rex\nStart: 1300, 0\nThrow-ins: 1\n"), "line 4: .* is already over"),
    (swap("Rex\n", "Rex\nTarget: 5\n"), "line 4: target has no meaning"),
    (swap("Auction", "Start: 1, 2\nAuction"), "line 10: 'Start:' belongs above"),
    (swap("Dealer: Rex\n", ""), "line 5: Mae's hand is outside a deal"),
    (swap("Dealer:", "Dealer"), "line 5: 'Dealer Rex' needs a colon"),
    (swap("Otto holds", "Oto holds"), "line 7: 'Oto' is not one of .* did you mean Otto"),
    (swap("Otto holds", "Otto hold"), "line 7: 'Otto hold' .* did you mean 'Otto holds:'"),
    (swap("Auction", "Aution"), "line 10: .* did you mean 'Auction:'"),
    (swap("Otto holds", "Mae holds"), "line 7: Mae's hand is given twice"),
    (swap(" TC QC", " TC"), "line 7: Otto's hand has 11 cards, but should have 12: it lacks Q♣$"),
    (swap("QS QS", "QS AS"), "line 9: there are too many of A♠: 2 in Otto's hand and 1 in Rex's"),
    (swap("QS QS", "QS 8S"), "line 9: '8S' is not a card"),
    (re.sub("Pia holds.*\n", "", FOUR), "line 9: Pia's hand is missing"),
    (FOUR.partition("Rex holds")[0], "line 8: Rex's hand is missing"),
    (swap("Auction", "Turned: AS\nAuction"), "line 10: 'Turned:' has no meaning"),
    (swap("250,", "Mae 250,"), "line 10: 'Mae' is not a call: .* leave the names out"),
    (swap("250,", "250, pass,"), "line 10: 'pass' is outside any auction: .* Mae's turn to name"),
    (swap("250,", "255,"), r"line 10: Mae cannot bid 255: .* \(auction\."),
    (swap("pass, ", ""), "line 11: Mae cannot move now: a player is skipped, as it is Rex's turn"),
    (re.sub("Pia: give.*\n", "", FOUR), r"line 12: .* skipped, as it is Pia's .* \(turn.order\)"),
    (swap("trump H", "sings"), "line 11: you could type 'trump S'.* 'sings' is not a suit"),
    (
        swap("Dealer: Rex", "Dealer: Mae"),
        "line 11: Mae cannot move now: Otto won the bid, .*'Dealer:'",
    ),
    (swap("Otto, Pia", "Pia, Otto"), "line 12: Pia cannot move now: only .* partners Mae and Otto"),
    (
        swap("Mae: trump H\n", ""),
        "line 11: Pia cannot move now: a player is skipped, as it is Mae's",
    ),
    (swap("Mae holds", "Mae"), "line 6: .* after 'Mae holds:'"),
    (swap("Pia holds", "Pia"), "line 8: .* after 'Pia holds:'"),
    (swap("Trick 1", "Otto: melds 40\nTrick 1"), "line 14: .* meld is counted automatically"),
    (swap("Trick 1", "Meld: 250, 80\nTrick 1"), "line 14: .* meld is counted automatically"),
    (swap("Otto: meld", "Meld:", TWO), "line 11: .* 'NAME: meld KS QS'"),
    (swap("Mae: trump H", "Trump: hearts"), "line 11: .* 'NAME: trump hearts'"),
    (swap("Auction", "Bidding"), "line 10: .* did you mean 'Auction:'"),
    (swap("single-deck", "club.toml"), "line 1: .* on a 'Rule:' line"),
    (swap(" KD QH", " KD", TWO), "line 8: 'Stock:' has 22 cards, .* 23: it lacks Q♥$"),
    (swap("AC QC KC 9C", "AC KC 9C"), "line 14: trick 1 has 3 cards, but needs one from each"),
    (swap("AC QC KC 9C", "AC QC KC 9C AH"), "line 14: trick 1 has 5 cards"),
    (swap("Trick 2", "Trick 3"), "line 15: this is trick 2, not 3"),
    (swap("2, Mae", "2, Pia"), "line 15, trick 2: Pia cannot lead: .* Mae's turn to play"),
    (FOUR + "Pia: KS\nTrick: TH", "line 18: trick 3 is not finished: it is Rex's turn"),
    (FOUR + "Pia: KS\nScore: 1, 2", "line 18: this deal is not finished"),
    (FOUR + "Pia: KS\nDealer: Mae", "line 18: the deal before this one is not finished"),
    (FOUR + "Pia: resign\nRex: resign", "line 18: Rex cannot resign: the game is over"),
    (FINISHED + "Dealer: Pia", "line 28: it is Mae's deal, not Pia's"),
    (FINISHED + "Trick: AS", "line 28: this trick is outside a deal: the last deal is over"),
    (FINISHED + "Target: 5", "line 28: the target is given as 5, but is now none"),
    (swap("-250", "250", FINISHED), r"line 27: .* given as \[250, 80\], but .* \[-250, 80\]"),
    (swap(" KD QH", "", TWO), "line 8: 'Stock:' has 21 cards, but should have 23"),
    (swap("Turned: QS\n", "", TWO), "line 8: 'Turned:' is missing"),
    (swap("QD QC\n", "QD\n", TWO), r"line 11, trick 1: Otto cannot meld .* \(two_handed.meld\)"),
    ("Rules: big-mike\n" + "Dealer: Seat 0\n" * 5001, "the transcript has 5,001 deals; the limit"),
    ("Rules: big-mike\n" + "Rule:\n" * 1000, "line 1001: the limit is 1,000"),
    ("Rules: big-mike\nAuction: " + '"\\' * 100_000, "line 2 has 200,009 characters; the limit"),
    ("\n" * 20_000_001, "the transcript has 20,000,001 characters; the limit"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_is_given_its_line_and_cause(text, message):
    with pytest.raises(pr.InvalidInput, match=f"^{message}"):
        pr.from_text(text)


def test_an_illegal_move_carries_its_violation():
    with pytest.raises(pr.IllegalAction) as caught:
        pr.from_text(swap("AC QC", "AC AS"))
    assert isinstance(caught.value, pr.InvalidInput)
    assert caught.value.violation.code == "must_follow_suit"
    assert str(caught.value) == (
        "line 14, trick 1: Otto cannot play A♠: clubs were led, so you must follow suit: "
        "play 10♣ or Q♣ (play.follow)"
    )


def test_names_that_could_not_be_read_back_are_not_written():
    game = pr.new_game(two_handed.CLASSIC)
    with invalid("two players are called 'AL': names must differ by more than case"):
        pr.to_text(game, ["Al", "AL"])
    with invalid("names (one for each seat) must have 2 items, not 1"):
        pr.to_text(game, ["Al"])
    with invalid("a name has 2,001 characters; the limit is 2,000"):
        pr.to_text(game, ["Al", "o" * 2001])


SAMPLES = [FOUR, TWO, FINISHED, *(path.read_text(encoding="utf-8") for path in KEPT)]
SCRAPS = [*'"\\#:,\n\0 -9٣²', "9" * 5000, "\ud800", "resign", "out", "pass", "Trick", "Target: 1\n"]


def mangled(rng):
    """Return a sample with a few of its lines or words dropped, repeated, moved or replaced."""
    pattern = rng.choice([r".*\n", r"\w+|\W"])
    parts = re.findall(pattern, rng.choice(SAMPLES))
    for _ in range(rng.randint(1, 3)):
        others = rng.choice([parts, SCRAPS, re.findall(pattern, rng.choice(SAMPLES))])
        place = rng.randrange(len(parts) + 1)
        parts[place : place + rng.randint(0, 1)] = rng.sample(others, rng.randint(0, 1))
    return "".join(parts)


@given(seeds)
@settings(max_examples=500)
def test_a_mangled_transcript_is_read_or_refused_by_line(seed):
    try:
        outcome = f"line 0 of {pr.from_text(mangled(random.Random(seed))).game!r}"
    except pr.InvalidInput as error:
        outcome = str(error)
    assert re.match(r"line \d+", outcome)
