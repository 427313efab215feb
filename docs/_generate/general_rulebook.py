"""The rulebook for every table at once: each passage beside the options that it depends on."""

from itertools import groupby

import attrs
from worked_examples import example

import pinochle_rules as pr
from pinochle_rules.rulebook.clauses import BLANK, all_clauses, for_sheets_only

OPTIONS = {
    *attrs.fields_dict(pr.RuleSet),
    *attrs.fields_dict(pr.MeldTable),
    *attrs.fields_dict(pr.two_handed.Rules),
    *(f"prices.{kind}" for kind in attrs.fields_dict(pr.two_handed.Prices)),
}
TWO_HANDED = "Two-handed Pinochle"
SHARED = (
    "This game's options are [its own](variants.md#two-handed-options). Of the clauses above, it "
    "shares [turn.order](#turn.order), [turn.phase](#turn.phase), [play.hand](#play.hand) and "
    "[end.resign](#end.resign), with each player a team of one."
)


def rulebook():
    for chapter, clauses in groupby(all_clauses(), _chapter):
        print(f"\n## {chapter}")
        if chapter == TWO_HANDED:
            print(f"\n{SHARED}")
        for clause in clauses:
            print(f'\n<a id="{clause.id}"></a>\n\n### {clause.title}\n')
            only = f" · Only {words}." if (words := _when(clause)) else ""
            print(f"[`{clause.id}`](#{clause.id}){only}")
            for block in [*_blocks(clause), *example(clause.id)]:
                print(f"\n{block}")
    print()


def _chapter(clause):
    return TWO_HANDED if clause.id.startswith("two_handed.") else clause.chapter


def _blocks(clause):
    """Run plain passages together as a paragraph, and list those that depend on an option."""
    passages = [passage for passage in clause.passages if not for_sheets_only(passage)]
    for optional, run in groupby(passages, lambda passage: bool(_when(passage))):
        if optional:
            yield "\n".join(f"- W{_when(p)[1:]}: {_named(p.text)}" for p in run)
        else:
            yield " ".join(_named(passage.text) for passage in run)


def _when(part):
    """Return such words as "with `min_meld` and without `show_short_meld`"."""
    options = [condition for condition in part.conditions if condition.name in OPTIONS]
    return " and ".join(
        f"{'without' if negated else 'with'} "
        + (" or " if negated else " and ").join(map(_setting, run))
        for negated, run in groupby(options, lambda condition: condition.negated)
    )


def _setting(condition):
    values = [value if value.isdigit() else f'"{value}"' for value in condition.values]
    if not values:
        return f"`{condition.name}`"
    return " or ".join([f"`{condition.name}={values[0]}`", *(f"`{v}`" for v in values[1:])])


def _named(text):
    return BLANK.sub(lambda m: f"`{m['name']}`" + (f" {m['noun']}s" if m["noun"] else ""), text)
