"""The actions of one deal, in order, whatever their kind.

A log is the pair of an earlier log and one more action. So each state shares its log with the one
before, and an action costs the same however long the auction has run.
"""

from collections.abc import Iterable
from typing import TypeAlias

from pinochle_rules.common.actions import Action

Log: TypeAlias = "tuple[Log, Action] | None"


def actions_in(log: Log) -> tuple[Action, ...]:
    found = []
    while log:
        log, action = log
        found.append(action)
    return tuple(found[::-1])


def log_of(actions: Iterable[Action]) -> Log:
    log: Log = None
    for action in actions:
        log = log, action
    return log
