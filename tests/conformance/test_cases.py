from collections import Counter

import pytest

import pinochle_rules as pr
from conformance.released import PINS, digests, pinned
from pinochle_rules.conformance.suite import all_checks
from pinochle_rules.protocol import Referee
from pinochle_rules.protocol.referee import OPERATIONS
from protocol.client import rules_sent
from support import cards, hand

CHECKS = list(all_checks())


@pytest.mark.parametrize("file", dict.fromkeys(f"{c.set}/{c.chapter}" for c in CHECKS))
def test_the_library_meets_the_cases(file):
    for check in CHECKS:
        if file == f"{check.set}/{check.chapter}":
            result = Referee().answer(check.request)["result"]
            assert check.differences(result) == [], check.id


def test_ids_are_unique():
    assert Counter(check.id for check in CHECKS).most_common(1)[0][1] == 1


@pytest.mark.parametrize("release", sorted(PINS.iterdir()), ids=lambda file: file.stem)
def test_no_released_case_has_gone_or_changed(release):
    now, asked = digests(), {check.case_id for check in CHECKS}
    assert [case for case, pin in pinned(release).items() if now.get(case) != pin] == []
    assert asked >= pinned(release).keys()


def test_every_operation_has_a_model_labelled_case():
    asked = {check.request["op"] for check in CHECKS if check.set != "generated"}
    assert asked == set(OPERATIONS)


def slow_perft(hands, seat, trick, trump, depth, rules):
    if len(trick) == rules.players:
        seat, trick = (seat + pr.trick_winner(trick, trump, rules)) % rules.players, ()
    if depth == 0:
        return 1
    return sum(
        slow_perft(
            {**hands, seat: hands[seat] - [card]},
            (seat + 1) % rules.players,
            (*trick, card),
            trump,
            depth - 1,
            rules,
        )
        for card in pr.legal_plays(hands[seat], trick, trump, rules)
    )


def test_small_move_trees_agree_with_the_public_functions():
    small = [check for check in CHECKS if check.expect.get("nodes", 10**9) < 1000]
    assert len(small) > 15
    for check in small:
        ending = check.request
        hands, trump = dict(enumerate(map(hand, ending["hands"]))), pr.Suit(ending["trump"])
        rules = rules_sent(ending["rules"])
        assert (
            slow_perft(hands, ending["leader"], cards(""), trump, ending["depth"], rules)
            == check.expect["nodes"]
        )
