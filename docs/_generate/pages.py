"""What a page can call between cog's markers. Each function prints what is to stand there."""

from pathlib import Path

from general_rulebook import rulebook
from pictures import example_picture, readme_picture
from preset_tables import (
    differences,
    meld_table,
    option_tables,
    other_anchors,
    two_handed_options,
    two_handed_prices,
)
from reference import entries, kinds

from pinochle_rules import ALL_PRESETS
from pinochle_rules.rulebook import rule_sheet

__all__ = [
    "differences",
    "entries",
    "example_picture",
    "include",
    "kinds",
    "listing",
    "meld_table",
    "option_tables",
    "other_anchors",
    "readme_picture",
    "rulebook",
    "sheet",
    "two_handed_options",
    "two_handed_prices",
]


def include(path):
    print(Path(path).read_text(encoding="utf-8"), end="")


def listing(path, language):
    print(f"```{language}")
    include(path)
    print("```")


def sheet(preset):
    print(rule_sheet(ALL_PRESETS[preset]), end="\n\n")
