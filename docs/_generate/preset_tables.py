"""The options and the presets' own values, in tables."""

from itertools import groupby
from typing import Literal, get_args, get_origin

import attrs

import pinochle_rules as pr
from pinochle_rules.checks import either
from pinochle_rules.formats.reading import required_keys
from pinochle_rules.formats.rule_files import flatten, toml_value
from pinochle_rules.rulebook.clauses import AUCTION, BLANK, TWO_HANDED, read_clauses

CHAPTERS = {
    "deal": "The deal",
    "auction": "The auction",
    "kitty": "The kitty",
    "trump": "Trump",
    "exchange": "The exchange",
    "meld": "Showing meld",
    "unplayed": "Deals that are not played",
    "play": "The play",
    "score": "Scoring",
    "end": "The end of the game",
}


def ruled(heading, words="ruled"):
    return f"[{words}](rulings.md#{heading})"


def assumed(heading, words="assumed"):
    return ruled(heading, words)


NO_EFFECT = "(no effect)"
STANDARD = assumed("big-mikes-meld-and-target")
LENT = assumed("what-one-source-lends-the-other")

# Each value that its text does not plainly give.
MARKS = {
    "yacht-club": {
        **dict.fromkeys(["no_marriage", "pass_together", "kitty_shown", "bury_trumps"], NO_EFFECT),
        "trump_before_kitty": NO_EFFECT,
        "min_bid": LENT,
        "bid_steps": assumed("the-highest-bid", "top assumed"),
        "all_pass": ruled("the-stuck-dealer-has-no-call"),
        "trump_needs_marriage": ruled("no-marriage-is-needed"),
        "concede": ruled("who-may-concede"),
        "head_after_trump": ruled("heading-a-trumped-trick"),
        "must_overtrump": ruled("no-duty-to-overtrump"),
        "last_trick_saves": ruled("the-last-trick-does-not-save"),
        "short_of_save": ruled("a-side-that-does-not-save-keeps-its-tricks"),
        "winning_score": ruled("over-500"),
        "run": ruled("the-quadruple-run", "who wins is ruled"),
        "marriage": ruled("plain-runs", "plain runs are ruled"),
        "runs_count_as_marriages": ruled("several-runs-with-marriages"),
        "round_robin": ruled("round-robin-and-court-intrigue"),
        "court_intrigue": ruled("round-robin-and-court-intrigue"),
    },
    "big-mike": {
        **dict.fromkeys(attrs.fields_dict(pr.MeldTable), STANDARD),
        **dict.fromkeys(["kitty_shown", "bury_trumps", "pass_together"], NO_EFFECT),
        **dict.fromkeys(["show_short_meld", "short_of_meld", "unplayed_meld"], NO_EFFECT),
        **dict.fromkeys(["unplayed_bonus", "last_trick_saves", "short_of_save"], NO_EFFECT),
        **dict.fromkeys(["winning_score", "losing_score", "max_deals", "win_needs_bid"], STANDARD),
        "bid_steps": assumed("the-highest-bid", "top assumed"),
        "raise_by": ruled("jump-bids"),
        "no_marriage": assumed("a-declarer-with-no-marriage"),
        "head_after_trump": ruled("heading-a-trumped-trick"),
        "both_out": LENT,
        **dict.fromkeys(["trump_before_kitty", "concede_early", "who_saves"], NO_EFFECT),
        "run": assumed("big-mikes-meld-and-target", "assumed, but for 15"),
        "marriage": assumed("big-mikes-meld-and-target", "assumed, but for 2"),
    },
}
DISPUTED = {"dix", "reuse", "playoff", "round_up_from", "prices-double_pinochle"}


def option_tables():
    fields = [
        field for field in attrs.fields(pr.RuleSet) if field.name not in ("name", "meld_table")
    ]
    for chapter, run in groupby(fields, lambda field: field.metadata["chapter"]):
        print(f"\n### {CHAPTERS[chapter]}")
        _table("option", run, lambda rules: rules)


def meld_table():
    _table("meld", attrs.fields(pr.MeldTable), lambda rules: rules.meld_table)


def two_handed_options():
    _two_handed_table("", pr.two_handed.CLASSIC)


def two_handed_prices():
    _two_handed_table("prices-", pr.two_handed.CLASSIC.prices)


def _two_handed_table(section, options):
    print("\n| Option | Meaning | Classic |\n|---|---|---|")
    for field in attrs.fields(type(options)):
        if field.name not in ("name", "prices"):
            name = f"`{field.name}`" if section else _linked(field, TWO_HANDED)
            value = f"`{toml_value(getattr(options, field.name))}`"
            if section + field.name in DISPUTED:
                value += f" {ruled('where-the-accounts-differ')}"
            anchor = f'<a id="two-handed-{section}{field.name}"></a>'
            print(f"| {anchor}{name} | {_meaning(field)} | {value} |")
    print()


def other_anchors():
    """Keep links such as #other-option-packet working: 0.1.0 has one for each of its options."""
    for anchor, options in (("option", pr.RuleSet), ("meld", pr.MeldTable)):
        names = [name for name in required_keys(options) if name != "meld_table"]
        print("".join(f'<a id="other-{anchor}-{name}"></a>' for name in names))


def _table(anchor, fields, part_of):
    print("\n| Option | Meaning | Yacht Club | Big Mike |\n|---|---|---|---|")
    for field in fields:
        cells = [f'<a id="{anchor}-{field.name}"></a>{_linked(field, AUCTION)}', _meaning(field)]
        for preset, marks in MARKS.items():
            value = toml_value(getattr(part_of(pr.PRESETS[preset]), field.name))
            cells.append(f"`{value}` {marks.get(field.name, '')}".strip())
        print(f"| {' | '.join(cells)} |")
    print()


def _linked(field, game):
    """Link an option to a clause that uses it: one named after it, or else one of its chapter."""

    def unfitness(clause):
        chapter, name = clause.id.split(".")
        return (
            not f"{field.name}_".startswith(f"{name}_"),
            chapter != field.metadata.get("chapter", "meld"),
            all(condition.name != field.name for condition in clause.conditions)
            and all(f"{{{field.name}}}" not in passage.text for passage in clause.passages),
        )

    clauses = [clause for clause in read_clauses(game) if field.name in _names_in(clause)]
    if not clauses:
        return f"`{field.name}`"
    return f"[`{field.name}`](rulebook.md#{min(clauses, key=unfitness).id})"


def _names_in(clause):
    for part in (clause, *clause.passages):
        yield from (condition.name for condition in part.conditions)
    for passage in clause.passages:
        yield from (blank["name"] for blank in BLANK.finditer(passage.text))


def _meaning(field):
    if get_origin(field.type) is not Literal:
        return field.metadata["about"]
    choices = either(f"`{toml_value(choice)}`" for choice in get_args(field.type))
    return f"{field.metadata['about']} Choose {choices}."


def differences(preset, base):
    """Print a preset as the rule file that makes it from another."""
    ours, theirs = flatten(pr.PRESETS[preset]), flatten(pr.PRESETS[base])
    changed = [
        f"{key} = {toml_value(value)}" for key, value in ours.items() if value != theirs[key]
    ]
    print("```toml", f'extends = "{base}"', *changed, "```", sep="\n")
