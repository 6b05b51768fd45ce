"""Counting cards: systems, index plays, betting plans and their simulator. Numbers only.

Only `tilts`, `indices` and `simulator` load numpy, so the window can use the rest.
"""
