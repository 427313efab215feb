import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules.auction.dealing_seating import left_of, partners_of
from support import invalid


@pytest.mark.parametrize(
    ("rules", "teams", "partners"),
    [
        (pr.THREE_HANDED, [0, 1, 2], ()),
        (pr.SIX_HANDED, [0, 1, 0, 1, 0, 1], (3, 5)),
        (evolve(pr.SIX_HANDED, teams=3), [0, 1, 2, 0, 1, 2], (4,)),
    ],
)
def test_teams_take_turns_round_the_table(rules, teams, partners):
    seats = range(rules.players)
    assert [pr.team_of(seat, rules) for seat in seats] == teams
    assert partners_of(1, rules) == partners
    assert [left_of(seat, rules) for seat in seats] == [*seats[1:], 0]
    with invalid(f"seat must be at most {rules.players - 1}, not {rules.players}"):
        pr.team_of(rules.players, rules)


def test_lists_go_by_team():
    with invalid("scores (one for each team) must have 3 items, not 2"):
        pr.new_game(pr.THREE_HANDED, scores=(0, 0))
