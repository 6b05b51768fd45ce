"""The key that opens tournaments, and the key of their lesson."""

TOURNAMENT_KEY = "F10"
LESSONS = ("last-bet",)
