"""Scenario files and narration."""
