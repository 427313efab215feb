"""Suits, ranks, cards and hands. Nothing here knows a rule."""
