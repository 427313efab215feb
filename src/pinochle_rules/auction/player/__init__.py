"""The auction game's computer player. ``pinochle_rules.bots`` documents it.

It starts from the baseline's choice, which rules of thumb make at once. With effort, it then looks
ahead: it plays out its likely actions in guessed deals, and takes one that does clearly better.
"""
