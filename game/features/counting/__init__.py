"""Counting cards: systems, index plays, betting plans and their simulator.

Only `tilted_shoes`, `index_engine` and `simulator` load numpy, so the window can use the rest.
"""
