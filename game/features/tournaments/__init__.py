"""Tournaments, where the opponent is the other seats and the skill is the bet."""
