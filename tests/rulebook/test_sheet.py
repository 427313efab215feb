"""A table's sheet has its own numbers, no option's name, and nothing that it does not play."""

import json
import re
from itertools import pairwise
from typing import Literal, get_args, get_origin

import attrs
import pytest
from attrs import asdict, evolve
from hypothesis import given, settings
from markdown_it import MarkdownIt

import pinochle_rules as pr
from pinochle_rules.auction.formulas import ROLES
from pinochle_rules.cli.main import main
from pinochle_rules.rulebook import rule_sheet
from pinochle_rules.rulebook.clauses import (
    AUCTION,
    BLANK,
    TWO_HANDED,
    for_sheets_only,
    read_clauses,
)
from pinochle_rules.rulebook.values import values_for
from pinochle_rules.two_handed import CLASSIC, Prices, Rules
from strategies import any_rules
from two_handed_support import two_handed_rules

OPTIONS = attrs.fields_dict(pr.RuleSet) | attrs.fields_dict(pr.MeldTable)
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def said(rules):
    return {paragraph.clause: paragraph.text for paragraph in rule_sheet(rules).paragraphs}


def numbers(text):
    return [int(number) for number in re.findall(r"-?\d+", text)]


def prices(rules):
    """Read the meld table back from the sheet."""
    rows = [
        line.split("|")[1:-1] for line in str(rule_sheet(rules)).splitlines() if line[:1] == "|"
    ]
    return {name.strip(): " ".join(cells).split() for name, *cells in rows[2:]}


@pytest.mark.parametrize(("rules", "file"), [(pr.BIG_MIKE, AUCTION), (CLASSIC, TWO_HANDED)])
def test_the_clauses_name_only_what_exists(rules, file):
    known = {*values_for(rules), "sheet", "general", "programs"}
    options = attrs.fields_dict(type(rules))
    for clause in read_clauses(file):
        assert re.fullmatch(r"[a-z_]+\.[a-z_]+", clause.id)
        for condition in (c for part in (clause, *clause.passages) for c in part.conditions):
            assert condition.name in known
            if condition.values and get_origin(kind := options[condition.name].type) is Literal:
                assert set(condition.values) <= set(map(str, get_args(kind)))
        for passage in clause.passages:
            for name, _ in BLANK.findall(passage.text):
                assert name in known
                assert for_sheets_only(passage) or name.split(".")[0] in options | OPTIONS


@settings(max_examples=50)
@given(any_rules | two_handed_rules)
def test_a_sheet_is_paragraphs_of_plain_words_that_end_in_their_ids(rules):
    sheet = str(rule_sheet(evolve(rules, name="")))
    tokens = MARKDOWN.parse(sheet)
    assert not [token for token in tokens if "list" in token.type or "code" in token.type]
    shown = [after.content for at, after in pairwise(tokens) if at.type == "paragraph_open"]
    assert [re.search(r"\((\w+\.\w+)\)$", text)[1] for text in shown[1:]] == list(said(rules))
    assert not re.search(r"[_`{}\[\]=]|True|False|None", re.sub(r"\(\w+\.\w+\)", "", sheet))


@settings(max_examples=50)
@given(any_rules)
def test_a_rule_with_a_number_is_there_with_that_number_or_not_at_all(rules):
    text = said(evolve(rules, formulas={}))
    for clause, number in {
        "deal.packets": rules.packet,
        "auction.minimum": rules.min_bid,
        "auction.misdeal": rules.misdeal_nines,
        "kitty.deal": rules.kitty,
        "kitty.bury": rules.kitty,
        "exchange.cards": rules.pass_cards,
        "meld.dix": rules.nines and rules.meld_table.dix,
        "score.min_meld": rules.min_meld,
        "score.last_trick": rules.last_trick_points,
        "score.save": rules.save_points,
        "score.moon": rules.moon_points,
        "end.target": rules.winning_score,
        "end.losing_score": rules.losing_score,
        "end.max_deals": rules.max_deals,
    }.items():
        assert numbers(text.get(clause, ""))[:1] == ([number] if number else []), clause


@settings(max_examples=50)
@given(any_rules)
def test_the_figures_are_those_that_the_library_plays_by(rules):
    text, counters = said(rules), pr.count_counters(list(rules.deck), rules)
    assert numbers(text["deal.deck"]) == [rules.copies, len(rules.deck)]
    assert numbers(text["deal.seats"])[0] == rules.players
    assert numbers(text["deal.packets"])[-1] == len(pr.deal(pr.new_game(rules), seed=0).hands[0])
    points = rules.card_points[: 5 + rules.nines]
    assert numbers(text["score.counters"]) == [*points, counters]
    assert numbers(text["score.sheet"]) == [counters + rules.last_trick_points]


