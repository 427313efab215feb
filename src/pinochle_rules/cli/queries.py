"""The commands that answer one question: meld, legal and rules."""

from argparse import Namespace
from importlib import import_module
from inspect import signature

from pinochle_rules.auction.meld_counting import score_meld
from pinochle_rules.cards.card import SUITS, Suit, parse_cards
from pinochle_rules.cards.hand import Hand, labels
from pinochle_rules.cli.command import (
    ANY_RULES_HELP,
    PRESET_CHOICES,
    RULES_HELP,
    Commands,
    add_command,
    add_trick,
    answer,
    read_any_rules,
    read_rules,
)
from pinochle_rules.errors import InvalidInput
from pinochle_rules.formats.data import to_data
from pinochle_rules.formats.game_types import game_type_of
from pinochle_rules.formats.rule_files import flatten, to_toml, toml_value


def declare(commands: Commands) -> None:
    parser = add_command(commands, "meld", "Itemise a hand's meld.", meld)
    parser.add_argument("cards", nargs="+", metavar="CARDS", help="such as 'AS 10S KS' or '♠ATK'")
    parser.add_argument("--trump", help="a suit, or 'none'; by default, each suit in turn")
    parser.add_argument("--rules", required=True, help=RULES_HELP)

    parser = add_command(commands, "legal", "List the cards that a hand may play.", legal)
    parser.add_argument("cards", nargs="+", metavar="CARDS", help="the hand")
    add_trick(parser)
    parser.add_argument("--trump", required=True, help="the trump suit")
    parser.add_argument(
        "--first-trick", action="store_true", help="for rules under which the first lead is a trump"
    )
    parser.add_argument(
        "--stock-left", type=int, metavar="N", help="in two-handed play: 0 once the stock is gone"
    )
    parser.add_argument("--rules", required=True, help=ANY_RULES_HELP)

    summary = "Print a rule set as TOML, or the differences between two."
    parser = add_command(commands, "rules", summary, rules)
    parser.add_argument("names", nargs="*", metavar="RULES", help=ANY_RULES_HELP)
    parser.add_argument("--rules", action="append", default=[], help="the same as RULES")


def meld(args: Namespace) -> int:
    hand, rule_set = Hand.parse(" ".join(args.cards)), read_rules(args.rules)
    trumps: tuple[Suit | None, ...] = SUITS
    if args.trump is not None:
        trumps = (None if args.trump.lower() == "none" else Suit.parse(args.trump),)
    counted = {trump: score_meld(hand, trump, rule_set) for trump in trumps}
    text = "\n\n".join(
        f"{f'{trump.name.capitalize()} as trump' if trump else 'No trump'}\n{melds}"
        for trump, melds in counted.items()
    )
    data = [{"trump": to_data(trump), **to_data(melds)} for trump, melds in counted.items()]
    return answer(args, text, data)


def legal(args: Namespace) -> int:
    hand, trick = Hand.parse(" ".join(args.cards)), parse_cards(" ".join(args.trick))
    trump, rule_set = Suit.parse(args.trump), read_any_rules(args.rules)
    game_type = game_type_of(rule_set)
    legal_plays = import_module(game_type.module).legal_plays
    takes, when = signature(legal_plays).parameters, {}
    for key, value in {
        "first_trick": args.first_trick or None,
        "stock_left": args.stock_left,
    }.items():
        flag = f"--{key.replace('_', '-')}"
        if value is not None and key not in takes:
            raise InvalidInput(f"{flag} has no meaning in {game_type.name}")
        if value is not None:
            when[key] = value
        elif key in takes and takes[key].default is takes[key].empty:
            raise InvalidInput(f"{flag} is needed in {game_type.name}")
    cards = legal_plays(hand, trick, trump, rule_set, **when)
    return answer(args, labels(cards), to_data(cards))


def rules(args: Namespace) -> int:
    names = [*args.rules, *args.names]
    if len(names) not in (1, 2):
        raise InvalidInput(f"give one rule set to print, or two to compare: {PRESET_CHOICES}")
    chosen = [read_any_rules(name) for name in names]
    if len(chosen) == 1:
        return answer(args, to_toml(chosen[0]).rstrip("\n"), to_data(chosen[0]))

    if len(games := [*dict.fromkeys(game_type_of(each).name for each in chosen)]) > 1:
        raise InvalidInput(f"the rules of {games[0]} cannot be compared with those of {games[1]}")
    first, second = map(flatten, chosen)
    differences = {key: [first[key], second[key]] for key in first if first[key] != second[key]}
    rows = [["", *names], *([key, *map(toml_value, pair)] for key, pair in differences.items())]
    widths = [max(len(row[column]) for row in rows) for column in range(2)]
    table = [f"{key:{widths[0]}}  {left:{widths[1]}}  {right}" for key, left, right in rows]
    text = "\n".join(table) if differences else "The rules are the same."
    return answer(args, text, {key: to_data(pair) for key, pair in differences.items()})
