import random
from itertools import islice, pairwise
from statistics import mean

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from endings import distance, ending, exact_odds, sampled
from lopsided import lopsided_hands, lopsided_states
from new_melds import another_meld
from pinochle_rules import bots
from pinochle_rules.auction.player.sampler.guessing import guesses
from pinochle_rules.auction.player.sampler.holdings import conditions_to_show
from pinochle_rules.cards.hand import pack
from strategies import any_rules, damaged, seeds, suits
from support import (
    FOUR_SUITS,
    NO_MARRIAGE,
    PASSES,
    act,
    card,
    cards,
    dealt,
    finish_deal,
    hand,
    priced,
    states,
)

NO_GAME = "no game leads to this view"


def check_sample(game, seat, seed):
    view = pr.view_for(game, seat)
    sample = bots.sample_game(view, seed)
    assert evolve(pr.view_for(sample, seat), step=view.step, score_sheet=view.score_sheet) == view
    assert bots.sample_game(view, seed) == sample
    return sample


def samples(game, seat, count=10):
    view = pr.view_for(game, seat)
    return [pr.loads(pr.dumps(bots.sample_game(view, seed))) for seed in range(count)]


def as_dealt(game):
    return pr.rewind(game, 1).hands


def married(held):
    return bool(pr.legal_trumps(held, pr.BIG_MIKE))


@pytest.mark.parametrize("rules", pr.PRESETS.values(), ids=pr.PRESETS)
def test_every_point_of_a_deal_and_the_start_of_the_next(rules):
    viewers = [*range(rules.players), None]
    for game in states(rules, 4, deals=2):
        if not game.deals_played or len(game.tricks) < 1 or game.turn is None:
            check_sample(game, viewers[game.step % len(viewers)], game.step)


@given(any_rules, seeds, st.sampled_from([states, lopsided_states]))
@settings(max_examples=60)
def test_any_rules_any_seat_and_any_cards(rules, seed, deal_and_play):
    games, rng = list(deal_and_play(rules, seed)), random.Random(seed)
    declaring = [g for g in games if g.auction.declarer is not None and not g.trick + g.tricks]
    for game in [*declaring, *rng.choices(games, k=2), games[-1]]:
        given_up = not game.result and rng.random() < 0.2
        ended = pr.resign(game, rng.randrange(rules.players)) if given_up else game
        check_sample(ended, rng.choice([*range(rules.players), None]), seed)


@given(any_rules, seeds, suits | st.none())
@settings(max_examples=30)
def test_the_ways_to_show_a_meld_fit_just_the_hands_that_show_it(rules, seed, trump):
    rng = random.Random(seed)
    for held in lopsided_hands(rules, rng):
        shown = pr.score_meld(held, trump, rules)
        conditions = conditions_to_show(shown, trump, rules)
        near = [held + [card] for card in {*rules.deck - held}] + [held - [card] for card in held]
        for other in [held, *near]:
            fits = all(any(not way.faults(pack(other)) for way in ways) for ways in conditions)
            assert fits == (pr.score_meld(other, trump, rules) == shown)


@pytest.mark.parametrize("added", ["TS TH TD TC", "QH JC", "JS 9S"])
def test_a_meld_added_to_the_catalogue_is_read_backwards(added):
    with another_meld(added):
        game = act(dealt(evolve(pr.SINGLE_DECK, pass_cards=0), "KS QS", added), *PASSES, "trump S")
        assert "A new meld" in [item.name for item in game.melds[1].items]
        assert {sample.melds for sample in samples(game, 0)} == {game.melds}


@pytest.mark.parametrize("row", [(2, 4, 6, 0), (0, 4, 0, 0), (2, 0, 0, 8), ()])
def test_a_suit_to_each_hand_where_more_marriages_can_show_as_none(row):
    rules = evolve(pr.BIG_MIKE, meld_table=evolve(pr.BIG_MIKE.meld_table, marriage=row))
    game, rng = act(dealt(rules, *FOUR_SUITS), *PASSES, "trump S"), random.Random(0)
    while game.turn is not None:
        if game.step % 3 == 0:
            check_sample(game, rng.choice([0, 1, None]), game.step)
        game = pr.apply(game, game.turn, rng.choice(pr.legal_actions(game, game.turn)))


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("seat", [0, 1, 2, None])
def test_a_trump_marriage_that_was_given_away(together, seat):
    rules = evolve(pr.BIG_MIKE, pass_cards=2, pass_together=together)
    game = act(dealt(rules), *PASSES, "trump S", "give AH TH", "give KS QS")
    for sample in samples(game, seat):
        assert all(card in as_dealt(sample)[0] for card in cards("KS QS"))