@settings(max_examples=50)
@given(any_rules)
def test_a_player_can_work_out_the_legal_bids_from_the_sheet(rules):
    text = said(rules)
    (top,) = numbers(text["auction.limit"])
    if rules.raise_by == "step_or_more":
        *pairs, last_step = numbers(text["auction.step_or_more"])
        for high in range(rules.min_bid, min(top, rules.min_bid + 80)):
            steps = (
                step for step, under in zip(pairs[::2], pairs[1::2], strict=True) if high < under
            )
            assert pr.legal_bids(high, rules) == (*range(high + next(steps, last_step), top + 1),)
    else:
        amounts = []
        for stretch in text["auction.ladder"].split("then"):
            read = numbers(stretch)
            amounts += range(read[0], read[1] + 1, read[2]) if len(read) == 3 else read
        assert (*amounts,) == pr.legal_bids(None, evolve(rules, raise_by="any_steps"))
        assert top == amounts[-1]


@settings(max_examples=50)
@given(any_rules)
def test_the_meld_table_has_each_price_that_the_deck_can_reach(rules):
    table = prices(rules)
    for name, kind in {
        "Run in trump": "run",
        "Royal marriage": "royal_marriage",
        "Plain marriage": "marriage",
        "Pinochle": "pinochle",
        "Aces around": "aces",
        "Kings around": "kings",
        "Queens around": "queens",
        "Jacks around": "jacks",
        "Round Robin": "round_robin",
    }.items():
        row = getattr(rules.meld_table, kind)[: rules.copies]
        assert table.get(name) == ([*map(str, row)] if any(row) else None)


def test_the_meld_table_has_a_line_for_every_price():
    rows = {
        kind: number if isinstance(entry, int) else (number,) * len(entry)
        for number, (kind, entry) in enumerate(attrs.asdict(pr.YACHT_CLUB.meld_table).items(), 100)
        if not isinstance(entry, bool)
    }
    rules = evolve(pr.YACHT_CLUB, nines=True, meld_table=evolve(pr.YACHT_CLUB.meld_table, **rows))
    assert {cells[0] for cells in prices(rules).values()} == {
        *map(str, range(100, 100 + len(rows)))
    }


def test_the_yacht_club_sheet_has_its_own_melds():
    table = prices(pr.YACHT_CLUB)
    assert table["Run in trump"] == ["15", "150", "225", "win"]
    assert table["Run with 2 more royal marriages"] == ["75"]
    assert table["Court Intrigue"] == ["33"]
    assert "Each nine of trump" not in table


@pytest.mark.parametrize(
    ("rules", "unheard_of"),
    [
        (pr.YACHT_CLUB, "kitty|moon|exchange|misdeal|overtrump|thrown in|dix|bur[iy]"),
        (pr.BIG_MIKE, "concede|give up|save|getting down|round robin|ménage|winning meld"),
        (pr.THREE_HANDED, r"exchange|partner(?!s: each)|quadruple|triple"),
        (evolve(pr.BIG_MIKE, must_open=True), "stuck"),
        (evolve(pr.YACHT_CLUB, all_pass="redeal", stuck_bid=40), "stuck"),
        (evolve(pr.BIG_MIKE, must_trump=False), "overtrump"),
        (evolve(pr.BIG_MIKE, no_marriage="any_suit", unplayed_bonus=25), "unplayed"),
    ],
)
def test_a_sheet_leaves_out_what_its_table_does_not_play(rules, unheard_of):
    assert not re.findall(unheard_of, str(rule_sheet(rules)).lower())


@pytest.mark.parametrize(
    ("key", "formula", "words"),
    [
        (
            "set.bidders",
            "-bid - meld",
            "the bidders score minus the bid, minus all the meld that they had.",
        ),
        ("set.defenders", "bid + total", "each defending team scores its total, plus the bid."),
        ("moon_made.bidders", "-5 + 3 tricks", "times all the trick points that they took, minus"),
        ("renege.offenders", "-2 * bid", "A team that reneges scores minus twice the bid."),
        ("made.bidders", "total + meld", "score their total, plus all the meld that they had."),
    ],
)
def test_a_formula_is_put_into_words(key, formula, words):
    rules = pr.parse_rules(
        f'extends = "single-deck"\nmoon_points = 1\nformulas.{key} = "{formula}"'
    )
    assert words in said(rules)["score.formulas"]


def test_a_formula_is_said_once_and_only_as_far_as_it_can_apply():
    formulas = {"moon_made": {"bidders": "777"}, "no_marriage": {"defenders": "meld + 10"}}
    sheet = " ".join(said(evolve(pr.BIG_MIKE, formulas=formulas)).values())
    assert "777" not in sheet
    assert sheet.count("has no marriage, each defending team scores 10.") == 1


