"""Saved games, history and settings, in one SQLite file. docs/saves.md has the format."""
