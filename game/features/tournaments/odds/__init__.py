"""Simulates a round that decides something. It needs numpy, so ask through `questions`."""
