"""Make a label such as (play.overtrump)= the exact anchor of its section, and show it there."""

import re

from docutils import nodes
from sphinx.transforms import SphinxTransform

CLAUSE = re.compile(r"[a-z]+\.[a-z_]+")


class KeepClauseIds(SphinxTransform):
    default_priority = 100  # before labels are handed on to their sections

    def apply(self):
        for target in self.document.findall(nodes.target):
            if target["names"] and CLAUSE.fullmatch(name := target["names"][0]):
                target["ids"] = [name]  # docutils would have written play-overtrump
                self.document.ids[name], self.document.nameids[name] = target, name


class ShowClauseIds(SphinxTransform):
    default_priority = 300

    def apply(self):
        for section in self.document.findall(nodes.section):
            for name in filter(CLAUSE.fullmatch, section["ids"]):
                section["ids"] = [name]
                link = nodes.reference("", "", nodes.literal(text=name), refid=name)
                section.insert(1, nodes.paragraph("", "", link, classes=["clause-id"]))


def setup(app):
    app.add_transform(KeepClauseIds)
    app.add_transform(ShowClauseIds)
    return {"parallel_read_safe": True}
