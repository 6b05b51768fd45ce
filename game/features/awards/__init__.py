"""Awards and personal bests."""
