"""Awards, personal bests and card backs."""
