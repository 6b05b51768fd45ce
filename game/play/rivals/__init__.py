"""The computer players: animals, each with its own way to bet and to play."""
