import re

import pytest
from attrs import evolve

import pinochle_rules as pr
from duels import choice, finish_deal, first_deal
from pinochle_rules import BIG_MIKE, SINGLE_DECK, SINGLE_DECK_ONES, THREE_HANDED, YACHT_CLUB, bots
from pinochle_rules.auction.player.forecast import Contract
from pinochle_rules.auction.player.weights import TUNED
from support import NO_MARRIAGE, PASSES, H, S, act, dealt, hand

DOUBLE_RUN = "S: AA TT KK QQ JJ  H: TTT JJ  D: TTT  C: TT"
MELD_ONLY = "S: TTT QQ  H: TTT K Q JJ  D: TT JJ  C: TT JJ"  # 32, and not an ace
MELD_AND_NO_MARRIAGE = "S: TTT QQ  H: TTT KK JJ  D: TT JJ  C: KK JJ"
PLAYABLE = "S: A TT KK Q JJ  H: AA T J  D: T KK J  C: A T Q Q"
STRONG = "S: AAA TT KK QQ  H: AA T K Q  D: A T K  C: A T K"
CONTESTED = "pass", "bid 50", "bid 51", "pass"
LONG_RUN = "S: TT KK  H: AA TT K QQ JJ  D: AA J  C: AA TT"
NINES = "S: J 99  H: T J 99  D: T 99  C: Q J"


def limit(game):
    """Return the highest bid of the next seat's that the seat after it would raise."""
    offers = [call for call in pr.legal_actions(game, game.turn) if isinstance(call, pr.Bid)][:40]
    after = {bid.amount: pr.apply(game, game.turn, bid) for bid in offers}
    return max((bid for bid, then in after.items() if choice(then) != pr.Pass()), default=0)


def hope(game):
    reasons = [each.reason for each in bots.advise(pr.view_for(game, game.turn), 0, effort=1)]
    return int(re.search(r"hope for about (\d+)", " ".join(reasons))[1])


def hint(game):
    return bots.advise(pr.view_for(game, game.turn), 0, effort=1)[0].reason


@pytest.mark.parametrize(
    ("held", "rules", "bid"),
    [
        ("KS QS", BIG_MIKE, 50),
        ("QS JD QS JD", BIG_MIKE, 53),
        ("AS AH AD AC AS AH AD AC QS JD QS JD", BIG_MIKE, 60),
        ("AS AH AD AC", SINGLE_DECK, 270),
        ("AS AH AD AC", SINGLE_DECK_ONES, 27),
        ("AS AH AD AC AS AH AD AC", pr.SIX_HANDED, 85),
        ("AS AH AD AC", THREE_HANDED, 250),  # nobody to tell
        ("QS JD QS JD", evolve(BIG_MIKE, raise_by="one_step"), 50),
    ],
)
def test_the_signal_shows_the_meld_by_a_legal_bid(held, rules, bid):
    assert bots.meld_signal(hand(held), rules) == bid


def test_best_trump():
    held = hand("S: AAAA TTT K  H: K Q")
    assert bots.best_trump(held, YACHT_CLUB) is S
    assert bots.best_trump(held, BIG_MIKE) is H
    assert bots.best_trump(hand(NO_MARRIAGE), BIG_MIKE) is None
    long_or_rich = hand("S: A T KK Q JJJJ  H: TT QQ  D: KK QQ  C: A K J")
    assert bots.best_trump(long_or_rich, YACHT_CLUB) is S


@pytest.mark.parametrize("rules", [SINGLE_DECK, THREE_HANDED])
def test_best_trump_takes_a_hand_of_any_size(rules):
    spades_first = [*rules.deck]
    assert {bots.best_trump(pr.Hand(spades_first[:size]), rules) for size in range(12, 49)} == {S}


def test_it_opens_with_the_signal_and_passes_with_no_trump_to_name():
    game = dealt(BIG_MIKE)  # 44 meld in every hand
    assert choice(game) == pr.Bid(bots.meld_signal(game.hands[1], BIG_MIKE)) != pr.Bid(50)
    assert choice(dealt(BIG_MIKE, "", NO_MARRIAGE)) == pr.Pass()


@pytest.mark.parametrize(
    ("rules", "calls", "shown"),
    [
        (YACHT_CLUB, [54], [0, 40, 0, 0]),
        (YACHT_CLUB, [60], [0, 100, 0, 0]),
        (YACHT_CLUB, [50, None, 54], [0, 0, 0, 40]),
        (YACHT_CLUB, [51, 52, 54, 57], [30, 0, 0, 20]),
        (YACHT_CLUB, [50, 51, None, None, 55], [0, 0, 0, 0]),  # not a first call
        (YACHT_CLUB, [58, 65, 75], [0, 80, 0, 0]),  # past 60
        (SINGLE_DECK, [260, 280, 290, 330], [200, 0, 100, 0]),
        (SINGLE_DECK_ONES, [27], [0, 10, 0, 0]),
        (THREE_HANDED, [300], [0, 0, 0]),  # nobody to tell
        (evolve(BIG_MIKE, one_round=True), [55], [0, 0, 0, 0]),
    ],
)
def test_the_meld_that_calls_show(rules, calls, shown):
    auction = pr.auction_state(calls, 0, rules)
    assert [bots.meld_signalled(seat, auction, rules) for seat in range(rules.players)] == shown


