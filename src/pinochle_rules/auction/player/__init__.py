"""The auction game's computer player. ``pinochle_rules.bots`` documents it.

It starts from the baseline's choice, which rules of thumb make at once. With effort, it then looks
ahead: it plays out its likely actions in guessed deals, and takes one that does clearly better.

Read ``baseline`` first. It calls by ``bidding``, from a ``forecast`` that is built on ``valuing``,
``signals`` and ``stakes``. It parts with cards by ``giving`` and plays by ``card_play``, with the
numbers in ``weights``. Then read ``lookahead``, with ``blunders``, ``sampler`` and ``playout``.
"""
