"""A rule sheet as a page for the clubhouse wall. Its frame and styles are in wall.html."""

import re
from difflib import SequenceMatcher
from html import escape
from importlib.resources import files
from itertools import groupby, zip_longest
from string import Template

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.games import ALL_PRESETS
from pinochle_rules.rulebook.clauses import Paragraph, paragraphs_for
from pinochle_rules.rulebook.origins import origin_of
from pinochle_rules.two_handed.options import Rules

_NOTE = re.compile(r"\*Our [^*]*\*")


def page(name: str, rules: RuleSet | Rules, extends: str | None) -> str:
    """Return the whole page, with marks on what differs from the preset that it *extends*."""
    origin = origin_of(rules, extends)
    preset = ALL_PRESETS[extends] if extends else rules
    preset_name = (extends or "").replace("-", " ").title()
    unmatched = {each.clause: each for each in paragraphs_for(preset, programs=False)}

    blocks = []
    for chapter, paragraphs in groupby(paragraphs_for(rules, programs=False), lambda p: p.chapter):
        blocks.append(f"<h2>{escape(chapter)}</h2>")
        for each in paragraphs:
            blocks.append(
                _clause(each, unmatched.pop(each.clause, None), each.clause in origin.notes)
            )
    if unmatched:
        dropped = [f"{escape(p.title)} <small>{p.clause}</small>" for p in unmatched.values()]
        blocks.append(f"<h2>Dropped from {preset_name}</h2>")
        blocks.append(f"<ul><li>{'<li>'.join(dropped)}</ul>")

    key = f"What differs from {preset_name} is <mark>marked</mark> or <del>struck out</del>."
    frame = (files("pinochle_rules.rulebook") / "wall.html").read_text(encoding="utf-8")
    return Template(frame.strip()).substitute(
        name=escape(name),
        key=key if rules != preset else "",
        clauses="\n".join(blocks),
        credit=escape(origin.credit),
    )


def _clause(own: Paragraph, preset: Paragraph | None, has_note: bool) -> str:
    sentences, rows = _parts(own.text)
    preset_sentences, preset_rows = _parts(preset.text if preset else "")
    title = _marked(escape(own.title), not preset)
    dagger = "&dagger;" if has_note or _NOTE.search(own.text) else ""
    words = _compared(sentences, preset_sentences)
    table = _table(rows, preset_rows) if rows else ""
    return f"<p><b>{title}.</b> {words}{dagger} <small>{own.clause}</small></p>{table}"


def _parts(markdown: str) -> tuple[list[str], dict[str, list[str]]]:
    """Return, as HTML, a clause's sentences without our notes, and its table's rows by name."""
    words, _, table = escape(_NOTE.sub("", markdown)).partition("\n\n")
    sentences = re.findall(r"[^.\s][^.]*\.?", re.sub(r"\*(.*?)\*", r"<i>\1</i>", words))
    rows = [line.split("|")[1:-1] for line in table.splitlines() if "---" not in line]
    return sentences, {name.strip(): [cell.strip() for cell in cells] for name, *cells in rows}


def _compared(own: list[str], preset: list[str]) -> str:
    """Mark the sentences that are new, and strike out those that went with none in their place."""
    runs = []
    for change, start, end, own_start, own_end in SequenceMatcher(None, preset, own).get_opcodes():
        if change == "delete":
            runs.append(f"<del>{' '.join(preset[start:end])}</del>")
        else:
            runs.append(_marked(" ".join(own[own_start:own_end]), change != "equal"))
    return " ".join(runs)


def _table(own: dict[str, list[str]], preset: dict[str, list[str]]) -> str:
    (corner, headings), *rows = own.items()
    lines = ["".join(f"<th scope=col>{heading}</th>" for heading in [corner, *headings])]
    for name, cells in rows:
        pairs = zip_longest(cells, preset.get(name, [])[: len(cells)], fillvalue="")
        prices = "".join(f"<td>{_marked(new or '&ndash;', new != old)}</td>" for new, old in pairs)
        lines.append(f"<th scope=row>{name}</th>{prices}")
    blanks = "<td></td>" * len(headings)
    lines += [f"<th scope=row><del>{name}</del></th>{blanks}" for name in preset if name not in own]
    return "\n<table>\n" + "".join(f"<tr>{line}</tr>\n" for line in lines) + "</table>"


def _marked(html: str, differs: bool) -> str:
    return f"<mark>{html}</mark>" if differs else html