@pytest.mark.parametrize("rules", [YACHT_CLUB, BIG_MIKE])
class TestTheConvention:
    def test_it_answers_anyones_50_with_its_meld(self, rules):
        assert choice(act(dealt(rules, "", "", MELD_ONLY), "bid 50")) == pr.Bid(53)
        assert choice(act(dealt(rules, "", "", "", MELD_ONLY), "bid 50", "pass")) == pr.Bid(53)

    def test_it_shows_meld_without_a_marriage_once_partner_has_bid(self, rules):
        game = dealt(rules, "", "", "", MELD_AND_NO_MARRIAGE)
        assert choice(act(game, "bid 50", "bid 51")) == pr.Bid(54)

    @pytest.mark.parametrize("held", [STRONG, PLAYABLE])
    def test_it_does_not_leave_partner_in_a_meld_bid(self, rules, held):
        assert choice(act(dealt(rules, "", "", "", held), "bid 53", "pass")) == pr.Bid(54)

    def test_it_leaves_the_contract_to_a_partner_who_wants_it(self, rules):
        assert choice(act(dealt(rules, MELD_ONLY), "pass", "bid 50", "pass")) == pr.Pass()

    def test_it_yields_to_a_partner_who_asks_again(self, rules):
        game = act(dealt(rules, "", "", "", LONG_RUN), "bid 50", "pass")
        assert choice(game) == pr.Bid(51)
        assert choice(act(game, "bid 51", "pass", "bid 52")) == pr.Pass()

    @pytest.mark.parametrize("passes", range(3))
    def test_it_opens_a_long_run_from_any_seat(self, rules, passes):
        game = act(dealt(rules, *[""] * (passes + 1), LONG_RUN), *PASSES[:passes])
        assert choice(game) == pr.Bid(50)

    def test_it_bids_on_partners_meld(self, rules):
        game = dealt(rules, "", "", "", PLAYABLE)
        assert choice(act(game, "bid 55", "bid 60")) == pr.Bid(65)
        assert choice(act(game, "bid 51", "bid 60")) == pr.Pass()
        assert choice(act(game, "bid 55", "bid 150")) == pr.Pass()

    def test_a_hint_says_what_a_call_tells_and_what_partner_has_shown(self, rules):
        assert hint(act(dealt(rules, "", "", MELD_ONLY), "bid 50")) == (
            "This jump tells partner of your meld, 30 or more, and does not ask for the contract."
        )
        asking = hint(act(dealt(rules, "", "", "", STRONG), "bid 53", "pass"))
        assert asking.startswith("Bidding 54 asks for the contract")
        assert asking.endswith("; partner has shown 30 meld.")


@pytest.mark.parametrize("rules", [YACHT_CLUB, SINGLE_DECK])
def test_every_jump_shows_meld_that_it_holds(rules):
    jumps = 0
    for seed in range(40):
        game = first_deal(rules, seed)
        while game.phase is pr.Phase.AUCTION:
            seat, before, call = game.turn, game.auction, choice(game)
            held = pr.score_meld(game.hands[seat], None, rules).total
            game = pr.apply(game, seat, call)
            if call != pr.Pass() and call.amount > pr.legal_bids(before.high_bid, rules)[0]:
                jumps += 1
                assert seat not in before.callers
                assert 0 < bots.meld_signalled(seat, game.auction, rules) <= held
    assert jumps > 10


@pytest.mark.parametrize(
    ("formulas", "change"),
    [
        ({"set": {"bidders": "-4 * bid"}}, -1),
        ({"set": {"bidders": "total"}}, 1),
        ({"made": {"bidders": "total - 3 * bid"}, "set": {"bidders": "-5 * bid"}}, -1),
    ],
)
def test_its_bids_follow_what_a_formula_pays(formulas, change):
    usual, other = (
        limit(act(dealt(rules, "", "", "", PLAYABLE), *CONTESTED))
        for rules in (BIG_MIKE, evolve(BIG_MIKE, formulas=formulas))
    )
    assert (other > usual) - (other < usual) == change


def test_it_fights_with_a_double_run_even_against_partner():
    game = dealt(BIG_MIKE, "", "", "", DOUBLE_RUN)
    assert choice(act(game, "pass", "bid 170")) == pr.Bid(175)
    assert choice(act(game, "pass", "bid 250")) == pr.Pass()
    assert choice(act(game, "bid 145", "pass")) == pr.Bid(150)


