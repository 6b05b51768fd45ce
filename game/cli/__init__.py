"""The `blackjack` command: its arguments, and the core's commands."""
