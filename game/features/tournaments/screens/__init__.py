"""What tournaments show."""
