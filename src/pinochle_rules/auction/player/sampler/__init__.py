"""The auction game's sampler: it guesses the cards that a view hides.

The problem. A seat sees only its own hand, but the calls, meld and play prove things about the
others. A guess must fit all of that, and every deal that fits should be about as likely as another.
Shuffling until a deal fits would take too long, since almost none do.

The method.

1. ``guessing`` turns the view into a ``puzzle``. That has a *pile* for each seat's whole hand,
   played cards included, and for the kitty or the buried cards. Most facts become *bounds* on one
   pile: it has these cards, and cannot have those. ``holdings`` works out the bounds that follow
   from a call, a trump or a meld.
2. A fact that bounds cannot express becomes a *clue*, which is tested on every guess. The two large
   ones are ``bidders``, for hands changed by the kitty or the exchange, and ``meld_totals``, for
   meld that counted but was not shown.
3. The ``dealer``, which knows no Pinochle, deals the unseen cards to piles that can take them. It
   swaps cards until everything fits, and then swaps at random to even out the odds.
4. ``guessing.guesses`` returns just the hands. ``replay.sample_game`` plays the whole deal again
   with them, and checks that it leads to the same view.

An example. Each seat has one card left, and seat 0 has not seen A♠, K♥ or 9♦. Seat 2 melded K♥ Q♥
and has played no K♥, so its pile is known to have that card. Seat 1 once failed to follow spades,
so its pile cannot take A♠. The dealer gives A♠ to seat 3, and 9♦ to seat 1.

To use a new fact, add it in ``guessing.Evidence``: with ``Puzzle.require`` if it is about one pile,
and otherwise as a ``Clue``. Remember that a pile includes its played cards: a seat that has played
one A♠ and still holds another has a pile with two.

Read ``puzzle`` first, then ``guessing`` and ``dealer``. The rest can wait until you need them. Sets
of cards are integers throughout: see ``cards.packed``.
"""
