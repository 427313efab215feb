"""Let pages written as plain Markdown have exact anchors and a table of contents in Sphinx."""

import re

from docutils import nodes
from sphinx.transforms import SphinxTransform

CLAUSE = r"[a-z_]+\.[a-z_]+"


def label_clauses(app, docname, source):
    """Turn <a id="play.head"></a> into a label, which other pages' links can find."""
    source[0] = re.sub(rf'(?m)^<a id="({CLAUSE})"></a>$', r"(\1)=", source[0])


class KeepClauseIds(SphinxTransform):
    default_priority = 100  # before labels are handed on to their sections

    def apply(self):
        for target in self.document.findall(nodes.target):
            if target["names"] and re.fullmatch(CLAUSE, name := target["names"][0]):
                target["ids"] = [name]  # docutils would have written play-head
                self.document.ids[name], self.document.nameids[name] = target, name


def add_contents(app, docname, source):
    """Make the sidebar from the front page: a part for each heading, with the pages under it."""
    if docname == app.config.root_doc:
        for caption, section in re.findall(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", source[0]):
            links = re.findall(r"\[([^]]+)\]\(([\w/-]+)\.md\)", section)
            pages = "\n".join(f"{title} <{page}>" for title, page in links)
            source[0] += f"\n```{{toctree}}\n:hidden:\n:caption: {caption}\n\n{pages}\n```\n"


def setup(app):
    app.connect("source-read", label_clauses)
    app.connect("source-read", add_contents)
    app.add_transform(KeepClauseIds)
    return {"parallel_read_safe": True}
