"""Plays millions of rounds for one player alone, thousands of shoes in step.

It is a second statement of how a round proceeds. What is legal and what each outcome pays come from
the model, and a test plays the same shoes through both.
"""
