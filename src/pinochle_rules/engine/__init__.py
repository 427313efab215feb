"""What both games need, once. Nothing here knows either game or its rule set."""
