"""The computer players: eight animals, each with its own way to bet and to play."""
