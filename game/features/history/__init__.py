"""Past rounds: their list, statistics, review and exports."""
