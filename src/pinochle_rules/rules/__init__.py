"""The rules, a module for each chapter of the rulebook. Nothing here knows of a whole Game.

Public functions check their arguments and then call a plainer function beside them, which the
game calls directly with values that it already trusts.
"""
