"""The strategy chart: on screen, as text and as a page to print."""
