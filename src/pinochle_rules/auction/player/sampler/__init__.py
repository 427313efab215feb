"""Guessing the cards that a view hides.

1. ``evidence`` reads the view as a ``puzzle``: a pile for each seat's whole hand, and for the cards
   that lie aside. Each card played bounds its pile, and so do calls and meld, which ``holdings``
   reads backwards as "has these cards, and lacks those".
2. What no bound on one pile can say is a clue, which is tested on each guess. The two hard ones are
   ``bidders``, whose cards have moved since the deal, and ``meld_totals``, for meld
   that counted but was not shown.
3. The ``dealer``, which knows no Pinochle, deals the unseen cards to the piles that can take them,
   swaps cards until all fits, and then swaps on at random, to make all deals about as likely.
4. ``sampling`` hands out those cards alone, or replays a whole game round them and checks its view.
"""
