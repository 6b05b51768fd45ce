"""This feature's part of the window."""