@pytest.mark.parametrize(
    ("keys", "usual"),
    [
        ("made.bidders", "score the whole total"),
        ("made.defenders", "whether the bid is made or set"),
        ("set.bidders", "Bidders who are set score"),
        ("set.defenders", "whether the bid is made or set"),
        ("moon_made.bidders", "They score 900"),
        ("moon_made.defenders", "No other team scores"),
        ("moon_set.bidders", "costs them 900"),
        ("moon_set.defenders", "then scores its own total"),
        ("renege.offenders", "The offending team scores"),
        ("renege.bidders", "A team that did not offend scores"),
        ("renege.defenders", "A team that did not offend scores"),
        ("no_marriage.defenders", "Nothing at all goes to the defenders"),
        ("no_marriage.bidders conceded.bidders", "Otherwise the bidders score minus their bid"),
        ("no_marriage.defenders conceded.defenders", "Otherwise each defending team scores"),
    ],
)
def test_a_sheet_drops_a_usual_score_just_when_formulas_replace_it(keys, usual):
    def sheet(replaced):
        lines = [f'formulas.{key} = "7"' for key in replaced]
        head = ['extends = "big-mike"', "moon_points = 900", 'concede = "declarer"']
        return " ".join(said(pr.parse_rules("\n".join(head + lines))).values())

    assert usual in sheet(keys.split()[1:])
    assert usual not in sheet(keys.split())


KEEPS = "Each defending team keeps its meld, with no need to save it."
TOTAL = f"A defending team's total is found like this: {KEEPS}"


@pytest.mark.parametrize(
    ("formulas", "words"),
    [
        (
            {"set": {"bidders": "total + tricks - bid - meld"}},
            f"{KEEPS} That is its score. When the bid is out of reach, the bidders score minus the "
            "bid, minus all the meld that they had. When the declarer concedes, the bidders score "
            "minus the bid, minus all the meld that they had.",
        ),
        (
            {"conceded": {"defenders": "total + 10"}},
            f"The bidders score minus their bid. {TOTAL} When the declarer concedes, each "
            "defending team scores its total, plus 10. Otherwise each defending team scores its "
            "total.",
        ),
        (
            {"conceded": {"bidders": "-50"}, "unreachable": {"defenders": "7"}},
            f"{TOTAL} When the bid is out of reach, each defending team scores 7. Otherwise each "
            "defending team scores its total. When the declarer concedes, the bidders score minus "
            "50. Otherwise the bidders score minus their bid.",
        ),
    ],
)
def test_each_role_has_its_own_account_of_an_unplayed_deal(formulas, words):
    assert said(evolve(pr.SINGLE_DECK, formulas=formulas))["unplayed.score"] == words


def test_a_sheet_says_that_a_formula_for_a_set_prices_a_conceded_deal():
    text = said(evolve(pr.SINGLE_DECK, formulas={"set": {"bidders": "-50"}}))["unplayed.score"]
    assert "When the declarer concedes, the bidders score minus 50." in text
    assert "minus their bid" not in text


def test_a_sheet_with_no_winning_score_has_no_going_out():
    text = said(evolve(pr.BIG_MIKE, winning_score=None, win_needs_bid=True))
    assert [clause for clause in text if clause.startswith("end.")] == ["end.target", "end.resign"]
    assert text["end.target"].startswith("No score is high enough")


def other_values(option, value):
    if get_origin(option.type) is Literal:
        return [choice for choice in get_args(option.type) if choice != value]
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, dict):
        return [{outcome: {role: "7"}} for outcome, roles in ROLES.items() for role in roles]
    if isinstance(value, int):
        return [value + 1, value * 2]
    return [value[:-1] + value[:1], value[:-1]]


# Under these rules every option has an effect.
EVERYTHING = evolve(
    pr.TWENTY_TWENTY,
    meld_table=evolve(pr.YACHT_CLUB.meld_table, dix=1, run_extra=2),
    nines=True,
    kitty=4,
    pass_cards=3,
    stuck_bid=40,
    misdeal_nines=5,
    unplayed_bonus=25,
    losing_score=-500,
    max_deals=8,
)


