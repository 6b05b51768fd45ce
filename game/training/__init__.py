"""The coach, and everything else that helps a player improve."""