def test_a_bid_proves_a_marriage_and_a_forced_opener_s_pass_proves_none():
    rules = evolve(pr.BIG_MIKE, bid_needs_marriage=True, must_open=True)
    game = act(dealt(rules, "", NO_MARRIAGE, "KD QD"), "pass", "bid 50")
    for sample in samples(game, None):
        assert [married(held) for held in sample.hands[1:3]] == [False, True]


def test_a_misdeal_proves_the_nines():
    rules = evolve(pr.SINGLE_DECK, misdeal_nines=7)
    game = act(dealt(rules, "", "", "9S 9S 9H 9H 9D 9D 9C", throw_ins=2), "pass", "misdeal")
    for sample in samples(game, None):
        assert (sample.thrown_in, sample.throw_ins) == ("misdeal", 3)
        assert sum(card.rank is pr.Rank.NINE for card in sample.hands[2]) >= 7


def test_cards_thrown_in_after_a_scored_deal():
    rules = evolve(pr.THREE_HANDED, all_pass="next_dealer")
    game = finish_deal(act(dealt(rules), "bid 250", "pass", "pass"))
    sample = check_sample(act(pr.deal(game, seed=1), *PASSES), 0, 0)
    assert (sample.thrown_in, sample.deals_played, sample.score_sheet) == ("all_passed", 1, ())


HIDDEN = evolve(pr.TWENTY_TWENTY, show_short_meld=False, short_of_meld="play_on")


def test_hidden_meld_is_short_but_keeps_the_bid_in_reach():
    game = dealt(evolve(HIDDEN, min_meld=400), "S: ATKQJ  H: KQ")
    game = act(game, *PASSES[:2], "bid 50", "bid 90", "pass", "trump S")
    totals = {sample.team_meld[0] for sample in samples(game, 1, 30)}
    assert len(totals) > 5
    assert 90 - 50 <= min(totals) <= max(totals) < 400


def test_huge_hidden_meld_matches_the_score_sheet():
    game = act(dealt(evolve(HIDDEN, min_meld=1000), *FOUR_SUITS), *PASSES, "trump S", "concede")
    assert samples(game, None, 1)[0].score_sheet == game.score_sheet


@pytest.mark.parametrize("seed", range(3))
def test_eight_hidden_hands_that_share_six_dixes(seed):
    rules = evolve(pr.SIX_HANDED, players=8, teams=4, nines=True, show_short_meld=False)
    game = finish_deal(pr.deal(pr.new_game(priced(rules, dix=1)), seed=8))
    assert bots.sample_game(pr.view_for(game, None), seed).score_sheet == game.score_sheet


def test_a_hidden_meld_that_wins_the_game():
    rules = evolve(pr.YACHT_CLUB, show_short_meld=False, min_meld=1000)
    game = act(dealt(rules, *FOUR_SUITS), *PASSES, "trump H")
    assert check_sample(game, None, 0).result == pr.GameResult(1, "winning_meld")


def test_the_first_lead_can_prove_that_the_declarer_has_no_trump():
    rules = evolve(pr.YACHT_CLUB, first_lead="declarer_trump", min_meld=0, moon_points=100)
    game = act(dealt(rules, NO_MARRIAGE), *PASSES, "trump C", "moon", "play AS")
    for sample in samples(game, 1):
        assert sample.moon
        assert all(card.suit is not pr.Suit.CLUBS for card in sample.hands[0])


@pytest.mark.parametrize("shown", [False, True])
@pytest.mark.parametrize("bury_trumps", ["free", "announced"])
def test_a_trump_marriage_that_came_in_the_kitty_and_was_buried(shown, bury_trumps):
    options = {"kitty_shown": shown, "bury_trumps": bury_trumps, "set_if_unreachable": False}
    rules = evolve(pr.THREE_HANDED, trump_needs_marriage=True, **options)
    game = dealt(rules, "", "KS QS", kitty="KS QS 9C")
    game = act(game, "pass", "pass", "trump S", "bury KS QS 9C")
    for sample in samples(game, 1):
        assert {*cards("KS QS")} & {*sample.buried}
        assert sample.kitty == game.kitty or not shown
        assert sample.trumps_buried == game.trumps_buried


