"""What any game of Pinochle needs. Nothing here knows either game.

``interface`` says what a game must supply, ``game`` holds its state, and ``moves`` takes it from
one state to the next.
"""
