"""Saved games, history and settings, in one SQLite file. See docs/contributors/saves.md."""
