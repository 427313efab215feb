"""What the computer players of both games share: the solver, advice, and a budget to think in."""