def test_trumps_buried_for_want_of_plain_cards_and_then_an_exchange():
    rules = evolve(pr.SINGLE_DECK, kitty=4, bury_trumps="never", pass_together=True)
    game = dealt(rules, "S: AA TT KK QQ JJ 9", kitty="9S 9H 9D 9C")
    game = act(game, *PASSES, "trump S", "bury 9S 9H 9D 9C")
    game = act(pr.apply(game, 2, pr.Give([*game.hands[2]][:4])), "give AS AS TS TS")
    for seat in (0, 1, 2, None):
        check_sample(game, seat, 0)
        assert check_sample(finish_deal(game), seat, 0).buried == game.buried


DECLARED = evolve(pr.TWENTY_TWENTY, declare_meld=True)
NONE_DECLARED = ["meld none"] * 3


def held_meld(game, seat):
    return pr.score_meld(as_dealt(game)[seat], game.trump, game.rules).total


def test_declared_meld_is_only_the_least_that_a_hand_holds():
    game = act(dealt(DECLARED), *PASSES, "trump S", "meld KS QS", *NONE_DECLARED)
    found = samples(game, 1)
    assert {sample.melds for sample in found} == {game.melds}
    assert any(held_meld(sample, 3) for sample in found)
    assert all(held_meld(sample, 0) + held_meld(sample, 2) >= 20 for sample in found)


def test_a_deal_lost_before_the_lead_goes_by_the_meld_held():
    game = dealt(
        DECLARED, "S: AAAA TTTT KKKK Q  H: AAAA TTT", "", "D: AAAA TTTT KKKK  C: AAAA TTTT"
    )
    game = act(game, *PASSES, "trump S", "meld none", *NONE_DECLARED)
    assert game.score_sheet[0].outcome is pr.Outcome.SHORT_OF_MELD
    assert all(held_meld(sample, 0) + held_meld(sample, 2) < 20 for sample in samples(game, 1))


def test_declared_cards_that_score_nothing_may_be_needed_to_show_the_rest():
    rules = priced(DECLARED, marriage=(2, 0, 0, 0), round_robin=())
    courts = "S: KQ  H: KKQQ  D: KQ  C: KQ"
    game = act(dealt(rules, courts), *PASSES, "trump S", f"meld {courts}", *NONE_DECLARED)
    assert all(sample.hands[0].count(card("KH")) >= 2 for sample in samples(game, 1))


@pytest.mark.parametrize("last", ["concede", "play AS"])
def test_hidden_declarations_match_the_score_sheet(last):
    game = act(dealt(evolve(DECLARED, show_short_meld=False)), *PASSES, "trump S")
    game = finish_deal(act(game, "meld S: ATKQJ", "meld QS JD", "meld none", "meld KH QH", last))
    assert [team.meld for team in game.score_sheet[0].teams] == [15, 6]
    assert {sample.score_sheet for sample in samples(game, None, 3)} == {game.score_sheet}


@pytest.mark.parametrize("shown", [False, True])
def test_a_marriage_from_the_kitty_does_not_bind_trump_named_before_it(shown):
    options = {"trump_needs_marriage": True, "no_marriage": "any_suit", "kitty_shown": shown}
    rules = evolve(pr.THREE_HANDED, trump_before_kitty=True, set_if_unreachable=False, **options)
    game = dealt(rules, "S: AATTJJ99  H: AATTJJK", kitty="QH 9C 9C")
    game = act(game, "pass", "pass", "trump S", "bury 9C 9C JH")
    assert [item.kind for item in game.melds[0].items] == ["marriage", "dix"]
    assert {sample.melds for sample in samples(game, 1)} == {game.melds}


def test_a_winning_meld_after_an_early_concession():
    rules = evolve(pr.YACHT_CLUB, concede_early=True, concede="declarer")
    aces = "S: KQ AAAA  H: AAAA  D: AAAA  C: AAAA"
    game = act(dealt(priced(rules, aces=(10, 100, 150, "win")), aces), *PASSES)
    assert check_sample(act(game, "concede"), 1, 0).result == pr.GameResult(0, "winning_meld")


@pytest.mark.parametrize("together", [False, True])
def test_a_game_resigned_at_any_point(together):
    options = {"kitty": 4, "declare_meld": True, "pass_together": together}
    games = [*states(evolve(pr.SINGLE_DECK, set_if_unreachable=False, **options), 1, deals=2)]
    for game in games:
        if len(game.tricks) < 1 or game.turn is None:
            for seat in (game.step % 4, None) if not game.result else ():
                assert check_sample(pr.resign(game, 1), seat, 0).result.winner == 0


@pytest.mark.parametrize("score", [-(10**15), 499])
def test_a_game_that_started_at_the_limits(score):
    game = dealt(pr.BIG_MIKE, scores=(score, score), deals_played=10**15, throw_ins=10**15)
    over = finish_deal(game)
    for each in [game, over] + ([] if over.result else [pr.deal(over, seed=0)]):
        assert check_sample(each, 0, 0).scores == each.scores


