"""The examples use only what any program may."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PARTS = ("two_handed", "bots", "analysis", "rulebook", "formats", "protocol")
PUBLIC = {
    name: {*import_module(name).__all__}
    for name in ("pinochle_rules", *(f"pinochle_rules.{part}" for part in PARTS))
}
PUBLIC["pinochle_rules"] |= {*PARTS, "__version__"}


def private_names(source):
    """Return what a source takes from the library, by import or by a dot, that is not exported."""
    nodes, used, modules = [*ast.walk(ast.parse(source))], [], {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            used += [(node.module or "", each.name) for each in node.names]
            modules |= {e.asname or e.name: f"{node.module}.{e.name}" for e in node.names}
        elif isinstance(node, ast.Import):
            used += [each.name.rpartition(".")[::2] for each in node.names]
            modules |= {each.asname or each.name: each.name for each in node.names}
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, dot, rest = ast.unparse(node.value).partition(".")
            if (module := modules.get(first, "") + dot + rest) in PUBLIC:
                used.append((module, node.attr))
    return [
        f"{module}.{name}"
        for module, name in used
        if module.startswith("pinochle_rules") and name not in PUBLIC.get(module, ())
    ]


@pytest.mark.parametrize("file", sorted(ROOT.glob("examples/**/*.py")), ids=lambda file: file.name)
def test_an_example_uses_public_names_only(file):
    assert private_names(file.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "source",
    [
        "from pinochle_rules.engine.moves import apply",
        "from pinochle_rules import checks",
        "import pinochle_rules.cards",
        "import pinochle_rules as pr; pr.engine.moves",
        "import pinochle_rules as pr; pr.two_handed.dealing",
        "from pinochle_rules import bots; bots.Decision",
    ],
)
def test_a_private_name_is_noticed(source):
    assert len(private_names(source)) == 1
