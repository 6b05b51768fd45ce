"""The coach: the best move and its reason, at the table and in the `odds` command."""
