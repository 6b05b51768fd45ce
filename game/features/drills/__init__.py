"""Quick hands that make the chart a habit."""
