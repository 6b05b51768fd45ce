"""Past rounds and scenario files on the table, and trying a decision again."""
