"""The rulebook, a module or folder for each chapter. Nothing here knows of a whole Game.

Each clause is stated once, under its id. Public functions check their arguments and then call a
plainer function beside them, which the game calls directly with values that it already trusts.
"""
