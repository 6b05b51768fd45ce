"""What the Tour and the daily deal share: short games at a fixed bet, won by playing well."""
