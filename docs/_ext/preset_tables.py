"""The directive {presets}, which tabulates the presets' own values, so that it cannot drift."""

from html import escape

import attrs
from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective

import pinochle_rules as pr
from pinochle_rules.formats.rule_files import toml_value

SOURCED = ("sourced", "", None)
UNUSED = ("assumed", "has no effect here", None)
STANDARD_MELD = ("assumed", "", "big-mikes-meld-and-target")

# Where each value comes from: its standing, a remark, and its heading in rulings.md.
ORIGINS = {
    "yacht-club": {
        **dict.fromkeys(
            [
                "copies",
                "nines",
                "packet",
                "min_bid",
                "pass_cards",
                "min_meld",
                "set_if_unreachable",
                "unplayed_meld",
                "unplayed_bonus",
                "must_trump",
                "must_head",
                "card_points",
                "last_trick_points",
                "save_points",
                "max_deals",
                "royal_marriage",
                "run_extra",
                "pinochle",
                "aces",
                "kings",
                "queens",
                "jacks",
                "dix",
                "menage_a_trois",
            ],
            SOURCED,
        ),
        "bid_steps": ("sourced", "the top is assumed", "the-highest-bid"),
        "trump_needs_marriage": ("ruled", "", "no-marriage-is-needed"),
        "no_marriage": UNUSED,
        "pass_together": UNUSED,
        "concede": ("ruled", "", "who-may-concede"),
        "head_after_trump": ("ruled", "", "heading-a-trumped-trick"),
        "must_overtrump": ("ruled", "", "no-duty-to-overtrump"),
        "last_trick_saves": ("ruled", "", "the-last-trick-does-not-save"),
        "short_of_save": ("ruled", "", "a-side-that-does-not-save-keeps-its-tricks"),
        "winning_score": ("ruled", "", "over-500"),
        "run": ("sourced", "who wins is ruled", "the-quadruple-run"),
        "marriage": ("sourced", "plain runs are ruled", "plain-runs"),
        "run_with_marriages": ("sourced", "more runs are ruled", "several-runs-with-marriages"),
        "round_robin": ("ruled", "the figures are sourced", "round-robin-and-court-intrigue"),
        "court_intrigue": ("ruled", "the figure is sourced", "round-robin-and-court-intrigue"),
    },
    "big-mike": {
        **dict.fromkeys(
            [
                "copies",
                "nines",
                "packet",
                "min_bid",
                "trump_needs_marriage",
                "pass_cards",
                "min_meld",
                "concede",
                "set_if_unreachable",
                "must_trump",
                "must_head",
                "must_overtrump",
                "card_points",
                "last_trick_points",
                "save_points",
            ],
            SOURCED,
        ),
        **dict.fromkeys(attrs.fields_dict(pr.MeldTable), STANDARD_MELD),
        **dict.fromkeys(
            [
                "pass_together",
                "unplayed_meld",
                "unplayed_bonus",
                "last_trick_saves",
                "short_of_save",
            ],
            UNUSED,
        ),
        "bid_steps": ("sourced", "jumps are ruled, and the top assumed", "jump-bids"),
        "no_marriage": ("assumed", "", "a-declarer-with-no-marriage"),
        "head_after_trump": ("ruled", "", "heading-a-trumped-trick"),
        "winning_score": STANDARD_MELD,
        "max_deals": STANDARD_MELD,
        "run": ("assumed", "15 is sourced", STANDARD_MELD[2]),
        "marriage": ("assumed", "2 is sourced", STANDARD_MELD[2]),
    },
}


def cell(preset, owner, option):
    value = f"<code>{escape(toml_value(getattr(owner, option)))}</code>"
    if preset not in ORIGINS:
        return f"<td>{value}</td>"
    standing, remark, heading = ORIGINS[preset][option]
    tag = f'<span class="origin {standing}">{standing}</span>'
    tag = f'<a href="rulings.html#{heading}">{tag}</a>' if heading else tag
    return f"<td>{value}<br>{tag} <small>{remark}</small></td>"


class Presets(SphinxDirective):
    """``{presets} options|meld NAME NAME``. Rows get anchors such as #option-must_head."""

    required_arguments = 3
    option_spec = {"anchor": directives.unchanged_required}  # noqa: RUF012

    def run(self):
        part, *presets = self.arguments
        owners = [pr.PRESETS[name] for name in presets]
        if part == "meld":
            owners = [rules.meld_table for rules in owners]
        rows = []
        for field in attrs.fields(type(owners[0])):
            if field.name not in ("name", "meld_table"):
                anchor, about = f"{self.options['anchor']}-{field.name}", field.metadata["about"]
                cells = "".join(
                    cell(name, owner, field.name)
                    for name, owner in zip(presets, owners, strict=True)
                )
                label = f'<a href="#{anchor}"><code>{field.name}</code></a>'
                label += f"<br><small>{escape(about)}</small>"
                rows.append(f'<tr id="{anchor}"><td>{label}</td>{cells}</tr>')
        head = "".join(f"<th>{name}</th>" for name in ["", *presets])
        table = f'<table class="docutils presets"><tr>{head}</tr>{"".join(rows)}</table>'
        return [nodes.raw("", f'<div class="table-wrapper">{table}</div>', format="html")]


def setup(app):
    app.add_directive("presets", Presets)
    return {"parallel_read_safe": True}
