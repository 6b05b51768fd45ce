"""Charlie Blackjack."""