@pytest.mark.parametrize("name", [name for name in OPTIONS if name not in ("name", "meld_table")])
def test_changing_any_option_changes_the_sheet(name):
    base = evolve(EVERYTHING, moon_points=500) if name == "formulas" else EVERYTHING
    base = evolve(base, concede="never") if name == "first_lead" else base
    base = evolve(base, misdeal_nines=0) if name == "nines" else base
    base = evolve(base, kitty=0, pass_cards=0) if name in ("players", "teams", "kitty") else base
    sheets = []
    owner = base if hasattr(base, name) else base.meld_table
    for value in [*other_values(OPTIONS[name], getattr(owner, name)), 4]:
        try:
            changed = evolve(owner, **{name: value})
            changed = changed if owner is base else evolve(base, meld_table=changed)
        except pr.InvalidInput:
            continue
        if changed != base:
            sheets.append(rule_sheet(changed).paragraphs)
    assert sheets
    assert rule_sheet(base).paragraphs not in sheets


@pytest.mark.parametrize(
    "option", [*attrs.fields(Rules)[2:], *attrs.fields(Prices)], ids=lambda option: option.name
)
def test_changing_any_two_handed_option_changes_the_sheet(option):
    base = evolve(CLASSIC, dix="meld", max_deals=8)
    owner = base if option in attrs.fields(Rules) else base.prices
    for value in other_values(option, getattr(owner, option.name))[:1]:
        changed = evolve(owner, **{option.name: value})
        assert said(changed if owner is base else evolve(base, prices=changed)) != said(base)


@settings(max_examples=25)
@given(two_handed_rules)
def test_a_two_handed_sheet_has_its_own_numbers(rules):
    text, listed = said(rules), asdict(rules.prices)
    listed["dix"] *= rules.dix == "meld"
    in_table = [int(cells[-1]) for cells in prices(rules).values()]
    assert sorted(in_table) == sorted(filter(None, listed.values()))
    last_trick = filter(None, [rules.last_trick_points])
    assert numbers(text["two_handed.score"]) == [*rules.card_points, *last_trick]
    assert numbers(text.get("two_handed.rounding", "0")) == [rules.round_up_from]
    ending = [rules.winning_score, rules.winning_score and rules.raise_target, rules.max_deals]
    assert numbers(text["two_handed.end"]) == [*filter(None, ending)]


@pytest.mark.parametrize("changes", [{}, {"dix": "meld", "playoff": "none", "declare_out": False}])
def test_a_two_handed_sheet_has_each_clause_that_its_refusals_cite(changes):
    rules = evolve(CLASSIC, **changes)
    melds = [f"meld {cards}" for cards in ("KS QS", "KH QH", "KD QD", "KC QC", "QS JD", "AS")]
    tries = [*map(pr.Play, set(rules.deck)), *map(pr.parse_action, [*melds, "dix", "out"])]
    cited = set()
    for seed in range(3):
        game = pr.two_handed.deal(pr.two_handed.new_game(rules), seed=seed)
        while game.turn is not None:
            refusals = [pr.why_illegal(game, seat, each) for each in tries for seat in (0, 1)]
            cited |= {refusal.rule for refusal in refusals if refusal}
            choices = [each for each in pr.legal_actions(game, game.turn) if str(each) != "out"]
            game = pr.apply(game, game.turn, choices[-1])
    assert {"turn.order", "turn.phase", "play.hand", "two_handed.reuse"} <= cited <= {*said(rules)}


@pytest.mark.parametrize(
    "name",
    [
        "<script>x</script>",
        "[a](b) ![c](d)",
        "*A* _B_ `C` ~~D~~ \\",
        "&amp; & {min_bid} #",
        "Zoë's",
    ],
)
def test_a_clubs_name_stays_text(name):
    heading = MARKDOWN.parse(str(rule_sheet(evolve(pr.BIG_MIKE, name=name))))[1].children
    assert [(part.type, part.content) for part in heading] == [("text", f"Pinochle rules: {name}")]


def test_a_presets_name_is_not_taken_for_rules():
    with pytest.raises(pr.InvalidInput, match="rules must be a RuleSet"):
        rule_sheet("big-mike")


def test_the_command_prints_a_sheet_for_a_preset_or_a_file(capsys, tmp_path):
    assert main(["rulebook", "yacht-club"]) == 0
    assert capsys.readouterr().out.startswith("# Pinochle rules: Yacht Club\n")

    (tmp_path / "club.toml").write_text('extends = "big-mike"\nmin_bid = 45')
    assert main(["rulebook", "--rules", str(tmp_path / "club.toml"), "--json"]) == 0
    by_id = {each["clause"]: each["text"] for each in json.loads(capsys.readouterr().out)}
    assert by_id["auction.minimum"].startswith("No bid may be under 45.")


@pytest.mark.parametrize("arguments", [[], ["no-such-game"], ["big-mike", "--rules", "big-mike"]])
def test_the_command_wants_one_rule_set(arguments, capsys):
    assert main(["rulebook", *arguments]) == 2
    assert capsys.readouterr().out == ""
