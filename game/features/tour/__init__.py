"""The Tour: eighteen short tournaments, with stars and prizes."""
