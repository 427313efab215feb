"""The two-handed game's sampler: it guesses the cards that a view hides.

The problem. A seat cannot see the stock or most of the other hand. Guessing those is easy, since
nobody has to follow suit until the stock is gone (the *playoff*), and so a play proves nothing.
Making a whole game is harder. A view has every card played, but not when each was drawn. Of the
melds, it has only their total and the cards that are still on the table.

The method.

1. ``guessing`` shuffles the unseen cards into the hands and the stock. ``guesses`` is all that the
   computer player needs.
2. ``meld_history`` searches forward, trick by trick, for melds and dixes that give each seat the
   meld points and the cards on show that the view has.
3. ``replay`` goes backward from each guessed hand, and picks the card that was drawn after each
   trick. That gives the order of the deck. ``sample_game`` deals it, plays the whole deal again,
   and checks that it leads to the same view.

An example. Hearts are trumps. Seat 1 won only the first of three tricks, played Q♠ to the third,
and has 20 meld points and K♠ on the table. The one history that fits is that it melded K♠ Q♠ after
the first trick. So it was dealt those two, and its three draws are picked from its other cards.

Sets of cards are mostly integers: see ``cards.packed``.
"""
