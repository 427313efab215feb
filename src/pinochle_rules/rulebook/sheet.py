"""One table's rule sheet: the clauses that it plays, with its own numbers."""

import os
import re
import textwrap
from itertools import groupby

from attrs import evolve, field, frozen

from pinochle_rules.auction.options import RuleSet, check_rules
from pinochle_rules.formats.rule_files import preset_key, rule_file
from pinochle_rules.games import ALL_PRESETS, parse_rules
from pinochle_rules.rulebook import wall
from pinochle_rules.rulebook.clauses import Paragraph, paragraphs_for
from pinochle_rules.rulebook.origins import origin_of
from pinochle_rules.two_handed.options import Rules

_WIDTH = 80
_ABOUT_THE_WORDING = (
    "The wording is by the pinochle-rules library. A note in italics marks something that we, its "
    "authors, have decided."
)


@frozen
class RuleSheet:
    """A table's rules in a player's words. Its ``str`` is Markdown, readable as plain text."""

    name: str
    """What the rules are called. This is plain text."""
    introduction: str
    """Whose game this is, and whose words."""
    paragraphs: tuple[Paragraph, ...]
    """Each clause that the table plays, in order."""
    _rules: RuleSet | Rules = field(repr=False)
    _extends: str | None = field(repr=False)

    def __str__(self) -> str:
        blocks = [f"# Pinochle rules: {_escape(self.name)}", _wrap(self.introduction)]
        for chapter, paragraphs in groupby(self.paragraphs, lambda each: each.chapter):
            blocks.append(f"## {chapter}")
            for each in paragraphs:
                words, *table = each.text.split("\n\n")
                blocks += [_wrap(f"**{each.title}.** {words.strip()} ({each.clause})"), *table]
        return "\n\n".join(blocks)

    def html(self) -> str:
        """Return one self-contained page to print for the wall, without what only programs need.

        On a sheet from :func:`load_rule_sheet`, it marks what differs from the preset extended.
        """
        return wall.page(self.name, self._rules, self._extends)


def rule_sheet(rules: RuleSet | Rules) -> RuleSheet:
    """Return the rule sheet for a table of either game.

    >>> str(rule_sheet(pr.BIG_MIKE)).splitlines()[0]
    '# Pinochle rules: Big Mike'
    """
    if not isinstance(rules, Rules):
        check_rules(rules)
    return _sheet(rules, None)


def load_rule_sheet(path: str | os.PathLike[str]) -> RuleSheet:
    """Return the sheet for a rule file of either game, knowing which preset the file extends.

    >>> "differs from Big Mike" in load_rule_sheet("examples/club.toml").html()
    True
    """
    with rule_file(path) as given:
        rules = parse_rules(given, any_game=True)
    return _sheet(rules, preset_key(given["extends"]) if "extends" in given else None)


def _sheet(rules: RuleSet | Rules, extends: str | None) -> RuleSheet:
    origin = origin_of(rules, extends)
    paragraphs = [_with_note(each, origin.notes.get(each.clause)) for each in paragraphs_for(rules)]
    introduction = f"{origin.credit} {_ABOUT_THE_WORDING}"
    return RuleSheet(_name(rules), introduction, tuple(paragraphs), rules, extends)


def _with_note(paragraph: Paragraph, note: str | None) -> Paragraph:
    """Add a note in italics after the paragraph's words, and before any table."""
    if not note:
        return paragraph
    words, gap, table = paragraph.text.partition("\n\n")
    return evolve(paragraph, text=f"{words.strip()} *{note}*{gap}{table}")


def _name(rules: RuleSet | Rules) -> str:
    presets = (name for name, preset in ALL_PRESETS.items() if preset == rules)
    return rules.name or next(presets, "our table").replace("-", " ").title()


def _escape(name: str) -> str:
    """Escape whatever Markdown could take for markup."""
    return re.sub(r"[\\`*_\[\]<>~$#]|&(?=#?\w+;)", r"\\\g<0>", name)


def _wrap(words: str) -> str:
    """Break lines, but not ahead of a number, which Markdown could take for the start of a list."""
    tied = re.sub(r" (?=-?\d)", "\N{NO-BREAK SPACE}", words)
    lines = textwrap.fill(tied, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return lines.replace("\N{NO-BREAK SPACE}", " ")
