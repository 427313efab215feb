"""Guessing the cards that a two-handed view hides."""
