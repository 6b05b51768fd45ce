"""The lessons of the counting course, in order."""

COUNTING = ("count", "true-count", "counters-edge")
