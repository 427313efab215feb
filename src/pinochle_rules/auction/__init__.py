"""The game with an auction, for three to eight players.

Each chapter of the rulebook is a module, which holds that chapter's rules and then its phase of the
deal. ``flow`` puts the phases in order. Each clause is stated once, under its id. A public function
checks its arguments and then calls a plainer one beside it, which a phase calls directly.
"""
