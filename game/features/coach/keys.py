"""The keys that work the coach."""

HINT_KEY = "T"
COACH_KEY = "C"
FIGURES_KEY = "E"
