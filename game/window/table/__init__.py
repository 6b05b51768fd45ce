"""The table: what lies on it, how that moves and is drawn, and the controls around it."""
