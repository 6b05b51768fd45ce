"""A deal for each day, the same for everyone."""
