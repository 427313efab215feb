"""The entries of the API reference, as plain Markdown, from signatures and docstrings."""

import inspect
import re
import textwrap
from enum import Enum
from typing import ClassVar, get_args, get_origin

import attrs
from sphinx.pycode import ModuleAnalyzer

import pinochle_rules as pr
from pinochle_rules import analysis, bots, formats, protocol, rulebook, two_handed

MODULES = {"": pr} | {
    module.__name__.removeprefix("pinochle_rules.") + ".": module
    for module in (two_handed, bots, analysis, rulebook, protocol, formats)
}
BUILT_BY_USERS = {pr.Card: "Card(rank: Rank, suit: Suit)", pr.Hand: "Hand(cards: Iterable[Card])"}


def entries(names, prefix=""):
    """Print an entry for each of *names*, which are in the module that *prefix* names."""
    for name in names.split():
        value = getattr(MODULES[prefix], name)
        print(f"### {prefix}{name}\n")
        if inspect.isfunction(value):
            _code(name + _signature(value))
        elif value in BUILT_BY_USERS:
            _code(BUILT_BY_USERS[value])
        for paragraph in _prose(value.__doc__).split("\n\n"):
            print(_wrapped(paragraph), end="\n\n")
        if inspect.isclass(value) and (members := list(_members(value))):
            _list(f"`{member}`" + (meaning and f": {meaning}") for member, meaning in members)


def kinds(base, prefix=""):
    """Print a line for each kind of action or event that a module exports."""
    module, base = MODULES[prefix], getattr(pr, base)
    public = [getattr(module, name) for name in module.__all__]
    _list(_kind(cls) for cls in public if inspect.isclass(cls) and base in cls.__bases__)


def _kind(cls):
    own = [each for each in attrs.fields(cls) if not each.inherited]
    fields = ", ".join(f"{each.name}: {_short(each.type)}" for each in own)
    return f"`{cls.__name__}({fields})`: {_prose(cls.__doc__)}"


def _members(cls):
    """Yield how each public field, property or method is written, and what it means."""
    if issubclass(cls, Enum):
        for member in cls:
            yield f'{member.name} = "{member.value}"', _meaning(cls, member.name)
    types, arguments = {}, _type_arguments(cls)
    for each in reversed(cls.__mro__):
        if each.__module__.startswith("pinochle_rules"):
            types |= inspect.get_annotations(each)
            for name, value in vars(each).items():
                if isinstance(value, (property, classmethod)) or inspect.isfunction(value):
                    types[name] = value

    def short(annotation):
        return re.sub(r"\+(\w+)", lambda variable: arguments[variable[1]], _short(annotation))

    for name, value in types.items():
        if name.startswith("_"):
            continue
        if isinstance(value, property):
            yield f"{name}: {short(value.fget.__annotations__['return'])}", _meaning(cls, name)
        elif isinstance(value, classmethod) or inspect.isfunction(value):
            owner = f"{cls.__name__}." if isinstance(value, classmethod) else ""
            yield owner + name + _signature(getattr(cls, name)), _meaning(cls, name)
        elif (meaning := _meaning(cls, name)) or get_origin(value) is not ClassVar:
            yield f"{name}: {short(value)}", meaning


def _type_arguments(cls):
    """Return what a class puts in place of each type variable of its generic base."""
    return {
        variable.__name__: _short(argument)
        for base in getattr(cls, "__orig_bases__", ())
        for variable, argument in zip(get_origin(base).__parameters__, get_args(base), strict=True)
    }


def _meaning(cls, name):
    """Find a member's description. A view's field without one means what the game's does."""
    games = {pr.View: pr.Game, pr.two_handed.View: pr.two_handed.Game}
    for each in (*cls.__mro__, *games.get(cls, object).__mro__):
        if not each.__module__.startswith("pinochle_rules"):
            continue
        analyzer, member = ModuleAnalyzer.for_module(each.__module__), vars(each).get(name)
        if lines := analyzer.find_attr_docs().get((each.__name__, name)):
            return _prose("\n".join(lines))
        if option := re.search(rf"(?m)^:param {name}: (.*)", each.__doc__ or ""):
            return _prose(option[1])
        described = isinstance(member, (property, classmethod)) or inspect.isfunction(member)
        if described and member.__doc__:
            return _prose(member.__doc__)
    return ""


def _prose(docstring):
    """Turn a docstring's markup into Markdown, and leave out its example."""
    text = re.split(r"(?m)^(?:>>> |:param )", inspect.cleandoc(docstring or ""))[0]
    text = re.sub(r":\w+:`(?:~[\w.]+\.)?(.*?)`", r"`\1`", text)
    return text.replace("``", "`").strip()


def _short(annotation):
    return _unqualified(inspect.formatannotation(annotation))


def _unqualified(text):
    text = re.sub(r"(?<=\| )pinochle_rules\.two_handed\.\w+\.", "two_handed.", text)
    text = re.sub(r"\b(?:pinochle_rules|collections|typing|fractions|os)(?:\.\w+)*\.", "", text)
    text = re.sub(r"Optional\[((?:[^][]|\[[^][]*\])*)\]", r"\1 | None", text)
    text = re.sub(r"Union\[((?:[^][]|\[[^][]*\])*)\]", _bars, text)
    text = re.sub(r"Literal\[[^]]{150,}\] \| ", "", text)  # the violation codes have a table
    text = re.sub(r"BaseGame\[[^]]*\]|~GameT\b", "Game", text)
    text = text.replace("+ViewT_co", "View").replace("Union[+EventT_co, GameWon]", "Event")
    text = text.replace("+EventT_co | GameWon", "Event")
    text = text.replace("]]]", "]] ]")  # three together would be a marker of cog's
    text = re.sub(r"-> '(.*)'$", r"-> \1", text)
    return text.replace("~", "").replace("NoneType", "None").replace("'", '"')


def _bars(union):
    return re.sub(r", (?![^[]*\])", " | ", union[1])


def _signature(function):
    signature = inspect.signature(function)
    text = str(signature).replace(repr(pr.two_handed.CLASSIC), "CLASSIC")
    return _unqualified(re.sub(r"\(self(?:, )?", "(", text))


def _code(signature):
    """Print a signature, with a long one broken between its parameters."""
    parts = re.split(r"(?<=,) (?=\w+: |\*)", signature)
    glued = " ".join(part.replace(" ", "\0") for part in parts)
    text = textwrap.fill(
        glued, 80, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
    print("```python", text.replace("\0", " "), "```\n", sep="\n")


def _wrapped(text, **indents):
    """Fill a paragraph, without breaking a line inside code."""
    glued = re.sub(r"`.*?`", lambda code: code[0].replace(" ", "\0"), " ".join(text.split()))
    filled = textwrap.fill(glued, 100, break_long_words=False, break_on_hyphens=False, **indents)
    return filled.replace("\0", " ")


def _list(items):
    for item in items:
        print(_wrapped(item, initial_indent="- ", subsequent_indent="  "))
    print()