def test_it_counts_on_the_kitty_and_most_with_a_card_to_find():
    one_short = "S: A T K Q 99  H: T J 9  D: T Q 9  C: T J 9"
    two_short = "S: A TT K 99  H: T J 9  D: T Q 9  C: T J 9"
    with_kitty = [hope(dealt(THREE_HANDED, "", held)) for held in (one_short, two_short)]
    without = hope(dealt(evolve(THREE_HANDED, kitty=0), "", f"{one_short} 9"))
    assert with_kitty[0] > without + 30
    assert with_kitty[0] > with_kitty[1] + 40  # more than the marriage that it holds


def test_it_does_not_bid_as_if_a_long_shot_had_come_in():
    rules = evolve(BIG_MIKE, pass_cards=3)
    two_short_of_a_double_run = "S: A TT KK QQ J  H: A T KK  D: A T KK  C: TT JJ"
    game = act(dealt(rules, "", "", "", two_short_of_a_double_run), *CONTESTED)
    assert 60 <= limit(game) <= hope(act(game, "bid 52")) - 15


@pytest.mark.parametrize(
    ("held", "hopes"),
    [
        ("H: AA TT 99  S: K 9  D: K 9  C: K 9", True),  # the king of trumps
        ("H: AA TT K 99  S: K 9  D: K 9  C: 9", False),  # the king of clubs
    ],
)
def test_it_hopes_only_for_a_king_that_partner_would_send(held, hopes):
    rich_kings = evolve(SINGLE_DECK, meld_table=evolve(SINGLE_DECK.meld_table, kings=(180, 800)))
    usual, rich = (hope(dealt(rules, "", held)) for rules in (SINGLE_DECK, rich_kings))
    assert (rich > usual + 30) is hopes


def test_however_many_cards_are_swapped_it_expects_to_lose_some_tricks():
    rules = evolve(SINGLE_DECK, kitty=4)
    view = pr.view_for(dealt(rules, "", "S: A T K Q 9  H: A T 9  D: K 9  C: J"), 1)
    assert 0.7 < Contract(view, 1, 1, TUNED).share < 0.9


def test_it_pushes_with_a_hopeless_hand_only_where_a_set_is_free():
    junk = "S: Q J 9  H: J 99  D: QQ 9  C: JJ 9"
    free = evolve(SINGLE_DECK, formulas={"set": {"bidders": "total"}}, set_if_unreachable=False)
    calls = [choice(act(dealt(r, junk), "bid 250", "pass", "bid 260")) for r in (SINGLE_DECK, free)]
    assert calls == [pr.Pass(), pr.Bid(270)]


def test_it_opens_when_it_must():
    assert choice(dealt(evolve(BIG_MIKE, must_open=True), "", NO_MARRIAGE)) == pr.Bid(50)


def test_with_one_call_each_it_bids_high_unless_it_calls_last():
    rules = evolve(BIG_MIKE, one_round=True)
    assert choice(dealt(rules, "", DOUBLE_RUN)) == pr.Bid(75)
    assert choice(act(dealt(rules, DOUBLE_RUN), "bid 50", "pass", "pass")) == pr.Bid(51)


@pytest.mark.parametrize(("all_pass", "call"), [("ask_dealer", "pass"), ("redeal", "bid 50")])
def test_a_strong_dealer_takes_the_cheapest_contract(all_pass, call):
    game = dealt(evolve(BIG_MIKE, all_pass=all_pass, stuck_bid=49), DOUBLE_RUN)
    assert str(choice(act(game, "pass", "pass", "pass"))) == call


def test_it_throws_in_a_poor_hand_unless_partner_has_the_bid():
    game = dealt(evolve(SINGLE_DECK, misdeal_nines=5), "", "", "", NINES)
    assert choice(act(game, "pass", "bid 250")) == pr.Misdeal()
    assert choice(act(game, "bid 250", "pass")) == pr.Pass()


@pytest.mark.parametrize("base", [SINGLE_DECK, THREE_HANDED])
@pytest.mark.parametrize(
    "options",
    [
        {"all_pass": "redeal"},
        {"all_pass": "next_dealer", "bid_needs_marriage": True},
        {"misdeal_nines": 1},
        {"misdeal_nines": 1, "must_open": True, "all_pass": "redeal", "one_round": True},
    ],
)
def test_it_does_not_throw_in_for_ever_though_nobody_could_make_a_bid(base, options):
    game = pr.new_game(evolve(base, min_bid=2000, max_deals=3, **options))
    for _ in range(12):
        game = game if game.result else finish_deal(pr.deal(game, seed=0), 0)
    assert game.deals_played == 3
    assert game.throw_ins >= 3


@pytest.mark.parametrize(
    ("options", "scores", "change"),
    [
        ({}, (440, 445), 1),  # whoever makes a bid goes out
        ({}, (0, 490), -1),  # defending is enough
        ({"win_needs_bid": True}, (0, 490), 1),
        ({"losing_score": -100}, (0, -60), -1),  # a set would end the game
    ],
)
def test_it_bids_to_the_score(options, scores, change):
    rules = evolve(BIG_MIKE, **options)
    level, late = (
        limit(act(dealt(rules, "", "", "", PLAYABLE, scores=start), *CONTESTED))
        for start in ((0, 0), scores)
    )
    assert (late > level) - (late < level) == change
