"""The Tour's matches and each day's deal: short games at a fixed bet, won by playing well."""