def test_the_seed_decides():
    view = pr.view_for(ending(pr.BIG_MIKE, 1, 12), 0)
    assert len({bots.sample_game(view, seed) for seed in range(20)}) == 20
    assert [*islice(guesses(view, "x"), 3)] == [*islice(guesses(view, "x"), 3)]


@pytest.mark.parametrize("step", [2, 3, 5, 20])
def test_a_guess_has_the_cards_of_a_sample(step):
    game = act(dealt(pr.THREE_HANDED), "pass", "pass")
    view = pr.view_for(pr.rewind(finish_deal(game), step), 1)
    guess, sample = next(guesses(view, 7)), bots.sample_game(view, 7)
    assert guess == tuple(map(pack, sample.hands))


@pytest.mark.parametrize("name", ["big-mike", "yacht-club", "three-handed"])
def test_guesses_follow_the_exact_odds(name):
    rules = pr.PRESETS[name]
    games = filter(None, (ending(rules, seed, 3) for seed in range(100)))
    game, odds = next((game, odds) for game in games if len(odds := exact_odds(game, 0)) >= 8)
    counts = sampled(game, 0, 1500)
    assert set(counts) <= set(odds)
    by_chance = 0.5 * (len(odds) / 1500) ** 0.5 + 0.01
    assert distance(counts, odds) < by_chance


def test_a_guess_is_no_more_like_the_last_than_like_any_other():
    view = pr.view_for(ending(pr.BIG_MIKE, 1, 18), 0)
    drawn = [guess[1] for guess in islice(guesses(view, 0), 600)]
    next_door, far_apart = (
        mean((one & other).bit_count() for one, other in pairwise(hands))
        for hands in (drawn, random.Random(0).sample(drawn, 600))
    )
    assert next_door == pytest.approx(far_apart, abs=0.25)


def test_an_impossible_view_is_refused():
    game = ending(pr.BIG_MIKE, 1, 12)
    view, over = pr.view_for(game, 0), pr.view_for(finish_deal(game), 0)
    for forged in [
        evolve(view, hand=hand("")),
        evolve(view, melds=view.melds[::-1]),
        evolve(view, turn=(view.turn + 1) % 4),
        evolve(view, scores=(500, 0)),
        evolve(view, moon=True),
        evolve(view, trumps_buried=0),
        evolve(over, deals_played=0),
        evolve(over, score_sheet=(evolve(over.score_sheet[0], bid=1),)),
    ]:
        with pytest.raises(pr.InvalidInput, match=NO_GAME):
            bots.sample_game(forged, 0)


def test_short_meld_on_show_is_refused_where_it_would_be_hidden():
    game = act(dealt(evolve(HIDDEN, min_meld=1000), *FOUR_SUITS), *PASSES, "trump S", "concede")
    with pytest.raises(pr.InvalidInput, match=NO_GAME):
        bots.sample_game(evolve(pr.view_for(game, 1), seat=None, hand=hand("")), 0)


def test_a_search_that_finds_nothing_says_that_it_gave_up():
    """The bid is in reach only with more hidden meld than two hands can hold."""
    game = act(
        dealt(evolve(pr.BIG_MIKE, min_meld=1000, short_of_meld="play_on")), *PASSES, "trump S"
    )
    view = pr.view_for(game, None)
    rules = evolve(view.rules, show_short_meld=False, set_if_unreachable=True)
    nothing = pr.score_meld(hand(""), None, rules)
    forged = evolve(
        view, rules=rules, melds=(nothing,) * 4, auction=evolve(view.auction, high_bid=1040)
    )
    with pytest.raises(pr.InvalidInput, match=r"^gave up looking for cards"):
        bots.sample_game(forged, 0)


WITH_EVERYTHING = evolve(HIDDEN, declare_meld=True, pass_cards=2, kitty=4, bury_trumps="announced")
GAMES = list(states(WITH_EVERYTHING, 1))
VIEWS = [pr.to_data(pr.view_for(g, g.step % 4)) for g in [*GAMES[:17], *GAMES[24:25], GAMES[-1]]]


@given(
    st.sampled_from(VIEWS).flatmap(damaged), st.sampled_from([bots.sample_game, bots.choose_action])
)
@settings(max_examples=150)
def test_a_damaged_view_raises_nothing_but_invalid_input(data, function):
    try:
        answer = function(pr.from_data(pr.View, data), 0)
    except pr.InvalidInput:
        return
    assert isinstance(answer, (pr.Game, pr.Action))
