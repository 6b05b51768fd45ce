"""The core's screens, and what every screen is built from."""
