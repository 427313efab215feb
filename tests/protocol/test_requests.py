import pytest

import pinochle_rules as pr
from protocol.client import Client, reply_to


def house(**options):
    return {"extends": "big-mike", **options}


def test_a_line_is_strict_json():
    line = '{"id":"a b","op":"team","seat":1,"rules":"big-mike"}'.replace(" ", "\xa0")
    assert reply_to(line.encode()) == {"id": "a\xa0b", "result": {"team": 1}}
    assert "not valid JSON" in reply_to(line.replace(",", ",\xa0").encode())["error"]["message"]


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ({"min_meld": 1}, {"min_meld": True}),
        ({"min_meld": 1}, {"min_meld": 1.0}),
        ({"nines": False}, {"nines": 0}),
        ({"meld_table": {"run": [1, 2, 3, 4]}}, {"meld_table": {"run": [True, 2, 3, 4]}}),
    ],
)
def test_good_rules_do_not_answer_for_ones_that_only_compare_equal(good, bad):
    client = Client()
    assert good == bad
    assert client.ask("team", seat=1, rules=house(**good)) == {"team": 1}
    assert "must be" in client.refusal("team", seat=1, rules=house(**bad))


def test_the_values_in_a_view_can_be_sent_back_as_they_are():
    client = Client()
    view = client.ask("game.view", game=client.dealt(), seat=0)["view"]
    meld = client.ask("meld", hand=view["hand"], trump=view["trump"], rules=view["rules"])
    hand = pr.from_data(pr.Hand, view["hand"])
    assert meld["total"] == pr.score_meld(hand, None, pr.BIG_MIKE).total > 0


@pytest.mark.parametrize(
    "rules", ['"big-mike", "rules": null', '{"extends": "big-mike", "nines": true, "nines": true}']
)
def test_a_key_given_twice_is_refused(rules):
    line = f'{{"op": "shuffle", "rules": {rules}}}'
    assert "given twice" in reply_to(line.encode())["error"]["message"]


def test_one_teams_trick_points_may_be_null():
    client, deal = Client(), {"rules": "single-deck", "bid": 250, "bidding_team": 0}
    score = client.ask("score_deal", **deal, meld=[200, 100], trick_points=[170, None])
    assert score["scores"] == [370, 180]
    assert "not 2" in client.refusal("score_deal", **deal, meld=[0, 0], trick_points=[None, None])


def test_nesting_is_refused_before_the_line_is_parsed():
    assert "nested deeper" in reply_to("[" * 17 + "not JSON")["error"]["message"]
    assert "must be an object" in reply_to("[" * 16 + "]" * 15 + ",[]]")["error"]["message"]


@pytest.mark.parametrize("name", ["[" * 20, '"' + "{" * 20, "\\", '\\"' + "[" * 20])
def test_brackets_in_a_string_are_not_nesting(name):
    rules = house(name=name) | {"meld_table": {}}
    reply = Client().send({"op": "rules", "rules": rules, "id": "[" * 20})
    assert reply["result"]["rules"]["name"] == name
