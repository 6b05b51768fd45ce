"""What a game in progress needs besides the rules, without pixels."""
